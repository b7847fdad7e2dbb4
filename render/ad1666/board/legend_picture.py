"""What each sign on a map means, and whose each token is."""

from collections.abc import Callable, Mapping
from functools import partial

from content.translations import N_, Translator
from render.ad1666.board import terms, terrain_picture, tokens_picture
from render.ad1666.board.marks import MARKS, draw_mark, marks_in_view
from render.ad1666.board.tokens_picture import Token, has_portraits
from render.ad1666.characters import RANKS
from render.ad1666.parchment import INK, sheet
from render.ad1666.scenario import figures
from render.canvas import Canvas, Picture, Point
from render.fonts import Face, drawable
from rules.ad1666.board.typed_names import token_labels
from rules.ad1666.model.board import Board

_WIDTH, _MARGIN, _CELL, _PITCH = 800, 30, 52, 62
_BADGES = {
    "item": N_("an item"),
    "prone": N_("knocked down"),
    "stunned": N_("stunned"),
    "unconscious": N_("unconscious"),
    "unloaded": N_("must reload"),
    "marker": N_("Inconspicuous"),
    "captive": N_("captive"),
    "acted": N_("has activated"),
}

Sign = Callable[[Canvas, Point], None]


def map_signs(board: Board) -> list[tuple[str, Sign]]:
    """The terrain, edges and marks that a board has, with their untranslated names."""
    ground, signs = board.ground, list[tuple[str, Sign]]()

    def square(tile: Canvas, canvas: Canvas, at: Point) -> None:
        canvas.stamp(tile, (at[0] - _CELL // 2, at[1] - _CELL // 2))

    for kind in (each for each in terms.TERRAIN if each in ground.squares.values()):
        signs.append(
            (terms.TERRAIN[kind], partial(square, terrain_picture.tile(kind, "earth", _CELL)))
        )
    for edge in (each for each in terms.EDGES if each in ground.edges.values()):
        drawn = partial(terrain_picture.draw_edge, edge, cell=_CELL, upright=False)
        signs.append((terms.EDGES[edge], drawn))
    if ground.plan.pillars:
        signs.append((N_("pillar"), partial(terrain_picture.draw_pillar, cell=_CELL)))
    marks = [(MARKS[m].name, partial(draw_mark, m, cell=_CELL)) for m in marks_in_view(board)]
    return [*signs, *marks]


def _signs(board: Board) -> list[tuple[str, Sign]]:
    signs = map_signs(board)
    for rank, name in RANKS.items():
        blank = Token(None, rank == "hero", "", 0)
        signs.append((name, partial(tokens_picture.draw_token, size=_CELL, token=blank)))
    wounds = partial(tokens_picture.draw_wounds, size=30)
    signs.append((N_("wounds out of health"), partial(wounds, count="2/6", serious=False)))
    signs.append((N_("seriously wounded"), partial(wounds, count="3/6", serious=True)))
    return signs + [
        (name, partial(tokens_picture.draw_badge, key, size=36)) for key, name in _BADGES.items()
    ]


def _figures(tr: Translator, board: Board, tokens: Mapping[str, Token]) -> list[tuple[str, Sign]]:
    """Each figure's token, with the short label by which it can be typed."""
    names = {each.id: figures.name_of(tr, board.content, each.tag) for each in board.play.figures}
    labels = token_labels(board, names)
    return [
        (
            drawable(Face.BODY, f"{labels[each.id]}: {names[each.id]}", "?"),
            partial(tokens_picture.draw_token, size=_CELL, token=tokens[each.id]),
        )
        for each in board.placed
    ]


def _paint(tr: Translator, board: Board, tokens: Mapping[str, Token]) -> bytes:
    signs = [(tr(name), sign) for name, sign in _signs(board)] + _figures(tr, board, tokens)
    rows = -(-len(signs) // 2)
    canvas = sheet(_WIDTH, 2 * _MARGIN + rows * _PITCH)
    for index, (name, sign) in enumerate(signs):
        column, row = divmod(index, rows)
        x, y = _MARGIN + 36 + column * 370, _MARGIN + _PITCH // 2 + row * _PITCH
        sign(canvas, (x, y))
        canvas.text((x + 44, y), name, Face.BODY, 29, INK, width=290)
    return canvas.jpeg() if has_portraits(tokens) else canvas.png()


def legend_picture(tr: Translator, board: Board, portraits: Mapping[str, bytes]) -> Picture:
    tokens = tokens_picture.tokens_of(board, portraits)
    name = "legend.jpg" if has_portraits(tokens) else "legend.png"
    return Picture(name, tr("The map's legend"), partial(_paint, tr, board, tokens))
