"""Every mark that a map can show, with its name and its sign."""

from content.translations import N_
from render.ad1666.board.mark_style import CORNERS, GREEN, MASK, PURPLE, MarkStyle
from render.ad1666.characters import SIDES
from render.ad1666.mechanics import all_words
from render.ad1666.parchment import BLUE, INK, RED, SEPIA
from render.canvas import Canvas, Point
from render.fonts import Face
from render.shapes import DISC, STAR, Shape, box, cut, disc, line, polygon
from rules.ad1666.model.board import Board

_RING: Shape = (disc(50, 50, 49), cut(disc(50, 50, 38)))

_FRAME: Shape = (box(0, 0, 100, 100, 14), cut(box(11, 11, 89, 89, 6)))

_LOZENGE: Shape = (
    polygon(50, 0, 100, 50, 50, 100, 0, 50),
    cut(polygon(50, 16, 84, 50, 50, 84, 16, 50)),
)

# Inside its side's outline, so that the two sides' differ in more than colour.
_SHIELD = polygon(35, 34, 65, 34, 65, 54, 50, 72, 35, 54)

_WAY_OUT: Shape = (_FRAME[0], _FRAME[1], line(13, 26, 74, 62, 38), polygon(40, 22, 78, 22, 78, 60))

# In the legend's order.
MARKS = {
    "red": MarkStyle(N_("red starts"), _FRAME, RED, 0.62),
    "blue": MarkStyle(N_("blue starts"), _LOZENGE, BLUE, 0.8),
    "either": MarkStyle(N_("either side starts"), _RING, SEPIA, 0.62),
    "red-hero": MarkStyle(N_("a red hero starts"), (*_FRAME, _SHIELD), RED, 0.8),
    "blue-hero": MarkStyle(N_("a blue hero starts"), (*_LOZENGE, _SHIELD), BLUE, 0.98),
    "red-one": MarkStyle(N_("one red figure at most"), _FRAME, RED, 0.8, "1"),
    "blue-one": MarkStyle(N_("one blue figure at most"), _LOZENGE, BLUE, 0.98, "1"),
    "lockpick": MarkStyle(N_("for a lockpicker"), _RING, RED, 0.8, "L"),
    "inconspicuous": MarkStyle(N_("for the Inconspicuous"), MASK, RED, 0.8),
    "guard": MarkStyle(N_("guard"), _LOZENGE, BLUE, 0.98, "!"),
    "bearer": MarkStyle(N_("bearer"), STAR, BLUE, 0.7),
    "market": MarkStyle(N_("market"), _RING, GREEN, 0.3),
    "red-entry": MarkStyle(N_("red enters (P)"), _FRAME, RED, 0.8, "P"),
    "red-reserve": MarkStyle(N_("red's reserves enter"), _FRAME, RED, 0.8, "N"),
    "blue-entry": MarkStyle(N_("blue enters (P)"), _LOZENGE, BLUE, 0.98, "P"),
    "exit": MarkStyle(N_("way out"), _WAY_OUT, GREEN, 0.78),
    "doors": MarkStyle(N_("palace doors"), CORNERS, GREEN, 1),
    **all_words.MARKS,
    "passage-a": MarkStyle(N_("passage A"), _RING, PURPLE, 0.84, "A"),
    "passage-b": MarkStyle(N_("passage B"), _RING, PURPLE, 0.84, "B"),
}


def draw_mark(mark: str, canvas: Canvas, centre: Point, cell: int) -> None:
    style = MARKS[mark]
    if style.is_on_disc:
        canvas.shape(DISC, centre, round(cell * 0.86), INK)
    canvas.shape(style.shape, centre, round(cell * style.share), style.colour)
    if style.letter:
        ink = INK if style.is_on_disc else style.colour
        canvas.text(centre, style.letter, Face.STENCIL, cell // 2, ink, anchor="mm")


def marks_in_view(board: Board) -> dict[str, tuple[str, ...]]:
    """The marks to show now, with their squares.

    Starting squares matter only during the set-up, and some marks are used up.
    """
    ground, found = board.ground, {}
    starts = {"guard", "bearer", "lockpick", "inconspicuous", "either", "market"}
    for mark in (each for each in MARKS if each in ground.plan.marks):
        is_start = mark in starts or (mark.split("-")[0] in SIDES and not mark.endswith("entry"))
        is_entry = mark in SIDES and board.scenario.deployment.enters_at_start and mark == "red"
        if board.play.stage == "set_up" or not is_start or is_entry:
            found[mark] = tuple(board.state.marks_left.get(mark, ground.marked(mark)))
    if any(wave.optional for wave in board.scenario.waves):
        found["red-reserve"] = found.pop("red-entry", ())
    return {mark: squares for mark, squares in found.items() if squares}
