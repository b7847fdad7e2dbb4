"""What stands or lies on the squares: figures, items and the arrows of moves."""

import math
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from content.ad1666.scenario_schema import Side
from render.ad1666.board.mark_style import BARS, MASK, YELLOW
from render.ad1666.emblems.choosing import emblems_of
from render.ad1666.emblems.drawings import DRAWINGS
from render.ad1666.parchment import BLUE, GOLD, INK, RED, SILVER, VELLUM
from render.canvas import Canvas, Point
from render.fonts import Face
from render.shapes import DISC, STAR, Shape, box, cut, disc, line, paired, polygon
from rules.ad1666.model.board import Board

COLOURS: dict[Side | None, str] = {"red": RED, "blue": BLUE, None: "#6b6456"}
# A token's field and its emblem, before and after it has activated.
_FRESH = {"red": (RED, VELLUM), "blue": (BLUE, VELLUM), None: (VELLUM, INK)}
_SPENT = {"red": ("#cf9d94", INK), "blue": ("#a3b2cc", INK), None: (SILVER, INK)}
INKS = {GOLD, YELLOW, *COLOURS.values(), *chain(*_FRESH.values(), *_SPENT.values())}
# The same shapes as the badges in the text.
BODIES: dict[Side | None, Shape] = {
    "red": (box(3, 3, 97, 97, 10),),
    "blue": (polygon(36, 0, 64, 0, 100, 36, 100, 64, 64, 100, 36, 100, 0, 64, 0, 36),),
    None: (disc(50, 50, 49),),
}
_BRACKETS = paired(line(8, 28, 4, 4, 4, 4, 96, 28, 96))
_TICK: Shape = (line(20, 12, 52, 40, 80, 90, 20),)
_DOWN: Shape = (polygon(8, 6, 92, 6, 50, 68), box(0, 76, 100, 98))
_BOLT: Shape = (polygon(66, 0, 10, 58, 44, 58, 32, 100, 90, 38, 56, 38),)
_ASLEEP: Shape = (line(20, 16, 14, 84, 14, 16, 86, 84, 86),)
_EMPTY: Shape = (disc(50, 50, 44), cut(disc(50, 50, 27)), line(16, 8, 92, 92, 8))
BADGES: dict[str, Shape] = {
    "item": STAR,
    "marker": MASK,
    "captive": BARS,
    "acted": _TICK,
    "prone": _DOWN,
    "stunned": _BOLT,
    "unconscious": _ASLEEP,
    "unloaded": _EMPTY,
}


def draw_item(canvas: Canvas, centre: Point, size: int) -> None:
    canvas.shape(STAR, centre, size, INK)
    canvas.shape(STAR, (centre[0], centre[1] + size // 30), size * 2 // 3, YELLOW)


class Token(NamedTuple):
    """How a figure looks, wherever it stands and whatever has befallen it."""

    side: Side | None
    is_hero: bool
    # One of `DRAWINGS`, or the owner's photo as a square JPEG. A legend's token has none.
    face: str | bytes
    # Tells it from its copies; 0 if it has none.
    number: int


def tokens_of(board: Board, portraits: Mapping[str, bytes]) -> dict[str, Token]:
    """Each figure's token, by its id. `portraits` are by character."""
    figures = board.play.figures
    faces: dict[str, str | bytes] = {**emblems_of(map(board.character, figures)), **portraits}
    return {
        each.id: Token(
            each.side, board.character(each).rank == "hero", faces[each.character], each.number
        )
        for each in figures
    }


def has_portraits(tokens: Mapping[str, Token]) -> bool:
    """Whether a picture of these must be a JPEG, since a palette cannot hold a photo."""
    return any(isinstance(each.face, bytes) for each in tokens.values())


def _portrait(jpeg: bytes, size: int, is_spent: bool) -> Canvas:
    canvas = Canvas(size, size, VELLUM)
    canvas.photo(jpeg, (0, 0, 1, 1), (0, 0, size, size))
    if is_spent:
        canvas.tint((0, 0, size, size), VELLUM, 0.5)
    return canvas


def _token(token: Token, size: int, is_spent: bool) -> Canvas:
    """A hero has a broad gold rim between two dark lines, and a commoner none: it shows in grey."""
    canvas, body, middle = Canvas(size, size, INK), BODIES[token.side], size // 2
    field, ink = (_SPENT if is_spent else _FRESH)[token.side]
    edge, rim = max(size // 26, 1), max(size // 12, 2)
    if token.is_hero:
        canvas.shape(body, (middle, middle), size - 2 * edge, GOLD)
        canvas.shape(body, (middle, middle), size - 2 * (edge + rim), INK)
    border = 2 * edge + rim if token.is_hero else edge + 1
    canvas.shape(body, (middle, middle), size - 2 * border, field)
    if isinstance(token.face, bytes):
        inset = border + max(size // 16, 2)
        canvas.layer((inset, inset), _portrait, token.face, size - 2 * inset, is_spent, within=body)
    elif token.face:
        share = 0.68 if token.side == "red" else 0.64
        share -= 0.04 if token.is_hero else 0
        # A copy's emblem makes way for its number.
        x, share = (middle - size // 16, share - 0.05) if token.number else (middle, share)
        canvas.shape(DRAWINGS[token.face], (x, middle), round(size * share / 2) * 2, ink)
    return canvas


def plate(number: int, height: int, field: str, ink: str) -> Canvas:
    """A number on a ground of its own, so that it shows over anything."""
    text = str(number)
    canvas = Canvas(height * (1 + 2 * len(text)) // 5 + 4, height, field)
    canvas.box((0, 0, canvas.width - 1, height - 1), None, ink, 1, 0)
    middle = canvas.width // 2, height // 2 - 1
    canvas.text(middle, text, Face.STENCIL, height - 3, ink, anchor="mm")
    return canvas


def draw_token(
    canvas: Canvas, centre: Point, size: int, token: Token, *, is_spent: bool = False
) -> None:
    (x, y), half = centre, size // 2
    corner, body = (x - half, y - half), BODIES[token.side]
    canvas.layer(corner, _token, token, 2 * half, is_spent, within=body)
    if token.number:
        height = max(size * 2 // 5 + 2, 25)
        corner = x + half - height * 3 // 5, y - height * 2 // 5
        canvas.layer(corner, plate, token.number, height, *_FRESH[token.side])


def draw_plan(canvas: Canvas, centre: Point, cell: int, token: Token) -> None:
    """Draw where a standing order will put a figure: its token, small and pale, in brackets."""
    draw_token(canvas, centre, cell * 4 // 5, token, is_spent=True)
    canvas.shape(_BRACKETS, centre, cell, COLOURS[token.side])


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
