"""The event deck, the players' decks and the magic deck."""

from typing import Annotated, Literal

from pydantic import Field

from content.ad1666.fight_schema import (
    Face,
)
from content.schema import (
    Count,
    Positive,
    Sourced,
)

EVENT_RANKS = ("9", "10", "J", "Q", "K", "A")

Suit = Literal["clubs", "diamonds", "hearts", "spades"]


class EventFaces(Sourced):
    """Which numeral is on which face. With no `order`, I is the first rank in the first suit."""

    ranks: Annotated[tuple[str, ...], Field(min_length=6, max_length=6)]
    suits: Annotated[tuple[Suit, ...], Field(min_length=4, max_length=4)]
    order: tuple[tuple[str, Suit], ...] = ()

    def face(self, number: int) -> tuple[str, Suit]:
        rank, suit = divmod(number - 1, len(self.suits))
        return self.order[number - 1] if self.order else (self.ranks[rank], self.suits[suit])


class PlayerDeck(Sourced):
    """The deck that each side has: each rank in each suit, and the jokers."""

    ranks: Annotated[tuple[Face, ...], Field(max_length=20)] = ()
    jokers: Count = 0
    hand_limit: Positive | None = None


class MagicDeck(Sourced):
    """The numbers on the magic deck's cards."""

    numbers: Annotated[tuple[Count, ...], Field(max_length=200)] = ()
