"""Silhouettes drawn from simple strokes in a 100 by 100 box, smoothed and cached as masks."""

from cmath import rect
from collections.abc import Iterable, Sequence
from math import radians
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render.caches import MIB, cached_within, image_bytes

_OVERSAMPLING = 4


# A tuple, because shapes are hashed for every picture and a dataclass is slow at that.
class Stroke(NamedTuple):
    """One part of a shape, which adds to its silhouette or cuts from it."""

    kind: Literal["polygon", "curve", "oval", "box", "line"]
    numbers: tuple[float, ...]
    # A line's thickness, or the radius of a box's corners.
    size: float = 0
    erases: bool = False


Shape = tuple[Stroke, ...]


def polygon(*points: float) -> Stroke:
    return Stroke("polygon", points)


def mirrored(*points: float) -> Stroke:
    """A polygon from its left half, listed from top to bottom."""
    pairs = list(zip(points[::2], points[1::2], strict=True))
    return polygon(*points, *(n for x, y in reversed(pairs) for n in (100 - x, y)))


def oval(left: float, top: float, right: float, bottom: float) -> Stroke:
    return Stroke("oval", (left, top, right, bottom))


def disc(x: float, y: float, radius: float) -> Stroke:
    return oval(x - radius, y - radius, x + radius, y + radius)


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Stroke:
    return Stroke("box", (left, top, right, bottom), radius)


def line(thickness: float, *points: float) -> Stroke:
    return Stroke("line", points, thickness)


def smooth(outline: Stroke) -> Stroke:
    """A polygon with its corners rounded off. A corner that is listed twice stays sharp."""
    return outline._replace(kind="curve")


def curve(*points: float) -> Stroke:
    return smooth(polygon(*points))


def _points(numbers: Sequence[float]) -> list[complex]:
    return list(map(complex, numbers[::2], numbers[1::2]))


def _numbers(points: Iterable[complex]) -> tuple[float, ...]:
    return tuple(number for point in points for number in (point.real, point.imag))


def turned(degrees: float, *strokes: Stroke) -> Shape:
    """Polygons, curves, lines and discs, turned clockwise about the middle."""
    middle, turn = 50 + 50j, rect(1, radians(degrees))

    def moved(stroke: Stroke) -> Stroke:
        points = [middle + (point - middle) * turn for point in _points(stroke.numbers)]
        if stroke.kind == "oval":
            centre, radius = sum(points) / 2, (stroke.numbers[2] - stroke.numbers[0]) / 2
            points = [centre - radius * (1 + 1j), centre + radius * (1 + 1j)]
        return stroke._replace(numbers=_numbers(points))

    return tuple(map(moved, strokes))


def paired(*strokes: Stroke) -> Shape:
    """Polygons, curves and lines, and then their mirror images."""
    flipped = (
        each._replace(numbers=_numbers(100 - at.conjugate() for at in _points(each.numbers)))
        for each in strokes
    )
    return (*strokes, *flipped)


def cut(stroke: Stroke) -> Stroke:
    """The same stroke, erasing what is under it."""
    return stroke._replace(erases=True)


def _rounded_off(numbers: Sequence[float]) -> tuple[float, ...]:
    """Cut every corner of an outline, again and again, until it is a curve."""
    points = _points(numbers)
    for _ in range(3):
        sides = zip(points, [*points[1:], points[0]], strict=True)
        points = [one + (other - one) * share for one, other in sides for share in (0.25, 0.75)]
    return _numbers(points)


@cached_within(3 * MIB, image_bytes)
def mask(shape: Shape, size: int) -> Image.Image:
    """Draw a shape as a smooth greyscale mask of this size."""
    side = size * _OVERSAMPLING
    image = Image.new("L", (side, side))
    pen = ImageDraw.Draw(image)
    for stroke in shape:
        numbers = [number * side / 100 for number in stroke.numbers]
        extent, ink = round(stroke.size * side / 100), 0 if stroke.erases else 255
        if stroke.kind == "polygon":
            pen.polygon(numbers, fill=ink)
        elif stroke.kind == "curve":
            pen.polygon(_rounded_off(numbers), fill=ink)
        elif stroke.kind == "oval":
            pen.ellipse(numbers, fill=ink)
        elif stroke.kind == "box":
            pen.rounded_rectangle(numbers, extent, fill=ink)
        else:
            pen.line(numbers, fill=ink, width=extent, joint="curve")
    return image.reduce(_OVERSAMPLING)


DISC: Shape = (disc(50, 50, 49),)
HEART: Shape = (disc(29, 34, 25), disc(71, 34, 25), mirrored(50, 34, 10, 50.5, 50, 95))
SHIELD: Shape = (mirrored(50, 2, 32, 12, 10, 15, 11, 50, 24, 78, 50, 98),)
STAR: Shape = (mirrored(50, 2, 37, 35, 1, 37, 29, 60, 20, 96, 50, 76),)
POINTER: Shape = (polygon(15, 8, 92, 50, 15, 92),)
