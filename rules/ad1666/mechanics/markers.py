"""The markers that stand for places yet to be searched.

`searching.py` and `hiding_places.py` say how one is searched. This keeps their count and squares.
"""

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.scenario_schema import Scenario
from rules.ad1666.mechanics.base import Mark, Mechanic, MechanicMove, Need, PanelSection, Saved
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import Figure, PlayState
from rules.ad1666.model.referee import Effect, Referee
from rules.core.asking import Ask, require
from rules.core.contract import Options
from rules.core.events import Event

MARKER = Mark("marker", is_used_up=True, is_counted=True)
# The right grave keeps its marker until its item has been dug out.
GRAVE_FOUND = Saved("grave_found", default=False)
_MOST_ROOMS = 8


class NothingFound(Event, kind="not_here"):
    # The markers left.
    count: int


class MarkersCorrected(Event, kind="fixed_markers"):
    count: int


MarkersEvent = NothingFound | MarkersCorrected


def rooms_to_hide_in(scenario: Scenario) -> int:
    return scenario.hiding_places if isinstance(scenario, ArchenemyScenario) else 0


def is_grave_open(context: PlayContext) -> bool:
    return GRAVE_FOUND.get(context) and any(item.place == "hidden" for item in context.play.items)


def find_nothing(referee: Referee) -> None:
    referee.play.markers -= 1
    Markers.tell(referee, NothingFound(referee.play.markers))


def marker_in_room(board: Board, square: str) -> str | None:
    """The square of a marker that is in the same room as `square`."""
    markers = MARKER.squares(board) if board.play.markers else ()
    return next((marker for marker in markers if square in board.ground.room(marker)), None)


def first_in_marked_room(board: Board) -> tuple[Figure, str] | None:
    """A figure that can search the room that it is in, with the square of that room's marker."""
    for figure in (each for each in board.placed if each.side and each.can_act):
        if marker := marker_in_room(board, board.square_of(figure)):
            return figure, marker
    return None


def squares_in_marked_rooms(board: Board) -> set[str]:
    markers = MARKER.squares(board) if board.play.markers else ()
    return {square for each in markers for square in board.ground.room(each)}


def rooms_to_enter(board: Board) -> list[FigureGoal]:
    """The rooms that are still to be searched, for which it is enough to go in."""
    squares = sorted(squares_in_marked_rooms(board))
    return [FigureGoal("visit", MARKER.name, tuple(squares))] if squares else []


def clear_searched_square(referee: BoardReferee, marker: str) -> None:
    """Take a searched marker off the map, and put whoever was found there beside it."""
    left = referee.state.marks_left[MARKER.name]
    left[:] = [marker] if GRAVE_FOUND.get(referee) else [each for each in left if each != marker]
    for figure in referee.unplaced:
        referee.put_near(figure, marker)


class CorrectMarkers(MechanicMove):
    """Set how many markers are left."""

    verb = "fix_markers"
    menu = PanelSection.CORRECTIONS

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        search = context.scenario.search
        require(search or rooms_to_hide_in(context.scenario))
        most = len(search.table) + 1 if search else _MOST_ROOMS
        left = ask.number("markers", range(most + 1))

        def effect(referee: Referee) -> None:
            referee.play.markers = left
            GRAVE_FOUND.set(referee, search is not None and search.finds == "grave" and not left)
            Markers.tell(referee, MarkersCorrected(left))

        return effect


class Markers(Mechanic[MarkersEvent]):
    """Sets the markers out, and keeps the map in line with their count."""

    moves = (CorrectMarkers(),)
    marks = (MARKER,)
    events = MarkersEvent

    def is_used_in(self, scenario: Scenario) -> bool:
        """Always, since a map that serves several scenarios may have markers to be taken off."""
        return True

    def set_up(self, play: PlayState, scenario: Scenario, options: Options) -> None:
        if rooms := rooms_to_hide_in(scenario):
            play.markers = int(options.get("rooms", rooms))
        elif scenario.search:
            play.markers = len(scenario.search.table) + 1

    def map_needs(self, scenario: Scenario) -> list[Need]:
        if (search := scenario.search) is None:
            return [Need(MARKER.name, in_room=True)] if rooms_to_hide_in(scenario) else []
        count, in_room = len(search.table) + 1, search.finds == "figure"
        return [Need(MARKER.name, count, is_exact=True, in_room=in_room)]

    def update_marks(self, referee: BoardReferee) -> None:
        """Show as many markers as the count says, which a correction may have changed."""
        if (left := referee.state.marks_left.get(MARKER.name)) is not None:
            every = dict.fromkeys((*left, *referee.ground.marked(MARKER.name)))
            left[:] = list(every)[: referee.play.markers or int(is_grave_open(referee))]
