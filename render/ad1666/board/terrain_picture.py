"""Squares, edges and pillars, at any size."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from content.ad1666.map_schema import Edge, Terrain
from content.ad1666.squares import COMPASS, between, sides_of
from render.ad1666.parchment import INK, VELLUM
from render.canvas import Box, Canvas, Point
from render.shapes import DISC, Shape, box, cut, disc, line, oval, polygon
from rules.ad1666.model.ground import Ground

WOOD, DARK_WOOD, STONE = "#b07a3c", "#5d3a17", "#8d8779"
_GRID, _GRID_ON_ROCK = "#a08f68", "#4f4a40"
# A fill, and the ink of its pattern.
_GROUNDS: dict[Terrain, tuple[str, str]] = {
    "earth": ("#dcc596", "#c7ad78"),
    "grass": ("#c3cd92", "#a2b26c"),
    "cobbles": ("#d3cbb6", "#bfb69e"),
    "floor": ("#f0dcae", "#dfc68e"),
    "water": ("#6f9db5", "#a9c9d8"),
    "shallows": ("#b4d3d6", "#84b1bd"),
    "height": ("#f4edda", "#ddd2b4"),
    "scaffold": ("#c99a5c", "#94672f"),
    "boat": ("#c08c4d", "#8b5d28"),
}
_PLAIN: tuple[Terrain, ...] = ("earth", "grass", "cobbles", "floor", "height")
_BOARDS = tuple(line(2.5, 0, y, 100, y) for y in (25, 50, 75))
_WAVES = tuple(
    line(4, x, y, x + 10, y - 6, x + 20, y, x + 30, y - 6, x + 40, y)
    for x, y in ((10, 34), (48, 74))
)
_PATTERNS: dict[Terrain, Shape] = {
    "earth": (disc(22, 28, 3), disc(70, 20, 2.5), disc(78, 70, 3.5), disc(36, 76, 2.5)),
    "grass": (line(3.5, 16, 22, 23, 38, 30, 20), line(3.5, 64, 64, 71, 80, 79, 62)),
    "cobbles": (box(10, 12, 42, 32, 9), box(58, 42, 90, 62, 9), box(20, 70, 50, 90, 9)),
    "floor": (*_BOARDS, line(2.5, 35, 25, 35, 50), line(2.5, 70, 50, 70, 75)),
    "water": _WAVES,
    "shallows": _WAVES,
    "height": (line(2.5, 50, 0, 100, 50, 50, 100, 0, 50, 50, 0),),
    "scaffold": _BOARDS,
    "boat": _BOARDS,
}
_CRATE = (line(7, 16, 16, 84, 84), line(7, 84, 16, 16, 84))
_CROWN = (disc(34, 34, 29), disc(68, 36, 27), disc(34, 68, 27), disc(66, 67, 29))
_SACKS = (oval(4, 6, 54, 52), oval(46, 8, 96, 54), oval(22, 46, 80, 96))
_THINGS: dict[Terrain, tuple[tuple[Shape, str], ...]] = {
    "table": (
        ((box(2, 2, 98, 98, 8),), DARK_WOOD),
        ((box(8, 8, 92, 92, 5),), WOOD),
        ((disc(50, 50, 17), cut(disc(50, 50, 10))), VELLUM),
    ),
    "crate": (
        ((box(8, 8, 92, 92),), DARK_WOOD),
        ((box(15, 15, 85, 85),), "#d2a563"),
        (_CRATE, DARK_WOOD),
    ),
    "stall": (
        ((box(0, 0, 100, 100),), INK),
        ((box(4, 4, 96, 96),), VELLUM),
        (tuple(box(x, 4, x + 15, 96) for x in (12, 42, 73)), "#4f7a4a"),
    ),
    "stack": (
        (_SACKS, INK),
        ((oval(9, 11, 49, 47), oval(52, 13, 91, 49), oval(27, 52, 75, 91)), "#a58a5e"),
    ),
    "barrel": (
        ((disc(50, 50, 43),), INK),
        ((disc(50, 50, 37),), WOOD),
        ((disc(50, 50, 25), cut(disc(50, 50, 19)), disc(50, 50, 6)), DARK_WOOD),
    ),
    "tree": (
        (_CROWN, "#2f4a26"),
        ((disc(36, 36, 24), disc(66, 38, 21), disc(38, 66, 20), disc(63, 64, 22)), "#55793f"),
        ((disc(38, 34, 11), disc(64, 58, 8)), "#7b9c58"),
    ),
    "rock": (
        ((box(0, 0, 100, 100),), "#5f594e"),
        (
            (polygon(10, 40, 30, 10, 62, 14, 50, 48), polygon(44, 88, 58, 56, 90, 50, 86, 84)),
            "#756e60",
        ),
    ),
}


class _Bar(NamedTuple):
    """A rectangle along an edge, in squares from the edge's middle."""

    start: float
    end: float
    depth: float
    fill: str
    outline: str | None = None


def _rungs(
    count: int, width: float, depth: float, fill: str, outline: str | None = None
) -> list[_Bar]:
    middles = ((index + 0.5) / count - 0.5 for index in range(count))
    return [_Bar(at - width, at + width, depth, fill, outline) for at in middles]


_WALL, _BRINK = _Bar(-0.56, 0.56, 0.06, INK), _Bar(-0.5, 0.5, 0.025, DARK_WOOD)
_JAMBS = [_Bar(-0.56, -0.36, 0.06, INK), _Bar(0.36, 0.56, 0.06, INK)]
# Each has a shape of its own, so that none depends on its colour.
_EDGES: dict[Edge, list[_Bar]] = {
    "wall": [_WALL],
    "shut-door": [_WALL, _Bar(-0.36, 0.36, 0.13, WOOD, INK)],
    "barred-door": [_WALL, _Bar(-0.36, 0.36, 0.13, "#b3402a", INK), *_rungs(3, 0.03, 0.2, INK)],
    "open-door": [*_JAMBS, _Bar(-0.4, -0.27, 0.26, WOOD, INK)],
    "window": [_WALL, _Bar(-0.32, 0.32, 0.09, "#cfe9f2", INK), _Bar(-0.01, 0.01, 0.09, INK)],
    "weakened-wall": _rungs(3, 0.11, 0.07, STONE, INK),
    "broken-wall": _JAMBS + _rungs(3, 0.03, 0.03, STONE, INK),
    "ledge": [_BRINK, *_rungs(5, 0.012, 0.09, DARK_WOOD)],
    "balustrade": [_BRINK, *_rungs(3, 0.08, 0.08, VELLUM, INK)],
    "planks": [_BRINK, *_rungs(3, 0.12, 0.3, WOOD, DARK_WOOD)],
    "stairs": [_Bar(-0.46, 0.46, deep, VELLUM, INK) for deep in (0.3, 0.18, 0.06)],
    "ladder": [_Bar(-0.2, 0.2, deep, "#e9c98c", INK) for deep in (0.42, 0.25, 0.08)],
}


GROUND_COLOURS = frozenset(colour for pair in _GROUNDS.values() for colour in pair)
COLOURS = GROUND_COLOURS.union(
    (colour for thing in _THINGS.values() for _, colour in thing),
    (bar.fill for edge in _EDGES.values() for bar in edge),
    (_GRID, _GRID_ON_ROCK),
)


@dataclass(frozen=True, slots=True)
class Frame:
    """Which squares are in the picture, and where."""

    columns: range
    rows: range
    origin: Point
    cell: int

    def __contains__(self, at: Point) -> bool:
        return at[0] in self.columns and at[1] in self.rows

    def pixel(self, place: Point) -> Point:
        """The pixel of a place in the map's text grid, which counts in half squares."""
        x, y = place[0] - 2 * self.columns.start, place[1] - 2 * self.rows.start
        return self.origin[0] + x * self.cell // 2, self.origin[1] + y * self.cell // 2

    def centre(self, at: Point) -> Point:
        return self.pixel((2 * at[0] + 1, 2 * at[1] + 1))

    def square(self, at: Point, inset: int = 0) -> Box:
        (left, top), cell = self.origin, self.cell
        x, y = left + (at[0] - self.columns.start) * cell, top + (at[1] - self.rows.start) * cell
        return x + inset, y + inset, x + cell - inset, y + cell - inset

    def shows(self, place: Point) -> bool:
        across = 2 * self.columns.start <= place[0] <= 2 * self.columns.stop
        return across and 2 * self.rows.start <= place[1] <= 2 * self.rows.stop

    @property
    def box(self) -> Box:
        return *self.origin, *self.pixel((2 * self.columns.stop, 2 * self.rows.stop))


@lru_cache(maxsize=256)
def tile(kind: Terrain, under: Terrain, cell: int) -> Canvas:
    ground = kind if kind in _GROUNDS else under
    fill, ink = _GROUNDS[ground]
    canvas, centre = Canvas(cell, cell, fill), (cell // 2, cell // 2)
    canvas.shape(_PATTERNS[ground], centre, cell, ink)
    for shape, colour in _THINGS.get(kind, ()):
        canvas.shape(shape, centre, cell, colour)
    canvas.line([(0, cell), (0, 0), (cell, 0)], _GRID_ON_ROCK if kind == "rock" else _GRID, 1)
    return canvas


def _under(ground: Ground, at: Point) -> Terrain:
    """What a thing stands on: the same as its neighbours on this side of any wall."""
    around = ((at[0] + dx, at[1] + dy) for dx, dy in COMPASS.values())
    kinds = (ground.squares.get(to) for to in around if between(at, to) not in ground.edges)
    return next((kind for kind in kinds if kind and kind in _PLAIN), "earth")


def draw_edge(kind: Edge, canvas: Canvas, middle: Point, cell: int, *, upright: bool) -> None:
    x, y = middle
    for check in _EDGES[kind]:
        start, end = round(check.start * cell), round(check.end * cell)
        deep = max(round(check.depth * cell), 1)
        area = (x - deep, y + start, x + deep, y + end)
        area = area if upright else (x + start, y - deep, x + end, y + deep)
        canvas.box(area, check.fill, check.outline, max(cell // 28, 1), 0)


def draw_pillar(canvas: Canvas, centre: Point, cell: int) -> None:
    canvas.shape(DISC, centre, cell * 2 // 5, INK)
    canvas.shape(DISC, centre, cell // 4, STONE)


def paint_squares(canvas: Canvas, frame: Frame, ground: Ground) -> None:
    for at in product(frame.columns, frame.rows):
        if kind := ground.squares.get(at):
            under = _under(ground, at) if kind in _THINGS else kind
            canvas.layer(frame.square(at)[:2], tile, kind, under, frame.cell)


def paint_badges(canvas: Canvas, frame: Frame, ground: Ground) -> None:
    """Over a photo, show in small each square that is more than level ground."""
    inset = frame.cell // 4
    for at, kind in ground.squares.items():
        if at in frame and (kind not in _PLAIN or kind == "height"):
            small = frame.square(at, inset)
            canvas.stamp(tile(kind, "floor", frame.cell - 2 * inset), small[:2])
            canvas.box(small, None, INK, 1, 0)


@lru_cache(maxsize=8)
def _edges(ground: Ground) -> list[tuple[Point, Edge]]:
    """The edges to draw: the map's own, ledges round raised ground, and a scaffold's or a boat's
    sides. Walls come first, to lie under the doors.
    """
    implied: dict[Point, Edge] = {}
    for (x, y), kind in ground.squares.items():
        if kind in ("height", "scaffold", "boat"):
            for to in ((x + dx, y + dy) for dx, dy in COMPASS.values()):
                other = ground.squares.get(to, kind)
                if other == "water" or (other != kind != "boat" and other not in _THINGS):
                    implied[between((x, y), to)] = "wall" if kind == "boat" else "ledge"
    edges = sorted((implied | ground.edges).items(), key=lambda edge: edge[1] != "wall")
    return [each for each in edges if any(side in ground.squares for side in sides_of(each[0]))]


def paint_edges(canvas: Canvas, frame: Frame, ground: Ground) -> None:
    for place, kind in _edges(ground):
        if frame.shows(place):
            draw_edge(kind, canvas, frame.pixel(place), frame.cell, upright=place[0] % 2 == 0)
    for place in filter(frame.shows, ground.plan.pillars):
        draw_pillar(canvas, frame.pixel(place), frame.cell)
