"""The part of the game contract by which the computer plays, for all three kinds of game."""

from abc import abstractmethod
from typing import TypeVar

from content.ad1666.schema import Ad1666Content
from rules.ad1666.players import choosing
from rules.ad1666.players.player import Choice, SeatView
from rules.core.contract import EventT, Game
from rules.core.prompts import Action

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


class GameWithComputer(Game[Ad1666Content, StateT, ViewT, EventT]):
    """A game in which the computer can take a seat, or advise one."""

    @abstractmethod
    def seat_view(self, view: ViewT) -> SeatView | None:
        """A view as the computer reads it. None where the computer cannot play."""

    def computer_move(self, view: ViewT, level: str, seed: bytes) -> Action:
        seen = self.seat_view(view)
        assert seen is not None
        return choosing.choose(self.content, seen, level, seed).action

    def advice(self, view: ViewT) -> Choice | None:
        """The suggested move, with its reason."""
        seen = self.seat_view(view)
        return choosing.advise(self.content, seen) if seen else None

    def suggestion(self, view: ViewT) -> Action | None:
        choice = self.advice(view) if self.quick_level else None
        return choice.action if choice else None
