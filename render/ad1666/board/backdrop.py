"""What lies under the figures: the terrain or the photo, and the grid's letters and numbers."""

from dataclasses import replace

from content.ad1666.squares import point_of, square_at
from render.ad1666.board import terrain_picture
from render.ad1666.board.marks import draw_mark, marks_in_view
from render.ad1666.board.terrain_picture import Frame
from render.ad1666.parchment import INK, PARCHMENT, VELLUM
from render.canvas import Canvas
from render.fonts import Face
from rules.ad1666.model.board import Board
from rules.ad1666.model.ground import Ground

# Room for the letters and numbers, and on the other two sides for the doors in an outer wall.
_BEFORE, _AFTER = (31, 32), 6


def draw_coordinates(canvas: Canvas, frame: Frame) -> None:
    for x in frame.columns:
        at = (frame.centre((x, 0))[0], frame.origin[1] - 18)
        canvas.text(at, square_at((x, 0))[0], Face.STENCIL, 24, INK, anchor="mm")
    for y in frame.rows:
        at = (frame.origin[0] - 17, frame.centre((0, y))[1])
        canvas.text(at, str(y + 1), Face.STENCIL, 22, INK, anchor="mm")


def _terrain(
    ground: Ground, frame: Frame, marks: tuple[tuple[str, tuple[str, ...]], ...]
) -> Canvas:
    *_, right, bottom = frame.box
    canvas = Canvas(right + _AFTER, bottom + 2 * _AFTER, PARCHMENT)
    draw_coordinates(canvas, frame)
    terrain_picture.paint_squares(canvas, frame, ground)
    for mark, squares in marks:
        for at in (each for each in map(point_of, squares) if each in frame):
            draw_mark(mark, canvas, frame.centre(at), frame.cell)
    terrain_picture.paint_edges(canvas, frame, ground)
    return canvas


def draw_terrain(canvas: Canvas, frame: Frame, board: Board) -> None:
    """Draw the map. It changes only with a door or a mark, so it is kept for later pictures."""
    corner = frame.origin[0] - _BEFORE[0], frame.origin[1] - _BEFORE[1]
    marks = tuple(marks_in_view(board).items())
    canvas.layer(corner, _terrain, board.ground, replace(frame, origin=_BEFORE), marks)


def draw_photo(canvas: Canvas, frame: Frame, board: Board, photo: bytes) -> None:
    wide, high = (count + 1 for count in max(board.ground.squares))
    columns, rows = frame.columns, frame.rows
    part = (columns.start / wide, rows.start / high, columns.stop / wide, rows.stop / high)
    draw_coordinates(canvas, frame)
    canvas.photo(photo, part, frame.box)
    for at in ((x, y) for x in columns for y in rows):
        canvas.box(frame.square(at), None, VELLUM, 1, 0)
