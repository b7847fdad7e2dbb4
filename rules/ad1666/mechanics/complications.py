"""An Archenemy complication's test by post, and what it does on the board.

Its target, its card and all that needs no board are in `archenemy/complications.py`.
"""

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.fight_schema import Attribute
from content.ad1666.scenario_schema import Scenario
from content.ad1666.squares import COMPASS, point_of
from rules.ad1666.archenemy import complications
from rules.ad1666.archenemy.turn import mode_of
from rules.ad1666.fight import calling, conditions, forced_moves, totals
from rules.ad1666.mechanics.base import Mechanic, OwedMove
from rules.ad1666.model.archenemy_events import Direction
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_state import COMPLICATION, CardTest
from rules.ad1666.model.ground import Route
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.sums import Outcome
from rules.ad1666.scenario.event_cards import ask_suit
from rules.core.asking import Ask

_WANDERING_POINTS = 2
# A step into shallows costs this much, and a sidestep is counted in squares.
_DEAREST_STEP = 2


def _wander(referee: BoardReferee, figure: Figure, direction: Direction) -> None:
    (dx, dy), (x, y) = COMPASS[direction[0]], point_of(referee.square_of(figure))

    def progress(square: str) -> float:
        """How far it is that way. Of two as far, the one more nearly straight ahead is better."""
        across, down = point_of(square)[0] - x, point_of(square)[1] - y
        return across * dx + down * dy - abs(across * dy + down * dx) / 10

    forced_moves.shift_to_best(referee, figure, _WANDERING_POINTS, progress)


def _sidesteps(board: Board, figure: Figure) -> dict[str, Route]:
    routes = forced_moves.routes_within(board, figure, _DEAREST_STEP)
    return {square: route for square, route in routes.items() if len(route.squares) == 2}


class Sidestep(OwedMove):
    """The target's player moves it 1 square."""

    verb = "sidestep"

    def choose(self, board: Board, ask: Ask, figure: Figure) -> BoardEffect:
        routes = _sidesteps(board, figure)
        route = routes[ask.one("to", sorted(routes, key=point_of), always=True)]
        return lambda referee: forced_moves.shift(referee, figure, route)

    def is_moot(self, board: Board, figure: Figure) -> bool:
        return not _sidesteps(board, figure)


def _dodge(referee: BoardReferee, figure: Figure) -> None:
    routes = list(_sidesteps(referee, figure).values())
    if routes[1:]:
        referee.owe(Sidestep.verb, referee.controller(figure), figure)
    elif routes:
        forced_moves.shift(referee, figure, routes[0])


class ComplicationTest(calling.TestRule):
    """The target's test. Where the book names two attributes, it takes the better."""

    name = purpose = COMPLICATION

    def attribute(self, board: Board) -> Attribute:
        test = complications.current_complication(board).test
        assert test is not None
        target = board.figure[mode_of(board)[0].target or ""]
        return max(
            test.traits, key=lambda each: totals.added(calling.general_terms(board, target, each))
        )

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        target, row = calling.tester(referee, test), complications.current_complication(referee)
        mode_of(referee)[0].step = "done"
        follows = row.on_pass if outcome.passed else row.outcome
        if follows == "knocked_down":
            conditions.knock_down(referee, target)
            return
        draw = ask_suit(referee, Ask({})) if follows == "wander" else None
        direction = complications.apply_to_target(referee, target, follows, draw)
        if referee.ground.is_photo:
            return
        if direction:
            _wander(referee, target, direction)
        elif follows == "sidestep":
            _dodge(referee, target)


class Complications(Mechanic):
    """Calls the test that the turn's complication has."""

    moves = (Sidestep(),)
    test_rules = (ComplicationTest(),)

    def is_used_in(self, scenario: Scenario) -> bool:
        return isinstance(scenario, ArchenemyScenario)

    def react_to_positions(self, referee: BoardReferee) -> None:
        mode, state = mode_of(referee)[0], referee.state
        if mode.step == "test" and not state.tests and mode.target in state.at:
            target, row = referee.figure[mode.target], complications.current_complication(referee)
            needed = complications.difficulty(row, target)
            calling.call_test(referee, ComplicationTest(), target, difficulty=needed)
