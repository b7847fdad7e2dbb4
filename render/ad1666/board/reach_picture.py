"""On a close-up: where a figure can reach, and the numbers of its intentions."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from content.ad1666.squares import COMPASS, point_of
from render.ad1666.board.mark_style import GREEN, YELLOW
from render.ad1666.board.terrain_picture import GROUND_COLOURS, Frame
from render.ad1666.board.tokens_picture import plate
from render.ad1666.parchment import INK, VELLUM
from render.canvas import Canvas, Point
from render.fonts import Face
from render.pens import tinted
from rules.ad1666.fight.reach import Reached
from rules.ad1666.model.board import Board
from rules.ad1666.model.intention import Intention
from rules.ad1666.model.play_state import Figure

_SHADE = "#3fae5a"
_ONE_ACTION, _MORE_ACTIONS = 0.42, 0.2
# A palette needs these for the shading to show exactly.
COLOURS = {GREEN, _SHADE} | {
    tinted(ground, _SHADE, share)
    for ground in GROUND_COLOURS
    for share in (_ONE_ACTION, _MORE_ACTIONS)
}


def draw_reach(
    canvas: Canvas, frame: Frame, taken: Iterable[str], within: Mapping[str, Reached]
) -> None:
    """Shade the squares in reach, darker where one action is enough, and dash their border."""
    inside = set(map(point_of, (*taken, *within)))
    shares = {
        at: _ONE_ACTION if way.actions < 2 else _MORE_ACTIONS
        for square, way in within.items()
        if (at := point_of(square)) in frame
    }
    # A row's like squares are shaded together, which is much quicker than one by one.
    for row in frame.rows:
        for share, alike in groupby(((x, row) for x in frame.columns), shares.get):
            if share:
                run = list(alike)
                canvas.tint((*frame.square(run[0])[:2], *frame.square(run[-1])[2:]), _SHADE, share)
    out, half = frame.cell * 2 // 5, frame.cell // 4
    for at in shares:
        for dx, dy in COMPASS.values():
            if (at[0] + dx, at[1] + dy) not in inside:
                x, y = frame.centre(at)
                u, v = x + dx * out, y + dy * out
                canvas.line(
                    [(u - dy * half, v - dx * half), (u + dy * half, v + dx * half)], GREEN, 3
                )


def draw_cost(canvas: Canvas, frame: Frame, at: Point, points: int) -> None:
    """Write the movement points to a square on a plate, which shows on any terrain or photo."""
    # Clear of a wall along the square's edge.
    x, y, *_ = frame.square(at, frame.cell // 10)
    canvas.layer((x, y), plate, points, 32, VELLUM, INK)


def draw_number(canvas: Canvas, centre: Point, size: int, text: str) -> None:
    (x, y), half = centre, size // 2 + size * (len(text) - 1) // 6
    canvas.box((x - half, y - size // 2, x + half, y + size // 2), INK, VELLUM, 2, size // 2)
    canvas.text(centre, text, Face.STENCIL, size * 3 // 4, YELLOW, anchor="mm")


def square_numbered(board: Board, figure: Figure, intention: Intention) -> str:
    """Where an intention's number goes: where it ends, or on its target if it stays put."""
    stays = intention.to == board.square_of(figure)
    return board.square_of(intention.target) if stays and intention.target else intention.to


def draw_lines_of_fire(
    canvas: Canvas, frame: Frame, board: Board, offered: Sequence[Intention]
) -> None:
    for each in offered:
        if each.kind == "shoot" and each.target:
            ends = [frame.centre(point_of(at)) for at in (each.to, board.square_of(each.target))]
            canvas.line(ends, INK, 2)


def draw_intentions(
    canvas: Canvas, frame: Frame, board: Board, figure: Figure, offered: Sequence[Intention]
) -> None:
    numbers: dict[str, list[str]] = {}
    for number, each in enumerate(offered, 1):
        numbers.setdefault(square_numbered(board, figure, each), []).append(str(number))
    for square, listed in numbers.items():
        (x, y), size = frame.centre(point_of(square)), max(frame.cell * 3 // 5, 34)
        # On a figure it sits at the foot of the token, which stays legible.
        if square in board.state.at.values():
            y, size = y + frame.cell // 2, 34
        draw_number(canvas, (x, y), size, ",".join(listed))
