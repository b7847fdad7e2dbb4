"""A map for play by post: a text grid, its legend, and the marks that a scenario needs.

In the grid, squares and edges take turns both across and down. `docs/maps.md` has the format.
"""

import textwrap
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from content.ad1666.squares import MOST_COLUMNS, MOST_ROWS, Point, edge_span, span, square_at
from content.faults import Fault, Faulty, fault
from content.schema import ContentEntry, Id, Model
from content.translations import N_

Terrain = Literal[
    "earth",
    "grass",
    "cobbles",
    "floor",
    "void",
    "water",
    "shallows",
    "height",
    "scaffold",
    "table",
    "stall",
    "crate",
    "stack",
    "boat",
    "rock",
    "tree",
    "barrel",
]
Edge = Literal[
    "open",
    "wall",
    "open-door",
    "shut-door",
    "barred-door",
    "weakened-wall",
    "broken-wall",
    "window",
    "ledge",
    "planks",
    "stairs",
    "balustrade",
    "ladder",
]
SQUARE_SIGNS: dict[str, Terrain] = {
    ".": "earth",
    ",": "grass",
    ":": "cobbles",
    "_": "floor",
    "x": "void",
    "~": "water",
    "%": "shallows",
    "^": "height",
    "H": "scaffold",
    "T": "table",
    "S": "stall",
    "C": "crate",
    "#": "stack",
    "B": "boat",
    "R": "rock",
    "Y": "tree",
    "U": "barrel",
}
EDGE_SIGNS: dict[str, Edge] = {
    " ": "open",
    "-": "wall",
    "|": "wall",
    "o": "open-door",
    "d": "shut-door",
    "b": "barred-door",
    "w": "weakened-wall",
    "k": "broken-wall",
    "n": "window",
    "h": "ledge",
    "p": "planks",
    "s": "stairs",
    "=": "balustrade",
    "l": "ladder",
}
PILLAR = "O"
_CORNER_SIGNS = dict.fromkeys(" +-|", False) | {PILLAR: True}
_MOST_FAULTS = 8
_NO_SQUARE = N_("A square belongs here, and “{sign}” is none. The signs are: {signs}")
_NO_EDGE = N_("An edge belongs here, and “{sign}” is none. The signs are a space and: {signs}")
_NO_CORNER = N_("A corner belongs here, and “{sign}” is none. The signs are a space and: {signs}")

Sign = Annotated[str, Field(min_length=1, max_length=1)]
KindT = TypeVar("KindT")


class Legend(Model):
    """Signs besides the usual ones, or in their place."""

    squares: dict[Sign, Terrain] = Field(default_factory=dict)
    edges: dict[Sign, Edge] = Field(default_factory=dict)


class Photo(Model):
    """The size of a map that is only a photo. The store keeps the picture, as for a drawn map."""

    columns: Annotated[int, Field(ge=4, le=MOST_COLUMNS)]
    rows: Annotated[int, Field(ge=4, le=MOST_ROWS)]


@dataclass(frozen=True, eq=False)
class ParsedMap:
    """A map as read. Edges and pillars are keyed by their place in the text grid."""

    squares: dict[Point, Terrain]
    edges: dict[Point, Edge]
    pillars: frozenset[Point]
    marks: dict[str, tuple[str, ...]]
    # A photo, of which nothing is known but its size.
    is_free: bool = False

    @cached_property
    def extent(self) -> tuple[range, range]:
        """The columns and the rows that are played on, which is what a photo under it covers."""
        xs, ys = zip(*self.squares, strict=True)
        return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)


class Map(ContentEntry):
    """A board for play by post, drawn as text or photographed."""

    scenarios: Annotated[tuple[Id, ...], Field(min_length=1)]
    grid: str = ""
    legend: Legend = Legend()
    # The part of the grid that is played on, and what is laid over it.
    within: str = ""
    squares: dict[Terrain, str] = Field(default_factory=dict)
    edges: dict[Edge, str] = Field(default_factory=dict)
    marks: dict[Id, str] = Field(default_factory=dict)
    photo: Photo | None = None

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        if not self.plan.squares:
            raise Faulty(fault(N_("The grid has no square to play on.")))
        return self

    @cached_property
    def plan(self) -> ParsedMap:
        if self.photo:
            points = span(f"A1:{square_at((self.photo.columns - 1, self.photo.rows - 1))}")
            return ParsedMap(dict.fromkeys(points, "earth"), {}, frozenset(), {}, is_free=True)
        rows = _rows(self.grid)
        squares, edges, corners = self._read(rows)
        for terrain, text in self.squares.items():
            squares |= dict.fromkeys(_on(squares, terrain, text), terrain)
        for edge, text in self.edges.items():
            for word in _words(text):
                edges |= dict.fromkeys(edge_span(word), edge)
                _on(squares, edge, word[:-1])
        used = set(_on(squares, "within", self.within) or squares)
        squares = {at: kind for at, kind in squares.items() if kind != "void" and at in used}
        return ParsedMap(
            squares,
            {at: kind for at, kind in edges.items() if kind != "open" and _touches(squares, at)},
            frozenset(at for at, is_one in corners.items() if is_one and _touches(squares, at)),
            {k: tuple(map(square_at, _on(squares, k, text))) for k, text in self.marks.items()},
        )

    def _read(
        self, rows: list[str]
    ) -> tuple[dict[Point, Terrain], dict[Point, Edge], dict[Point, bool]]:
        faults: list[Fault] = []

        def read(complaint: str, signs: dict[str, KindT], *starts: Point) -> dict[Point, KindT]:
            found = {}
            for left, top in starts:
                for y in range(top, len(rows), 2):
                    for x in range(left, len(rows[y]), 2):
                        if (sign := rows[y][x]) in signs:
                            found[x, y] = signs[sign]
                        else:
                            told = fault(complaint, sign=sign, signs=" ".join(signs).strip())
                            faults.append(told.at(key="grid", row=y + 1, column=x + 1))
            return found

        squares = read(_NO_SQUARE, SQUARE_SIGNS | self.legend.squares, (1, 1))
        edges = read(_NO_EDGE, EDGE_SIGNS | self.legend.edges, (1, 0), (0, 1))
        corners = read(_NO_CORNER, _CORNER_SIGNS, (0, 0))
        if faults:
            raise Faulty(faults[:_MOST_FAULTS])
        return {(x // 2, y // 2): kind for (x, y), kind in squares.items()}, edges, corners


def _rows(grid: str) -> list[str]:
    """Split a grid into rows of one width, since editors trim the ends of lines."""
    rows = [row.rstrip() for row in textwrap.dedent(grid).strip("\n").splitlines()]
    if len(rows) < 3 or len(rows) % 2 == 0:
        told = N_(
            "The grid's lines ({count}) must be an odd number: a line of edges above each row of "
            "squares, and one below the last."
        )
        raise Faulty(fault(told, count=len(rows)))
    width = max(map(len, rows)) | 1
    if width // 2 > MOST_COLUMNS or len(rows) // 2 > MOST_ROWS:
        told = N_("A grid has at most {columns} columns and {rows} rows.")
        raise Faulty(fault(told, columns=MOST_COLUMNS, rows=MOST_ROWS))
    return [row.ljust(width) for row in rows]


def _words(text: str) -> list[str]:
    return text.replace(",", " ").replace(";", " ").split()


def _on(squares: dict[Point, Terrain], what: str, text: str) -> list[Point]:
    points = list(dict.fromkeys(point for word in _words(text) for point in span(word)))
    if outside := [square_at(point) for point in points if point not in squares]:
        raise Faulty(
            fault(N_("This board has no square {square}."), square=outside[0]).at(key=what)
        )
    return points


def _touches(squares: dict[Point, Terrain], place: Point) -> bool:
    x, y = place
    return any((a // 2, b // 2) in squares for a in (x - 1, x) for b in (y - 1, y))
