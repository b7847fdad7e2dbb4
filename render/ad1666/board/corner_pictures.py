"""The pictures for placing a board's corners: its outline, and numbered dots around one corner."""

from collections.abc import Callable
from functools import partial
from io import BytesIO

from PIL import Image

from content.translations import Translator
from render.ad1666.board.corners import Corners
from render.ad1666.parchment import GOLD, INK, PARCHMENT, RED, VELLUM
from render.canvas import Canvas, Picture, Point
from render.fonts import Face
from render.shapes import DISC

_WIDTH, _MARGIN, _TALLEST = 800, 48, 620
# At zoom 0 the dots cover the whole photo. Each further zoom covers the gaps around one dot.
CLOSEST_ZOOM = 3
_DOTS_ACROSS = 5


def dots(size: Point, around: Point, zoom: int) -> dict[int, Point]:
    """The places in a photo that a corner can be moved to, by their numbers."""
    gaps = _DOTS_ACROSS - 1
    if zoom:
        centre, steps = around, [max(max(size) / gaps ** (zoom + 1), 1)] * 2
    else:
        centre, steps = (size[0] // 2, size[1] // 2), [side / gaps for side in size]
    offsets = range(-gaps // 2, gaps // 2 + 1)
    places = (
        (centre[0] + round(x * steps[0]), centre[1] + round(y * steps[1]))
        for y in offsets
        for x in offsets
    )
    return dict(enumerate(places, 1))


def _showing(
    jpeg: bytes, points: list[Point], margin: int, tallest: int
) -> tuple[Canvas, Callable[[Point], Point]]:
    """A canvas with the part of a photo that holds these points, and where a point is on it."""
    xs, ys = zip(*points, strict=True)
    wide, high = max(max(xs) - min(xs), 1), max(max(ys) - min(ys), 1)
    scale = min((_WIDTH - 2 * margin) / wide, tallest / high)
    size = _WIDTH, round(high * scale) + 2 * margin
    left, top = min(xs) + (wide - _WIDTH / scale) / 2, min(ys) - margin / scale
    part, encoded = (left, top, left + size[0] / scale, top + size[1] / scale), BytesIO()
    with Image.open(BytesIO(jpeg), formats=["JPEG"]) as photo:
        photo.transform(
            size, Image.Transform.EXTENT, part, Image.Resampling.BILINEAR, fillcolor=PARCHMENT
        ).save(encoded, "JPEG", quality=95)
    canvas = Canvas(*size, PARCHMENT)
    canvas.photo(encoded.getvalue(), (0, 0, 1, 1), (0, 0, *size))
    return canvas, lambda at: (round((at[0] - left) * scale), round((at[1] - top) * scale))


def _dot(canvas: Canvas, at: Point, label: str, colour: str, towards: Point) -> None:
    """A dot, with its label to one side so that what is under the dot can be seen."""
    for size, fill in ((20, INK), (16, VELLUM), (11, colour)):
        canvas.shape(DISC, at, size, fill)
    x, y, half = at[0] + 30 * towards[0], at[1] + 28 * towards[1], 9 * len(label) + 6
    canvas.box((x - half, y - 18, x + half, y + 18), VELLUM, INK)
    canvas.text((x, y), label, Face.STENCIL, 30, colour, anchor="mm")


def _paint_outline(jpeg: bytes, size: Point, corners: Corners, labels: tuple[str, ...]) -> bytes:
    canvas, placed = _showing(jpeg, [(0, 0), size, *corners], _MARGIN + 16, _TALLEST)
    points = list(map(placed, corners))
    for colour, thickness in ((INK, 7), (GOLD, 3)):
        canvas.line([*points, points[0]], colour, thickness)
    middle_x, middle_y = (sum(each) / 4 for each in zip(*points, strict=True))
    for (x, y), label in zip(points, labels, strict=True):
        _dot(canvas, (x, y), label, RED, (1 if x > middle_x else -1, 1 if y > middle_y else -1))
    return canvas.jpeg()


def _paint_dots(jpeg: bytes, places: dict[int, Point], current: Point) -> bytes:
    canvas, placed = _showing(jpeg, list(places.values()), _MARGIN + 16, _WIDTH)
    for number, at in places.items():
        _dot(canvas, placed(at), str(number), RED if at == current else INK, (1, -1))
    return canvas.jpeg()


def outline_picture(
    tr: Translator, jpeg: bytes, size: Point, corners: Corners, labels: tuple[str, ...]
) -> Picture:
    alt = tr("Your photo, with the corners {corners} marked.", corners=", ".join(labels))
    return Picture("corners.jpg", alt, partial(_paint_outline, jpeg, size, corners, labels))


def dots_picture(tr: Translator, jpeg: bytes, places: dict[int, Point], current: Point) -> Picture:
    alt = tr("Your photo, with numbered dots in five rows of five.")
    return Picture("dots.jpg", alt, partial(_paint_dots, jpeg, places, current))
