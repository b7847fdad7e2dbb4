"""How far it is to a place, as the computer reckons it: with doors, tests and squares to avoid."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush

from rules.ad1666.model.ground import LOCKED, Ground, Step

Distances = Mapping[str, int]

# The distance of a square that has no way there.
NO_WAY = 99
# What each is reckoned to cost, in movement points.
_SHUT_DOOR, BARRED_DOOR, _CLIMB, _AVOIDED, _JAMMED = 3, 7, 4, 3, 9


def _cost(step: Step, barred: int) -> int:
    door = barred if step.way in LOCKED else _SHUT_DOOR if step.way == "shut-door" else 0
    return step.points + door + (_CLIMB if step.is_climb else 0)


@lru_cache(maxsize=64)
def _steps_into(ground: Ground, barred: int, *, straight: bool) -> dict[str, list[tuple[str, int]]]:
    into: dict[str, list[tuple[str, int]]] = {square: [] for square in ground.steps}
    for square, steps in ground.steps.items():
        for step in steps:
            if not (straight and step.is_diagonal):
                into[step.to].append((square, _cost(step, barred)))
    return into


@lru_cache(maxsize=1024)
def distances(
    ground: Ground,
    squares: tuple[str, ...],
    avoided: frozenset[str] = frozenset(),
    jammed: frozenset[str] = frozenset(),
    *,
    straight: bool = False,
    barred: int = BARRED_DOOR,
) -> Distances:
    """How far each square is from the nearest of these.

    `straight` allows no diagonal step, and `barred` is what a barred door costs.
    """
    into = _steps_into(ground, barred, straight=straight)
    found = {square: 0 for square in squares if square in into}
    queue = sorted((0, square) for square in found)
    while queue:
        far, square = heappop(queue)
        if far > found[square]:
            continue
        far += _JAMMED if square in jammed else _AVOIDED if square in avoided else 0
        for before, cost in into[square]:
            if before not in found or far + cost < found[before]:
                found[before] = far + cost
                heappush(queue, (far + cost, before))
    return found


def next_step(
    ground: Ground, square: str, far: Distances, barred: int = BARRED_DOOR
) -> Step | None:
    """The first step of the shortest way on from a square, unless it is there already."""
    nearer = (s for s in ground.steps[square] if far.get(s.to, NO_WAY) < far.get(square, 0))
    return min(nearer, key=lambda step: far[step.to] + _cost(step, barred), default=None)


def way_on(ground: Ground, square: str, far: Distances) -> Iterator[str]:
    """The squares of the shortest way on from a square."""
    while step := next_step(ground, square, far):
        yield (square := step.to)
