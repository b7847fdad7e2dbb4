"""A picture being drawn.

Pictures are 800 pixels wide, or near it, and a phone shows them at 400: no text is set under 22.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from io import BytesIO
from typing import Any

from PIL import Image, ImageDraw

from render.fonts import Face, fitted, font
from render.markup import house_mark, house_marks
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

    def painted(self) -> bytes:
        """Draw it, with house marks only if they were on where it was made."""
        with house_marks(shown=self.has_house_marks):
            return self.draw()


@lru_cache(maxsize=2048)
def _lettering(
    text: str, face: Face, size: int, width: int, anchor: str
) -> tuple[Image.Image, Box]:
    text, size = fitted(face, text, size, width)
    typeface = font(face, size)
    left, top, right, bottom = map(round, typeface.getbbox(text, anchor=anchor))
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), text, fill=255, font=typeface, anchor=anchor)
    return image, (left, top, right, bottom)


# Something to do to an image, and its arguments.
_Mark = tuple[Callable[..., None], tuple[Hashable, ...]]


def _box(image: Image.Image, *arguments: Any) -> None:
    ImageDraw.Draw(image).rounded_rectangle(*arguments)


def _line(image: Image.Image, points: tuple[Point, ...], colour: str, thickness: int) -> None:
    ImageDraw.Draw(image).line(points, colour, thickness, joint="curve")


def _shape(image: Image.Image, shape: Shape, corner: Point, size: int, colour: str) -> None:
    image.paste(colour, corner, mask(shape, size))


def _stamp(image: Image.Image, other: "Canvas", corner: Point) -> None:
    image.paste(other.image, corner)


def _photo(image: Image.Image, jpeg: bytes, part: tuple[float, ...], box: Box) -> None:
    with Image.open(BytesIO(jpeg), formats=["JPEG"]) as photo:
        (wide, high), size = photo.size, (box[2] - box[0], box[3] - box[1])
        piece = (part[0] * wide, part[1] * high, part[2] * wide, part[3] * high)
        image.paste(photo.resize(size, Image.Resampling.BILINEAR, piece), box[:2])


def _text(image: Image.Image, colour: str, corner: Point, lettering: tuple[Any, ...]) -> None:
    image.paste(colour, corner, _lettering(*lettering)[0])


def _painted(size: Point, background: str, marks: Iterable[_Mark]) -> Image.Image:
    image = Image.new("RGB", size, background)
    for paint, arguments in marks:
        paint(image, *arguments)
    return image


# Common hands recur, and a panel shows the same board for each step of a move.
@lru_cache(maxsize=64)
def _png(size: Point, background: str, marks: tuple[_Mark, ...]) -> bytes:
    image, encoded = _painted(size, background, marks), BytesIO()
    # Flat colours survive a palette, which makes the file a third of the size. Choosing it from a
    # sample, and compressing lightly, more than halves the time.
    sample = image.resize((size[0] // 3, size[1] // 3), Image.Resampling.NEAREST)
    palette = sample.quantize(method=Image.Quantize.FASTOCTREE)
    image.quantize(palette=palette, dither=Image.Dither.NONE).save(encoded, "PNG", compress_level=3)
    return encoded.getvalue()


class Canvas:
    """A picture being drawn. It lists its marks and paints last, so a repeat is painted once."""

    def __init__(self, width: int, height: int, background: str) -> None:
        self.width, self.height, self._background = width, height, background
        self._marks: list[_Mark] = []

    def box(
        self,
        box: Box,
        fill: str | None = None,
        outline: str | None = None,
        thickness: int = 2,
        radius: int = 8,
    ) -> None:
        self._marks.append((_box, (box, radius, fill, outline, thickness)))

    def line(self, points: list[Point], colour: str, thickness: int = 2) -> None:
        self._marks.append((_line, (tuple(points), colour, thickness)))

    def shape(self, shape: Shape, centre: Point, size: int, colour: str) -> None:
        corner = (centre[0] - size // 2, centre[1] - size // 2)
        self._marks.append((_shape, (shape, corner, size, colour)))

    def stamp(self, other: "Canvas", corner: Point) -> None:
        """Copy another canvas, which must be finished, onto this one."""
        self._marks.append((_stamp, (other, corner)))

    def photo(self, jpeg: bytes, part: tuple[float, ...], box: Box) -> None:
        """Fill a box with a piece of a photo. `part` is that piece, in fractions of its size."""
        self._marks.append((_photo, (jpeg, part, box)))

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
        lettering = (text, face, size, width or self.width, anchor)
        _, (left, top, right, _) = _lettering(*lettering)
        self._marks.append((_text, (colour, (at[0] + left, at[1] + top), lettering)))
        return right - left

    @cached_property
    def image(self) -> Image.Image:
        return _painted((self.width, self.height), self._background, self._marks)

    def png(self) -> bytes:
        return _png((self.width, self.height), self._background, tuple(self._marks))

    def jpeg(self) -> bytes:
        encoded = BytesIO()
        self.image.save(encoded, "JPEG", quality=85, subsampling=0)
        return encoded.getvalue()
