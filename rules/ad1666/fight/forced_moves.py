"""Moves outside an activation, which cost no action: a flight, a dodge, a wrong turning."""

from collections.abc import Callable

from rules.ad1666.fight import reach, stealth
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.board_events import Jumped
from rules.ad1666.model.ground import Route, distance
from rules.ad1666.model.play_state import Figure


def routes_within(board: Board, figure: Figure, points: int) -> dict[str, Route]:
    """The free squares within so many movement points, with no door opened and nothing climbed.

    Zones of control do not hold the figure.
    """
    is_free = not board.captives_of(figure)
    budget = reach.Budget(1, points, 0, 0, goes_diagonally=is_free, may_climb=False)
    found = reach.within(board, figure, budget, frozenset())
    return {square: each.route for square, each in found.items()}


def bring_captives(
    referee: BoardReferee, keeper: Figure, route: Route, chosen: str | None = None
) -> None:
    """Put a keeper's captive next to it: where chosen, or as nearly in its footsteps as can be."""
    state, here = referee.state, route.squares[-1]
    for captive in (each for each in referee.captives_of(keeper) if each.id in state.at):
        del state.at[captive.id]
        room = referee.free(referee.ground.beside(here))
        behind = min(room, key=lambda at: distance(at, route.squares[-2]), default=None)
        referee.put_near(captive, (chosen if chosen in room else behind) or here)


def shift(referee: BoardReferee, figure: Figure, route: Route) -> None:
    """Move a figure along a route, with any captive."""
    start, end = route.squares[0], route.squares[-1]
    referee.leave_trail(figure, list(route.squares))
    referee.tell(Jumped(figure.tag, start=start, square=end, has_no_way=False))
    bring_captives(referee, figure, route)
    stealth.watch_route(referee, figure, route)


def shift_to_best(
    referee: BoardReferee, figure: Figure, points: int, merit: Callable[[str], float]
) -> bool:
    """Move a figure to the square of most merit. Say whether any was better than its own."""
    routes, here = routes_within(referee, figure, points), referee.square_of(figure)
    best = max((here, *routes), key=merit)
    if best != here:
        shift(referee, figure, routes[best])
    return best != here
