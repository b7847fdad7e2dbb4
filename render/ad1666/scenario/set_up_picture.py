"""How to lay out a real table: the map with its starting squares, and who goes on it."""

from dataclasses import replace
from functools import partial

from content.ad1666.map_schema import Map
from content.translations import Translator
from render.ad1666.board import backdrop, set_up_map
from render.ad1666.characters import SIDES
from render.ad1666.parchment import BLUE, INK, RED, SEPIA, sheet
from render.ad1666.scenario import figures, status
from render.canvas import Picture
from render.fonts import Face, drawable, wrapped
from render.markup import dotted, tally
from rules.ad1666.model.context import PlayContext

_WIDTH, _MARGIN, _LEFT, _TALLEST, _LARGEST_CELL = 800, 30, 46, 900, 64
_BOARD_WIDTH = _WIDTH - _LEFT - 24
_SIZE, _LINE, _PITCH, _COLUMN = 30, 36, 56, 370


def _lines(text: str) -> list[str]:
    return wrapped(Face.BODY, drawable(Face.BODY, text, "?"), _SIZE, _WIDTH - 2 * _MARGIN)


def _bands(tr: Translator, context: PlayContext) -> list[tuple[str, str]]:
    """Lines that say whom each side places and who waits, each with its colour."""
    found = []
    for side, label in SIDES.items():
        placed = (each for each in context.band(side) if each.place == "board")
        names = tally(tr.name(context.character(each).name) for each in placed)
        told = f"{tr(label)}: {dotted(names, figures.waiting(tr, context, side))}"
        found += [(line, RED if side == "red" else BLUE) for line in _lines(told)]
    return found


def _paint(tr: Translator, context: PlayContext, game_map: Map) -> bytes:
    board = set_up_map.empty_board(context.content, context.scenario, game_map)
    caption = _lines(set_up_map.caption(tr, game_map))
    top = 104 + _LINE * len(caption)
    frame = set_up_map.whole_frame(board, (0, 0), _BOARD_WIDTH, _TALLEST, _LARGEST_CELL)
    frame = replace(frame, origin=(_LEFT + (_BOARD_WIDTH - frame.box[2]) // 2, top))
    signs = set_up_map.legend(tr, board)
    is_now = context.play.stage == "set_up"
    bands = _bands(tr, context) if is_now else []
    signs_top, rows = frame.box[3] + 20, -(-len(signs) // 2)
    bands_top = signs_top + rows * _PITCH + 8
    canvas = sheet(_WIDTH, bands_top + _LINE * len(bands) + 24)
    when = status.clock_text(tr, context) if is_now else tr("Set-up")
    title = drawable(Face.STRONG, dotted(tr.name(context.scenario.name), when), "?")
    canvas.text((_WIDTH // 2, 44), title, Face.STRONG, 33, INK, anchor="mm", width=750)
    for index, line in enumerate(caption):
        canvas.text((_WIDTH // 2, 82 + _LINE * index), line, Face.BODY, _SIZE, SEPIA, anchor="mm")
    backdrop.draw_terrain(canvas, frame, board)
    set_up_map.draw_places(canvas, frame, tr, board)
    for index, (name, sign) in enumerate(signs):
        column, row = divmod(index, rows)
        x, y = _MARGIN + 30 + column * _COLUMN, signs_top + _PITCH // 2 + row * _PITCH
        sign(canvas, (x, y))
        name = drawable(Face.BODY, name, "?")
        canvas.text((x + 38, y), name, Face.BODY, _SIZE, INK, width=_COLUMN - 74)
    for index, (line, colour) in enumerate(bands):
        at = (_MARGIN, bands_top + _LINE * index + _LINE // 2)
        canvas.text(at, line, Face.BODY, _SIZE, colour, width=_WIDTH - 2 * _MARGIN)
    return canvas.png()


def set_up_picture(tr: Translator, context: PlayContext) -> Picture | None:
    """None for a scenario that has no drawn map. `context` must know no secret."""
    game_map = set_up_map.map_to_set_up(context.content, context.scenario)
    if game_map is None:
        return None
    alt = tr("The set-up, with the starting squares. {map}", map=set_up_map.caption(tr, game_map))
    return Picture("set-up.png", alt, partial(_paint, tr, context, game_map))
