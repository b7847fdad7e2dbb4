"""What things on the table are worth, in points of life, to the seat whose view it is.

Nothing here names a card: every estimate comes from the cards' data, so it holds for any pack.
The small factors are rules of thumb; `bench/` measures how well they play.
"""

from math import pow, sqrt

from content.imperium.schema import Effect, ImperiumContent, Troop
from rules.imperium import choices
from rules.imperium.effects import steps_of
from rules.imperium.field import BACK, FRONT, Place, Unit, attack_of, is_blocked, unit_at
from rules.imperium.state import Step
from rules.imperium.view import MatchView

# How much a side's attack grows each turn, and how much attack a coin buys.
GROWTH = 0.8
ATTACK_PER_COIN = 0.4
# Turns from buying a troop to its first attack.
DELAY = 2.5
# The worth of a winning blow.
_DECISIVE = 50.0
_SHARED_GAIN = 0.35


def _turns_to_deal(life: float, attack: float) -> float:
    """How many turns a growing attack takes to deal this much damage."""
    return (sqrt(attack * attack + 2 * GROWTH * life) - attack) / GROWTH


class PositionValues:
    """Estimates what troops, steps and effects are worth in one position."""

    def __init__(self, content: ImperiumContent, view: MatchView) -> None:
        assert view.seat is not None
        self.content, self.view, self.seat = content, view, view.seat
        self.attacks = [self._standing_attack(seat) for seat in range(len(view.players))]
        lives = [view.players[foe].life for foe in view.foes]
        theirs = sum([self.attacks[foe] for foe in view.foes]) / len(lives)
        to_win = _turns_to_deal(sum(lives) / len(lives), self.attacks[self.seat])
        # How many more turns this seat can expect after this one.
        self.horizon = max(0.2, min(to_win - 1, _turns_to_deal(view.me.life, theirs) - 0.5) + 0.8)
        deck, hand = view.me.deck, content.measures.hand
        self.average_worth = sum(map(content.worth.__getitem__, deck)) / max(len(deck), hand)
        self.hand_money = hand * self.average_worth

    def _standing_attack(self, seat: int) -> int:
        field, troop = self.view.players[seat].field, self.content.troop
        attack = 0
        for unit in field:
            if unit.owner == seat and not is_blocked(field, unit):
                attack += troop[unit.card].attack * unit.size
        return attack

    def coin(self, turns: float) -> float:
        """What one more coin to spend is worth, with this many turns left."""
        return ATTACK_PER_COIN * max(0.0, turns - DELAY)

    def hit(self, foe: int, damage: int) -> float:
        """What dealing this damage to an enemy is worth.

        A kill comes first. Then comes whoever has most life or, of a last enemy pair, the weaker.
        """
        view = self.view
        life = view.players[foe].life
        if damage >= life:
            return damage + _DECISIVE / len(view.foes) ** 2 + (self.attacks[foe] + life / 10) / 100
        if len(view.foes) == 2 and view.teams[view.foes[0]] == view.teams[view.foes[1]]:
            return damage + (self.attacks[foe] + 1) / life / 1000
        return damage + life / 1000

    def _behind(self, place: Place, unit: Unit | None) -> int:
        """The attack of the host's troop behind this square, which anything on it stops."""
        if place.row != FRONT:
            return 0
        back = unit_at(self.view.players[place.seat].field, place.column, BACK)
        if back is None or back is unit or back.owner != place.seat:
            return 0
        return self.content.troop[back.card].attack * back.size

    def unit(self, place: Place, turns: float) -> float:
        """What the unit on this square is worth to its owner."""
        unit = choices.unit_on(self.view, place)
        assert unit is not None
        stopped = self._behind(place, unit)
        if unit.owner != place.seat:
            return (stopped + 0.15) * turns
        troop = self.content.troop[unit.card]
        if is_blocked(self.view.players[place.seat].field, unit):
            return 0.1 * troop.attack * unit.size * turns
        return (troop.attack * unit.size - stopped) * turns

    def summon(self, troop: Troop, place: Place) -> float:
        """What summoning a troop to this square is worth."""
        field, turns = self.view.players[place.seat].field, self.horizon
        there = unit_at(field, place.column, place.row)
        stopped = 0 if there else self._behind(place, None)
        if place.seat != self.seat:
            used = any(unit.column == place.column for unit in field)
            return stopped * turns + (0.1 if used else 0.3 if place.row == FRONT else 0.15) * turns
        stays = "agile" not in troop.keywords
        blocked = place.row == BACK and unit_at(field, place.column, FRONT) is not None
        later_turns = turns if stays else 0.0
        own_turns = later_turns + 1 if troop.troop_class == "air" else later_turns
        worth = (0 if blocked else troop.attack) * own_turns - stopped * (later_turns + 1)
        # A stack saves a column, the front row cannot be blocked, and the deck is thinner for it.
        worth += (0.3 if there else 0) + (0.1 if place.row == FRONT else 0) + (0.1 if stays else 0)
        if troop.strike:
            worth += self.step(Step("strike", troop.strike), turns)
        return worth

    def option(self, step: Step, choice: str, turns: float) -> float:
        """What answering a step with this choice gains."""
        kind = step.kind
        if kind == "damage":
            return self.hit(int(choice), step.amount)
        if kind == "copy":
            return self.effect(self.content.effect[choice], turns)
        if kind == "rescue":
            return self._rescue(choice, turns)
        if kind == "trash":
            return self._trash(choice, turns)
        if kind == "move_to":
            return self._move(Place.of_key(step.subject), Place.of_key(choice), turns)
        if step.target == "enemy_row":
            host, _, row = Place.of_key(choice)
            field = self.view.players[host].field
            return sum(self._stun(host, unit) for unit in field if unit.covers(row))
        return self._on_unit(step, Place.of_key(choice), turns)

    def _on_unit(self, step: Step, place: Place, turns: float) -> float:
        unit, kind = choices.unit_on(self.view, place), step.kind
        assert unit is not None
        worth, troop = self.unit(place, turns), self.content.troop[unit.card]
        if kind == "move":
            ends = choices.destinations(self.content, self.view, place)
            return max(self._move(place, end, turns) for end in ends)
        if kind == "shield":
            return 0.1 * worth
        if kind == "sacrifice":
            damage = step.amount + troop.attack * unit.size
            lost = worth + attack_of(self.content, self.seat, self.view.me.field, unit)
            return max(self.hit(foe, damage) for foe in self.view.foes) - lost
        if unit.shielded:
            return 0.15 * worth * (-1 if unit.owner == self.seat else 1)
        if kind == "stun":
            return self._stun(place.seat, unit)
        if kind == "silence":
            if unit.owner != self.seat:
                return 0.3 if "group" in troop.keywords else 0.0
            return troop.attack * min(turns, 1.0) if "agile" in troop.keywords else -0.1
        # With several enemies, removing one's troop helps the others too.
        return worth / pow(len(self.view.foes), _SHARED_GAIN)

    def _stun(self, host: int, unit: Unit) -> float:
        if unit.shielded:
            return 0.3
        return attack_of(self.content, host, self.view.players[host].field, unit)

    def _move(self, origin: Place, end: Place, turns: float) -> float:
        unit, field = choices.unit_on(self.view, origin), self.view.me.field
        assert unit is not None
        attack = self.content.troop[unit.card].attack * unit.size
        front = unit_at(field, end.column, FRONT)
        blocked_after = end.row == BACK and front is not None and front is not unit
        gain = (0 if blocked_after else attack) - (0 if is_blocked(field, unit) else attack)
        return (gain + self._behind(origin, unit) - self._behind(end, unit)) * (turns + 1)

    def _rescue(self, card: str, turns: float) -> float:
        if card in self.content.troop:
            return 0.8 * self.content.troop[card].attack * max(0.0, turns - DELAY)
        if card in self.content.effect:
            return 0.3 * self.coin(turns) * self.content.effect[card].cost
        return (self.content.worth[card] - self.average_worth) * self.coin(turns)

    def _trash(self, card: str, turns: float) -> float:
        """What trashing a card is worth.

        Thinning helps only while a full hand is left, and the card is below the deck's mean.
        """
        deck, worth = self.view.me.deck, self.content.worth
        if card not in self.content.coin or len(deck) <= self.content.measures.hand + 1:
            return -1.0
        quality = sum([worth[each] or 1.6 for each in deck]) / len(deck)
        later = (quality - worth[card]) * self.content.measures.hand / (len(deck) - 1)
        return later * self.coin(turns) * turns / 2 - 0.5 * worth[card] * self.coin(turns)

    def step(self, step: Step, turns: float) -> float:
        """The best that a step can do on this table."""
        if choices.is_chosen(step):
            options = choices.options(self.content, self.view, step)
            gains = sorted([self.option(step, each, turns) for each in options], reverse=True)
            best = sum(gains[: step.amount if step.kind == "strike" else 1])
            return max(0.0, best) if step.kind in choices.OPTIONAL else best
        return self._unchosen(step, turns)

    def _unchosen(self, step: Step, turns: float) -> float:
        view, kind, amount = self.view, step.kind, step.amount
        if kind == "damage":
            return sum(self.hit(foe, amount) for foe in view.foes)
        if kind == "plague":
            held = {foe: sum(u.owner == foe for u in view.players[foe].field) for foe in view.foes}
            return sum(self.hit(foe, amount * count) for foe, count in held.items() if count)
        if kind == "draw":
            return amount * (self.average_worth * self.coin(turns) + 0.4)
        if kind == "gain":
            troop = self.content.troop.get(step.subject)
            return troop.attack * turns if troop else self.coin(turns)
        if kind == "trap":
            return 0.7 * max(0.0, turns - 1.5) * self._attack_caught_by_trap(step.target)
        return 0 if kind == "boost" and not self.attacks[self.seat] else amount

    def _attack_caught_by_trap(self, troop_class: str) -> float:
        """The attack that a trap can expect to catch, going by what the enemies own."""
        caught = [
            0.2 * troop.attack if "armoured" in troop.keywords else troop.attack * (1 + stacked)
            for player in (self.view.players[foe] for foe in self.view.foes)
            for card in player.deck
            if (troop := self.content.troop.get(card)) and troop.troop_class == troop_class
            for stacked in [
                sum(u.size for u in player.field if u.card == card)
                if "group" in troop.keywords
                else 0
            ]
        ]
        return sum(caught) / len(caught) if caught else 0.4

    def effect(self, effect: Effect, turns: float) -> float:
        """What playing an effect is worth."""
        seals = effect.seals
        worth = seals.money * self.coin(turns) + 0.2 * seals.summons
        if seals.buys:
            worth += self.coin(turns) * max(0.0, self.hand_money + seals.money - 6) / 2
        return worth + sum(self.step(step, turns) for step in steps_of(effect))
