"""The board's geometry: where a figure can stand, the shortest way, and what it can see.

The book gives the cost of shallows, ladders and balustrades. That any other step costs 1, straight
or diagonal, is house, and so is what exactly blocks sight or gives cover.
"""

from collections.abc import Collection, Hashable, Iterator
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from math import inf
from typing import NamedTuple, TypeAlias, TypeVar

from content.ad1666.map_schema import Edge, ParsedMap, Terrain
from content.ad1666.squares import COMPASS, Point, between, edge_span, point_of, sides_of, square_at

BLOCKED: frozenset[Terrain] = frozenset({"water", "stall", "stack", "rock", "tree", "barrel"})
DOORS: tuple[Edge, ...] = ("open-door", "shut-door", "barred-door", "weakened-wall")
_RAISED: frozenset[Terrain] = frozenset({"height", "table", "crate"})
_HIGH: frozenset[Terrain] = frozenset({"height", "scaffold"})
_ABOVE_GROUND = _RAISED | _HIGH
_BANKS: frozenset[Edge] = frozenset({"ledge", "planks"})
_LOW_OBSTACLES: frozenset[Terrain] = frozenset({"table", "crate", "barrel"})
_SHIELDING: frozenset[Edge] = frozenset({"balustrade", "window"})
_TALL: frozenset[Terrain] = frozenset({"stall", "stack", "rock", "tree"})
_OPAQUE: frozenset[Edge] = frozenset({"wall", "shut-door", "barred-door", "weakened-wall"})
LOCKED: frozenset[Edge] = frozenset({"barred-door", "weakened-wall"})
_POINTS: dict[Edge, int] = {"ladder": 2, "balustrade": 2}
# How many steps out of its way a route goes to avoid an edge.
_DETOUR: dict[Edge, int] = {
    "shut-door": 1,
    "window": 6,
    "ledge": 4,
    "balustrade": 3,
    "barred-door": 60,
    "weakened-wall": 60,
}
# What each column or row that a step crosses adds, so that of two equal routes the straighter wins.
_SLANT = 0.01
_AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


ValueT = TypeVar("ValueT", bound=Hashable)


class Route(NamedTuple):
    """A way from one square to another, with its cost in movement points."""

    squares: tuple[str, ...]
    points: int
    # Every edge on the way that is not plain open ground, with its place.
    crossed: tuple[tuple[Edge, Point], ...]

    @property
    def is_locked(self) -> bool:
        return bool(self.crossed) and any(kind in LOCKED for kind, _ in self.crossed)


class Step(NamedTuple):
    """One step from a square."""

    to: str
    points: int
    way: Edge
    edge: Point
    is_diagonal: bool
    # It takes a test.
    is_climb: bool


# A way as a search holds it: its first square, or a shorter way and one more step. Most are never
# walked, so a `Route` is made only of those that are asked for.
Path: TypeAlias = "str | tuple[Path, Step]"


def route_along(path: Path) -> Route:
    squares, points, crossed = [], 0, []
    while not isinstance(path, str):
        path, (to, cost, way, edge, _, _) = path
        squares.append(to)
        points += cost
        if way != "open":
            crossed.append((way, edge))
    return Route((path, *squares[::-1]), points, tuple(crossed[::-1]))


@lru_cache(maxsize=16384, typed=True)
def _shared(value: ValueT) -> ValueT:
    """The one copy of a step or a cost, since all maps have much the same ones."""
    return value


def _effort(edge: Edge) -> int:
    return 100 if edge == "wall" else _DETOUR.get(edge, 0) + _POINTS.get(edge, 1) - (edge == "open")


def distance(one: str, other: str) -> int:
    (x, y), (u, v) = point_of(one), point_of(other)
    return max(abs(x - u), abs(y - v))


def _line(at: Point, end: Point) -> Iterator[Point]:
    wide, high = abs(end[0] - at[0]), abs(end[1] - at[1])
    dx, dy = (1 if end[0] > at[0] else -1), (1 if end[1] > at[1] else -1)
    across = down = 0
    yield at
    while at != end:
        # Which grid line comes next, compared in whole numbers. At a corner, both do.
        lead = (2 * across + 1) * high - (2 * down + 1) * wide
        at = at[0] + (dx if lead <= 0 else 0), at[1] + (dy if lead >= 0 else 0)
        across, down = across + (lead <= 0), down + (lead >= 0)
        yield at


class Ground:
    """A map with what play has changed on it. It never changes itself, so it can be shared."""

    def __init__(
        self, plan: ParsedMap, squares: dict[Point, Terrain], edges: dict[Point, Edge]
    ) -> None:
        self.plan, self.is_photo = plan, plan.is_free
        self.squares = {at: kind for at, kind in (plan.squares | squares).items() if kind != "void"}
        self.edges = plan.edges | edges
        self.terrain = {square_at(at): kind for at, kind in self.squares.items()}
        self.standing_room = [key for key, kind in self.terrain.items() if kind not in BLOCKED]
        self._changed = {*squares, *(side for edge in edges for side in sides_of(edge))}
        self._marked = {
            mark: tuple(each for each in marked if each in self.terrain)
            for mark, marked in plan.marks.items()
        }
        self._touching: dict[str, tuple[str, ...]] = {}
        self._rooms: dict[str, set[str]] = {}
        self._beside: dict[str, tuple[str, ...]] = {}
        passages = (ends for name, ends in plan.marks.items() if name.startswith("passage-"))
        self._passages = {
            point_of(one): point_of(other)
            for ends in passages
            for one in ends
            for other in ends
            if one != other
        }
        self._passages_aslant = {
            square_at(one): square_at(other)
            for one, other in self._passages.items()
            if one[0] != other[0] and one[1] != other[1]
        }

    @cached_property
    def extent(self) -> tuple[range, range]:
        """The columns and the rows that have squares."""
        xs, ys = zip(*self.squares, strict=True)
        return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)

    def marked(self, mark: str) -> tuple[str, ...]:
        return self._marked.get(mark, ())

    def edge(self, one: Point, other: Point) -> Edge:
        """The edge between two squares side by side. A change of level is a ledge unless drawn
        otherwise.
        """
        if drawn := self.edges.get(between(one, other)):
            return drawn
        kinds = self.squares.get(one), self.squares.get(other)
        is_level = kinds[0] == kinds[1] != "crate" or not _RAISED.intersection(kinds)
        return "open" if is_level or None in kinds else "ledge"

    def _way_between(self, one: Point, other: Point) -> Edge:
        edge = self.edge(one, other)
        is_sheer = (self.squares.get(one) == "scaffold") != (self.squares.get(other) == "scaffold")
        return "wall" if is_sheer and edge != "ladder" else edge

    def _can_stand(self, at: Point) -> bool:
        return at in self.squares and self.squares[at] not in BLOCKED

    def _way_round_corner(self, one: Point, other: Point) -> Edge:
        corners = (one[0], other[1]), (other[0], one[1])
        ways = [
            {self._way_between(one, via), self._way_between(via, other)}
            for via in corners
            if self._can_stand(via)
        ]
        walls = {self.edges.get(between(end, via)) for via in corners for end in (one, other)}
        if between(one, other) in self.plan.pillars or not ways or walls & {*_OPAQUE, "window"}:
            return "wall"
        easiest = min((max(way, key=_effort) for way in ways), key=_effort)
        # A ladder is climbed straight on.
        return "wall" if easiest == "ladder" else easiest

    def _steps_from(self, at: Point) -> Iterator[tuple[Point, Edge]]:
        for dx, dy in _AROUND:
            if self._can_stand(to := (at[0] + dx, at[1] + dy)):
                way = self._way_round_corner(at, to) if dx and dy else self._way_between(at, to)
                if way != "wall":
                    yield to, way
        if (beyond := self._passages.get(at)) and self._can_stand(beyond):
            yield beyond, "open"

    @cached_property
    def _shore(self) -> set[Point]:
        """The squares on the water's side of a bank, which is drawn as ledges and planks."""
        banks = [edge for edge, kind in self.edges.items() if kind in _BANKS]
        water = [at for at, kind in self.squares.items() if kind == "water"]
        shore = self._fill(water, banks) if banks else set()
        return set() if any(shore.issuperset(sides_of(edge)) for edge in banks) else shore

    def level(self, square: str) -> int:
        """How high a square is. Plain ground is 0."""
        return (self.terrain[square] in _ABOVE_GROUND) - (point_of(square) in self._shore)

    def _step(self, at: Point, to: Point, way: Edge) -> Step:
        name = square_at(to)
        goes_down = self.level(name) < self.level(square_at(at))
        return Step(
            name,
            _POINTS.get(way, 1) + (self.squares[to] == "shallows"),
            way,
            _shared(between(at, to)),
            is_diagonal=at[0] != to[0] and at[1] != to[1] and self._passages.get(at) != to,
            is_climb=way in _SHIELDING or (way == "ledge" and not goes_down),
        )

    @cached_property
    def steps(self) -> dict[str, list[Step]]:
        """The steps from each square that can be stood on, through doors of any kind too."""
        kept = self._steps_unchanged()
        return {
            square: kept[square] if square in kept else self._steps_of(point_of(square))
            for square in self.standing_room
        }

    def _steps_of(self, at: Point) -> list[Step]:
        return [_shared(self._step(at, to, way)) for to, way in self._steps_from(at)]

    def _steps_unchanged(self) -> dict[str, list[Step]]:
        """The map's own steps, away from what play has changed. Most games open several doors."""
        plain = ground_of(self.plan, (), ())
        if not self._changed or plain._shore != self._shore:
            return {}
        near = {(x + dx, y + dy) for x, y in self._changed for dx, dy in _AROUND}
        near.update(self._changed, self._passages)
        return {at: steps for at, steps in plain.steps.items() if point_of(at) not in near}

    @cached_property
    def efforts_into(self) -> dict[str, list[tuple[str, int]]]:
        """For each square, the steps that end on it: from where, and their points with a detour."""
        into: dict[str, list[tuple[str, int]]] = {square: [] for square in self.steps}
        for square, steps in self.steps.items():
            for step in steps:
                into[step.to].append(_shared((square, step.points + _DETOUR.get(step.way, 0))))
        return into

    def beside(self, square: str) -> tuple[str, ...]:
        """The squares that are adjacent for a melee."""
        if square not in self._beside:
            at = point_of(square)
            steps = self._steps_from(at) if at in self.squares else ()
            self._beside[square] = tuple(square_at(to) for to, way in steps if way not in _OPAQUE)
        return self._beside[square]

    def touches(self, square: str, thing: str) -> bool:
        """Whether something that may fill its square is within arm's reach."""
        return distance(square, thing) == 1 and self.sees(square, thing)

    def touching(self, thing: str) -> tuple[str, ...]:
        """The squares from which something is within arm's reach."""
        if thing not in self._touching:
            x, y = point_of(thing)
            around = map(square_at, filter(self._can_stand, ((x + u, y + v) for u, v in _AROUND)))
            self._touching[thing] = tuple(each for each in around if self.sees(each, thing))
        return self._touching[thing]

    def routes(
        self, start: str, taken: Collection[str] = (), until: Collection[str] = ()
    ) -> dict[str, Route]:
        """The easiest way to every square that has one, around the squares `taken`.

        Given squares to look `until`, it stops once it has them all.
        """
        found = {start: Route((start,), 0, ())}
        for before, (to, cost, way, edge, _, _) in self._last_steps(start, taken, until):
            squares, points, crossed = found[before]
            crossed = crossed if way == "open" else (*crossed, (way, edge))
            found[to] = Route((*squares, to), points + cost, crossed)
        return found

    def costs(self, start: str, taken: Collection[str], until: Collection[str]) -> dict[str, int]:
        """Only the movement points, of those of the `routes` that are not locked."""
        found = {start: 0}
        for before, step in self._last_steps(start, taken, until):
            if before in found and step.way not in LOCKED:
                found[step.to] = found[before] + step.points
        return found

    def _last_steps(
        self, start: str, taken: Collection[str], until: Collection[str]
    ) -> Iterator[tuple[str, Step]]:
        """The last step of the easiest way to each square, with where it is from, nearest first."""
        done, missing, best = set[str](), set(until), {start: 0.0}
        queue, last = [(0.0, start)], dict[str, tuple[str, Step]]()
        while queue and (missing or not until):
            effort, square = heappop(queue)
            if square in done:
                continue
            done.add(square)
            missing.discard(square)
            if square != start:
                yield last[square]
                if square in taken:
                    continue
            aslant = self._passages_aslant.get(square)
            for step in self.steps.get(square, ()):
                if step[0] in done:
                    continue
                to, points, way, _, is_diagonal, _ = step
                further = effort + points + (0 if way == "open" else _DETOUR.get(way, 0)) + _SLANT
                if is_diagonal or to == aslant:
                    further += _SLANT
                if further < best.get(to, inf):
                    best[to], last[to] = further, (square, step)
                    heappush(queue, (further, to))

    def line(self, one: str, other: str) -> list[str]:
        """The squares from one centre to another, with both ends."""
        return [square_at(at) for at in _line(point_of(one), point_of(other))]

    def sees(self, one: str, other: str) -> bool:
        """Whether the line from one square's centre to another's is clear, at any range.

        High terrain hides two figures from each other if both are below it. A balustrade does
        unless one of them is on high terrain too, or stands right by it.
        """
        return _sees(self, one, other)

    def _is_clear(self, one: str, other: str) -> bool:
        line = list(_line(point_of(one), point_of(other)))
        is_low = _HIGH.isdisjoint(self.squares.get(end) for end in (line[0], line[-1]))
        for at in line[1:-1]:
            if self._hides(at) or (is_low and self.squares[at] in _HIGH):
                return False
        if is_low and any("balustrade" in self._crossed(*step) for step in pairwise(line[1:-1])):
            return False
        return all(self._sees_across(at, to) for at, to in pairwise(line))

    def _crossed(self, one: Point, other: Point) -> set[Edge | None]:
        """The edges drawn between two neighbours. At a corner, all four that meet there."""
        if one[0] == other[0] or one[1] == other[1]:
            return {self.edges.get(between(one, other))}
        corners = (one[0], other[1]), (other[0], one[1])
        return {self.edges.get(between(end, via)) for via in corners for end in (one, other)}

    def shields(self, start: str, end: str) -> bool:
        """Whether something low lies between two squares, other than right by the first."""
        line = list(_line(point_of(start), point_of(end)))
        if any(self.squares.get(at) in _LOW_OBSTACLES for at in line[2:-1]):
            return True
        return any(_SHIELDING & self._crossed(*step) for step in pairwise(line[1:]))

    def _hides(self, at: Point) -> bool:
        return at not in self.squares or self.squares[at] in _TALL

    def _sees_across(self, one: Point, other: Point) -> bool:
        if one[0] == other[0] or one[1] == other[1]:
            return self.edges.get(between(one, other)) not in _OPAQUE
        return between(one, other) not in self.plan.pillars and any(
            not self._hides(via) and self._sees_across(one, via) and self._sees_across(via, other)
            for via in ((one[0], other[1]), (other[0], one[1]))
        )

    def room(self, square: str) -> set[str]:
        """All that lies within the same walls, doors and windows."""
        if square not in self._rooms:
            self._rooms[square] = set(map(square_at, self._fill([point_of(square)], self.edges)))
        return self._rooms[square]

    def _fill(self, starts: list[Point], bounds: Collection[Point]) -> set[Point]:
        inside, unseen = set(starts), list(starts)
        while unseen:
            x, y = at = unseen.pop()
            for to in ((x + dx, y + dy) for dx, dy in COMPASS.values()):
                if to in self.squares and to not in inside and between(at, to) not in bounds:
                    inside.add(to)
                    unseen.append(to)
        return inside

    def is_on_rim(self, square: str) -> bool:
        """Whether a figure can walk off the board from here."""
        x, y = at = point_of(square)
        beyond = ((x + dx, y + dy) for dx, dy in COMPASS.values())
        return any(to not in self.squares and self.edge(at, to) not in _OPAQUE for to in beyond)

    def nearest_free(self, square: str, taken: Collection[str]) -> str:
        """The nearest free square: this one itself, or else one in the same room if possible."""
        room = self.room(square) if square in self.terrain else set()
        free = (each for each in self.standing_room if each not in taken)
        return min(free, key=lambda each: (each not in room, distance(each, square)))


_sees = lru_cache(maxsize=4096)(Ground._is_clear)


@lru_cache(maxsize=128)
def ground_of(
    plan: ParsedMap,
    squares: tuple[tuple[str, Terrain], ...] = (),
    edges: tuple[tuple[str, Edge], ...] = (),
) -> Ground:
    return Ground(
        plan,
        {point_of(square): kind for square, kind in squares},
        {edge_span(name)[0]: kind for name, kind in edges},
    )
