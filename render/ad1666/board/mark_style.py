"""How a map's mark is named and drawn, and the shapes and colours that several share."""

from dataclasses import dataclass

from render.shapes import Shape, cut, line, oval, polygon

GREEN, PURPLE, YELLOW = "#2c6b35", "#6d3a86", "#ffe14d"
CORNERS: Shape = tuple(
    polygon(x, y, abs(x - 30), y, x, abs(y - 30)) for x in (0, 100) for y in (0, 100)
)

BARS: Shape = (
    *(line(9, x, 8, x, 92) for x in (20, 50, 80)),
    line(9, 4, 30, 96, 30),
    line(9, 4, 70, 96, 70),
)

MASK: Shape = (oval(0, 24, 100, 76), cut(oval(18, 40, 42, 58)), cut(oval(58, 40, 82, 58)))


@dataclass(frozen=True, slots=True)
class MarkStyle:
    """A mark's name, and the sign that is drawn on its squares."""

    # Untranslated.
    name: str
    shape: Shape
    colour: str
    # How much of its square's width it takes.
    share: float
    letter: str = ""
    # It lies on a dark disc, since its own colour is pale.
    is_on_disc: bool = False
    # The legend lists it after the other mechanics' marks.
    is_listed_last: bool = False
