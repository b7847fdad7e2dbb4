"""The normal computer: it weighs each move on its merits, and looks no further."""

from hashlib import shake_256

from content.imperium.schema import Effect, ImperiumContent
from rules.core.prompts import Action
from rules.imperium import choices, usefulness
from rules.imperium.effects import steps_of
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
        """The moves of the decision at hand, best first: effects, summons, buys, then the end.

        Pointless moves are left out, so that the hard computer's search cannot pick one by luck.
        """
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
        if len(view.foes) == 1 and (
            not decisions or usefulness.is_winning_attack(self.content, view)
        ):
            return [(0.0, _END)]
        values = PositionValues(self.content, view)
        for weigh in decisions:
            weighed = _best_first(weigh(values))
            if weighed and weighed[0][0] > 0:
                return weighed
        return self._endings(values)

    def buys(self, values: PositionValues) -> Weighed:
        purchases = PurchaseValues(values)
        content, view = self.content, values.view
        assert view.turn is not None
        cards = [c for c in choices.affordable(content, view) if not self._is_padding(view, c)]
        weighed = [(purchases.worth(content.card[card]), card) for card in cards]
        # A coin must improve the deck, and with the last buy it must be the best within reach.
        least = (
            max([content.worth[card] for card in cards], default=0) if view.turn.buys == 1 else 0
        )
        return [
            (worth, Action("buy", {"card": card}))
            for worth, card in weighed
            if card not in content.coin or (worth > 0 and content.worth[card] >= least)
        ]

    def will_spend(self, values: PositionValues, effect: Effect) -> bool:
        """Whether it would buy anything with the money and the buys that an effect gives."""
        view, seals = values.view, effect.seals
        assert view.turn is not None
        if not (seals.buys or (seals.money and view.turn.buys)):
            return False
        purchases = PurchaseValues(values)
        return any(
            purchases.worth(card) > 0 and not self._is_padding(view, key)
            for key, card in self.content.card.items()
            if card.cost <= view.money + seals.money and view.supply[key]
        )

    def _is_padding(self, view: MatchView, card: str) -> bool:
        """Whether a card is one more starting coin, for a deck that can fill a hand without it."""
        measures = self.content.measures
        return card == measures.starting_coin and len(view.me.deck) >= measures.hand

    def _is_worth_playing(self, values: PositionValues, effect: Effect) -> bool:
        """Whether anything would come of an effect, given the choices that it would then make."""
        content, view = self.content, values.view
        if usefulness.lacks_target(content, view, effect):
            return False
        return (
            any(self._would_act(values, step) for step in steps_of(effect))
            or usefulness.gives_useful_summon(content, view, effect)
            or self.will_spend(values, effect)
        )

    def _would_act(self, values: PositionValues, step: Step) -> bool:
        if not choices.is_chosen(step):
            return usefulness.is_useful_step(self.content, values.view, step)
        options = choices.options(self.content, values.view, step)
        return any(self._is_worth_choosing(values, step, each) for each in options)

    def _is_worth_choosing(self, values: PositionValues, step: Step, choice: str) -> bool:
        if step.kind == "copy":
            return self._is_worth_playing(values, self.content.effect[choice])
        if step.kind == "rescue" and self._is_padding(values.view, choice):
            return False
        if not usefulness.is_useful_choice(self.content, values.view, step, choice):
            return False
        may_do_harm = step.kind in choices.OPTIONAL or step.kind == "move_to"
        return not may_do_harm or values.option(step, choice, values.horizon) > 0

    def _plays(self, values: PositionValues) -> Weighed:
        weighed = []
        for card in choices.playable(self.content, values.view):
            effect = self.content.effect[card]
            if not self._is_worth_playing(values, effect):
                continue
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
            places = [
                place
                for place in choices.places(self.content, view, troop.id)
                if usefulness.is_useful_summon(self.content, view, troop, place)
            ]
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
            useful = [each for each in ranked if self._is_worth_choosing(values, step, each)]
            weighed = [
                (gains[each], answer(step, [each, *(o for o in ranked if o != each)]))
                for each in (useful if useful or step.kind in choices.OPTIONAL else ranked)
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

    def will_spend(self, values: PositionValues, effect: Effect) -> bool:
        """Assume so, since nobody watches a playout and pricing the market is slow."""
        return True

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
