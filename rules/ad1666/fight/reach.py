"""Where a figure can get to in its activation, by which route, and at what cost."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import compress
from math import ceil, inf
from typing import Literal, NamedTuple, get_args

from rules.ad1666.fight import actions, conditions, stealth
from rules.ad1666.model.board import Board
from rules.ad1666.model.ground import LOCKED, Ground, Path, Route, Step, route_along
from rules.ad1666.model.play_state import Figure

# The tests that a move can need: to leave a melee, to climb, and to run in the dark.
Hurdle = Literal["leave", "climb", "run"]
_HURDLES: tuple[Hurdle, ...] = get_args(Hurdle)
_KEEPERS_PENALTY = 1
# A search counts this for a movement point and 1 for a diagonal step, so the straighter way wins.
_POINT = 1024
# A way that is being tried: its cost, square, doors, climb and path.
_Arrival = tuple[int, str, int, bool, Path]


class Reached(NamedTuple):
    """How a figure gets to a square."""

    path: Path
    # In movement points.
    points: int
    # In all: getting up, the moves, and opening doors.
    actions: int
    moves: int
    # The tests on the way, in the order in which they are taken.
    hurdles: tuple[Hurdle, ...]

    @property
    def route(self) -> Route:
        return route_along(self.path)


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
    return len(reached.hurdles), reached.actions, reached.points


def _ways(
    ground: Ground, start: str, budget: Budget, barred: frozenset[str], zones: frozenset[str]
) -> Iterator[_Arrival]:
    """The ways within a budget, the shortest first."""
    most = [budget.points(doors) for doors in range(max(0, budget.actions) + 1)]
    # Ways that have opened as many doors, and have or have not climbed, are compared apart.
    best: list[tuple[dict[str, int], ...]] = [({}, {}) for _ in most]
    closed = [({*barred, start}, {*barred, start}) for _ in most]
    queue: list[_Arrival] = [(0, start, 0, False, start)]
    while queue:
        cost, square, doors, has_climbed, path = arrival = heappop(queue)
        alike, done = best[doors][has_climbed], closed[doors][has_climbed]
        if cost:
            if square in done:
                continue
            done.add(square)
            yield arrival
            if square in zones or cost // _POINT >= most[doors]:
                continue
        for step in ground.steps[square]:
            if step[0] in done:
                continue
            to, points, way, _, is_diagonal, is_climb = step
            further, opened, known = cost + points * _POINT + is_diagonal, doors, alike
            if way != "open":
                opened += way == "shut-door"
                if opened >= len(most) or (is_climb and has_climbed):
                    continue
                known = best[opened][has_climbed or is_climb]
            is_better = to not in known or further < known[to]
            if is_better and further // _POINT <= most[opened] and budget.allows(step):
                known[to] = further
                heappush(queue, (further, to, opened, has_climbed or is_climb, (path, step)))


@lru_cache(maxsize=256)
def explore(
    ground: Ground, start: str, budget: Budget, barred: frozenset[str], zones: frozenset[str]
) -> Mapping[str, Reached]:
    """The best way to each square within a budget, whether or not somebody stands on it.

    The best has the fewest tests, and then the fewest actions. No way has more than one climb.
    """
    found: dict[str, Reached] = {}
    leaves = start in zones

    @cache
    def price(points: int, doors: int, climbs: bool) -> tuple[int, int, int, tuple[Hurdle, ...]]:
        moves = budget.moves_for(points)
        hurdles = _hurdles(budget, moves, leaves=leaves, climbs=climbs)
        return points, budget.must_get_up + moves + doors, moves, hurdles

    for cost, square, doors, has_climbed, path in _ways(ground, start, budget, barred, zones):
        reached = Reached(path, *price(cost // _POINT, doors, has_climbed))
        if square not in found or _rank(reached) < _rank(found[square]):
            found[square] = reached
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
    free = dict(found)
    for square in taken:
        free.pop(square, None)
    return free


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
    # The squares by their distance. The distances are few and whole, so this beats a heap.
    waiting = defaultdict(list, {0: list(found)})
    while waiting:
        for square in waiting.pop(far := min(waiting)):
            if far == found[square]:
                for before, effort in into.get(square, ()):
                    if before not in found or far + effort < found[before]:
                        found[before] = far + effort
                        waiting[far + effort].append(before)
    return found
