"""Everything about a match in progress, secrets included."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.core.contract import Result
from rules.imperium.field import Field

# Piles are sorted tuples: they have no order, and a view can share one without copying it.
Pile = tuple[str, ...]


def added(pile: Pile, *cards: str) -> Pile:
    return tuple(sorted(pile + cards))


def removed(pile: Pile, *cards: str) -> Pile:
    left = list(pile)
    for card in cards:
        left.remove(card)
    return tuple(left)


class Step(NamedTuple):
    """Something that a card has yet to do, which may have to wait for a decision."""

    kind: str
    amount: int = 0


@dataclass(slots=True)
class Player:
    country: str
    life: int
    # Public: every card that cycles through this deck, those now in hand among them.
    deck: Pile
    # Secret. None until the player first opens the hand for their coming turn.
    hand: Pile | None = None
    field: Field = ()
    graveyard: Pile = ()


@dataclass(slots=True)
class Turn:
    seat: int
    buys: int = 1
    summons: int = 1
    spent: int = 0
    # Purchases that join the deck when the turn ends.
    bought: Pile = ()
    steps: tuple[Step, ...] = ()


@dataclass(slots=True)
class Match:
    players: list[Player]
    supply: dict[str, int]
    turn: Turn
    first: int
    bought_to_hand: bool = False
    round: int = 1
    result: Result | None = None

    def foes(self, seat: int) -> tuple[int, ...]:
        return tuple(
            [other for other, them in enumerate(self.players) if other != seat and them.life > 0]
        )

    def fields(self) -> list[Field]:
        return [player.field for player in self.players]
