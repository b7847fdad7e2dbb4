"""Taking in a photo of a real board."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

from rules.core.refusal import Refusal

MOST_BYTES = 10 * 1024 * 1024
MOST_PIXELS = 50_000_000
# PNG and WebP cannot be decoded at a reduced size, as JPEG can.
MOST_PIXELS_UNREDUCED = 16_000_000
_LONGEST_SIDE = 1400
_FORMATS = ("JPEG", "PNG", "WEBP")


def _opened(raw: bytes) -> Image.Image:
    """Reads the header alone."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        try:
            image = Image.open(BytesIO(raw), formats=_FORMATS)
        except Image.DecompressionBombError:
            raise Refusal.because("photo.pixels", limit=MOST_PIXELS // 10**6) from None
    most = MOST_PIXELS if image.format in ("JPEG", "MPO") else MOST_PIXELS_UNREDUCED
    if image.width * image.height > most:
        raise Refusal.because("photo.pixels", limit=most // 10**6)
    return image


def prepared(raw: bytes) -> bytes:
    """Upright, small, and without what a camera notes down, such as where it was."""
    try:
        image = _opened(raw)
        image.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, SyntaxError, ValueError):
        raise Refusal.because("photo.unreadable") from None
    upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat, encoded = Image.new("RGB", upright.size, "white"), BytesIO()
    flat.paste(upright, mask=upright)
    flat.save(encoded, "JPEG", quality=85)
    return encoded.getvalue()
