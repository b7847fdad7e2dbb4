"""What stands or lies on the squares: marks, figures and the arrows of their moves."""

import math

from content.ad1666.scenario_schema import Side
from render.ad1666.parchment import BLUE, GOLD, INK, RED, SEPIA, SILVER, VELLUM
from render.canvas import Canvas, Point
from render.fonts import Face
from render.shapes import DISC, SHIELD, STAR, Shape, box, cut, disc, line, oval, polygon

COLOURS: dict[Side | None, str] = {"red": RED, "blue": BLUE, None: "#6b6456"}
_SPENT: dict[Side | None, str] = {"red": "#cf9d94", "blue": "#a3b2cc", None: "#6b6456"}
_GREEN, _PURPLE, _HALO = "#2c6b35", "#6d3a86", "#ffe14d"
# The same shapes as the badges in the text.
BODIES: dict[Side | None, Shape] = {
    "red": (box(7, 7, 93, 93, 12),),
    "blue": (polygon(38, 0, 62, 0, 100, 38, 100, 62, 62, 100, 38, 100, 0, 62, 0, 38),),
    None: (disc(50, 50, 46),),
}
_RING: Shape = (disc(50, 50, 49), cut(disc(50, 50, 38)))
_FRAME: Shape = (box(0, 0, 100, 100, 14), cut(box(11, 11, 89, 89, 6)))
_LOZENGE: Shape = (
    polygon(50, 0, 100, 50, 50, 100, 0, 50),
    cut(polygon(50, 16, 84, 50, 50, 84, 16, 50)),
)
_WAY_OUT: Shape = (_FRAME[0], _FRAME[1], line(13, 26, 74, 62, 38), polygon(40, 22, 78, 22, 78, 60))
_BIRD: Shape = (
    oval(18, 40, 78, 78),
    disc(74, 36, 14),
    polygon(84, 30, 100, 38, 84, 44),
    polygon(0, 36, 34, 52, 24, 68),
    polygon(34, 50, 30, 8, 62, 48),
)
_LETTER: Shape = (box(4, 20, 96, 80, 5), cut(line(7, 10, 26, 50, 56, 90, 26)))
_NOOSE: Shape = (line(10, 50, 0, 50, 44), oval(26, 38, 74, 98), cut(oval(37, 50, 63, 87)))
_HAND: Shape = (
    box(28, 46, 76, 96, 14),
    *(line(10, x, 54, x, 10) for x in (33, 46, 59, 72)),
    line(11, 34, 76, 10, 52),
)
_ROOT: Shape = (
    line(11, 50, 26, 50, 62, 28, 96),
    line(9, 50, 60, 74, 96),
    line(8, 18, 58, 50, 42, 82, 58),
    oval(24, 2, 50, 26),
    oval(50, 2, 76, 26),
)
_CORNERS: Shape = tuple(
    polygon(x, y, abs(x - 30), y, x, abs(y - 30)) for x in (0, 100) for y in (0, 100)
)
_BURST: Shape = (
    line(12, 8, 8, 92, 92),
    line(12, 92, 8, 8, 92),
    line(12, 50, 0, 50, 100),
    line(12, 0, 50, 100, 50),
)
_SAIL: Shape = (polygon(56, 0, 56, 68, 8, 68), polygon(0, 76, 100, 76, 82, 98, 18, 98))
_BARS: Shape = (
    *(line(9, x, 8, x, 92) for x in (20, 50, 80)),
    line(9, 4, 30, 96, 30),
    line(9, 4, 70, 96, 70),
)
_MASK: Shape = (oval(0, 24, 100, 76), cut(oval(18, 40, 42, 58)), cut(oval(58, 40, 82, 58)))
_TICK: Shape = (line(20, 12, 52, 40, 80, 90, 20),)
# A shape, its colour, its share of the square, and a letter on it.
_MARKS: dict[str, tuple[Shape, str, float, str]] = {
    "red": (_FRAME, RED, 0.62, ""),
    "blue": (_LOZENGE, BLUE, 0.8, ""),
    "either": (_RING, SEPIA, 0.62, ""),
    "red-hero": (SHIELD, RED, 0.66, ""),
    "blue-hero": (SHIELD, BLUE, 0.66, ""),
    "red-one": (_FRAME, RED, 0.8, "1"),
    "blue-one": (_LOZENGE, BLUE, 0.98, "1"),
    "lockpick": (_RING, RED, 0.8, "L"),
    "inconspicuous": (_MASK, RED, 0.8, ""),
    "guard": (_LOZENGE, BLUE, 0.98, "!"),
    "bearer": (STAR, BLUE, 0.7, ""),
    "market": (_RING, _GREEN, 0.3, ""),
    "red-entry": (_FRAME, RED, 0.8, "P"),
    "red-reserve": (_FRAME, RED, 0.8, "N"),
    "blue-entry": (_LOZENGE, BLUE, 0.98, "P"),
    "exit": (_WAY_OUT, _GREEN, 0.78, ""),
    "doors": (_CORNERS, _GREEN, 1, ""),
    "marker": (DISC, GOLD, 0.76, "?"),
    "body": (_NOOSE, INK, 0.8, ""),
    "letter": (_LETTER, SEPIA, 0.7, ""),
    "hand": (_HAND, "#ffe14d", 0.72, ""),
    "root": (_ROOT, _PURPLE, 0.76, ""),
    "supplies": (_CORNERS, RED, 1, ""),
    "barrel": (_CORNERS, RED, 1, ""),
    "blast": (_BURST, "#d9822b", 0.5, ""),
    "pigeon": (_BIRD, _PURPLE, 0.84, ""),
    "boat": (_SAIL, VELLUM, 0.6, ""),
    "prisoner": (_BARS, SEPIA, 0.66, ""),
    "passage-a": (_RING, _PURPLE, 0.84, "A"),
    "passage-b": (_RING, _PURPLE, 0.84, "B"),
}
BADGES: dict[str, Shape] = {"item": STAR, "marker": _MASK, "captive": _BARS, "acted": _TICK}


def draw_mark(mark: str, canvas: Canvas, centre: Point, cell: int) -> None:
    shape, colour, share, letter = _MARKS[mark]
    if mark in ("marker", "hand"):
        canvas.shape(DISC, centre, round(cell * 0.86), INK)
    canvas.shape(shape, centre, round(cell * share), colour)
    if letter:
        ink = INK if mark == "marker" else colour
        canvas.text(centre, letter, Face.STENCIL, cell // 2, ink, anchor="mm")


def draw_item(canvas: Canvas, centre: Point, size: int) -> None:
    canvas.shape(STAR, centre, size, INK)
    canvas.shape(STAR, (centre[0], centre[1] + size // 30), size * 2 // 3, _HALO)


def draw_body(
    canvas: Canvas,
    centre: Point,
    size: int,
    side: Side | None,
    code: str,
    *,
    hero: bool,
    spent: bool = False,
) -> None:
    """A hero's rim is gold and a commoner's silver, as their coins are."""
    body, rim = BODIES[side], max(size // 11, 2)
    canvas.shape(body, centre, size, INK)
    canvas.shape(body, centre, size - rim // 2 * 2, GOLD if hero else SILVER)
    canvas.shape(body, centre, size - 2 * rim - 2, (_SPENT if spent else COLOURS)[side])
    ink = INK if spent else VELLUM
    canvas.text(centre, code, Face.STENCIL, size // 2, ink, anchor="mm", width=size * 3 // 4)


def draw_halo(canvas: Canvas, centre: Point, size: int) -> None:
    canvas.shape(DISC, centre, size * 3 // 2, INK)
    canvas.shape(DISC, centre, size * 3 // 2 - 4, _HALO)


def draw_badge(what: str, canvas: Canvas, centre: Point, size: int) -> None:
    """One of `BADGES`, or else a number of wounds."""
    if what == "item":
        draw_item(canvas, centre, size * 5 // 4)
        return
    canvas.shape(DISC, centre, size, INK)
    canvas.shape(DISC, centre, size - 3, VELLUM)
    if what in BADGES:
        canvas.shape(BADGES[what], centre, size * 2 // 3, INK)
    else:
        canvas.text(centre, what, Face.STENCIL, size * 4 // 5, RED, anchor="mm", width=size)


def draw_arrow(canvas: Canvas, points: list[Point], colour: str, cell: int) -> None:
    """It stops short of its last square's centre, where the figure stands."""
    (x, y), (u, v) = points[-2], points[-1]
    angle = math.atan2(v - y, u - x)

    def back(length: float, turn: float = 0, start: Point = (u, v)) -> Point:
        dx, dy = math.cos(angle + turn), math.sin(angle + turn)
        return round(start[0] - length * cell * dx), round(start[1] - length * cell * dy)

    tip = back(0.42)
    for ink, width in ((VELLUM, cell // 9 + 4), (colour, cell // 9)):
        canvas.line([*points[:-1], tip], ink, width)
        canvas.line([back(0.3, 0.6, tip), tip, back(0.3, -0.6, tip)], ink, width)
        canvas.shape(DISC, points[0], 2 * width + 2, ink)
