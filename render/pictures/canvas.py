"""A picture being drawn.

Pictures are 800 pixels wide, or near it, and a phone shows them at 400: no text is set under 22.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from render.pictures.fonts import Face, fitted, font
from render.pictures.shapes import Shape, mask

Box = tuple[int, int, int, int]
Point = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Picture:
    """Not drawn yet: whoever sends it calls `draw` off the event loop."""

    filename: str
    alt_text: str
    draw: Callable[[], bytes]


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


class Canvas:
    def __init__(self, width: int, height: int, background: str) -> None:
        self.width, self.height = width, height
        self._image = Image.new("RGB", (width, height), background)
        self._pen = ImageDraw.Draw(self._image)

    def box(
        self,
        box: Box,
        fill: str | None = None,
        outline: str | None = None,
        thickness: int = 2,
        radius: int = 8,
    ) -> None:
        self._pen.rounded_rectangle(box, radius, fill, outline, thickness)

    def line(self, points: list[Point], colour: str, thickness: int = 2) -> None:
        self._pen.line(points, colour, thickness, joint="curve")

    def shape(self, shape: Shape, centre: Point, size: int, colour: str) -> None:
        corner = (centre[0] - size // 2, centre[1] - size // 2)
        self._image.paste(colour, corner, mask(shape, size))

    def stamp(self, other: "Canvas", corner: Point) -> None:
        self._image.paste(other._image, corner)

    def photo(self, jpeg: bytes, part: tuple[float, ...], box: Box) -> None:
        """`part` is the piece of the photo to show, in fractions of its size."""
        with Image.open(BytesIO(jpeg), formats=["JPEG"]) as image:
            (wide, high), size = image.size, (box[2] - box[0], box[3] - box[1])
            piece = (part[0] * wide, part[1] * high, part[2] * wide, part[3] * high)
            self._image.paste(image.resize(size, Image.Resampling.BILINEAR, piece), box[:2])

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
        image, (left, top, right, _) = _lettering(text, face, size, width or self.width, anchor)
        self._image.paste(colour, (at[0] + left, at[1] + top), image)
        return right - left

    def png(self) -> bytes:
        """Flat colours survive a palette, which makes the file a third of the size."""
        encoded = BytesIO()
        self._image.quantize(method=Image.Quantize.FASTOCTREE).save(encoded, "PNG")
        return encoded.getvalue()

    def jpeg(self) -> bytes:
        encoded = BytesIO()
        self._image.save(encoded, "JPEG", quality=85, subsampling=0)
        return encoded.getvalue()
