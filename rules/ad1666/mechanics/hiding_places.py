"""The rooms in which the Urchin may be hiding, in Archenemy mode."""

from collections import Counter

from content.ad1666.scenario_schema import Scenario
from content.ad1666.squares import Point, sides_of, square_at
from rules.ad1666.archenemy.turn import mode_of
from rules.ad1666.mechanics import markers
from rules.ad1666.mechanics.action import ScenarioAction
from rules.ad1666.mechanics.base import Mechanic
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.event_parts import FigureEvent, FigureTag, SeatEvent
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.scenario_events import Appeared
from rules.ad1666.reasons.scenario import ScenarioNothingHidden
from rules.ad1666.scenario.goals import FULL, Verdict, award
from rules.core.asking import Ask, is_open, require

# Against this many, the Archenemy finds the Urchin one room sooner.
_LARGE_TEAM = 4


class RoomSearched(FigureEvent, kind="looked_in"): ...


class DrewForUrchin(SeatEvent, kind="drew_for_him"):
    card: int


class UrchinGiven(SeatEvent, kind="controls"):
    figure: FigureTag


HidingPlacesEvent = RoomSearched | DrewForUrchin | UrchinGiven


def _require_hidden_urchin(context: PlayContext) -> Figure:
    goal = context.scenario.goal
    require(context.play.markers and goal)
    assert goal is not None
    urchin = context.playing(goal.subject)
    require(urchin.place == "hidden", ScenarioNothingHidden())
    return urchin


def _seats_with_fewest_figures(context: PlayContext) -> list[int]:
    mode, _ = mode_of(context)
    counts = Counter(mode.controller(f) for f in context.band("blue") if f.place == "board")
    fewest = min(counts[seat] for seat in mode.team)
    return [seat for seat in mode.team if counts[seat] == fewest]


def _draw_for_lowest(referee: Referee, tied: list[int]) -> int:
    cards = {seat: referee.draw_event("urchin") for seat in tied}
    for seat, card in cards.items():
        HidingPlaces.tell(referee, DrewForUrchin(seat, card))
    return min(tied, key=cards.__getitem__)


class SearchRoom(ScenarioAction):
    """Search a room. The Team finds the Urchin in its first, and the Archenemy only in the last."""

    verb = "look_in"
    is_automatic_on_map = True

    def require_possible(self, context: PlayContext) -> None:
        _require_hidden_urchin(context)

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        return markers.rooms_to_enter(board) if self.is_open_to(board, figure) else []

    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        mode, _ = mode_of(context)
        urchin, tied = _require_hidden_urchin(context), _seats_with_fewest_figures(context)
        last_rooms = 2 if mode.size >= _LARGE_TEAM else 1
        is_found = figure.side == "blue" or context.play.markers <= last_rooms
        if is_found and context.play.real_cards:
            tied = [ask.number("lowest", tied)]

        def effect(referee: Referee) -> None:
            HidingPlaces.tell(referee, RoomSearched(figure.tag))
            if not is_found:
                markers.find_nothing(referee)
                return
            referee.play.markers = 0
            urchin.place, urchin.side = "board", "blue"
            referee.tell(Appeared(urchin.tag))
            urchin.seat = _draw_for_lowest(referee, tied) if tied[1:] else tied[0]
            HidingPlaces.tell(referee, UrchinGiven(urchin.seat, urchin.tag))

        return effect


def _search_by_itself(referee: BoardReferee, figure: Figure, marker: str) -> None:
    search = SearchRoom().at_table
    if figure.side and is_open(search, referee):
        search(referee, Ask({"figure": figure.id}))(referee)
        markers.clear_searched_square(referee, marker)


def _score_kidnapping(context: PlayContext, role: str) -> Verdict:
    urchin = context.playing(role)
    if urchin.place == "left":
        return (
            award("red", FULL, "led_off", urchin.id)
            if urchin.keeper
            else award("blue", FULL, "ferried", urchin.id)
        )
    if urchin.place == "dead" or urchin.keeper:
        return award("red", 1, "captive" if urchin.keeper else "killed", urchin.id)
    return award("blue" if urchin.can_act else None, 1, "freed", urchin.id)


class HidingPlaces(Mechanic[HidingPlacesEvent]):
    """Searches a room by itself on a drawn map, and scores the kidnapping."""

    moves = (SearchRoom(),)
    events = HidingPlacesEvent
    goals = {"kidnapping": _score_kidnapping}

    def is_used_in(self, scenario: Scenario) -> bool:
        return markers.rooms_to_hide_in(scenario) > 0

    def door_opened(self, referee: BoardReferee, figure: Figure, edge: Point) -> None:
        """Search the room behind the door, since opening it is enough."""
        for side in (each for each in sides_of(edge) if each in referee.ground.squares):
            if marker := markers.marker_in_room(referee, square_at(side)):
                _search_by_itself(referee, figure, marker)

    def unexplored_squares(self, board: Board) -> set[str]:
        return markers.squares_in_marked_rooms(board)

    def react_to_positions(self, referee: BoardReferee) -> None:
        """Search a room that somebody has entered by another way."""
        if entered := markers.first_in_marked_room(referee):
            _search_by_itself(referee, *entered)
