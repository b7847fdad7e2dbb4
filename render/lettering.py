"""A line of text as a mask, put together from letters that are each drawn only once.

FreeType takes longer over one new line than the rest of a picture takes to paint.
"""

from typing import NamedTuple

from PIL import Image, ImageDraw

from render.caches import MIB, cached_within, image_bytes
from render.fonts import Face, fitted, font, offsets

# How much of a line lies to the left of its anchor.
_SHARE_BEFORE = {"l": 0, "m": 0.5, "r": 1}


class Lettering(NamedTuple):
    """A mask, and where its corner is from the anchor."""

    mask: Image.Image
    left: int
    top: int


def _weight(drawn: Lettering) -> int:
    return image_bytes(drawn.mask)


def _nearest(position: float) -> int:
    """Halves go up, as they do in FreeType."""
    return int(position + 0.5)


@cached_within(4 * MIB, _weight)
def _letter(char: str, face: Face, size: int, anchor: str) -> Lettering:
    typeface = font(face, size)
    left, top, right, bottom = map(round, typeface.getbbox(char, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), char, fill=255, font=typeface, anchor=anchor)
    return Lettering(mask, left, top)


@cached_within(6 * MIB, _weight)
def lettering(text: str, face: Face, size: int, width: int, anchor: str) -> Lettering:
    """One line, fitted to a width. The anchor is Pillow's, but not by the text's top or bottom."""
    text, size = fitted(face, text, size, width)
    *starts, length = offsets(face, text, size)
    shift = _nearest(length * _SHARE_BEFORE[anchor[0]])
    letters = [_letter(char, face, size, f"l{anchor[1]}") for char in text]
    placed = [
        (each.mask, _nearest(start) + each.left - shift, each.top)
        for each, start in zip(letters, starts, strict=True)
    ]
    left, top = min(x for _, x, _ in placed), min(y for _, _, y in placed)
    right = max(x + mask.width for mask, x, _ in placed)
    bottom = max(y + mask.height for mask, _, y in placed)
    pen = ImageDraw.Draw(line := Image.new("L", (right - left, bottom - top)))
    for mask, x, y in placed:
        pen.bitmap((x - left, y - top), mask, 255)
    return Lettering(line, left, top)
