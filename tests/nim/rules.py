"""Nim's content, events and rules: take some stones from a heap, and the last stone wins."""

from dataclasses import dataclass
from functools import partial

from content.schema import Content
from rules.core import asking
from rules.core.contract import Game, Result, Setting
from rules.core.events import Event
from rules.core.prompts import Prompt
from rules.core.ratings import Entrant


class NimContent(Content):
    most_taken: int = 3


class HeapLaid(Event, kind="heap_laid"):
    stones: int


class StonesTaken(Event, kind="stones_taken"):
    seat: int
    count: int


NimEvent = HeapLaid | StonesTaken


@dataclass
class NimState:
    stones: int
    moves: int = 0

    @property
    def to_move(self):
        return self.moves % 2


@dataclass(frozen=True)
class NimView:
    stones: int
    is_my_move: bool


class Nim(Game[NimContent, NimState, NimView]):
    kind = "nim"
    content_type = NimContent
    state_type = NimState

    def settings(self, chosen):
        return [Setting("stones", default="7", offered=("7", "11"))]

    def seat_count(self, options):
        return 2

    def set_up(self, set_up, journal):
        state = NimState(int(set_up.options["stones"]))
        journal.tell(HeapLaid(stones=state.stones))
        return state

    def awaited(self, state):
        return (state.to_move,) if state.stones else ()

    def progress(self, state):
        return state.moves

    def view(self, state, seat):
        return NimView(state.stones, is_my_move=seat in self.awaited(state))

    def prompts(self, view):
        return [Prompt("take")] if view.is_my_move else []

    def next_field(self, view, verb, answers):
        return asking.next_field(partial(self._ask_count, verb), view, answers)

    def apply(self, state, seat, action, journal):
        view = self.view(state, seat)
        count = asking.settle(partial(self._ask_count, action.verb), view, action.answers)
        state.stones -= count
        state.moves += 1
        journal.tell(StonesTaken(seat=seat, count=count))

    def _ask_count(self, verb, view, ask):
        """The move as one procedure, which both offers the choices and checks the answer."""
        asking.require(verb == "take" and view.is_my_move)
        return ask.number("count", range(1, min(self.content.most_taken, view.stones) + 1))

    def result(self, state):
        return None if state.stones else Result("last_stone", winners=(1 - state.to_move,))

    def entrants(self, state):
        return (Entrant("first"), Entrant("second"))
