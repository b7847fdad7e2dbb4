"""The normal computer: it weighs each move on its merits, and looks no further."""

from hashlib import shake_256

from content.imperium.schema import ImperiumContent
from rules.core.prompts import Action
from rules.imperium import choices
from rules.imperium.players.easy import DECLINE, DRAW, answer
from rules.imperium.players.outlook import Outlook
from rules.imperium.players.shopping import Shopping
from rules.imperium.state import Step
from rules.imperium.turns import damage_due
from rules.imperium.view import MatchView

Weighed = list[tuple[float, Action]]

# How far, either way, its estimate of a card may be off.
DOUBT = 0.2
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
        moods = shake_256(seed).digest(len(weighed))
        felt = [
            worth * (1 + DOUBT * (mood / 127.5 - 1))
            for (worth, _), mood in zip(weighed, moods, strict=True)
        ]
        return weighed[felt.index(max(felt))][1]

    def weigh(self, view: MatchView) -> Weighed:
        """The moves of the decision at hand, best first: effects, summons, buys, then the end."""
        turn = view.turn
        if turn is None:
            return [(0.0, DRAW)]
        if turn.steps:
            return self._answers(Outlook(self.content, view), turn.steps[0])
        hand = view.hand or ()
        open_to_it = [
            (self._plays, turn.effects and not self.content.effect.keys().isdisjoint(hand)),
            (self._summons, turn.summons and not self.content.troop.keys().isdisjoint(hand)),
            (self.buys, turn.buys),
        ]
        decisions = [weigh for weigh, is_open in open_to_it if is_open]
        if not decisions and len(view.foes) == 1:
            return [(0.0, _END)]
        outlook = Outlook(self.content, view)
        for weigh in decisions:
            weighed = _best_first(weigh(outlook))
            if weighed and weighed[0][0] > 0:
                return weighed
        return self._endings(outlook)

    def buys(self, outlook: Outlook) -> Weighed:
        shopping = Shopping(outlook)
        return [
            (shopping.worth(self.content.card[card]), Action("buy", {"card": card}))
            for card in choices.affordable(self.content, outlook.view)
        ]

    def _plays(self, outlook: Outlook) -> Weighed:
        weighed = []
        for card in choices.playable(self.content, outlook.view):
            effect = self.content.effect[card]
            worth = outlook.effect(effect, outlook.horizon)
            # A blue seal gives the play back, so such a card goes first; a copier goes before all.
            if worth >= 0 and effect.seals.effects:
                worth += 2000 if effect.has("copy") else 1000
            weighed.append((worth, Action("play", {"card": card})))
        return weighed

    def _summons(self, outlook: Outlook, verb: str = "summon") -> Weighed:
        view, weighed = outlook.view, []
        held = [self.content.troop[card] for card in view.hand or () if card in self.content.troop]
        for troop in {troop.id: troop for troop in held}.values():
            places = choices.places(self.content, view, troop.id)
            if places:
                worth, place = max(
                    [(outlook.summon(troop, place), place) for place in places[::-1]],
                    key=lambda pair: pair[0],
                )
                if "reinforce" in troop.keywords and len(held) > 1 and worth > 0:
                    worth += 100
                weighed.append((worth, Action(verb, {"card": troop.id, "place": place.key})))
        return weighed

    def _answers(self, outlook: Outlook, step: Step) -> Weighed:
        if step.kind == "reinforce":
            weighed = self._summons(outlook, "reinforce")
        else:
            options = choices.options(self.content, outlook.view, step)
            gains = {each: outlook.option(step, each, outlook.horizon) for each in options}
            ranked = sorted(options, key=lambda each: -gains[each])
            weighed = [
                (gains[each], answer(step, [each, *(o for o in ranked if o != each)]))
                for each in ranked
            ]
        if step.kind in choices.OPTIONAL:
            weighed.insert(0, (0.0, DECLINE))
        return _best_first(weighed)

    def _endings(self, outlook: Outlook) -> Weighed:
        view = outlook.view
        damage = damage_due(self.content, outlook.seat, view.me.field, view.boost)
        # Ties go to the next in turn after this seat, so that no seat is everybody's first choice.
        start = view.order.index(outlook.seat)
        foes = sorted(view.foes, key=lambda foe: (view.order.index(foe) - start) % len(view.order))
        endings = [(outlook.hit(foe, damage), Action("end", {"target": str(foe)})) for foe in foes]
        return _best_first(endings) if damage else endings[:1]


class HastyPlayer(NormalPlayer):
    """The normal computer for playouts: it prices the market once for each kind of position."""

    def __init__(self, content: ImperiumContent) -> None:
        super().__init__(content)
        self._lists: dict[tuple[int, ...], list[tuple[float, int, Action]]] = {}

    def buys(self, outlook: Outlook) -> Weighed:
        view, content = outlook.view, self.content
        effects = sum([card in content.effect for card in view.me.deck])
        position = (outlook.seat, round(outlook.horizon), min(effects, 3), len(view.me.field))
        if position not in self._lists:
            shopping = Shopping(outlook)
            priced = [(shopping.worth(card), card) for card in content.card.values()]
            self._lists[position] = [
                (worth, card.cost, Action("buy", {"card": card.id}))
                for worth, card in sorted(priced, key=lambda pair: -pair[0])
            ]
        for worth, cost, action in self._lists[position]:
            if cost <= view.money and view.supply[action.one("card")]:
                return [(worth, action)]
        return []
