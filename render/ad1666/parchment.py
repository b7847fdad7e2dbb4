"""The ink and parchment look of Anno Domini 1666."""

from collections.abc import Iterable

from content.ad1666.deck_schema import Suit
from render.canvas import Canvas, Point
from render.fonts import Face
from render.shapes import DISC, HEART, SHIELD, Shape, disc, mirrored

PARCHMENT, VELLUM, INK, SEPIA = "#ead9b0", "#f8efd6", "#2e2014", "#7a5c34"
RED, BLUE, GOLD, SILVER = "#9b2320", "#23467f", "#e2b33c", "#cfd2d4"

_STEM = mirrored(50, 50, 46, 78, 34, 97)
SUITS: dict[Suit, Shape] = {
    "clubs": (disc(50, 25, 22), disc(25, 58, 22), disc(75, 58, 22), disc(50, 50, 14), _STEM),
    "diamonds": (mirrored(50, 1, 13, 50, 50, 99),),
    "hearts": HEART,
    "spades": (disc(29, 60, 22), disc(71, 60, 22), mirrored(50, 2, 13, 45, 50, 66), _STEM),
}


def sheet(width: int, height: int, colours: Iterable[str] = ()) -> Canvas:
    """A page with a double rule around it."""
    canvas = Canvas(width, height, PARCHMENT, colours)
    canvas.box((6, 6, width - 7, height - 7), outline=INK, thickness=3, radius=0)
    canvas.box((13, 13, width - 14, height - 14), outline=SEPIA, thickness=1, radius=0)
    return canvas


def ornament(canvas: Canvas, y: int, reach: int) -> None:
    """A centred rule with a lozenge in it."""
    centre = canvas.width // 2
    canvas.line([(centre - reach, y), (centre - 16, y)], SEPIA)
    canvas.line([(centre + 16, y), (centre + reach, y)], SEPIA)
    canvas.shape(SUITS["diamonds"], (centre, y), 16, SEPIA)


def coin(canvas: Canvas, centre: Point, rank: str, label: str = "") -> None:
    """A hero has a gold shield and a commoner a silver disc."""
    shape, metal = (SHIELD, GOLD) if rank == "hero" else (DISC, SILVER)
    size = 42 if rank == "hero" else 38
    canvas.shape(shape, centre, size, INK)
    canvas.shape(shape, centre, size - 4, metal)
    if label:
        canvas.text((centre[0], centre[1] - 2), label, Face.STENCIL, 22, INK, anchor="mm")
