"""A scenario's map before anybody is placed on it, for laying out a real table."""

from functools import partial

from content.ad1666.map_schema import Map
from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content
from content.ad1666.squares import point_of
from content.translations import Translator
from render.ad1666.board.legend_picture import Sign, map_signs
from render.ad1666.board.marks import MARKS
from render.ad1666.board.terrain_picture import Frame
from render.ad1666.parchment import INK, VELLUM
from render.ad1666.scenario.figures import ITEMS
from render.canvas import Canvas, Point
from render.fonts import Face
from render.markup import one_line
from render.shapes import DISC
from rules.ad1666.board.map_check import marks_known
from rules.ad1666.board.starting_board import bare_board
from rules.ad1666.model.board import Board


def drawn_maps(content: Ad1666Content, scenario: Scenario) -> list[Map]:
    """A scenario's maps that have walls and marks, the server's newest first and ours last."""
    return [each for each in reversed(content.maps_for(scenario.id)) if not each.plan.is_free]


def map_to_set_up(content: Ad1666Content, scenario: Scenario, wanted: str = "") -> Map | None:
    """The drawn map with this id, or else the likeliest. A server's own scenario may have none."""
    maps = drawn_maps(content, scenario)
    return min(maps, key=lambda each: each.id != wanted, default=None)


def empty_board(content: Ad1666Content, scenario: Scenario, game_map: Map) -> Board:
    return bare_board(content, game_map.model_copy(update={"scenarios": (scenario.id,)}))


def caption(tr: Translator, game_map: Map) -> str:
    """A map's name, and whose it is. It is not markdown."""
    name = one_line(tr.name(game_map.name))
    if game_map.is_house("grid"):
        return tr("{name}: a house map, not the publisher's.", name=name)
    return tr("{name}: this server's own map.", name=name)


def whole_frame(board: Board, origin: Point, width: int, height: int, largest_cell: int) -> Frame:
    """The frame of all the board, with the largest squares that fit."""
    columns, rows = board.ground.extent
    cell = min(width // len(columns), height // len(rows), largest_cell)
    return Frame(columns, rows, origin, cell)


def _places(tr: Translator, board: Board) -> list[tuple[str, tuple[str, ...]]]:
    """The figures and items that have no sign, because by post the bot places them itself."""
    scenario, cards = board.scenario, board.content.character
    names = {
        **{str(kind): tr(name) for kind, name in ITEMS.items()},
        **{role: tr.name(part.name) for role, part in scenario.parts.items() if part.name},
        **{key: tr.name(cards[key].name) for key in board.ground.plan.marks if key in cards},
    }
    # A map may serve several scenarios, and have marks that only one of them uses.
    wanted = (marks_known(scenario) & names.keys()) - MARKS.keys()
    marks = board.ground.plan.marks.items()
    return [(names[key], squares) for key, squares in marks if key in wanted]


def _draw_number(number: int, canvas: Canvas, centre: Point, size: int) -> None:
    canvas.shape(DISC, centre, size, INK)
    canvas.shape(DISC, centre, size * 6 // 7, VELLUM)
    canvas.text(centre, str(number), Face.STENCIL, size * 2 // 3, INK, anchor="mm")


def draw_places(canvas: Canvas, frame: Frame, tr: Translator, board: Board) -> None:
    """Number the squares of the scenario's own figures and items, beside any sign there."""
    taken = {each for key in MARKS for each in board.ground.marked(key)}
    for number, (_, squares) in enumerate(_places(tr, board), 1):
        for square in squares:
            (x, y), shift = frame.centre(point_of(square)), frame.cell // 4
            if square in taken:
                _draw_number(number, canvas, (x + shift, y + shift), frame.cell * 2 // 3)
            else:
                _draw_number(number, canvas, (x, y), frame.cell * 7 // 8)
        taken.update(squares)


def legend(tr: Translator, board: Board) -> list[tuple[str, Sign]]:
    """Every sign on the map, with its name. Where to place things comes first."""
    numbered = [
        (name, partial(_draw_number, number, size=44))
        for number, (name, _) in enumerate(_places(tr, board), 1)
    ]
    marks = {style.name for style in MARKS.values()}
    signs = sorted(map_signs(board), key=lambda each: each[0] not in marks)
    return [*numbered, *((tr(name), sign) for name, sign in signs)]
