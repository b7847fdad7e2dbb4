"""Fixing one card, or one sheet of settings, from a phone."""

import asyncio

from discord import ButtonStyle

from bot import registry
from bot.packs.versions import Cause, Proposal, Version
from cogs.pack.previews import changes_text, warnings_text
from cogs.ui import limits
from cogs.ui.autocomplete import Suggestions, suggestions
from cogs.ui.cards import card_meant, suggest_cards, table_of
from cogs.ui.context import Interaction, InteractionContext
from cogs.ui.controls import Control
from cogs.ui.message import Button, Dialog, Menu, Message, row
from content.faults import Faulty
from content.folding import fold
from content.packs import reading
from content.packs.entries import ONLY, Entry, context_of, name_of, value_at
from content.packs.rows_found import Found, Row
from content.packs.tables import CONFIRMED, ID, NAME, Column, PackTable
from content.packs.values import NOTHING, Flag, Word, tidy
from content.translations import Translator
from render import packs
from render.markup import bold, code_block, lines, plain
from render.presenter import Choice
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal

# Room for the longest value, a card's named values, which the box would otherwise cut short.
_LONGEST_VALUE = 2000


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


def _title(table: PackTable, entry: Entry, tr: Translator) -> str:
    return name_of(entry, tr) or tr(table.title)


async def _settings(ctx: InteractionContext) -> list[PackTable]:
    """The shown games' sheets that hold settings instead of cards."""
    games = [game for game in await ctx.shown_plugins() if game in registry.games_with_packs()]
    tables = (table for game in games for table in registry.pack_checks(game).pack_format.tables)
    return [table for table in tables if table.is_single]


async def suggest_editable(interaction: Interaction, typed: str) -> Suggestions:
    """Autocomplete the sheets of settings, and then cards."""
    ctx = InteractionContext(interaction)
    settings = suggestions(
        (ctx.tr(table.title), f"{table.section}/{ONLY}")
        for table in await _settings(ctx)
        if any(f" {fold(typed)}" in f" {title}" for title in table.titles)
    )
    return [*settings, *await suggest_cards(interaction, typed)][: limits.MENU_CHOICES]


async def editable_meant(ctx: InteractionContext, typed: str) -> tuple[str, str]:
    """The section and id of the settings or the card that was chosen or typed."""
    for table in await _settings(ctx):
        if fold(typed.removesuffix(f"/{ONLY}")) in table.titles:
            return table.section, ONLY
    return await card_meant(ctx, typed)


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
        tr("All of this agrees with our rulebook")
        if table.is_single
        else tr("All of this agrees with our card"),
        Control.PACK_SET.id(section, key, CONFIRMED, "yes"),
        ButtonStyle.success,
    )
    heading = f"### {plain(_title(table, entry, tr))}"
    await ctx.reply(
        Message(
            [
                heading,
                # A long list of settings is easier to read in the menus.
                "" if table.is_upright else packs.card_sheet(table, entry, context),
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
        await ctx.reply(Message([bold(_title(table, entry, tr)), menu, row(back)]))
        return
    now = (
        name_of(entry, tr)
        if field == NAME
        else str(column.kind.write(value_at(entry, field), context))
    )
    await ctx.ask_to_type(
        Dialog(_title(table, entry, tr), tr(column.header), control, _LONGEST_VALUE, now)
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
