"""Fixing one card, and ticking what the server owns, from a phone."""

import asyncio

from discord import ButtonStyle

from bot.packs.versions import Proposal, Version
from cogs.pack.previews import changes_text, spoilt_text
from cogs.ui import limits
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.message import Block, Button, Dialog, Menu, Message, row
from content.ad1666.schema import Ad1666Content
from content.faults import Faulty
from content.packs import reading
from content.packs.entries import context_of, entries_of, name_of, value_at
from content.packs.rows import Found, Row
from content.packs.tables import AD1666, BY_SECTION, CONFIRMED, ID, NAME, Column, PackTable
from content.packs.values import NOTHING, Flag, Word, tidy
from render import packs
from render.markup import bold, code_block, lines, plain
from render.presenter import Choice
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal

# Room for the longest value, a magic deck, which the box would otherwise cut short.
_LONGEST_VALUE = 1000
_NO_EXPANSION = "_base"


async def _version(ctx: InteractionContext, game: str) -> Version:
    await ctx.services.packs.require_organiser(ctx.caller)
    return await ctx.services.packs.current(ctx.caller, game)


async def _change(ctx: InteractionContext, old: Version, rows: list[Row], cause: str) -> Proposal:
    laid = await asyncio.to_thread(
        reading.merged, old.content, entries_of(old.content), rows, ctx.tr, Found()
    )
    return await ctx.services.packs.change(ctx.caller, old, laid.content, cause)


async def _card(ctx: InteractionContext, section: str, key: str) -> tuple[PackTable, Version]:
    table = BY_SECTION.get(section)
    version = await _version(ctx, table.game if table else "")
    if table is None or key not in entries_of(version.content)[section]:
        raise Refusal(ControlUnknown())
    return table, version


def _editable(table: PackTable) -> list[Column]:
    return [each for each in table.columns if each.field == NAME or each in table.values]


@Control.PACK_CARD.handler
async def show_card(ctx: InteractionContext, section: str, key: str, notice: str = "") -> None:
    table, version = await _card(ctx, section, key)
    tr, entries = ctx.tr, entries_of(version.content)
    entry, context = entries[section][key], context_of(tr, entries)
    choices = [
        Choice(
            c.field,
            tr(c.header),
            name_of(entry, tr)
            if c.field == NAME
            else packs.value_text(c, value_at(entry, c.field), context),
        )
        for c in _editable(table)
    ]
    pages = range(0, len(choices), limits.MENU_CHOICES)
    menus = [
        Menu(
            tr("More values") if at else tr("Change a value"),
            Control.PACK_FIELD.id(section, key, at),
            choices[at:][: limits.MENU_CHOICES],
        )
        for at in pages
    ]
    has_house = any(packs.source_of(entry, c) == "house" for c in table.values if c.source)
    confirm = Button(
        tr("All of this agrees with our card"),
        Control.PACK_SET.id(section, key, CONFIRMED, "yes"),
        ButtonStyle.success,
    )
    heading = f"### {plain(name_of(entry, tr))}"
    await ctx.reply(
        Message(
            [
                heading,
                packs.card_sheet(table, entry, context),
                notice,
                *menus,
                row(confirm if has_house else None),
            ]
        )
    )


@Control.PACK_FIELD.handler
async def ask_value(ctx: InteractionContext, section: str, key: str, page: int, field: str) -> None:
    table, version = await _card(ctx, section, key)
    if (column := table.column(field)) is None:
        raise Refusal(ControlUnknown())
    tr, entries, control = (
        ctx.tr,
        entries_of(version.content),
        Control.PACK_SET.id(section, key, field),
    )
    entry, context = entries[section][key], context_of(tr, entries)
    if isinstance(column.kind, Word | Flag):
        menu = Menu(
            tr(column.header),
            control,
            [Choice(each, each) for each in column.kind.choices(context)],
        )
        back = Button(tr("Back"), Control.PACK_CARD.id(section, key))
        await ctx.reply(Message([bold(name_of(entry, tr)), menu, row(back)]))
        return
    now = (
        name_of(entry, tr)
        if field == NAME
        else str(column.kind.write(value_at(entry, field), context))
    )
    await ctx.ask_to_type(
        Dialog(name_of(entry, tr), tr(column.header), control, _LONGEST_VALUE, now)
    )


@Control.PACK_SET.handler
async def set_value(
    ctx: InteractionContext, section: str, key: str, field: str, typed: str
) -> None:
    """Sending a value as it stands confirms it."""
    (table, version), tr = await _card(ctx, section, key), ctx.tr
    # An empty box clears a value, but a card must keep a name.
    column, cells = table.column(field), {ID: key}
    cells[field] = tidy(typed) or ("" if field == NAME else NOTHING)
    if column is None or field == ID:
        raise Refusal(ControlUnknown())
    cells |= {CONFIRMED: column.source} if column.source else {}
    try:
        made = await _change(ctx, version, [Row(table, cells, {})], "edit")
        notice = lines(
            f"✅ {packs.tally(tr, made.changes)}", changes_text(tr, made), spoilt_text(tr, made)
        )
    except Faulty as faulty:
        notice = lines(*(f"⚠️ {plain(each.text(tr))}" for each in faulty.faults), code_block(typed))
    await show_card(ctx, section, key, notice)


def _boxes(content: Ad1666Content) -> dict[str, list[str]]:
    """The characters in pages, each from one box."""
    boxes: dict[str, list[str]] = {}
    for each in content.characters:
        boxes.setdefault(each.expansion or _NO_EXPANSION, []).append(each.id)
    size = limits.MENU_CHOICES
    return {
        f"{box}.{at // size}": keys[at:][:size]
        for box, keys in boxes.items()
        for at in range(0, len(keys), size)
    }


@Control.PACK_OWNED.handler
async def show_owned(ctx: InteractionContext, box: str = "", notice: str = "") -> None:
    content, tr = (await _version(ctx, AD1666)).content, ctx.tr
    assert isinstance(content, Ad1666Content)
    boxes, names = _boxes(content), {each.id: tr.name(each.name) for each in content.expansions}
    owned = [each.id for each in content.expansions if each.owned]
    expansions = [Choice(key, name) for key, name in names.items()]
    pages = [
        Choice(
            key,
            names.get(key.partition(".")[0], tr("The base game")),
            ", ".join(tr.name(content.character[k].name) for k in keys),
        )
        for key, keys in boxes.items()
    ][: limits.MENU_CHOICES]
    told = tr(
        "Tick the expansions that you own. Drafts use {count} of {all} characters.",
        count=len(content.at_hand),
        all=len(content.characters),
    )
    blocks: list[Block] = [
        lines(told, notice),
        Menu(
            tr("No expansions"),
            Control.PACK_TICK.id("expansions"),
            expansions,
            owned,
            (0, len(expansions)),
        ),
        Menu(tr("Tick single characters from…"), Control.PACK_OWNED.id(), pages, [box]),
    ]
    if keys := boxes.get(box):
        characters = [Choice(key, tr.name(content.character[key].name)) for key in keys]
        ticked = [key for key in keys if content.character[key].owned]
        blocks.append(
            Menu(tr("Nobody"), Control.PACK_TICK.id(box), characters, ticked, (0, len(keys)))
        )
    await ctx.reply(Message(blocks))


@Control.PACK_TICK.handler
async def tick(ctx: InteractionContext, box: str, *ticked: str) -> None:
    version = await _version(ctx, AD1666)
    assert isinstance(version.content, Ad1666Content)
    table, keys = BY_SECTION["characters"], _boxes(version.content).get(box, [])
    if box == "expansions":
        table, keys = BY_SECTION[box], [each.id for each in version.content.expansions]
    rows = [Row(table, {ID: key, "owned": "yes" if key in ticked else "no"}, {}) for key in keys]
    await show_owned(ctx, box, spoilt_text(ctx.tr, await _change(ctx, version, rows, "owned")))
