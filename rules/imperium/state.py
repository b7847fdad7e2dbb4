"""Everything about a match in progress, secrets included."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.core.contract import Result
from rules.core.prompts import Action
from rules.imperium.field import Field

# Piles are sorted tuples: they have no order, and a view can share one without copying it.
Pile = tuple[str, ...]


def added(pile: Pile, *cards: str) -> Pile:
    grown = [*pile, *cards]
    grown.sort()
    return tuple(grown)


def removed(pile: Pile, *cards: str) -> Pile:
    left = list(pile)
    for card in cards:
        left.remove(card)
    return tuple(left)


class Ending(StrEnum):
    """Why a match ended by the rules. Results store these values."""

    LAST_STANDING = "last_standing"
    ROUND_LIMIT = "round_limit"


class Step(NamedTuple):
    """Something that a card has yet to do, which may have to wait for a decision."""

    kind: str
    amount: int = 0
    target: str = ""
    # A card's id or a square's key, for the kinds that are about one.
    subject: str = ""


class Plan(NamedTuple):
    """A turn queued while waiting. It is ready once its last action ends the turn."""

    actions: tuple[Action, ...] = ()
    ready: bool = False
    # What it was seen to do to troops, so that it never hits one that its player did not mean.
    aims: tuple[str, ...] = ()


class PlanFault(StrEnum):
    """Why a queued turn cannot be played. Snapshots store these values."""

    UNFINISHED = "unfinished"
    SQUARE_TAKEN = "square_taken"
    SOLD_OUT = "sold_out"
    OPPONENT_OUT = "opponent_out"
    TARGETS_CHANGED = "targets_changed"
    CARDS_CHANGED = "cards_changed"


class StoppedPlan(NamedTuple):
    """The moves of a queued turn that were not played, and why."""

    actions: tuple[Action, ...]
    fault: PlanFault
    # Which of the actions is at fault. It is past the last where no single one is.
    at: int


@dataclass(slots=True)
class Player:
    """One seat's life and cards."""

    country: str
    life: int
    # Public: every card that cycles through this deck, with those in hand, played or laid as traps.
    deck: Pile
    # Secret. None until the player first opens the hand for their coming turn.
    hand: Pile | None = None
    field: Field = ()
    graveyard: Pile = ()
    discard: Pile = ()
    # Secret, but for their number. In the order laid.
    traps: tuple[str, ...] = ()
    # Secret, and so is whether there is one.
    plan: Plan | None = None


@dataclass(slots=True)
class Turn:
    """What the acting player has left to do, and has done, this turn."""

    seat: int
    buys: int = 1
    summons: int = 1
    # Less whatever yellow seals have given.
    spent: int = 0
    # Purchases that join the deck when the turn ends.
    bought: Pile = ()
    steps: tuple[Step, ...] = ()
    effects: int = 1
    # Effects that go back into the deck when the turn ends.
    played: Pile = ()
    boost: int = 0
    plan_failed: bool = False
    stopped_plan: StoppedPlan | None = None

    def copy(self) -> "Turn":
        """A copy, made several times quicker than by `dataclasses.replace`, for every view."""
        return Turn(
            self.seat,
            self.buys,
            self.summons,
            self.spent,
            self.bought,
            self.steps,
            self.effects,
            self.played,
            self.boost,
            self.plan_failed,
            self.stopped_plan,
        )


@dataclass(slots=True)
class Match:
    """The whole state of a match, which snapshots store."""

    players: list[Player]
    # Replaced and never changed, so that a view can share it.
    supply: dict[str, int]
    turn: Turn
    # The seats in turn order, and each seat's team. Outside co-op everyone is a team of one.
    order: tuple[int, ...]
    teams: tuple[int, ...]
    bought_to_hand: bool = False
    round: int = 1
    result: Result | None = None
    # Everybody's life at the start of each round, ending with this one.
    history: tuple[tuple[int, ...], ...] = ()

    def take_from_supply(self, card: str) -> None:
        self.supply = self.supply.copy()
        self.supply[card] -= 1

    def foes(self, seat: int) -> tuple[int, ...]:
        """A seat's living enemies, in turn order."""
        teams = self.teams
        foes: tuple[int, ...] = ()
        for other in self.order:
            if teams[other] != teams[seat] and self.players[other].life:
                foes += (other,)
        return foes
