"""Carrying out the active figure's move."""

from rules.ad1666.board import doors
from rules.ad1666.board.activations import routes_for
from rules.ad1666.fight import conditions, forced_moves, reach, stealth
from rules.ad1666.fight.reach import Reached
from rules.ad1666.model.board import BoardReferee
from rules.ad1666.model.board_events import AllowanceExceeded, Jumped, Walked
from rules.ad1666.model.ground import DOORS, Route
from rules.ad1666.model.play_state import Figure


def _pay(referee: BoardReferee, figure: Figure, points: int, others: int) -> None:
    """Spend the moves that so many points take, and so many other actions."""
    active, budget = referee.state.active, reach.budget_of(referee, figure)
    assert active is not None
    moves = budget.moves_for(points)
    active.points, active.moves = active.points + points, active.moves + moves
    active.actions += moves + others
    active.spare_points = budget.spare_points + moves * budget.pace - points


def _lead_captive(referee: BoardReferee, keeper: Figure, route: Route) -> None:
    active = referee.state.active
    assert active is not None
    forced_moves.bring_captives(referee, keeper, route, active.captive_to)
    active.captive_to = None


def _follow(referee: BoardReferee, figure: Figure, route: Route) -> None:
    start, end = route.squares[0], route.squares[-1]
    referee.leave_trail(figure, list(route.squares))
    crossed = tuple(kind for kind, _ in route.crossed if kind not in DOORS)
    referee.tell(Walked(figure.tag, start=start, square=end, points=route.points, crossed=crossed))
    _lead_captive(referee, figure, route)
    for edge in (edge for kind, edge in route.crossed if kind == "shut-door"):
        doors.change_door(referee, figure, edge, "opened")
    stealth.watch_route(referee, figure, route)


def _arrive(referee: BoardReferee, figure: Figure, reached: Reached) -> None:
    _pay(referee, figure, reached.route.points, reached.actions - reached.moves)
    conditions.end(referee, figure, conditions.PRONE)
    _follow(referee, figure, reached.route)


def _overreach(referee: BoardReferee, figure: Figure, to: str) -> None:
    """Move past the limits, or on a photo. What is in the way is only pointed out."""
    start, active, is_photo = (
        referee.square_of(figure),
        referee.state.active,
        referee.ground.is_photo,
    )
    assert active is not None
    route = None if is_photo else routes_for(referee, figure).get(to)
    if route and not route.is_locked:
        _pay(referee, figure, route.points, 0)
        _follow(referee, figure, route)
    else:
        referee.leave_trail(figure, [start, to])
        referee.tell(Jumped(figure.tag, start=start, square=to, has_no_way=not is_photo))
        _lead_captive(referee, figure, Route((start, to), 0, ()))
        stealth.watch_route(referee, figure, route)
    if active.allowance and active.points > active.allowance:
        referee.tell(AllowanceExceeded(active.allowance))


def walk(referee: BoardReferee, figure: Figure, to: str, *, keeping: int = 0) -> None:
    """Move the active figure to a square, and spend what that takes.

    It goes by the route that `reach.reach` gives for the same `keeping`. It gets up first, opens
    the doors on its way and brings its captive. If the way needs a test, that is called, and the
    move is made when it passes. Only players who decide can send it to a square out of reach.
    """
    within = {} if referee.ground.is_photo else reach.reach(referee, figure, keeping=keeping)
    if to in within:
        _arrive(referee, figure, within[to])
    else:
        _overreach(referee, figure, to)
