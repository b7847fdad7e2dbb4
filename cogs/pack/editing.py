"""Fixing one card from a phone."""

import asyncio

from discord import ButtonStyle

from bot.packs.versions import Cause, Proposal, Version
from cogs.pack.previews import changes_text, warnings_text
from cogs.ui import limits
from cogs.ui.cards import table_of
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.message import Button, Dialog, Menu, Message, row
from content.faults import Faulty
from content.packs import reading
from content.packs.entries import context_of, name_of, value_at
from content.packs.rows import Found, Row
from content.packs.tables import CONFIRMED, ID, NAME, Column, PackTable
from content.packs.values import NOTHING, Flag, Word, tidy
from render import packs
from render.markup import bold, code_block, lines, plain
from render.presenter import Choice
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal

# Room for the longest value, a magic deck, which the box would otherwise cut short.
_LONGEST_VALUE = 1000


async def version_to_edit(ctx: InteractionContext, game: str) -> Version:
    """The server's current pack, for an organiser alone."""
    await ctx.services.packs.require_organiser(ctx.caller)
    return await ctx.services.packs.current(ctx.caller, game)


async def apply_rows(
    ctx: InteractionContext, old: Version, rows: list[Row], cause: Cause
) -> Proposal:
    """Make a new version at once, as if these rows had come in a file."""
    merged = await asyncio.to_thread(
        reading.merged, old.pack_format, old.content, old.entries, rows, ctx.tr, Found()
    )
    return await ctx.services.packs.change(ctx.caller, old, merged.content, cause)


async def _card(ctx: InteractionContext, section: str, key: str) -> tuple[PackTable, Version]:
    """The table and the pack that hold the card that a control names."""
    await ctx.services.packs.require_organiser(ctx.caller)
    game, table = table_of(section)
    version = await ctx.services.packs.current(ctx.caller, game)
    if key not in version.entries[section]:
        raise Refusal(ControlUnknown())
    return table, version


def _editable(table: PackTable) -> list[Column]:
    return [each for each in table.columns if each.field == NAME or each in table.values]


@Control.PACK_CARD.handler
async def show_card(ctx: InteractionContext, section: str, key: str, notice: str = "") -> None:
    table, version = await _card(ctx, section, key)
    tr, entries = ctx.tr, version.entries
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
    has_house = any(
        packs.source_of(entry, c) is packs.Source.HOUSE for c in table.values if c.source
    )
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
        version.entries,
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
    """Change one of a card's values. Sending it as it stands confirms it."""
    (table, version), tr = await _card(ctx, section, key), ctx.tr
    # An empty box clears a value, but a card must keep a name.
    column, cells = table.column(field), {ID: key}
    cells[field] = tidy(typed) or ("" if field == NAME else NOTHING)
    if column is None or field == ID:
        raise Refusal(ControlUnknown())
    cells |= {CONFIRMED: column.source} if column.source else {}
    try:
        made = await apply_rows(ctx, version, [Row(table, cells, {})], Cause.EDIT)
        notice = lines(
            f"✅ {packs.tally(tr, made.changes)}", changes_text(tr, made), warnings_text(tr, made)
        )
    except Faulty as faulty:
        notice = lines(*(f"⚠️ {plain(each.text(tr))}" for each in faulty.faults), code_block(typed))
    await show_card(ctx, section, key, notice)
