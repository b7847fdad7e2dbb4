"""A first guess at a board's corners: the outline of the largest thing that is not the table."""

from collections.abc import Sequence
from functools import reduce
from io import BytesIO
from itertools import chain, pairwise
from math import dist
from statistics import median

from PIL import Image, ImageChops, ImageFilter

from render.ad1666.board import photo
from render.ad1666.board.corners import Corners, fault_in, whole
from render.canvas import Point

_Spot = tuple[float, float]

# The photo is searched at this size, and the table's colours are those of a rim this wide.
_SIDE, _RIM = 256, 4
_TABLE_COLOURS, _RAREST = 12, 0.015
# How far a colour is from the table's, out of 255, before it is something else.
_DIFFERENT = 26
# A board covers this much of the photo, and this much of the four-sided outline around it.
_LEAST_SHARE, _LEAST_FILLED = 0.12, 0.5


def _off_the_table(small: Image.Image) -> Image.Image:
    """A mask of whatever has none of the colours that are common around the photo's rim."""
    rim = Image.new("RGB", (2 * sum(small.size), _RIM))
    left = 0
    for turn in (0, 90, 180, 270):
        side = small.rotate(turn, expand=True)
        rim.paste(side, (left, 0))
        left += side.width
    found = rim.quantize(_TABLE_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3).convert("RGB")
    common = [c for count, c in found.getcolors() or () if count >= _RAREST * left * _RIM]
    gaps = (ImageChops.difference(small, Image.new("RGB", small.size, each)) for each in common)
    nearest = reduce(ImageChops.darker, (reduce(ImageChops.lighter, gap.split()) for gap in gaps))
    mask = nearest.point(lambda gap: 255 * (gap > _DIFFERENT))
    # Closing the gaps joins squares that a line of the table's colour divides.
    return mask.filter(ImageFilter.MaxFilter(3)).filter(ImageFilter.MinFilter(3))


def _largest_patch(mask: Image.Image) -> list[Point]:
    unseen = {divmod(at, mask.width)[::-1] for at, is_on in enumerate(mask.tobytes()) if is_on}
    largest: list[Point] = []
    while len(unseen) > len(largest):
        patch = [unseen.pop()]
        for x, y in patch:
            beside = unseen.intersection(((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
            unseen -= beside
            patch += beside
        largest = max(largest, patch, key=len)
    return largest


def _outline(patch: list[Point]) -> list[_Spot]:
    """The outer ends of each of the patch's rows and columns."""
    rows, columns = dict[int, list[int]](), dict[int, list[int]]()
    for x, y in patch:
        rows.setdefault(y, []).append(x)
        columns.setdefault(x, []).append(y)
    return [
        *((x, y + 0.5) for y, xs in rows.items() for x in (min(xs), max(xs) + 1)),
        *((x + 0.5, y) for x, ys in columns.items() for y in (min(ys), max(ys) + 1)),
    ]


def _area(a: _Spot, b: _Spot, c: _Spot) -> float:
    """A triangle's area, which is positive if its corners go clockwise."""
    return ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2


def _farthest_from(a: _Spot, b: _Spot, outline: list[_Spot]) -> tuple[_Spot, _Spot]:
    """The points that are farthest to the left and to the right of the way from `a` to `b`."""
    ordered = sorted(outline, key=lambda spot: _area(a, b, spot))
    return ordered[0], ordered[-1]


def _widest_four(outline: list[_Spot]) -> list[_Spot]:
    """Four points of the outline, clockwise, of which none can be moved to enclose more."""
    first = max(outline, key=lambda spot: dist(spot, outline[0]))
    third = max(outline, key=lambda spot: dist(spot, first))
    for _ in range(3):
        second, fourth = _farthest_from(first, third, outline)
        third, first = _farthest_from(second, fourth, outline)
    return [first, second, third, fourth]


def _edge(a: _Spot, b: _Spot, outline: list[_Spot]) -> tuple[_Spot, _Spot]:
    """The line that the outline follows from near `a` to near `b`.

    It goes by medians, so a worn corner or a figure that juts out does not tilt it.
    """
    (dx, dy), square = (b[0] - a[0], b[1] - a[1]), max(dist(a, b) ** 2, 1)
    # Each point's place along the edge and off it, in lengths of the edge.
    places = [
        (((x - a[0]) * dx + (y - a[1]) * dy) / square, 2 * _area(a, b, (x, y)) / square)
        for x, y in outline
    ]
    ends = []
    for start, end in ((0.05, a), (0.6, b)):
        near = [each for each in places if start < each[0] < start + 0.35 and abs(each[1]) < 0.1]
        if near:
            along, off = map(median, zip(*near, strict=True))
        ends.append((a[0] + along * dx - off * dy, a[1] + along * dy + off * dx) if near else end)
    return ends[0], ends[1]


def _crossing(one: Sequence[_Spot], other: Sequence[_Spot]) -> _Spot:
    (a, b), (before, after) = one, (_area(other[0], other[1], end) for end in one)
    share = before / (before - after) if before != after else 1
    return a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])


def _is_cropped(found: Corners, size: Point, columns: int, rows: int) -> bool:
    """Whether what was found is only a room, on a board that fills the photo."""
    slants = (min(abs(x - u), abs(y - v)) for (x, y), (u, v) in pairwise([*found, found[0]]))
    has_the_shape = abs(size[0] * rows / (size[1] * columns) - 1) < 0.04
    return has_the_shape and max(slants) < 0.01 * max(size)


def _guess(taken: Image.Image, columns: int, rows: int) -> Corners:
    """Where the board seems to be. If none stands out, that is the whole photo."""
    size, small = taken.size, taken.convert("RGB")
    small.thumbnail((_SIDE, _SIDE))
    if min(small.size) <= 4 * _RIM:
        return whole(size)
    patch = _largest_patch(_off_the_table(small.filter(ImageFilter.MedianFilter(3))))
    if not patch:
        return whole(size)
    outline = sorted(_outline(patch))
    rough = _widest_four(outline)
    edges = [_edge(rough[n - 1], rough[n], outline) for n in range(4)]
    spots = [_crossing(edges[n - 1], edges[n]) for n in range(4)]
    area = _area(*spots[:3]) + _area(spots[2], spots[3], spots[0])
    first = spots.index(min(spots, key=sum))
    found = tuple(
        (round(x * size[0] / small.width), round(y * size[1] / small.height))
        for x, y in chain(spots[first:], spots[:first])
    )
    is_a_board = _LEAST_SHARE * small.width * small.height <= area <= len(patch) / _LEAST_FILLED
    is_possible = is_a_board and not fault_in(found, size, ("",) * 4)
    return found if is_possible and not _is_cropped(found, size, columns, rows) else whole(size)


def read_board(raw: bytes, columns: int, rows: int) -> tuple[bytes, Point, Corners]:
    """A worker's job: an uploaded photo made upright and small, its size, and the guess."""
    jpeg = photo.prepared(raw)
    with Image.open(BytesIO(jpeg), formats=["JPEG"]) as taken:
        return jpeg, taken.size, _guess(taken, columns, rows)
