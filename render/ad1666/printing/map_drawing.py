"""A scenario's map for a printer: plain ground is left white, and other terrain is pale."""

from io import BytesIO
from itertools import product

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Image

from content.ad1666.squares import point_of
from content.translations import Translator
from render import paper
from render.ad1666.board import backdrop, set_up_map, terms, terrain_picture
from render.ad1666.board.legend_picture import Sign
from render.ad1666.board.marks import draw_mark, marks_in_view
from render.ad1666.board.terrain_picture import Frame
from render.canvas import Box, Canvas
from render.markup import plain
from render.png import encoded_png
from rules.ad1666.model.board import Board
from rules.ad1666.model.ground import Ground

_WHITE, _GRID, _GRID_ON_PHOTO = "#ffffff", "#b4b4b4", "#555555"
# How much of the terrain's colour, or of a photo's, is washed out.
_PALER, _PHOTO_PALER = 0.68, 0.45
# In pixels, about 200 to the inch.
_CELL, _LONGEST, _BORDER, _SIGN = 64, 1400, 40, 56
_MAP_WIDTH, _MAP_HEIGHT, _SIGN_WIDTH = 134 * mm, 150 * mm, 6 * mm
_MOST_BESIDE = 24


def _image(canvas: Canvas, scale: float, *, has_photo: bool = False) -> Image:
    file = BytesIO(canvas.jpeg() if has_photo else encoded_png(canvas.image))
    return Image(file, canvas.width * scale, canvas.height * scale, hAlign="LEFT")


def _wash(canvas: Canvas, box: Box) -> None:
    canvas.tint(box, _WHITE, _PALER)


def _ground(canvas: Canvas, frame: Frame, ground: Ground) -> None:
    for at, kind in ground.squares.items():
        if kind in terms.TERRAIN:
            canvas.stamp(terrain_picture.tile(kind, "height", frame.cell), frame.square(at)[:2])
    _wash(canvas, frame.box)


def _photo(canvas: Canvas, frame: Frame, ground: Ground, photo: bytes) -> None:
    canvas.photo(photo, (0, 0, 1, 1), frame.box)
    canvas.tint(frame.box, _WHITE, _PHOTO_PALER)
    for at in product(frame.columns, frame.rows):
        if at not in ground.squares:
            canvas.box(frame.square(at), _WHITE, radius=0)
    terrain_picture.paint_badges(canvas, frame, ground)


def _map(tr: Translator, board: Board, photo: bytes | None) -> Image:
    frame = set_up_map.whole_frame(board, (_BORDER, _BORDER), _LONGEST, _LONGEST, _CELL)
    canvas = Canvas(frame.box[2] + _BORDER // 2, frame.box[3] + _BORDER // 2, _WHITE)
    if photo:
        _photo(canvas, frame, board.ground, photo)
    else:
        _ground(canvas, frame, board.ground)
    for at in board.ground.squares:
        canvas.box(frame.square(at), None, _GRID_ON_PHOTO if photo else _GRID, 1, 0)
    backdrop.draw_coordinates(canvas, frame)
    for mark, squares in marks_in_view(board).items():
        for square in squares:
            draw_mark(mark, canvas, frame.centre(point_of(square)), frame.cell)
    terrain_picture.paint_edges(canvas, frame, board.ground)
    set_up_map.draw_places(canvas, frame, tr, board)
    scale = min(_MAP_WIDTH / canvas.width, _MAP_HEIGHT / canvas.height)
    return _image(canvas, scale, has_photo=bool(photo))


def _sign(sign: Sign, *, is_terrain: bool) -> Image:
    canvas = Canvas(_SIGN, _SIGN, _WHITE)
    sign(canvas, (_SIGN // 2, _SIGN // 2))
    if is_terrain:
        _wash(canvas, (0, 0, _SIGN, _SIGN))
    return _image(canvas, _SIGN_WIDTH / _SIGN)


def map_with_legend(tr: Translator, board: Board, photo: bytes | None) -> list[Flowable]:
    """The map, with its legend beside it. What has no room there goes on below."""
    terrain = set(map(tr, terms.TERRAIN.values()))
    entries = [
        (
            _sign(sign, is_terrain=name in terrain and not photo),
            paper.text(plain(name), paper.SMALL),
        )
        for name, sign in set_up_map.legend(tr, board)
    ]
    beside, below = entries[:_MOST_BESIDE], entries[_MOST_BESIDE:]
    widths = [_SIGN_WIDTH + 2 * mm, paper.WIDTH - _MAP_WIDTH - _SIGN_WIDTH - 2 * mm]
    legend = paper.table(beside, widths, ("BOTTOMPADDING", 1)) if beside else ""
    whole = paper.table(
        [[_map(tr, board, photo), legend]], [_MAP_WIDTH, sum(widths)], ("VALIGN", "TOP")
    )
    return [whole, *([paper.table(below, widths, ("BOTTOMPADDING", 1))] if below else [])]
