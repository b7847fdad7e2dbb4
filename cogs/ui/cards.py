"""Finding any card of any game by its name."""

from bot import registry
from cogs.ui.autocomplete import Suggestions, suggestions
from cogs.ui.context import Interaction, InteractionContext
from content.packs.tables import PackTable
from content.schema import ContentEntry
from render.markup import dotted
from rules.core import names
from rules.core.reasons import ControlUnknown, NameUnknown
from rules.core.refusal import Refusal

_SUGGESTED = 5


def table_of(section: str) -> tuple[str, PackTable]:
    """The id of the game whose pack has this section, and the section's table."""
    for game in registry.games_with_packs():
        if table := registry.pack_checks(game).pack_format.table(section):
            return game, table
    raise Refusal(ControlUnknown())


async def _cards(ctx: InteractionContext, only: str | None) -> dict[int, tuple[str, ContentEntry]]:
    """Every card with its section. They are keyed by identity, since games' ids may clash."""
    games = [
        (await ctx.services.packs.content_of(ctx.caller, game), plugin.card_sections)
        for game, plugin in (await ctx.shown_plugins()).items()
        if only in (None, game)
    ]
    return {
        id(entry): (section, entry)
        for content, sections in games
        for section in sections
        for entry in getattr(content, section)
    }


async def suggest_cards(interaction: Interaction, typed: str) -> Suggestions:
    """Autocomplete any game's cards by name."""
    return await suggest_cards_of(interaction, typed, None)


async def suggest_cards_of(interaction: Interaction, typed: str, game: str | None) -> Suggestions:
    ctx = InteractionContext(interaction)
    cards, tr = await _cards(ctx, game), ctx.tr
    found = (cards[id(each)] for each in names.suggest(typed, (e for _, e in cards.values())))
    return suggestions(
        (dotted(tr.name(e.name), tr(table_of(s)[1].title)), f"{s}/{e.id}") for s, e in found
    )


async def card_meant(
    ctx: InteractionContext, typed: str, game: str | None = None
) -> tuple[str, str]:
    """The section and id of the card that was chosen or typed, of one game or of any."""
    cards = await _cards(ctx, game)
    for section, entry in cards.values():
        if typed == f"{section}/{entry.id}":
            return section, entry.id
    entries, name = [entry for _, entry in cards.values()], typed.partition(" · ")[0]
    try:
        section, entry = cards[id(names.find(name, entries))]
    except Refusal as refusal:
        if not isinstance(refusal.reasons[0], NameUnknown):
            raise
        near = names.suggest(name, entries)[:_SUGGESTED] or entries[:: len(entries) // _SUGGESTED]
        raise Refusal(NameUnknown(typed=typed, names=[e.name for e in near])) from None
    return section, entry.id
