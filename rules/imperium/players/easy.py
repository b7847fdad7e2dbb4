"""The easy computer: a fixed buy list, and no thought about the table."""

from collections.abc import Sequence

from content.imperium.schema import MOST_PLAYERS, Card, ImperiumContent, Troop
from rules.core.prompts import Action
from rules.imperium import choices
from rules.imperium.field import Place
from rules.imperium.state import Step
from rules.imperium.usefulness import is_useful_summon, is_winning_attack
from rules.imperium.view import MatchView

DRAW = Action("draw")
DECLINE = Action("decline")
_ATTACKS = [Action("end", {"target": str(seat)}) for seat in range(MOST_PLAYERS)]


def answer(step: Step, picks: Sequence[str]) -> Action:
    """The action that answers a step with the best of these options, which come best first."""
    if step.kind == "strike":
        return Action("strike", {"targets": tuple(picks[: step.amount])})
    return Action("choose", {"choice": picks[0]})


class EasyPlayer:
    """Summons its first troop, and buys the most expensive troop or coin that it can."""

    def __init__(self, content: ImperiumContent) -> None:
        self._content, self._troops = content, content.troop
        wanted: list[Card] = [
            *(t for t in content.troops if t.attack),
            *(c for c in content.coins if c.cost),
        ]
        # The dearest troop or coin that it can afford.
        self._buy_list = [
            (card.id, card.cost, Action("buy", {"card": card.id}))
            for card in sorted(wanted, key=lambda card: -card.cost)
        ]

    def move(self, view: MatchView) -> Action:
        turn = view.turn
        if turn is None:
            return DRAW
        if turn.steps:
            step = turn.steps[0]
            if step.kind in choices.OPTIONAL:
                return (step.kind == "reinforce" and self._summon(view, "reinforce")) or DECLINE
            return answer(step, choices.options(self._content, view, step))
        move = (turn.summons and self._summon(view, "summon")) or (turn.buys and self._buy(view))
        if move and not is_winning_attack(self._content, view):
            return move
        return _ATTACKS[view.foes[view.round % len(view.foes)]]

    def _buy(self, view: MatchView) -> Action | None:
        money = view.money
        for card, cost, purchase in self._buy_list:
            if cost <= money and view.supply[card]:
                return purchase
        return None

    def _summon(self, view: MatchView, verb: str) -> Action | None:
        """Summon the first troop that has a useful square, in a column of its own if it can."""
        troops = self._troops
        for card in view.hand or ():
            if card in troops and (place := self._place_for(view, troops[card])):
                return Action(verb, {"card": card, "place": place.key})
        return None

    def _place_for(self, view: MatchView, troop: Troop) -> Place | None:
        content, card = self._content, troop.id
        crowded, shared = set(), []
        for unit in view.me.field:
            if unit.card != card:
                crowded.add(unit.column)
        for place in choices.places(content, view, card):
            if place.column in crowded:
                shared.append(place)
            elif is_useful_summon(content, view, troop, place):
                return place
        for place in shared:
            if is_useful_summon(content, view, troop, place):
                return place
        return None
