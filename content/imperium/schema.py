"""Imperium's cards and the measures of its table."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from content.faults import Faulty, fault
from content.schema import Content, ContentEntry, Id, Model, Positive, Sourced, by_id, require_known
from content.translations import N_

MOST_PLAYERS = 6
TOO_MANY = N_("There can be at most 25 coins and troops, 25 effects and 25 countries.")

Amount = Annotated[int, Field(ge=0, le=99)]
TroopClass = Literal["land", "sea", "air"]
Keyword = Literal["agile", "armoured", "colossus", "group", "infiltrator", "reinforce"]


class Coin(ContentEntry):
    """A card that gives money."""

    cost: Amount
    value: Positive


class Troop(ContentEntry):
    """A card that is summoned to the field."""

    cost: Amount
    attack: Amount
    troop_class: TroopClass
    keywords: tuple[Keyword, ...] = ()
    # Alvejar is the one keyword with a number: how many enemy troops it removes.
    strike: Amount = 0


# Each verb of an effect, and the targets that it can take. The first is its default.
TARGETS_OF_VERB: dict[str, tuple[str, ...]] = {
    "boost": ("",),
    "copy": ("",),
    "damage": ("opponent", "each_opponent"),
    "destroy": ("enemy_troop", "enemy_front", "sea_or_spy"),
    "draw": ("",),
    "gain": ("",),
    "heal": ("",),
    "move": ("own_troop",),
    "plague": ("each_opponent",),
    "rescue": ("",),
    "sacrifice": ("own_troop",),
    "shield": ("own_troop",),
    "silence": ("any_troop", "enemy_troop"),
    "stun": ("enemy_troop", "enemy_row"),
    "trap": ("land", "sea", "air"),
    "trash": ("",),
}
COUNTED = ("boost", "damage", "draw", "heal", "plague", "rescue", "sacrifice", "trash")


class Instruction(Model):
    """One step of an effect."""

    verb: str
    amount: Amount = 1
    target: str = ""
    # The card that `gain` takes from the supply.
    card: Id | None = None

    @model_validator(mode="after")
    def _fits_its_verb(self) -> Self:
        require_known("verb", [self.verb], TARGETS_OF_VERB)
        require_known(f"target for {self.verb}", [self.aim], TARGETS_OF_VERB[self.verb])
        if (self.verb == "gain") != (self.card is not None):
            raise Faulty(fault(N_("The verb gain needs a card, and no other takes one.")))
        if self.amount == 0 and self.verb != "sacrifice":
            raise Faulty(
                fault(N_("The step “{verb}” needs a number of at least 1."), verb=self.verb)
            )
        if self.amount != 1 and self.verb not in COUNTED:
            raise Faulty(
                fault(
                    N_("The step “{verb}” takes no number. List it again to do it again."),
                    verb=self.verb,
                )
            )
        return self

    @property
    def aim(self) -> str:
        return self.target or TARGETS_OF_VERB[self.verb][0]


class Seals(Model):
    """The yellow, red, green and blue seals, in that order."""

    money: Amount = 0
    buys: Amount = 0
    summons: Amount = 0
    effects: Amount = 0


class Effect(ContentEntry):
    """A card that is played for its seals and its steps."""

    cost: Amount
    seals: Seals
    does: Annotated[tuple[Instruction, ...], Field(max_length=6)] = ()
    goes_to: Literal["deck", "discard", "graveyard"] = "deck"

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if self.seals == Seals():
            raise Faulty(fault(N_("Every effect carries at least one seal. Give it one.")))
        # Anywhere else, springing it would change a deck whose next hand may be drawn already.
        if self.has("trap") and (len(self.does) > 1 or self.goes_to != "graveyard"):
            raise Faulty(fault(N_("A trap does nothing else, and goes to the graveyard.")))
        return self

    def has(self, verb: str) -> bool:
        return any(instruction.verb == verb for instruction in self.does)


Card = Coin | Troop | Effect


class Country(ContentEntry):
    """A country that a player can play as."""

    colour: Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]


class Measures(Sourced):
    """The game's sizes and starting values."""

    columns: Annotated[int, Field(ge=1, le=5)]
    hand: Annotated[int, Field(ge=1, le=12)]
    supply: Positive
    starting_coin: Id
    starting_coins: Positive
    duel_life: Positive
    round_limit: Annotated[int, Field(ge=1, le=500)]
    group_life: Positive = 20
    short_life: Positive = 12
    # For each number of players, the extra life of each place in the turn order.
    late_seat_life: dict[int, tuple[Amount, ...]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _seats_six(self) -> Self:
        if self.starting_coins * MOST_PLAYERS > self.supply:
            raise Faulty(fault(N_("The supply is too small to give six players their coins.")))
        if any(len(extra) != players for players, extra in self.late_seat_life.items()):
            raise ValueError("late_seat_life needs one number for each player")
        return self


class ImperiumContent(Content):
    """Everything that Imperium's rules read."""

    measures: Measures
    countries: Annotated[tuple[Country, ...], Field(min_length=MOST_PLAYERS)]
    coins: tuple[Coin, ...]
    troops: tuple[Troop, ...]
    effects: tuple[Effect, ...] = ()

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        gained = [each.card for effect in self.effects for each in effect.does if each.card]
        require_known("card", [self.measures.starting_coin, *gained], self.card)
        require_known("starting_coin", [self.measures.starting_coin], self.coin)
        if max(len(self.coins) + len(self.troops), len(self.effects), len(self.countries)) > 25:
            raise Faulty(fault(TOO_MANY))
        return self

    @cached_property
    def card(self) -> dict[str, Card]:
        cards: tuple[Card, ...] = (*self.coins, *self.troops, *self.effects)
        return by_id(cards)

    @cached_property
    def coin(self) -> dict[str, Coin]:
        return by_id(self.coins)

    @cached_property
    def troop(self) -> dict[str, Troop]:
        return by_id(self.troops)

    @cached_property
    def effect(self) -> dict[str, Effect]:
        return by_id(self.effects)

    @cached_property
    def country(self) -> dict[str, Country]:
        return by_id(self.countries)

    @cached_property
    def attack(self) -> dict[str, int]:
        return {troop.id: troop.attack for troop in self.troops}

    @cached_property
    def agile(self) -> frozenset[str]:
        """The troops that go back to the deck when the turn ends."""
        return frozenset(troop.id for troop in self.troops if "agile" in troop.keywords)

    @cached_property
    def worth(self) -> dict[str, int]:
        """The money that each card gives while in hand."""
        return dict.fromkeys(self.card, 0) | {coin.id: coin.value for coin in self.coins}
