"""One square of a field. Each is drawn once, and kept for any picture that has it again."""

from itertools import compress
from typing import NamedTuple

from render.canvas import Canvas, Point
from render.fonts import Face
from render.imperium.emblems import SILENCED, STUNNED, emblem
from render.imperium.palette import FADED, GOLD, GRID, INK, MAP, ORANGE, PAPER, RED
from render.shapes import DISC, SHIELD

_TOKENS = ((SHIELD, GOLD), (STUNNED, ORANGE), (SILENCED, PAPER))


class UnitLook(NamedTuple):
    """All that a unit's square shows."""

    card: str
    # None where there is no room for it.
    name: str | None
    colour: str
    size: int
    # What its cards say, or None for a spy, and what it would deal now.
    attack: int | None
    dealt: int
    # Whether it is shielded, stunned and silenced.
    tokens: tuple[bool, bool, bool]

    @property
    def is_spy(self) -> bool:
        return self.attack is None

    @property
    def ink(self) -> str:
        """A spy is drawn light on dark, so that it stands out by more than its colour."""
        return PAPER if self.is_spy else self.colour


def empty_square(label: str, size: Point) -> Canvas:
    width, height = size
    canvas = Canvas(width + 1, height + 1, MAP)
    canvas.box((0, 0, width, height), outline=GRID, thickness=3)
    canvas.text((width // 2, height // 2), label, Face.STENCIL, 28, FADED, anchor="mm")
    return canvas


def unit_square(look: UnitLook, size: Point, gap: int, badge: int) -> Canvas:
    """A unit's square with the gap after it, into which its emblem may reach."""
    (width, bottom), has_name = size, look.name is not None
    canvas, centre = Canvas(width + gap, bottom + gap, MAP), width // 2
    canvas.box((0, 0, width, bottom), look.colour if look.is_spy else PAPER, look.colour, 3)
    if look.name is not None:
        canvas.box((0, bottom - 34, width, bottom), look.colour)
        at = centre, bottom - 18
        canvas.text(at, look.name, Face.STENCIL, 26, PAPER, anchor="mm", width=width - 12)
        bottom -= 34
    shift = 0 if has_name or look.is_spy else 7
    middle = centre - shift, bottom // 2 + shift
    canvas.shape(emblem(look.card), middle, min(bottom - 10, width - 24), look.ink)
    if look.size > 1:
        canvas.text((6, bottom - 20 if has_name else 18), f"×{look.size}", Face.STENCIL, 28, INK)
    _tokens(canvas, look, (width, bottom), badge - 8)
    if not look.is_spy:
        _attack_badge(canvas, look, width, badge)
    return canvas


def _tokens(canvas: Canvas, look: UnitLook, corner: Point, size: int) -> None:
    for number, (shape, colour) in enumerate(compress(_TOKENS, look.tokens)):
        centre = (corner[0] - size // 2 - 4 - number * size, corner[1] - size // 2 - 4)
        canvas.shape(DISC if shape is not SHIELD else SHIELD, centre, size, INK)
        canvas.shape(shape, centre, size - 8, colour)


def _attack_badge(canvas: Canvas, look: UnitLook, right: int, size: int) -> None:
    """Draw a troop's attack: filled while it can attack, and struck through otherwise."""
    x, y, reach = right - size // 2 - 3, size // 2 + 3, size * 2 // 5
    canvas.shape(DISC, (x, y), size, RED if look.dealt else GRID)
    shown, ink = str(look.dealt or look.attack), PAPER if look.dealt else INK
    canvas.text((x, y), shown, Face.STENCIL, 26, ink, anchor="mm", width=size - 2)
    if not look.dealt:
        canvas.line([(x - reach, y + reach), (x + reach, y - reach)], RED, 3)
