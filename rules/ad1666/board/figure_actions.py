"""What a figure can do where it stands: getting up, dropping its disguise, leaving the board."""

from content.ad1666.fight_schema import Attribute
from content.ad1666.scenario_schema import Way
from rules.ad1666.board import item_actions, walking
from rules.ad1666.fight import actions, calling, conditions, reach, stealth
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.mechanics.base import PanelSection
from rules.ad1666.model.board import Board, BoardEffect, BoardMove, BoardReferee
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.sums import Outcome
from rules.ad1666.play import reports
from rules.ad1666.reasons.board import BoardTestsFirst
from rules.ad1666.reasons.movement import NoActionLeft
from rules.ad1666.scenario import departures
from rules.core.asking import Ask, require


def get_up(board: Board, ask: Ask) -> BoardEffect:
    figure = board.require_own_active_figure()
    require(conditions.is_prone(board, figure))
    actions.require_action(board, ask, figure, actions.PARTIAL)

    def effect(referee: BoardReferee) -> None:
        actions.spend(referee, actions.PARTIAL)
        conditions.end(referee, figure, conditions.PRONE)

    return effect


def unmask(board: Board, ask: Ask) -> BoardEffect:
    """Give up the Inconspicuous marker next to an enemy, so as to fight. It costs no action."""
    figure = board.require_own_active_figure()
    require(figure.marker and not board.ground.is_photo)
    enemies = [each for each in board.beside(figure) if each.side not in (figure.side, None)]
    require(enemies)
    require(not actions.is_being_tested(board, figure), BoardTestsFirst())

    def effect(referee: BoardReferee) -> None:
        stealth.lose_marker(referee, figure)
        stealth.look_around(referee)
        stealth.challenge(referee, figure)

    return effect


def _way_out(board: Board, figure: Figure) -> Way | None:
    ground, here, ways = board.ground, board.square_of(figure), reports.ways_for(board, figure)
    open_here: dict[Way, bool] = {
        "doors": here in ground.marked("doors"),
        "marked": here in ground.marked("exit"),
        "edge": ground.is_on_rim(here),
        "other": ground.is_on_rim(here),
    }
    return next((way for way, is_here in open_here.items() if is_here and way in ways), None)


def flee(board: Board, ask: Ask) -> BoardEffect:
    """Leave outside an activation: in flight, or retreating by a way out that the
    figure stands at.
    """
    board.require_play()
    require(not board.ground.is_photo)
    outs = ((f, ("fled", _way_out(board, f))) for f in board.placed if f.can_act)
    ways = {f.id: [str(way) for way in reports.ways_for(board, f) if way in out] for f, out in outs}
    figure = board.ask_among(ask, "figure", (f for f in board.placed if ways.get(f.id)))
    return reports.leave(board, ask.given(way=ask.one("way", ways[figure.id], always=True)))


class _Escaping(calling.TestRule):
    """Leaving a melee by a way off the board. One who fails loses an action."""

    name, purpose = "escaping", "leaving"

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.leaving_attribute

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        figure = calling.tester(referee, test)
        if outcome.passed and self is ESCAPING and _runs_in_the_dark(referee, figure):
            _test_on_the_way_out(referee, figure, RUNNING_OFF, walking.RUNNING_IN_THE_DARK)
            return
        if outcome.passed and (way := _way_out(referee, figure)):
            departures.leave(referee, figure, way)
            return
        actions.spend(referee, actions.PARTIAL)
        if outcome.fumbled:
            conditions.knock_down(referee, figure)


class _RunningOff(_Escaping):
    """Leaving the board with a second move, in the dark."""

    name, purpose = "running_off", "running"

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.climbing_attribute


ESCAPING, RUNNING_OFF = _Escaping(), _RunningOff()


def _runs_in_the_dark(board: Board, figure: Figure) -> bool:
    budget = reach.budget_of(board, figure)
    return budget.sure_moves == 0 and not budget.spare_points


def _test_on_the_way_out(
    referee: BoardReferee, figure: Figure, rule: _Escaping, difficulty: int
) -> None:
    subject = {actions.HEADING: referee.square_of(figure)}
    calling.call_test(referee, rule, figure, difficulty=difficulty, subject=subject)


def walk_off(board: Board, ask: Ask) -> BoardEffect:
    """Leave by the way out that the active figure stands at, for a movement point.

    The way is asked although the map knows it, as a chance to think better of it.
    """
    if board.ground.is_photo:
        return reports.leave(board, ask)
    figure = board.require_own_active_figure()
    way = _way_out(board, figure)
    require(way)
    require(not actions.is_under_way(board), BoardTestsFirst())
    board.limit(ask, not actions.is_being_tested(board, figure), BoardTestsFirst())
    is_spent = NoActionLeft(name=board.character(figure).name)
    board.limit(ask, reach.budget_of(board, figure).points(), is_spent)
    answer, here = ask.one("way", [str(way)], always=True), board.square_of(figure)
    if here in reach.zones_of_control(board, figure):
        rule, needed = ESCAPING, board.content.fight_rules.leaving_difficulty
    elif _runs_in_the_dark(board, figure):
        rule, needed = RUNNING_OFF, walking.RUNNING_IN_THE_DARK
    else:
        return reports.leave(board, ask.given(figure=figure.id, way=answer))
    return lambda referee: _test_on_the_way_out(referee, figure, rule, needed)


# What a figure may be able to do on its square, besides leaving the board.
ON_ITS_SQUARE: dict[str, BoardMove] = {
    **all_mechanics.board_moves(PanelSection.ACTIONS),
    "pick_up": item_actions.pick_up,
    "steal": item_actions.steal,
}
