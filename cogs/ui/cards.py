"""Finding any card of either game by its name."""

from cogs.ui.choosing import Suggestions, suggestions
from cogs.ui.context import Interaction, InteractionContext
from content.ad1666.schema import Ad1666Content
from content.imperium.schema import ImperiumContent
from content.packs.tables import BY_SECTION
from content.schema import ContentEntry
from render.markup import dotted
from rules.core import names
from rules.core.reasons import NameUnknown
from rules.core.refusal import Refusal

_SUGGESTED = 5


async def _cards(ctx: InteractionContext) -> dict[int, tuple[str, ContentEntry]]:
    """By identity, since the two games' ids may clash."""
    shelves = (
        (await ctx.content(Ad1666Content), ("characters", "extra_equipment", "factions")),
        (await ctx.content(ImperiumContent), ("coins", "troops", "effects")),
    )
    return {
        id(entry): (section, entry)
        for content, sections in shelves
        for section in sections
        for entry in getattr(content, section)
    }


async def suggest_cards(interaction: Interaction, typed: str) -> Suggestions:
    ctx = InteractionContext(interaction)
    cards, tr = await _cards(ctx), ctx.tr
    found = (cards[id(each)] for each in names.suggest(typed, (e for _, e in cards.values())))
    return suggestions(
        (dotted(tr.name(e.name), tr(BY_SECTION[s].title)), f"{s}/{e.id}") for s, e in found
    )


async def card_meant(ctx: InteractionContext, typed: str) -> tuple[str, str]:
    """Its section and its id."""
    cards = await _cards(ctx)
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
