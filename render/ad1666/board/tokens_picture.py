"""What stands or lies on the squares: figures, items and the arrows of moves."""

import math

from content.ad1666.scenario_schema import Side
from render.ad1666.board.mark_style import BARS, MASK, YELLOW
from render.ad1666.parchment import BLUE, GOLD, INK, RED, SILVER, VELLUM
from render.canvas import Canvas, Point
from render.fonts import Face
from render.shapes import DISC, STAR, Shape, box, disc, line, polygon

COLOURS: dict[Side | None, str] = {"red": RED, "blue": BLUE, None: "#6b6456"}
_SPENT: dict[Side | None, str] = {"red": "#cf9d94", "blue": "#a3b2cc", None: "#6b6456"}
# The same shapes as the badges in the text.
BODIES: dict[Side | None, Shape] = {
    "red": (box(7, 7, 93, 93, 12),),
    "blue": (polygon(38, 0, 62, 0, 100, 38, 100, 62, 62, 100, 38, 100, 0, 62, 0, 38),),
    None: (disc(50, 50, 46),),
}
_TICK: Shape = (line(20, 12, 52, 40, 80, 90, 20),)
BADGES: dict[str, Shape] = {"item": STAR, "marker": MASK, "captive": BARS, "acted": _TICK}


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
    canvas.text(centre, code, Face.STENCIL, size // 2, ink, anchor="mm", width=size * 3 // 4)


def draw_halo(canvas: Canvas, centre: Point, size: int) -> None:
    canvas.shape(DISC, centre, size * 3 // 2, INK)
    canvas.shape(DISC, centre, size * 3 // 2 - 4, YELLOW)


def draw_badge(what: str, canvas: Canvas, centre: Point, size: int) -> None:
    """Draw one of `BADGES`, or else a number of wounds."""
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
