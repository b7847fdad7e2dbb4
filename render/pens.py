"""Painting marks on an image: in full colour, or straight in a palette, which is twice as fast.

These call Pillow's core, since its checks take longer than painting a word or a square of a map.
"""

from functools import lru_cache
from typing import Any

from PIL import Image, ImageColor, ImageDraw

from render.png import in_palette, palette_of

Box = tuple[int, int, int, int]
Point = tuple[int, int]
# The colours that a palette is made from.
Colours = frozenset[str]


def _box_of(image: Image.Image, corner: Point) -> Box:
    (x, y), (width, height) = corner, image.size
    return x, y, x + width, y + height


def tinted(under: str, colour: str, share: float) -> str:
    """What a colour becomes under a tint."""
    pen = Pen((1, 1), under)
    pen.tint((0, 0, 1, 1), colour, share)
    return f"#{pen.image.tobytes().hex()}"


@lru_cache(maxsize=32)
def _washes(colour: str, share: float) -> bytes:
    """What each level of red, green and blue becomes under a tint. A table beats blending."""
    levels = Image.frombytes("L", (256, 1), bytes(range(256))).convert("RGB")
    levels.paste(colour, mask=Image.new("L", levels.size, int(255 * share)))
    return b"".join(band.tobytes() for band in levels.split())


class Pen(ImageDraw.ImageDraw):
    """Paints a new image in full colour."""

    colours: Colours | None = None

    def __init__(self, size: Point, background: str) -> None:
        self.image = self._blank(size, background)
        super().__init__(self.image)

    def _blank(self, size: Point, background: str) -> Image.Image:
        return Image.new("RGB", size, background)

    def ink_for(self, colour: str | None) -> str | int | None:
        """A colour as `ImageDraw`'s methods take it."""
        return colour

    def blend(self, mask: Image.Image, corner: Point, colour: str) -> None:
        """Paint a colour through a mask with smooth edges."""
        self.bitmap(corner, mask, colour)

    def tint(self, box: Box, colour: str, share: float) -> None:
        self.im.paste(self.im.crop(box).point(_washes(colour, share), None), box)

    def copy(self, image: Image.Image, corner: Point) -> None:
        self.im.paste(image.im, _box_of(image, corner))

    def copy_through(self, mask: Image.Image, image: Image.Image, corner: Point) -> None:
        """Copy an image in full colour through a mask of its size."""
        self.im.paste(image.im, _box_of(image, corner), mask.im)


def _strip(colours: Colours, indexes: bytes) -> Image.Image:
    """These entries of a palette, side by side in full colour."""
    strip = Image.frombytes("P", (len(indexes), 1), indexes)
    strip.putpalette(palette_of(colours).getpalette() or [])
    return strip.convert("RGB")


def _mixed(colours: Colours, under: bytes, colour: str, shares: bytes) -> bytes:
    """The entries of a palette that come of painting a colour over others, each by its share."""
    strip = _strip(colours, under)
    strip.paste(colour, mask=Image.frombytes("L", strip.size, shares))
    return in_palette(strip, colours).tobytes()


_EVERY_BYTE = bytes(range(256))


@lru_cache(maxsize=512)
def _ramp(colours: Colours, under: int, colour: str) -> bytes:
    """For each level of a mask, the entry that lies so far from `under` towards a colour."""
    return _mixed(colours, bytes([under]) * 256, colour, _EVERY_BYTE)


@lru_cache(maxsize=32)
def _tints(colours: Colours, colour: str, share: float) -> bytes:
    """What each entry becomes under a tint."""
    return _mixed(colours, _EVERY_BYTE, colour, bytes([int(255 * share)]) * 256)


class PalettePen(Pen):
    """Paints at a byte a pixel. Only a smooth edge on a mixed ground goes through full colour."""

    colours: Colours

    def __init__(self, size: Point, background: str, colours: Colours) -> None:
        self.colours, self._palette = colours, palette_of(colours)
        super().__init__(size, background)

    def _blank(self, size: Point, background: str) -> Image.Image:
        image = Image.new("P", size, self.ink_for(background))
        image.putpalette(self._palette.getpalette() or [])
        return image

    def ink_for(self, colour: str | None) -> int | None:
        return None if colour is None else _ramp(self.colours, 0, colour)[-1]

    def _paste_through(self, mask: Image.Image, paint: Any, under: Any, box: Box) -> None:
        mixed = under.convert("RGB")
        mixed.paste(paint, (0, 0, *mask.size), mask.im)
        self.im.paste(mixed.convert("P", Image.Dither.NONE, self._palette.im), box)

    def blend(self, mask: Image.Image, corner: Point, colour: str) -> None:
        if 0 in mask.size:
            return
        under = self.im.crop(box := _box_of(mask, corner))
        lowest, highest = under.getextrema()
        if lowest == highest:
            self.im.paste(mask.im.point(_ramp(self.colours, lowest, colour), None), box)
        else:
            self._paste_through(mask, ImageColor.getrgb(colour), under, box)

    def tint(self, box: Box, colour: str, share: float) -> None:
        self.im.paste(self.im.crop(box).point(_tints(self.colours, colour, share), None), box)

    def copy(self, image: Image.Image, corner: Point) -> None:
        super().copy(image if image.mode == "P" else in_palette(image, self.colours), corner)

    def copy_through(self, mask: Image.Image, image: Image.Image, corner: Point) -> None:
        box = _box_of(image, corner)
        self._paste_through(mask, image.im, self.im.crop(box), box)
