"""Which campaign, and which of its players, a command means."""

from bot.services.ledger import Ledger
from cogs.campaign.pages import scribe_for
from cogs.ui.choosing import Suggestions, suggest_entries, suggestions
from cogs.ui.visit import Interaction, Visit
from content.folding import fold
from render.text.markup import one_line
from rules.core.refusal import Refusal


def _key(typed: str, labelled: dict[int, str]) -> int | None:
    """By a suggestion's value or its whole label, or by a name that only one has."""
    fitting = [key for key in labelled if typed.split()[-1:] == [f"#{key}"]]
    fitting = fitting or [key for key, label in labelled.items() if fold(label) == fold(typed)]
    return fitting[0] if len(fitting) == 1 else None


def _suggested(typed: str, labelled: dict[int, str]) -> Suggestions:
    pairs = ((f"{label} #{key}", f"#{key}") for key, label in labelled.items())
    return suggestions(pair for pair in pairs if fold(typed) in fold(pair[0]))


async def campaign_meant(visit: Visit, typed: str | None) -> int:
    """Left out, it is the newest here that the caller plays in, or the next likeliest."""
    listed = await visit.services.campaigns.listed(visit.caller)
    named = {record.id: record.terms.name for record, _ in listed}
    found = next(iter(named), None) if typed is None else _key(typed, named)
    if found is None:
        raise Refusal.because("campaign.unknown")
    return found


def _players(visit: Visit, ledger: Ledger) -> dict[int, str]:
    scribe = scribe_for(ledger, visit.tr)
    return {key: scribe.name(key) for key in ledger.book.players}


def player_meant(visit: Visit, ledger: Ledger, typed: str) -> int:
    mentioned = (
        k for k in ledger.book.players if typed.strip() == f"<@{ledger.holder(k).user_id}>"
    )
    found = next(mentioned, None) or _key(typed, _players(visit, ledger))
    if found is None:
        raise Refusal.because("campaign.no_player", typed=typed)
    return found


async def campaigns(interaction: Interaction, typed: str) -> Suggestions:
    visit = Visit(interaction)
    listed = await visit.services.campaigns.listed(visit.caller)
    return _suggested(typed, {record.id: one_line(record.terms.name) for record, _ in listed})


async def players(interaction: Interaction, typed: str) -> Suggestions:
    visit = Visit(interaction)
    try:
        campaign = await campaign_meant(visit, interaction.namespace.campaign or None)
    except Refusal:
        return []
    return _suggested(
        typed, _players(visit, await visit.services.campaigns.ledger(visit.caller, campaign))
    )


async def factions(interaction: Interaction, typed: str) -> Suggestions:
    return suggest_entries(interaction, typed, (await Visit(interaction).ad1666()).factions)
