"""The four corners of a board in a photo: whether they can be right, and straightening by them."""

from io import BytesIO
from math import dist, radians, sin

from PIL import Image

from render.canvas import Point
from rules.ad1666.reasons.board import PhotoCornerOutside, PhotoCornersClose, PhotoCornersCrossed
from rules.core.refusal import Reason

# In the photo's pixels, clockwise from the outer corner of the board's first square.
Corners = tuple[Point, ...]

_LONGEST_SIDE = 1400
# Shares of the photo's longer side. A corner that the photo just misses can still be judged.
_SHORTEST_EDGE, _MOST_OUTSIDE = 0.05, 0.1
_SHARPEST = sin(radians(10))


def whole(size: Point) -> Corners:
    """The corners of a photo that is cropped to its grid."""
    return (0, 0), (size[0], 0), size, (0, size[1])


def turned(corners: Corners) -> Corners:
    """The same corners, for a board that comes out a quarter turn clockwise."""
    return corners[-1], *corners[:-1]


def fault_in(corners: Corners, size: Point, labels: tuple[str, ...]) -> Reason | None:
    """Why no photo of a flat rectangle has these corners, which have these names."""
    margin = _MOST_OUTSIDE * max(size)
    for corner, label in zip(corners, labels, strict=True):
        if not all(-margin <= at <= side + margin for at, side in zip(corner, size, strict=True)):
            return PhotoCornerOutside(corner=label)
    for index in range(4):
        if dist(corners[index - 1], corners[index]) < _SHORTEST_EDGE * max(size):
            return PhotoCornersClose(one=labels[index - 1], other=labels[index])
    for index in range(4):
        a, b, c = corners[index - 1], corners[index], corners[(index + 1) % 4]
        turn = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
        if turn < _SHARPEST * dist(a, b) * dist(b, c):
            return PhotoCornersCrossed(corner=labels[index], order=", ".join(labels))
    return None


def _projection(corners: Corners, size: Point) -> tuple[float, ...]:
    """Pillow's eight coefficients that take a rectangle of this size to these corners."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
    # Both are zero for a parallelogram, which has no perspective.
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    across = (skew_x * (y3 - y2) - skew_y * (x3 - x2)) / area
    down = (skew_y * (x1 - x2) - skew_x * (y1 - y2)) / area
    wide, high = size
    return (
        *((x1 - x0 + across * x1) / wide, (x3 - x0 + down * x3) / high, x0),
        *((y1 - y0 + across * y1) / wide, (y3 - y0 + down * y3) / high, y0),
        *(across / wide, down / high),
    )


def straightened(jpeg: bytes, corners: Corners, columns: int, rows: int) -> bytes:
    """The board as seen from straight above, cut to its grid. The corners must have no fault."""
    counts = (rows, columns, rows, columns)
    sharpest = max(dist(corners[n - 1], corners[n]) / count for n, count in enumerate(counts))
    cell = max(min(round(sharpest), _LONGEST_SIDE // max(columns, rows)), 1)
    size, encoded = (cell * columns, cell * rows), BytesIO()
    with Image.open(BytesIO(jpeg), formats=["JPEG"]) as photo:
        photo.transform(
            size,
            Image.Transform.PERSPECTIVE,
            _projection(corners, size),
            Image.Resampling.BICUBIC,
            fillcolor="white",
        ).save(encoded, "JPEG", quality=85)
    return encoded.getvalue()
