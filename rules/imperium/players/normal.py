"""The normal computer: it weighs each move on its merits, and looks no further."""

from hashlib import shake_256

from content.imperium.schema import ImperiumContent
from rules.core.prompts import Action
from rules.imperium import choices
from rules.imperium.players.easy import DECLINE, DRAW, answer
from rules.imperium.players.position_values import PositionValues
from rules.imperium.players.purchase_values import PurchaseValues
from rules.imperium.state import Step
from rules.imperium.turns import damage_due
from rules.imperium.view import MatchView

Weighed = list[tuple[float, Action]]

# How far, either way, its estimate of a card may be off.
ESTIMATE_ERROR = 0.2
_END = Action("end")


def _best_first(weighed: Weighed) -> Weighed:
    return sorted(weighed, key=lambda pair: -pair[0])


class NormalPlayer:
    """Makes the move that it estimates to be worth most."""

    def __init__(self, content: ImperiumContent) -> None:
        self.content = content

    def move(self, view: MatchView, seed: bytes | None = None) -> Action:
        """Choose a move. A seed blurs its estimates of the market, so that its openings vary."""
        weighed = self.weigh(view)
        if seed is None or weighed[0][1].verb != "buy":
            return weighed[0][1]
        noise = shake_256(seed).digest(len(weighed))
        blurred = [
            worth * (1 + ESTIMATE_ERROR * (byte / 127.5 - 1))
            for (worth, _), byte in zip(weighed, noise, strict=True)
        ]
        return weighed[blurred.index(max(blurred))][1]

    def weigh(self, view: MatchView) -> Weighed:
        """The moves of the decision at hand, best first: effects, summons, buys, then the end."""
        turn = view.turn
        if turn is None:
            return [(0.0, DRAW)]
        if turn.steps:
            return self._answers(PositionValues(self.content, view), turn.steps[0])
        hand = view.hand or ()
        open_to_it = [
            (self._plays, turn.effects and not self.content.effect.keys().isdisjoint(hand)),
            (self._summons, turn.summons and not self.content.troop.keys().isdisjoint(hand)),
            (self.buys, turn.buys),
        ]
        decisions = [weigh for weigh, is_open in open_to_it if is_open]
        if not decisions and len(view.foes) == 1:
            return [(0.0, _END)]
        values = PositionValues(self.content, view)
        for weigh in decisions:
            weighed = _best_first(weigh(values))
            if weighed and weighed[0][0] > 0:
                return weighed
        return self._endings(values)

    def buys(self, values: PositionValues) -> Weighed:
        purchases = PurchaseValues(values)
        return [
            (purchases.worth(self.content.card[card]), Action("buy", {"card": card}))
            for card in choices.affordable(self.content, values.view)
        ]

    def _plays(self, values: PositionValues) -> Weighed:
        weighed = []
        for card in choices.playable(self.content, values.view):
            effect = self.content.effect[card]
            worth = values.effect(effect, values.horizon)
            # A blue seal gives the play back, so such a card goes first; a copier goes before all.
            if worth >= 0 and effect.seals.effects:
                worth += 2000 if effect.has("copy") else 1000
            weighed.append((worth, Action("play", {"card": card})))
        return weighed

    def _summons(self, values: PositionValues, verb: str = "summon") -> Weighed:
        view, weighed = values.view, []
        held = [self.content.troop[card] for card in view.hand or () if card in self.content.troop]
        for troop in {troop.id: troop for troop in held}.values():
            places = choices.places(self.content, view, troop.id)
            if places:
                worth, place = max(
                    [(values.summon(troop, place), place) for place in places[::-1]],
                    key=lambda pair: pair[0],
                )
                if "reinforce" in troop.keywords and len(held) > 1 and worth > 0:
                    worth += 100
                weighed.append((worth, Action(verb, {"card": troop.id, "place": place.key})))
        return weighed

    def _answers(self, values: PositionValues, step: Step) -> Weighed:
        if step.kind == "reinforce":
            weighed = self._summons(values, "reinforce")
        else:
            options = choices.options(self.content, values.view, step)
            gains = {each: values.option(step, each, values.horizon) for each in options}
            ranked = sorted(options, key=lambda each: -gains[each])
            weighed = [
                (gains[each], answer(step, [each, *(o for o in ranked if o != each)]))
                for each in ranked
            ]
        if step.kind in choices.OPTIONAL:
            weighed.insert(0, (0.0, DECLINE))
        return _best_first(weighed)

    def _endings(self, values: PositionValues) -> Weighed:
        view = values.view
        damage = damage_due(self.content, values.seat, view.me.field, view.boost)
        # Ties go to the next in turn after this seat, so that no seat is everybody's first choice.
        start = view.order.index(values.seat)
        foes = sorted(view.foes, key=lambda foe: (view.order.index(foe) - start) % len(view.order))
        endings = [(values.hit(foe, damage), Action("end", {"target": str(foe)})) for foe in foes]
        return _best_first(endings) if damage else endings[:1]


class PlayoutPlayer(NormalPlayer):
    """The normal computer for playouts: it prices the market once for each kind of position."""

    def __init__(self, content: ImperiumContent) -> None:
        super().__init__(content)
        self._lists: dict[tuple[int, ...], list[tuple[float, int, Action]]] = {}

    def buys(self, values: PositionValues) -> Weighed:
        view, content = values.view, self.content
        effects = sum([card in content.effect for card in view.me.deck])
        position = (values.seat, round(values.horizon), min(effects, 3), len(view.me.field))
        if position not in self._lists:
            purchases = PurchaseValues(values)
            priced = [(purchases.worth(card), card) for card in content.card.values()]
            self._lists[position] = [
                (worth, card.cost, Action("buy", {"card": card.id}))
                for worth, card in sorted(priced, key=lambda pair: -pair[0])
            ]
        for worth, cost, action in self._lists[position]:
            if cost <= view.money and view.supply[action.one("card")]:
                return [(worth, action)]
        return []
