"""What lies under the figures: the terrain or the photo, and the grid's letters and numbers."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from content.ad1666.squares import point_of, square_at
from render.ad1666.board import terrain_picture
from render.ad1666.board.marks import draw_mark, marks_in_view
from render.ad1666.board.terrain_picture import Frame
from render.ad1666.parchment import INK, PARCHMENT, SEPIA, VELLUM
from render.canvas import Canvas
from render.fonts import Face
from rules.ad1666.model.board import Board
from rules.ad1666.model.ground import Ground

# Room for the letters and numbers, and on the other two sides for the doors in an outer wall.
_BEFORE, _AFTER = (31, 32), 6
_PHOTO_WASH = 0.35

_Marks = tuple[tuple[str, tuple[str, ...]], ...]


def draw_coordinates(canvas: Canvas, frame: Frame) -> None:
    for x in frame.columns:
        at = (frame.centre((x, 0))[0], frame.origin[1] - 18)
        canvas.text(at, square_at((x, 0))[0], Face.STENCIL, 24, INK, anchor="mm")
    for y in frame.rows:
        at = (frame.origin[0] - 17, frame.centre((0, y))[1])
        canvas.text(at, str(y + 1), Face.STENCIL, 22, INK, anchor="mm")


def _draw_marks(canvas: Canvas, frame: Frame, marks: _Marks) -> None:
    for mark, squares in marks:
        for at in (each for each in map(point_of, squares) if each in frame):
            draw_mark(mark, canvas, frame.centre(at), frame.cell)


def _with_coordinates(frame: Frame) -> Canvas:
    *_, right, bottom = frame.box
    canvas = Canvas(right + _AFTER, bottom + 2 * _AFTER, PARCHMENT)
    draw_coordinates(canvas, frame)
    return canvas


def _terrain(ground: Ground, frame: Frame, marks: _Marks) -> Canvas:
    canvas = _with_coordinates(frame)
    terrain_picture.paint_squares(canvas, frame, ground)
    _draw_marks(canvas, frame, marks)
    terrain_picture.paint_edges(canvas, frame, ground)
    return canvas


def _paint_photo(
    canvas: Canvas, frame: Frame, ground: Ground, photo: bytes, *, is_empty: bool
) -> None:
    (across, down), columns, rows = ground.plan.extent, frame.columns, frame.rows
    left, right = ((x - across.start) / len(across) for x in (columns.start, columns.stop))
    top, bottom = ((y - down.start) / len(down) for y in (rows.start, rows.stop))
    canvas.photo(photo, (left, top, right, bottom), frame.box)
    if not ground.is_photo:
        # Walls and marks are drawn in ink, which a dark photo would swallow.
        canvas.tint(frame.box, VELLUM, _PHOTO_WASH)
    for at in ((x, y) for x in columns for y in rows):
        canvas.box(frame.square(at), None if at in ground.squares else PARCHMENT, VELLUM, 1, 0)
        if is_empty:
            # An empty board is being checked against its grid, which must show on any colour.
            canvas.box(frame.square(at), None, VELLUM, 2, 0)
            canvas.box(frame.square(at, 2), None, SEPIA, 2, 0)


def _photographed(
    ground: Ground, frame: Frame, marks: _Marks, photo: bytes, is_empty: bool
) -> Canvas:
    canvas = _with_coordinates(frame)
    _paint_photo(canvas, frame, ground, photo, is_empty=is_empty)
    terrain_picture.paint_badges(canvas, frame, ground)
    _draw_marks(canvas, frame, marks)
    terrain_picture.paint_edges(canvas, frame, ground)
    return canvas


def _draw_kept(
    canvas: Canvas, frame: Frame, board: Board, draw: Callable[..., Canvas], *more: Hashable
) -> None:
    """A map changes only with a door or a mark, so it is kept for later pictures."""
    corner = frame.origin[0] - _BEFORE[0], frame.origin[1] - _BEFORE[1]
    marks = tuple(marks_in_view(board).items())
    canvas.layer(corner, draw, board.ground, replace(frame, origin=_BEFORE), marks, *more)


def draw_terrain(canvas: Canvas, frame: Frame, board: Board) -> None:
    _draw_kept(canvas, frame, board, _terrain)


def draw_photo(canvas: Canvas, frame: Frame, board: Board, photo: bytes) -> None:
    """Draw a photo with its grid, and over it whatever the map knows that bears on the rules."""
    _draw_kept(canvas, frame, board, _photographed, photo, not board.play.figures)
