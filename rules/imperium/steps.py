"""Working through what a card has yet to do, stopping where the player must decide."""

from content.schema.imperium import ImperiumContent
from rules.core.journal import Journal
from rules.core.refusal import Refusal
from rules.imperium import troops
from rules.imperium.field import Place, strike_targets
from rules.imperium.state import Match


def _targets(match: Match) -> list[Place]:
    return strike_targets(match.foes(match.turn.seat), match.fields())


def _can_reinforce(content: ImperiumContent, match: Match) -> bool:
    hand = match.players[match.turn.seat].hand or ()
    return any(
        card in content.troop and troops.open_places(content, match, content.troop[card])
        for card in hand
    )


def run(content: ImperiumContent, match: Match, journal: Journal) -> None:
    """Carry out the waiting steps, up to the first that offers a real choice."""
    turn = match.turn
    while turn.steps:
        step = turn.steps[0]
        if step.kind == "strike":
            targets = _targets(match)
            if len(targets) > step.amount:
                return
            for place in targets:
                troops.destroy(match, place, journal)
        elif _can_reinforce(content, match):
            return
        turn.steps = turn.steps[1:]


def strike(match: Match, keys: tuple[str, ...], journal: Journal) -> None:
    turn = match.turn
    targets = [place for place in _targets(match) if place.key in keys]
    if not len(keys) == len(targets) == turn.steps[0].amount:
        raise Refusal.because("imperium.bad_targets", count=turn.steps[0].amount)
    turn.steps = turn.steps[1:]
    for place in targets:
        troops.destroy(match, place, journal)
