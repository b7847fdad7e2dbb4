"""Turning a painted image into a small PNG, with a palette made from the colours it was given."""

from io import BytesIO
from itertools import chain, combinations
from math import dist

from PIL import Image, ImageColor

from render.caches import KIB, MIB, cached_within

_PALETTE_SIZE = 256
# How far a smoothed edge has gone from one colour to the other.
_BLENDS = (0.15, 0.32, 0.5, 0.68, 0.85)
# Pillow matches colours coarsely, so a blend nearer than this could take a flat colour's place.
_CLEARANCE = 10


def _palette_bytes(palette: Image.Image) -> int:
    """Pillow keeps a table of nearest colours with a palette, which is what makes reuse fast."""
    return 512 * KIB


@cached_within(6 * MIB, _palette_bytes)
def palette_of(colours: frozenset[str]) -> Image.Image:
    """Each colour exactly, and in the room that is left, blends of them for smoothed edges."""
    flat = sorted({ImageColor.getrgb(colour)[:3] for colour in colours})
    pairs = list(combinations(map(bytes, flat), 2)) or [(bytes(flat[0]),) * 2]
    one, other = (
        Image.frombytes("RGB", (len(pairs), 1), b"".join(side)) for side in zip(*pairs, strict=True)
    )
    mixed = b"".join(Image.blend(one, other, share).tobytes() for share in _BLENDS)
    chosen = Image.frombytes("RGB", (len(pairs), len(_BLENDS)), mixed).quantize(
        max(_PALETTE_SIZE - len(flat), 1), Image.Quantize.FASTOCTREE
    )
    levels = chosen.convert("RGB").tobytes()
    used = sorted({tuple(levels[at : at + 3]) for at in range(0, len(levels), 3)})
    blends = [each for each in used if all(dist(each, own) > _CLEARANCE for own in flat)]
    palette = Image.new("P", (1, 1))
    palette.putpalette(bytes(chain.from_iterable([*flat, *blends][:_PALETTE_SIZE])))
    return palette


def in_palette(image: Image.Image, colours: frozenset[str]) -> Image.Image:
    """The image at a byte a pixel, which makes its file a third of the size."""
    return image.quantize(palette=palette_of(colours), dither=Image.Dither.NONE)


def encoded_png(image: Image.Image) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "PNG", compress_level=2)
    return encoded.getvalue()


def encoded_jpeg(image: Image.Image) -> bytes:
    """For a picture with a photo in it, which no palette can hold."""
    encoded = BytesIO()
    image.save(encoded, "JPEG", quality=85, subsampling=0)
    return encoded.getvalue()
