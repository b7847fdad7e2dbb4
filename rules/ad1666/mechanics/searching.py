"""Searching a marker by an event card, and finding a hidden item by a test."""

from content.ad1666.fight_schema import Attribute
from content.ad1666.scenario_schema import Scenario, Search
from rules.ad1666.fight import actions
from rules.ad1666.mechanics import markers
from rules.ad1666.mechanics.action import ActionWithTest, ScenarioAction
from rules.ad1666.mechanics.base import Mark, Mechanic, Need
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.characters import alignment_fault
from rules.ad1666.model.context import Check, PlayContext
from rules.ad1666.model.event_parts import FigureEvent
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.scenario import ScenarioNothingHidden
from rules.ad1666.scenario.event_cards import Modifier, ask_reading
from rules.ad1666.scenario.items import give_item, require_hidden_item
from rules.ad1666.scenario.roles import bring_out_hidden_figures
from rules.core.asking import NO, Ask, require
from rules.core.events import Event

LETTER = Mark("letter", is_used_up=True)
# The book's difficulties of finding an item.
_IN_A_GRAVE, _ON_ITS_SQUARE = 7, 6


class Searched(FigureEvent, kind="searched"):
    """The `card`, `less` a modifier, gives a `value` that must be at most what is `needed`."""

    needed: int
    card: int
    less: int
    value: int
    # The modifier is a house value.
    house: bool


class LastMarkerSearched(FigureEvent, kind="last_marker"): ...


class InformationSpent(Event, kind="informed"):
    left: int


class GraveFound(Event, kind="grave"):
    scenario: str


SearchingEvent = Searched | LastMarkerSearched | InformationSpent | GraveFound


def card_needed(search: Search, markers: int) -> int | None:
    """The highest card that succeeds with this many markers left. The last needs no card."""
    return search.table[len(search.table) + 1 - markers] if markers > 1 else None


def _require_search(context: PlayContext) -> Search:
    search = context.scenario.search
    require(search and context.play.markers, ScenarioNothingHidden())
    assert search is not None
    return search


def _alignment_fault(context: PlayContext, figure: Figure) -> RuleFault | None:
    return alignment_fault(context.character(figure)) if context.scenario.scruples else None


def _succeed(referee: Referee, search: Search, searcher: Figure) -> None:
    referee.play.markers = 0
    if search.finds == "grave":
        markers.GRAVE_FOUND.set(referee, value=True)
        Searching.tell(referee, GraveFound(referee.scenario.id))
    elif search.finds == "item":
        for item in (each for each in referee.play.items if each.place == "hidden"):
            give_item(referee, item, searcher)
    else:
        bring_out_hidden_figures(referee)


def _search_due(board: Board) -> tuple[Figure, str] | None:
    """The figure that must search a marker now: any in its room, if a figure is sought."""
    search = board.scenario.search
    is_by_room = search and search.finds == "figure" and board.play.stage == "play"
    return markers.first_in_marked_room(board) if is_by_room else None


class SearchMarker(ScenarioAction):
    """Search at a marker, with a card that must be lower the more markers are left."""

    verb = "search"

    def require_possible(self, context: PlayContext) -> None:
        _require_search(context)

    def cost(self, scenario: Scenario) -> actions.Cost:
        is_digging = scenario.search and scenario.search.finds == "grave"
        return actions.FULL if is_digging else actions.PARTIAL

    def suits_the_stunned(self, scenario: Scenario) -> bool:
        """The book bars the stunned from digging, but not from searching a heap of bones."""
        return bool(scenario.search and scenario.search.finds == "item")

    def unwillingness(self, context: PlayContext, figure: Figure) -> RuleFault | None:
        return _alignment_fault(context, figure)

    def where(self, scenario: Scenario) -> Mark:
        return markers.MARKER

    def card_modifier(self, context: PlayContext, figure: Figure) -> Modifier:
        search = _require_search(context)
        helpers = [each for each in context.band(figure.side) if each.place == "board"]
        modifier = Modifier.of(context, helpers if search.whole_band else [figure], search.skills)
        # Only Senses above 0 count, so a dull searcher keeps their Divination.
        return Modifier([part for part in modifier.parts if part[2] > 0], modifier.is_house)

    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        search = _require_search(context)
        if needed := card_needed(search, context.play.markers):
            return self._ask_card(context, ask, figure, needed)

        def effect(referee: Referee) -> None:
            Searching.tell(referee, LastMarkerSearched(figure.tag))
            _succeed(referee, search, figure)

        return effect

    def _ask_card(self, context: PlayContext, ask: Ask, figure: Figure, needed: int) -> Effect:
        search, side = _require_search(context), figure.side or "red"
        is_informed = context.play.information.get(side) and ask.whether("information")
        read = ask_reading(context, ask, "search", self.card_modifier(context, figure))

        def effect(referee: Referee) -> None:
            reading = read(referee)
            if is_informed:
                referee.play.information[side] -= 1
                # Real cards are entered as the lower of the two.
                reading = min(reading, read(referee), key=lambda each: each.card)
                Searching.tell(referee, InformationSpent(referee.play.information[side]))
            drawn = reading.card, reading.less, reading.value, reading.is_house
            Searching.tell(referee, Searched(figure.tag, needed, *drawn))
            if reading.value <= needed:
                _succeed(referee, search, figure)
            else:
                markers.find_nothing(referee)

        return effect

    def use_up(self, referee: BoardReferee, mark: Mark, square: str) -> None:
        markers.clear_searched_square(referee, square)

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        search = board.scenario.search
        if search and search.finds == "figure":
            return markers.rooms_to_enter(board)
        return super().goals_for(board, figure)

    def on_map(self, board: Board, ask: Ask) -> BoardEffect:
        if (due := _search_due(board)) is None:
            return super().on_map(board, ask)
        require(board.controller(due[0]) == board.seat)
        # Being in the room is enough, so it costs no action.
        return self.attempt(board, ask, *due)


class FindItem(ActionWithTest):
    """Find the hidden item, in an opened grave or on its own square."""

    verb = name = "find"
    purpose = "senses"
    serves = "letter"

    def require_possible(self, context: PlayContext) -> None:
        scenario = context.scenario
        require(scenario.finders and (markers.GRAVE_FOUND.get(context) or not scenario.search))
        require_hidden_item(context)

    def who(self, context: PlayContext) -> list[Check]:
        return [context.check_acts_for(context.scenario.finders)]

    def unwillingness(self, context: PlayContext, figure: Figure) -> RuleFault | None:
        return _alignment_fault(context, figure)

    def where(self, scenario: Scenario) -> Mark:
        return markers.MARKER if scenario.search else LETTER

    def attribute(self, board: Board) -> Attribute:
        return "senses"

    def difficulty(self, scenario: Scenario) -> int:
        return _IN_A_GRAVE if scenario.search else _ON_ITS_SQUARE

    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        item = require_hidden_item(context)
        return lambda referee: give_item(referee, item, figure)


class Searching(Mechanic[SearchingEvent]):
    """Serves any scenario that has a `search` or `finders`."""

    moves = (SearchMarker(), FindItem())
    test_rules = (FindItem(),)
    marks = (LETTER,)
    events = SearchingEvent

    def is_used_in(self, scenario: Scenario) -> bool:
        return bool(scenario.search or scenario.finders)

    def map_needs(self, scenario: Scenario) -> list[Need]:
        return [] if scenario.search else [Need(LETTER.name)]

    def unexplored_squares(self, board: Board) -> set[str]:
        is_by_room = board.scenario.search and board.scenario.search.finds == "figure"
        return markers.squares_in_marked_rooms(board) if is_by_room else set()

    def react_to_positions(self, referee: BoardReferee) -> None:
        """Search a room at once, where nobody need be asked about the card's modifier."""
        while referee.bot_decides and (due := _search_due(referee)):
            SearchMarker().attempt(referee, Ask({"information": NO}), *due)(referee)

    def figure_due_to_act(self, board: Board) -> Figure | None:
        due = _search_due(board)
        return due[0] if due else None
