"""A scenario's map before anybody is placed on it, for laying out a real table."""

from collections.abc import Callable
from functools import partial
from itertools import cycle
from typing import NamedTuple

from content.ad1666.deck_schema import Suit
from content.ad1666.map_schema import Map
from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content
from content.ad1666.squares import point_of
from content.translations import Translator
from render.ad1666.board.legend_picture import Sign, map_signs
from render.ad1666.board.marks import MARKS
from render.ad1666.board.terrain_picture import Frame
from render.ad1666.parchment import INK, RED, SUITS, VELLUM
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
    """The map with this id, or else the likeliest drawn one. A server's scenario may have none."""
    named = [each for each in content.maps_for(scenario.id) if each.id == wanted]
    return next(iter(named or drawn_maps(content, scenario)), None)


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


def _draw_number(number: int, canvas: Canvas, centre: Point, size: int) -> None:
    _draw_disc(canvas, centre, size)
    canvas.text(centre, str(number), Face.STENCIL, size * 2 // 3, INK, anchor="mm")


def _draw_suit(suit: Suit, canvas: Canvas, centre: Point, size: int) -> None:
    _draw_disc(canvas, centre, size)
    canvas.shape(SUITS[suit], centre, size * 3 // 5, RED if suit in ("hearts", "diamonds") else INK)


def _draw_disc(canvas: Canvas, centre: Point, size: int) -> None:
    canvas.shape(DISC, centre, size, INK)
    canvas.shape(DISC, centre, size * 6 // 7, VELLUM)


class _Place(NamedTuple):
    """Where a figure or an item of the scenario's own goes, and how to draw its sign at a size."""

    name: str
    squares: tuple[str, ...]
    draw: Callable[[Canvas, Point, int], None]


def _places(tr: Translator, board: Board) -> list[_Place]:
    """The figures and items that have no sign, because by post the bot places them itself."""
    scenario, cards = board.scenario, board.content.character
    names = {
        **{str(kind): tr(name) for kind, name in ITEMS.items()},
        **{role: tr.name(part.name) for role, part in scenario.parts.items() if part.name},
        **{key: tr.name(cards[key].name) for key in board.ground.plan.marks if key in cards},
    }
    # A map may serve several scenarios, and have marks that only one of them uses.
    wanted = (marks_known(scenario) & names.keys()) - MARKS.keys()
    marks = {key: squares for key, squares in board.ground.plan.marks.items() if key in wanted}
    by_suit = []
    if "place" in scenario.deeds and (key := scenario.neutrals[0]) in marks:
        # A card's suit chooses among this figure's squares, in the order that it does by post.
        pairs = zip(board.content.event_faces.suits, cycle(marks.pop(key)))
        by_suit = [_Place(names[key], (at,), partial(_draw_suit, suit)) for suit, at in pairs]
    return by_suit + [
        _Place(names[key], squares, partial(_draw_number, number))
        for number, (key, squares) in enumerate(marks.items(), 1)
    ]


def draw_places(canvas: Canvas, frame: Frame, tr: Translator, board: Board) -> None:
    """Mark the squares of the scenario's own figures and items, beside any sign there."""
    taken = {each for key in MARKS for each in board.ground.marked(key)}
    for _, squares, draw in _places(tr, board):
        for square in squares:
            (x, y), shift = frame.centre(point_of(square)), frame.cell // 4
            if square in taken:
                draw(canvas, (x + shift, y + shift), frame.cell * 2 // 3)
            else:
                draw(canvas, (x, y), frame.cell * 7 // 8)
        taken.update(squares)


def _in_legend(place: _Place, canvas: Canvas, centre: Point) -> None:
    place.draw(canvas, centre, 44)


def legend(tr: Translator, board: Board) -> list[tuple[str, Sign]]:
    """Every sign on the map, with its name. Where to place things comes first."""
    numbered = [(place.name, partial(_in_legend, place)) for place in _places(tr, board)]
    marks = {style.name for style in MARKS.values()}
    signs = sorted(map_signs(board), key=lambda each: each[0] not in marks)
    return [*numbered, *((tr(name), sign) for name, sign in signs)]
