"""What stands or lies on the squares: figures, items and the arrows of moves."""

import math

from content.ad1666.scenario_schema import Side
from render.ad1666.board.mark_style import BARS, MASK, YELLOW
from render.ad1666.parchment import BLUE, GOLD, INK, RED, SILVER, VELLUM
from render.canvas import Canvas, Point
from render.fonts import Face
from render.shapes import DISC, STAR, Shape, box, cut, disc, line, polygon

COLOURS: dict[Side | None, str] = {"red": RED, "blue": BLUE, None: "#6b6456"}
_SPENT: dict[Side | None, str] = {"red": "#cf9d94", "blue": "#a3b2cc", None: "#6b6456"}
# The same shapes as the badges in the text.
BODIES: dict[Side | None, Shape] = {
    "red": (box(7, 7, 93, 93, 12),),
    "blue": (polygon(38, 0, 62, 0, 100, 38, 100, 62, 62, 100, 38, 100, 0, 62, 0, 38),),
    None: (disc(50, 50, 46),),
}
_TICK: Shape = (line(20, 12, 52, 40, 80, 90, 20),)
_DOWN: Shape = (polygon(8, 6, 92, 6, 50, 68), box(0, 76, 100, 98))
_BOLT: Shape = (polygon(66, 0, 10, 58, 44, 58, 32, 100, 90, 38, 56, 38),)
_EMPTY: Shape = (disc(50, 50, 44), cut(disc(50, 50, 27)), line(16, 8, 92, 92, 8))
BADGES: dict[str, Shape] = {
    "item": STAR,
    "marker": MASK,
    "captive": BARS,
    "acted": _TICK,
    "prone": _DOWN,
    "stunned": _BOLT,
    "unloaded": _EMPTY,
}


def draw_item(canvas: Canvas, centre: Point, size: int) -> None:
    canvas.shape(STAR, centre, size, INK)
    canvas.shape(STAR, (centre[0], centre[1] + size // 30), size * 2 // 3, YELLOW)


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
    """Draw a figure's token. A hero's rim is gold and a commoner's silver, as their coins are."""
    body, rim = BODIES[side], max(size // 11, 2)
    canvas.shape(body, centre, size, INK)
    canvas.shape(body, centre, size - rim // 2 * 2, GOLD if hero else SILVER)
    canvas.shape(body, centre, size - 2 * rim - 2, (_SPENT if spent else COLOURS)[side])
    ink = INK if spent else VELLUM
    canvas.text(centre, code, Face.STENCIL, size // 2, ink, anchor="mm", width=size * 5 // 6)


def draw_halo(canvas: Canvas, centre: Point, size: int) -> None:
    canvas.shape(DISC, centre, size * 3 // 2, INK)
    canvas.shape(DISC, centre, size * 3 // 2 - 4, YELLOW)


def draw_badge(what: str, canvas: Canvas, centre: Point, size: int) -> None:
    """Draw one of `BADGES`."""
    if what == "item":
        draw_item(canvas, centre, size * 5 // 4)
        return
    canvas.shape(DISC, centre, size, INK)
    canvas.shape(DISC, centre, size - 3, VELLUM)
    canvas.shape(BADGES[what], centre, size * 2 // 3, INK)


def draw_wounds(canvas: Canvas, centre: Point, size: int, count: str, *, serious: bool) -> None:
    """Draw wounds out of health, as in 2/6. Serious ones are light on dark."""
    (x, y), half = centre, size * (len(count) + 1) // 5
    fill, ink = (INK, YELLOW) if serious else (VELLUM, RED)
    canvas.box((x - half, y - size // 2, x + half, y + size // 2), fill, INK, 1, size // 4)
    canvas.text(centre, count, Face.STENCIL, size, ink, anchor="mm", width=2 * half)


def draw_arrow(canvas: Canvas, points: list[Point], colour: str, cell: int) -> None:
    """Draw a move's arrow. It stops short of its last square's centre, where the figure stands."""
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
