"""What a card is worth buying, in points of life over the rest of the match."""

from content.imperium.schema import Card, Coin, Effect, Troop
from rules.imperium import choices
from rules.imperium.players.position_values import DELAY, PositionValues
from rules.imperium.state import Step

# A kill that is on offer now says little about plays to come.
_MOST_FROM_A_PLAY = 8.0


class PurchaseValues:
    """Estimates what each card in the market is worth buying in one position."""

    def __init__(self, values: PositionValues) -> None:
        self._values = values
        content, view = values.content, values.view
        assert view.turn is not None
        deck = view.me.deck + view.me.discard + view.turn.bought
        self._turns = values.horizon
        # The chance that a given card is in a hand, once one more has been bought.
        self._chance = min(1.0, content.measures.hand / (len(deck) + 1))
        self._troops = [content.troop[card] for card in deck if card in content.troop]
        self._effects = [content.effect[card] for card in deck if card in content.effect]
        self._average = sum(map(content.worth.__getitem__, deck)) / max(1, len(deck))
        # One more coin in every hand from now on. Past the dearest card it does less good.
        surplus = max(1.0, values.hand_money - 5.5)
        self._income = values.coin(self._turns) * max(0.0, self._turns - DELAY) / 2 / surplus

    def worth(self, card: Card) -> float:
        if isinstance(card, Coin):
            return (card.value - self._average) * self._chance * self._income
        return self._troop(card) if isinstance(card, Troop) else self._effect(card)

    def _crowding(self, share_of_match: float) -> float:
        """What a card costs by taking a coin's place in hand."""
        return self._average * self._chance * self._income * min(1.0, share_of_match)

    def _troop(self, troop: Troop) -> float:
        values, turns = self._values, self._turns
        places = choices.places(values.content, values.view, troop.id)
        if not places:
            return -1.0
        # What it would gain each turn on its best square, without its Strike.
        quiet = troop.model_copy(update={"strike": 0}) if troop.strike else troop
        best = max(values.summon(quiet, place) for place in places)
        rivals = len(self._troops) * self._chance
        if "agile" in troop.keywords:
            return best * turns * self._chance / (1 + rivals) - self._crowding(1)
        wait = 1 / self._chance + (0 if "reinforce" in troop.keywords else 0.6 * rivals)
        is_quick = troop.troop_class == "air" or "infiltrator" in troop.keywords
        left = max(0.0, turns - wait + (1 if is_quick else 0))
        attacks = turns + 1 if troop.troop_class == "air" else turns
        worth = best / attacks * left * self._room(troop)
        if troop.strike:
            worth += 0.9 * values.step(Step("strike", troop.strike), left)
        return worth * (1.08 if "armoured" in troop.keywords else 1) - self._crowding(wait / turns)

    def _room(self, troop: Troop) -> float:
        """The share of a troop's worth that it will find room for.

        It is less than 1 where the troops already in the deck will take the squares that it needs.
        """
        values = self._values
        if "infiltrator" in troop.keywords:
            return 1 / (1 + sum(each.id == troop.id for each in self._troops))
        field = values.view.me.field
        if "group" in troop.keywords and any(unit.card == troop.id for unit in field):
            return 1.0
        free = values.content.measures.columns - len({unit.column for unit in field})
        waiting = {
            each.id if "group" in each.keywords else n for n, each in enumerate(self._troops)
        }
        return 1.0 if free > len(waiting - {troop.id}) else 0.4

    def _effect(self, effect: Effect) -> float:
        values, turns, chance = self._values, self._turns, self._chance
        # One effect is played a turn, but a blue seal gives that play back.
        rivals = sum(not each.seals.effects for each in self._effects) * chance
        share = 1.0 if effect.seals.effects else 1 / (1 + rivals)
        share /= 1 + 0.5 * sum(each.id == effect.id for each in self._effects)
        if effect.goes_to == "graveyard":
            wait = 1 / chance + 0.5 * rivals
            in_time = min(1.0, turns / wait)
            once = values.effect(effect, max(0.5, turns - wait + 1))
            return once * in_time * max(share, 0.7) - self._crowding(wait / turns)
        return self._typical_play(effect) * turns * chance * share - self._crowding(1)

    def _typical_play(self, effect: Effect) -> float:
        """What one play of an effect is worth, halfway through what is left of the match."""
        values, midway = self._values, self._turns / 2 + 0.5
        money = effect.seals.money * self._income / self._turns
        if effect.has("copy"):
            others = [
                each for each in self._effects if not each.has("copy") and not each.has("trap")
            ]
            copied = max(map(self._typical_play, others), default=0.0)
            return money + copied * min(1.0, len(others) * self._chance)
        rest = values.effect(effect, midway) - effect.seals.money * values.coin(midway)
        return money + min(_MOST_FROM_A_PLAY, rest)
