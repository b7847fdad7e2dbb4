"""Imperium's cards and the measures of its table."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from content.schema.base import Content, Entry, Id, Sourced, by_id, require_known

TroopClass = Literal["land", "sea", "air"]
Keyword = Literal["agile", "armoured", "colossus", "group", "infiltrator", "reinforce"]


class Coin(Entry):
    cost: NonNegativeInt
    value: PositiveInt


class Troop(Entry):
    cost: NonNegativeInt
    attack: NonNegativeInt
    troop_class: TroopClass
    keywords: tuple[Keyword, ...] = ()
    # Alvejar is the one keyword with a number: how many enemy troops it removes.
    strike: NonNegativeInt = 0


Card = Coin | Troop


class Country(Entry):
    colour: Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]


class Measures(Sourced):
    columns: Annotated[int, Field(ge=1, le=5)]
    hand: PositiveInt
    supply: PositiveInt
    starting_coin: Id
    starting_coins: PositiveInt
    duel_life: PositiveInt
    round_limit: PositiveInt


class ImperiumContent(Content):
    measures: Measures
    countries: tuple[Country, ...]
    coins: tuple[Coin, ...]
    troops: tuple[Troop, ...]

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        require_known("card", [self.measures.starting_coin], self.card)
        return self

    @cached_property
    def card(self) -> dict[str, Card]:
        cards: tuple[Card, ...] = (*self.coins, *self.troops)
        return by_id(cards)

    @cached_property
    def troop(self) -> dict[str, Troop]:
        return by_id(self.troops)

    @cached_property
    def country(self) -> dict[str, Country]:
        return by_id(self.countries)

    @cached_property
    def worth(self) -> dict[str, int]:
        """The money that each card gives while in hand."""
        return dict.fromkeys(self.card, 0) | {coin.id: coin.value for coin in self.coins}
