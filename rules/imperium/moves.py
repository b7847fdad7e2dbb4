"""Applying an action of the acting player: whether it is due, and which rule it goes to."""

from collections.abc import Mapping
from typing import TypeVar

from content.imperium.schema import ImperiumContent
from rules.core.prompts import Action
from rules.core.reasons import MoveNotOffered
from rules.core.refusal import Refusal
from rules.imperium import effects, market, steps, troops, turns
from rules.imperium.events import ImperiumJournal
from rules.imperium.reasons import DecideFirst
from rules.imperium.state import Match

CardT = TypeVar("CardT")


def _named(cards: Mapping[str, CardT], action: Action) -> CardT:
    key = action.answers.get("card")
    if not isinstance(key, str) or key not in cards:
        raise Refusal(MoveNotOffered())
    return cards[key]


def _summon(
    content: ImperiumContent, match: Match, action: Action, journal: ImperiumJournal
) -> None:
    free, turn = action.verb == "reinforce", match.turn
    troop = _named(content.troop, action)
    place = troops.check_summon(content, match, troop, action.one("place"), free=free)
    if free:
        turn.steps = turn.steps[1:]
    else:
        turn.summons -= 1
    troops.summon(match, troop, place, journal)


def _answer_step(
    content: ImperiumContent, match: Match, action: Action, journal: ImperiumJournal
) -> None:
    """Apply the player's decision on the step that is waiting for one."""
    verb, turn = action.verb, match.turn
    if verb not in steps.verbs_for(turn.steps[0]):
        raise Refusal(DecideFirst())
    if verb == "reinforce":
        _summon(content, match, action, journal)
    elif verb == "decline":
        turn.steps = turn.steps[1:]
    else:
        picks = action.some("targets") if verb == "strike" else (action.one("choice"),)
        steps.decide(content, match, picks, journal)
    # Which steps are skipped next depends on the hand.
    journal.reveal(turn.seat)


def apply(content: ImperiumContent, match: Match, action: Action, journal: ImperiumJournal) -> None:
    """Apply an action of the acting player, and then whatever steps need no decision."""
    verb = action.verb
    if match.turn.steps:
        _answer_step(content, match, action, journal)
    elif verb == "buy":
        market.buy(content, match, _named(content.card, action), journal)
    elif verb == "end":
        turns.end_turn(content, match, action, journal)
    elif verb == "summon":
        _summon(content, match, action, journal)
    elif verb == "play":
        effects.play(match, _named(content.effect, action), journal)
    else:
        raise Refusal(MoveNotOffered())
    if match.turn.steps:
        steps.run(content, match, journal)
