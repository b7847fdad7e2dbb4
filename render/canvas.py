"""A picture being drawn.

Pictures are 800 pixels wide, or near it, and a phone shows them at 400: no text is set under 22.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from typing import Any

from PIL import Image

from render.caches import MIB, cached_within, image_bytes
from render.fonts import Face
from render.lettering import lettering
from render.markup import house_mark, house_marks
from render.pens import Colours, PalettePen, Pen
from render.png import encoded_jpeg, encoded_png
from render.shapes import Shape, mask

Box = tuple[int, int, int, int]
Point = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture that is yet to be drawn.

    `draw` runs in a worker process, so it must pickle: a `partial` of a module's function, and
    never a lambda.
    """

    filename: str
    alt_text: str
    draw: Callable[[], bytes]
    # All that it shows, in markdown, for where it cannot be uploaded. See `Presenter.text_form`.
    text_form: str = ""
    has_house_marks: bool = field(default_factory=lambda: bool(house_mark()))
    # What `painted` gave, if that has been asked for ahead of sending.
    file: bytes | None = None

    def painted(self) -> bytes:
        """Draw it, with house marks only if they were on where it was made."""
        with house_marks(shown=self.has_house_marks):
            return self.draw()


# Something to do with a pen, and its arguments.
_Mark = tuple[Callable[..., None], tuple[Hashable, ...]]
# A size, a background and the marks on it.
_Drawing = tuple[Point, str, tuple[_Mark, ...]]
_MARK_BYTES = 300
_MOST_PIXELS_KEPT = 2_500_000


def _box(
    pen: Pen, box: Box, radius: int, fill: str | None, outline: str | None, thickness: int
) -> None:
    if radius:
        pen.rounded_rectangle(box, radius, pen.ink_for(fill), pen.ink_for(outline), thickness)
    else:
        pen.rectangle(box, pen.ink_for(fill), pen.ink_for(outline), thickness)


def _line(pen: Pen, points: tuple[Point, ...], colour: str, thickness: int) -> None:
    pen.line(points, pen.ink_for(colour), thickness, joint="curve")


def _shape(pen: Pen, shape: Shape, corner: Point, size: int, colour: str) -> None:
    pen.blend(mask(shape, size), corner, colour)


def _tint(pen: Pen, box: Box, colour: str, share: float) -> None:
    pen.tint(box, colour, share)


def _stamp(pen: Pen, other: "Canvas", corner: Point) -> None:
    _piece(pen, other._drawing(), corner)


def _piece(pen: Pen, drawing: _Drawing, corner: Point) -> None:
    pen.copy(_painted_piece(drawing, pen.colours), corner)


def _scaled(jpeg: bytes, size: Point, part: tuple[float, ...] = (0, 0, 1, 1)) -> Image.Image:
    with Image.open(BytesIO(jpeg), formats=["JPEG"]) as photo:
        wide, high = photo.size
        piece = (part[0] * wide, part[1] * high, part[2] * wide, part[3] * high)
        return photo.resize(size, Image.Resampling.BILINEAR, piece).convert("RGB")


def _photo_bytes(kept: tuple[Image.Image, int]) -> int:
    return image_bytes(kept[0]) + kept[1]


@cached_within(12 * MIB, _photo_bytes)
def _whole_photo(jpeg: bytes, size: Point) -> tuple[Image.Image, int]:
    """A photo at one scale, for any part of it, and the size of the file that the cache holds."""
    return _scaled(jpeg, size), len(jpeg)


def _photo(pen: Pen, jpeg: bytes, part: tuple[float, ...], box: Box) -> None:
    wide, high = box[2] - box[0], box[3] - box[1]
    whole = round(wide / (part[2] - part[0])), round(high / (part[3] - part[1]))
    if whole[0] * whole[1] > _MOST_PIXELS_KEPT:
        pen.copy(_scaled(jpeg, (wide, high), part), box[:2])
        return
    x, y = round(part[0] * whole[0]), round(part[1] * whole[1])
    pen.copy(_whole_photo(jpeg, whole)[0].crop((x, y, x + wide, y + high)), box[:2])


def _text(pen: Pen, colour: str, corner: Point, line: tuple[Any, ...]) -> None:
    pen.blend(lettering(*line).mask, corner, colour)


def _painted(drawing: _Drawing, colours: Colours | None) -> Image.Image:
    """Paint in the palette of these colours, or with none, in full colour."""
    size, background, marks = drawing
    pen = PalettePen(size, background, colours) if colours else Pen(size, background)
    for paint, arguments in marks:
        paint(pen, *arguments)
    return pen.image


@cached_within(4 * MIB, image_bytes)
def _painted_piece(drawing: _Drawing, colours: Colours | None) -> Image.Image:
    return _painted(drawing, colours)


def _layout_bytes(canvas: "Canvas") -> int:
    return _MARK_BYTES * len(canvas._marks)


@cached_within(2 * MIB, _layout_bytes)
def _laid_out(draw: Callable[..., "Canvas"], arguments: tuple[Hashable, ...]) -> "Canvas":
    return draw(*arguments)


@cached_within(9 * MIB, image_bytes)
def _painted_layer(
    draw: Callable[..., "Canvas"], arguments: tuple[Hashable, ...], colours: Colours | None
) -> Image.Image:
    return _painted(_laid_out(draw, arguments)._drawing(), colours)


def _layer(
    pen: Pen,
    draw: Callable[..., "Canvas"],
    arguments: tuple[Hashable, ...],
    corner: Point,
    within: Shape,
) -> None:
    if within:
        image = _painted_layer(draw, arguments, None)
        pen.copy_through(mask(within, image.width), image, corner)
    else:
        pen.copy(_painted_layer(draw, arguments, pen.colours), corner)


def _png_bytes(kept: tuple[bytes, int]) -> int:
    png, mark_count = kept
    return len(png) + _MARK_BYTES * mark_count


# Common hands recur, and a panel shows the same board for each step of a move.
@cached_within(6 * MIB, _png_bytes)
def _png(drawing: _Drawing, colours: Colours, mark_count: int) -> tuple[bytes, int]:
    """The file, and the number of marks that the cache holds with it."""
    return encoded_png(_painted(drawing, colours)), mark_count


class Canvas:
    """A picture being drawn. It lists its marks and paints last, so a repeat is painted once.

    Pictures in the same colours share a palette, which saves time. A family of pictures can name
    all of its `colours` for that. Any other colour is added as it is used.
    """

    def __init__(
        self, width: int, height: int, background: str, colours: Iterable[str] = ()
    ) -> None:
        self.width, self.height, self._background = width, height, background
        self._colours: set[str | None] = {background, *colours}
        self._marks: list[_Mark] = []
        self._marks_in_pieces = 0
        self._layers: set[Hashable] = set()
        # The corner of the piece that is being drawn, from which its marks are measured.
        self._left = self._top = 0

    @contextmanager
    def piece(self, box: Box) -> Iterator[None]:
        """Keep what is drawn inside for any picture that has it again, such as a card's face.

        The piece is cut off at the box, and covers it with the background.
        """
        left, top, right, bottom = self._moved(box)
        outside = self._marks, self._left, self._top
        self._marks, self._left, self._top = [], box[0], box[1]
        yield
        drawing = (right - left, bottom - top), self._background, tuple(self._marks)
        self._marks_in_pieces += len(self._marks)
        self._marks, self._left, self._top = outside
        self._marks.append((_piece, (drawing, (left, top))))

    def _moved(self, box: Box) -> Box:
        return box[0] - self._left, box[1] - self._top, box[2] - self._left, box[3] - self._top

    def box(
        self,
        box: Box,
        fill: str | None = None,
        outline: str | None = None,
        thickness: int = 2,
        radius: int = 8,
    ) -> None:
        self._colours.update((fill, outline))
        self._marks.append((_box, (self._moved(box), radius, fill, outline, thickness)))

    def tint(self, box: Box, colour: str, share: float) -> None:
        """Wash a box with a share of a colour, through which what is under it still shows."""
        self._colours.add(colour)
        self._marks.append((_tint, (self._moved(box), colour, share)))

    def line(self, points: list[Point], colour: str, thickness: int = 2) -> None:
        self._colours.add(colour)
        moved = tuple((x - self._left, y - self._top) for x, y in points)
        self._marks.append((_line, (moved, colour, thickness)))

    def shape(self, shape: Shape, centre: Point, size: int, colour: str) -> None:
        self._colours.add(colour)
        corner = (centre[0] - size // 2 - self._left, centre[1] - size // 2 - self._top)
        self._marks.append((_shape, (shape, corner, size, colour)))

    def stamp(self, other: "Canvas", corner: Point) -> None:
        """Copy another canvas, which must be finished, onto this one."""
        self._colours |= other._colours
        self._marks.append((_stamp, (other, (corner[0] - self._left, corner[1] - self._top))))

    def layer(
        self, corner: Point, draw: Callable[..., "Canvas"], *arguments: Hashable, within: Shape = ()
    ) -> None:
        """Copy the canvas that `draw` makes of these arguments, such as a map, onto this one.

        Unlike a piece, it is not even laid out again for a later picture. A square one can be
        cut to the shape that it lies `within`.
        """
        if (draw, arguments) not in self._layers:
            self._layers.add((draw, arguments))
            self._colours |= _laid_out(draw, arguments)._colours
        moved = corner[0] - self._left, corner[1] - self._top
        self._marks.append((_layer, (draw, arguments, moved, within)))

    def photo(self, jpeg: bytes, part: tuple[float, ...], box: Box) -> None:
        """Fill a box with a piece of a photo. `part` is that piece, in fractions of its size."""
        self._marks.append((_photo, (jpeg, part, self._moved(box))))

    def text(
        self,
        at: Point,
        text: str,
        face: Face,
        size: int,
        colour: str,
        *,
        anchor: str = "lm",
        width: int | None = None,
    ) -> int:
        """Write one line, fitted to `width`, and return how wide it came out."""
        if not text:
            return 0
        line = (text, face, size, width or self.width, anchor)
        letters, left, top = lettering(*line)
        self._colours.add(colour)
        corner = (at[0] + left - self._left, at[1] + top - self._top)
        self._marks.append((_text, (colour, corner, line)))
        return letters.width

    def _drawing(self) -> _Drawing:
        return (self.width, self.height), self._background, tuple(self._marks)

    @cached_property
    def image(self) -> Image.Image:
        return _painted(self._drawing(), None)

    def png(self) -> bytes:
        colours = frozenset(filter(None, self._colours))
        return _png(self._drawing(), colours, len(self._marks) + self._marks_in_pieces)[0]

    def jpeg(self) -> bytes:
        return encoded_jpeg(self.image)
