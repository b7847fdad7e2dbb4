"""Where a figure can get to in its activation, by which route, and at what cost."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from heapq import heappop, heappush
from itertools import compress
from math import ceil, inf
from typing import Literal, NamedTuple, get_args

from rules.ad1666.fight import actions, conditions, stealth
from rules.ad1666.model.board import Board
from rules.ad1666.model.ground import LOCKED, Ground, Route, Step
from rules.ad1666.model.play_state import Figure

# The tests that a move can need: to leave a melee, to climb, and to run in the dark.
Hurdle = Literal["leave", "climb", "run"]
_HURDLES: tuple[Hurdle, ...] = get_args(Hurdle)
_KEEPERS_PENALTY = 1


class Reached(NamedTuple):
    """How a figure gets to a square."""

    route: Route
    # In all: getting up, the moves, and opening doors.
    actions: int
    moves: int
    # The tests on the way, in the order in which they are taken.
    hurdles: tuple[Hurdle, ...]


@dataclass(frozen=True, slots=True)
class Budget:
    """What a figure has left to move with."""

    # The movement points that each move gives, and those left of the last one.
    pace: int
    spare_points: int
    actions: int
    most_moves: int
    must_get_up: bool = False
    goes_diagonally: bool = True
    may_climb: bool = True
    # How many more moves it can make before it is running in the dark. None where there is light.
    sure_moves: int | None = None

    def moves_for(self, points: int) -> int:
        return max(0, ceil((points - self.spare_points) / self.pace))

    def allows(self, step: Step) -> bool:
        if step.is_diagonal and not self.goes_diagonally:
            return False
        return step.way not in LOCKED and (self.may_climb or not step.is_climb)

    def points(self, doors: int = 0) -> int:
        """The most movement points that it can spend, if it opens so many doors too."""
        moves = min(self.most_moves, self.actions - self.must_get_up - doors)
        return self.spare_points + moves * self.pace if moves >= 0 else 0


def pace_of(board: Board, figure: Figure) -> int:
    """The movement points that one move gives a figure."""
    penalty = _KEEPERS_PENALTY if board.captives_of(figure) else 0
    return max(1, board.character(figure).movement - penalty)


def budget_of(board: Board, figure: Figure, keeping: int = 0) -> Budget:
    """What a figure can move with, if it keeps so many partial actions for afterwards."""
    activation, mode = actions.activation_of(board, figure), board.play.archenemy_mode
    left, is_keeper = actions.actions_left(board, figure) - keeping, bool(board.captives_of(figure))
    allowance, walks_left = activation.allowance, max(0, 1 - activation.moves)
    return Budget(
        pace_of(board, figure),
        activation.spare_points if allowance is None else max(0, allowance - activation.points),
        left,
        walks_left if is_keeper else left,
        must_get_up=conditions.is_prone(board, figure),
        goes_diagonally=not is_keeper,
        may_climb=allowance is None,
        sure_moves=walks_left if mode and mode.is_dark else None,
    )


def barred_squares(board: Board, figure: Figure) -> frozenset[str]:
    """The squares that a figure cannot pass through: those of its enemies."""
    return frozenset(board.square_of(each) for each in board.enemies_of(figure) if each.can_act)


def zones_of_control(board: Board, figure: Figure) -> frozenset[str]:
    """The squares on which a figure's move must end, since an enemy controls them."""
    if not conditions.takes_part(board, figure):
        return frozenset()
    holders = (f for f in board.enemies_of(figure) if conditions.has_zone_of_control(board, f))
    return frozenset().union(*map(board.ground.beside, map(board.square_of, holders)))


def _hurdles(budget: Budget, moves: int, *, leaves: bool, climbs: bool) -> tuple[Hurdle, ...]:
    runs = budget.sure_moves is not None and moves > budget.sure_moves
    return tuple(compress(_HURDLES, (leaves, climbs, runs))) if leaves or climbs or runs else ()


def _rank(reached: Reached) -> tuple[int, int, int]:
    return len(reached.hurdles), reached.actions, reached.route.points


@lru_cache(maxsize=256)
def explore(
    ground: Ground, start: str, budget: Budget, barred: frozenset[str], zones: frozenset[str]
) -> Mapping[str, Reached]:
    """The best way to each square within a budget, whether or not somebody stands on it.

    The best has the fewest tests, and then the fewest actions. No way has more than one climb.
    """
    found: dict[str, Reached] = {}
    most = [budget.points(doors) for doors in range(max(0, budget.actions) + 1)]
    best, leaves = {(start, 0, False): (0, 0)}, start in zones
    # Of two equal routes the straighter comes first, by its count of diagonal steps.
    queue = [(0, 0, start, 0, False, Route((start,), 0, ()))]
    while queue:
        points, slants, square, doors, has_climbed, route = heappop(queue)
        if best[square, doors, has_climbed] != (points, slants):
            continue
        if square != start:
            moves = budget.moves_for(points)
            hurdles = _hurdles(budget, moves, leaves=leaves, climbs=has_climbed)
            reached = Reached(route, budget.must_get_up + moves + doors, moves, hurdles)
            if square not in found or _rank(reached) < _rank(found[square]):
                found[square] = reached
            if square in zones or points >= most[doors]:
                continue
        for step in ground.steps[square]:
            to, cost, way, edge, is_diagonal, is_climb = step
            opened, further = doors + (way == "shut-door"), (points + cost, slants + is_diagonal)
            key = to, opened, has_climbed or is_climb
            if key in best and further >= best[key]:
                continue
            if opened >= len(most) or further[0] > most[opened] or to in barred or to == start:
                continue
            if budget.allows(step) and not (is_climb and has_climbed):
                best[key] = further
                crossed = route.crossed if way == "open" else (*route.crossed, (way, edge))
                heappush(queue, (*further, *key, Route((*route.squares, to), further[0], crossed)))
    return found


def within(
    board: Board, figure: Figure, budget: Budget, zones: frozenset[str]
) -> dict[str, Reached]:
    """The free squares that a figure can get to with a budget. A keeper may take its captive's.

    In Peace it keeps out of sight on the way, if that takes no further test.
    """
    own = {each.id for each in board.captives_of(figure)}
    taken = {at for key, at in board.state.at.items() if key not in own}
    start, barred = board.square_of(figure), barred_squares(board, figure)
    found = explore(board.ground, start, budget, barred, zones)
    if watched := stealth.watched_squares(board, figure):
        unseen = explore(board.ground, start, budget, barred | watched, zones).items()
        found = {**found, **{at: way for at, way in unseen if way.hurdles == found[at].hurdles}}
    return {square: reached for square, reached in found.items() if square not in taken}


def reach(
    board: Board, figure: Figure, *, keeping: int = 0, openly: bool = False
) -> dict[str, Reached]:
    """Every other square on which a figure can end a move, now or once it activates.

    It is `keeping` so many partial actions for afterwards. To go `openly` is to give up its
    Inconspicuous marker first.
    """
    zones = zones_of_control(board, replace(figure, marker=None) if openly else figure)
    return within(board, figure, budget_of(board, figure, keeping), zones)


def nearest_to(board: Board, figure: Figure, square: str) -> str:
    """The square nearest to another that a figure can get to without a test. It may be its own."""
    far = distances_to(board.ground, [square])
    sure = (each for each, reached in reach(board, figure).items() if not reached.hurdles)
    return min((board.square_of(figure), *sure), key=lambda each: far.get(each, inf))


def distances_to(ground: Ground, squares: Iterable[str]) -> Mapping[str, int]:
    """How far each square is from the nearest of these, in movement points.

    A door or a climb counts as a detour, and figures are ignored. A square with no way is left out.
    """
    return _distances_to(ground, frozenset(squares))


@lru_cache(maxsize=512)
def _distances_to(ground: Ground, squares: frozenset[str]) -> Mapping[str, int]:
    found, into = dict.fromkeys(sorted(squares), 0), ground.efforts_into
    queue = [(0, square) for square in found]
    while queue:
        far, square = heappop(queue)
        if far == found[square]:
            for before, effort in into.get(square, ()):
                if far + effort < found.get(before, inf):
                    found[before] = far + effort
                    heappush(queue, (far + effort, before))
    return found
