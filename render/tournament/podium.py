"""The picture of a finished tournament: three steps with cups, and the next places below."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from render.canvas import Canvas, Picture
from render.fonts import Face, drawable, fitted, wrapped
from render.markup import dotted, won_drawn_lost
from render.shapes import STAR, Shape, box, cut, disc, mirrored
from render.tournament.names import TournamentNames
from render.tournament.standings import points_text
from rules.tournament.standings import standings

_NIGHT, _STONE, _EDGE, _CHALK, _MIST = "#1c2230", "#2d3649", "#55627d", "#f5f1e6", "#b9c2d4"
_METALS = {1: "#e8bb4a", 2: "#cdd3dc", 3: "#d08f5a"}
_STEPS = {1: 230, 2: 192, 3: 156}
_CUP: Shape = (
    *(stroke for x in (20, 80) for stroke in (disc(x, 30, 18), cut(disc(x, 30, 11)))),
    mirrored(50, 6, 22, 6, 24, 34, 32, 52, 45, 62, 45, 74, 34, 84, 50, 84),
    box(26, 86, 74, 97, 2),
)
_WIDTH, _STEP_WIDTH, _FLOOR, _PITCH = 800, 248, 600, 50
# The first stands in the middle, the second to the left and the third to the right.
_CENTRES = (400, 146, 654)
_MOST_ROWS = 8
_NAME_SIZE, _LETTERS_A_LINE = 32, 18


@dataclass(frozen=True, slots=True)
class _Row:
    """One player's place. The painting worker is sent these, and not the whole tournament."""

    place: int
    name: str
    stand_in: str
    points: str
    record: str

    @property
    def drawn_name(self) -> str:
        """The name, unless the typeface lacks most of its letters."""
        drawn = drawable(Face.STRONG, self.name, "")
        kept, letters = (sum(map(str.isalnum, each)) for each in (drawn, self.name))
        return drawn if drawn and 2 * kept >= letters else self.stand_in


def _name_lines(name: str, width: int) -> list[str]:
    """A name on up to three lines. A word that is too long for one is broken."""
    parts = wrapped(Face.STRONG, name, _NAME_SIZE, width)
    if any(fitted(Face.STRONG, part, _NAME_SIZE, width)[0] != part for part in parts):
        parts = textwrap.wrap(name, _LETTERS_A_LINE)
    return [*parts[:2], " ".join(parts[2:])] if parts[2:] else parts


def _step(canvas: Canvas, x: int, row: _Row) -> None:
    """One step, as high as its place, so that players who share a place stand level."""
    metal, top, inner = _METALS[row.place], _FLOOR - _STEPS[row.place], _STEP_WIDTH - 16
    left, right = x - _STEP_WIDTH // 2, x + _STEP_WIDTH // 2
    canvas.box((left, top, right, _FLOOR), _STONE, _EDGE, radius=0)
    canvas.box((left, top, right, top + 8), metal, radius=0)
    canvas.text((x, top + 44), str(row.place), Face.STENCIL, 54, metal, anchor="mm")
    canvas.text((x, top + 96), row.points, Face.STENCIL, 28, _CHALK, anchor="mm", width=inner)
    canvas.text((x, top + 130), row.record, Face.STENCIL, 24, _MIST, anchor="mm", width=inner)
    parts = _name_lines(row.drawn_name, inner)
    y = top - 28 - 35 * (len(parts) - 1)
    for number, part in enumerate(parts):
        at = (x, y + 35 * number)
        canvas.text(at, part, Face.STRONG, _NAME_SIZE, _CHALK, anchor="mm", width=inner)
    size = 116 - 16 * row.place
    centre = y - 28 - size // 2
    canvas.shape(_CUP, (x, centre), size, metal)
    canvas.shape(STAR, (x, centre - size // 5), size // 3, _NIGHT)


def _paint(title: str, otherwise: str, subtitle: str, rows: Sequence[_Row]) -> bytes:
    others = rows[len(_CENTRES) :]
    canvas = Canvas(_WIDTH, _FLOOR + 24 + _PITCH * len(others) + (12 if others else 0), _NIGHT)
    title = drawable(Face.STRONG, title, otherwise)
    canvas.text((400, 48), title, Face.STRONG, 46, _CHALK, anchor="mm", width=750)
    subtitle = drawable(Face.BODY, subtitle, "")
    canvas.text((400, 96), subtitle, Face.BODY, 28, _MIST, anchor="mm", width=750)
    for x, row in zip(_CENTRES, rows, strict=False):
        _step(canvas, x, row)
    for number, row in enumerate(others):
        y = _FLOOR + 40 + _PITCH * number
        canvas.text((48, y), str(row.place), Face.STENCIL, 28, _MIST, anchor="mm")
        canvas.text((84, y), row.drawn_name, Face.STRONG, 30, _CHALK, width=420)
        score = dotted(row.points, row.record)
        canvas.text((776, y), score, Face.STENCIL, 25, _MIST, anchor="rm", width=260)
    return canvas.png()


def podium_picture(names: TournamentNames) -> Picture:
    tr = names.tr
    rows = [
        _Row(
            row.place,
            names.full[row.player],
            tr("(see the list)"),
            points_text(tr, row.points),
            won_drawn_lost(row.record),
        )
        for row in standings(names.state)[:_MOST_ROWS]
    ]
    alt = "\n".join(f"{row.place}. {dotted(row.name, row.points, row.record)}" for row in rows)
    paint = partial(_paint, names.title, tr("Tournament"), names.setting, rows)
    return Picture("podium.png", alt, paint)
