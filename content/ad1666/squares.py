"""Naming a board's squares and edges: F7, and F7n for its northern edge."""

import re
from collections.abc import Iterable
from functools import lru_cache
from string import ascii_uppercase

from content.faults import Faulty, fault
from content.translations import N_

MOST_COLUMNS, MOST_ROWS = 26, 40

# Column and row, from 0.
Point = tuple[int, int]

COMPASS: dict[str, Point] = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_SQUARE = re.compile(r"([A-Z])0*([1-9]\d?)")


@lru_cache(maxsize=2 * MOST_COLUMNS * MOST_ROWS)
def square_at(point: Point) -> str:
    return f"{ascii_uppercase[point[0]]}{point[1] + 1}"


@lru_cache(maxsize=2 * MOST_COLUMNS * MOST_ROWS)
def point_of(square: str) -> Point:
    return ord(square[0]) - ord("A"), int(square[1:]) - 1


def read_square(text: str) -> str | None:
    """Read a square from what somebody typed: `f7`, `F 7`, `F-07` or `7f`."""
    # Nothing is dropped from between two digits, or F1,2 would be F12.
    joined = re.sub(r"(?<![\d\s,.-])[\s,.-]+|[\s,.-]+(?![\d\s,.-])", "", text.upper())
    bare = re.sub(r"^(\d+)([A-Z])$", r"\2\1", joined)
    match = _SQUARE.fullmatch(bare)
    return "".join(match.groups()) if match else None


def span(text: str) -> list[Point]:
    """One square, or the rectangle between two, as in `C3:D5`."""
    corners = [read_square(corner) for corner in text.split(":")]
    if len(corners) > 2 or not all(corners):
        told = N_("“{typed}” is neither a square, such as F7, nor a range, such as C3:D5.")
        raise Faulty(fault(told, typed=text))
    (left, right), (top, bottom) = (
        (min(axis), max(axis))
        for axis in zip(*(point_of(each or "") for each in corners), strict=True)
    )
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def between(one: Point, other: Point) -> Point:
    """Where the edge or corner between two neighbours is in a map's text grid."""
    return one[0] + other[0] + 1, one[1] + other[1] + 1


def edge_span(text: str) -> list[Point]:
    if (step := COMPASS.get(text[-1:].lower())) is None:
        told = N_("“{typed}” is not an edge. Add n, e, s or w to a square, as in F7n.")
        raise Faulty(fault(told, typed=text))
    return [between((x, y), (x + step[0], y + step[1])) for x, y in span(text[:-1])]


def sides_of(edge: Point) -> tuple[Point, Point]:
    """The two squares that an edge parts. On the rim, one of them is off the board."""
    x, y = edge
    return ((x - 1) // 2, (y - 1) // 2), (x // 2, y // 2)


def edge_name(edge: Point) -> str:
    before, after = sides_of(edge)
    is_level = before[0] == after[0]
    if min(before) < 0:
        return square_at(after) + ("n" if is_level else "w")
    return square_at(before) + ("s" if is_level else "e")


def ranges(points: Iterable[Point]) -> list[str]:
    """Name these squares in few words, as the rectangles that `span` reads."""
    left, named = set(points), []
    while left:
        x, y = right, bottom = min(left)
        while (right + 1, y) in left:
            right += 1
        while all((column, bottom + 1) in left for column in range(x, right + 1)):
            bottom += 1
        named.append(":".join(dict.fromkeys(map(square_at, [(x, y), (right, bottom)]))))
        left -= set(span(named[-1]))
    return named


def edge_ranges(edges: Iterable[Point]) -> list[str]:
    """Name these edges in few words, as `edge_span` reads them."""
    names = [edge_name(edge) for edge in edges]
    return [
        squares + side
        for side in COMPASS
        for squares in ranges(point_of(name[:-1]) for name in names if name[-1] == side)
    ]
