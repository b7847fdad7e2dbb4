"""Applying a player's action: whose move it is, and which rule it goes to."""

from collections.abc import Mapping
from typing import TypeVar

from content.schema.imperium import ImperiumContent
from rules.core.journal import Journal
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from rules.imperium import market, steps, troops, turns
from rules.imperium.state import Match

_VERBS_OF_STEP = {"strike": ("strike",), "reinforce": ("reinforce", "decline")}
_TURN_VERBS = ("summon", "buy", "end")

CardT = TypeVar("CardT")


def _named(cards: Mapping[str, CardT], action: Action) -> CardT:
    if (card := cards.get(action.one("card"))) is None:
        raise Refusal.because("move.not_offered")
    return card


def _check_timing(match: Match, seat: int, verb: str) -> None:
    turn = match.turn
    if seat != turn.seat:
        raise Refusal.because("move.not_your_turn")
    if turn.steps and verb not in _VERBS_OF_STEP[turn.steps[0].kind]:
        raise Refusal.because("imperium.decide_first")
    if match.players[seat].hand is None or (not turn.steps and verb not in _TURN_VERBS):
        raise Refusal.because("move.not_offered")


def apply(
    content: ImperiumContent, match: Match, seat: int, action: Action, journal: Journal
) -> None:
    verb = action.verb
    if match.result is not None:
        raise Refusal.because("game.over")
    if verb == "draw":
        turns.open_hand(content, match, seat, journal)
        return
    _check_timing(match, seat, verb)
    turn = match.turn
    if verb == "buy":
        market.buy(content, match, _named(content.card, action), journal)
    elif verb == "end":
        turns.end_turn(content, match, journal)
    elif verb == "strike":
        steps.strike(match, action.some("targets"), journal)
    elif verb == "decline":
        turn.steps = turn.steps[1:]
    else:
        free = verb == "reinforce"
        troop = _named(content.troop, action)
        place = troops.check_summon(content, match, troop, action.one("place"), free=free)
        if free:
            turn.steps = turn.steps[1:]
        else:
            turn.summons -= 1
        troops.summon(match, troop, place, journal)
    steps.run(content, match, journal)
