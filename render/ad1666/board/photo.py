"""Taking in a photo of a real board or card."""

import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from PIL.ExifTags import Base

from rules.ad1666.reasons.board import PhotoSideTooLong, PhotoTooManyPixels, PhotoUnreadable
from rules.core.refusal import Refusal

MOST_BYTES = 10 * 1024 * 1024
# In millions of pixels: as many as can be decoded in about 100 MiB. Only an ordinary JPEG can be
# decoded at a reduced size, and a WebP takes 20 bytes for each pixel.
MOST_MEGAPIXELS = {"JPEG": 65, "progressive": 13, "PNG": 16, "WEBP": 5}
MOST_ALONG_A_SIDE = 20_000
_LONGEST_SIDE, _LONGEST_SIDE_OF_A_CARD = 1400, 1000
_FORMATS = ("JPEG", "PNG", "WEBP")
_STRIP = 64
# By how a file begins, the bytes of it that `refuse_early` reads. A JPEG's size follows the
# camera's notes, a PNG's text could unpack to a thousand times its size, and opening a WebP
# allocates the whole picture, so that is left to the worker.
_HEADER_BYTES = {b"\xff\xd8": 128 * 1024, b"\x89P": 8 * 1024}


def _too_large() -> Refusal:
    most = MOST_MEGAPIXELS
    return Refusal(
        PhotoTooManyPixels(
            jpeg=most["JPEG"], progressive=most["progressive"], png=most["PNG"], webp=most["WEBP"]
        )
    )


def _opened(raw: bytes) -> Image.Image:
    """Open a picture, reading its header alone."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        try:
            image = Image.open(BytesIO(raw), formats=_FORMATS)
        except Image.DecompressionBombError:
            raise _too_large() from None
    # A phone's JPEG with a second picture inside is called MPO.
    kind = "progressive" if image.info.get("progressive") else str(image.format)
    if image.width * image.height > MOST_MEGAPIXELS[kind.replace("MPO", "JPEG")] * 10**6:
        raise _too_large()
    if max(image.size) > MOST_ALONG_A_SIDE:
        raise Refusal(PhotoSideTooLong(limit=MOST_ALONG_A_SIDE))
    return image


def refuse_early(path: Path) -> None:
    """Refuse a picture whose header shows it to be too large. Other faults are `prepared`'s."""
    with path.open("rb") as file, suppress(OSError, SyntaxError, ValueError):
        start = file.read(2)
        _opened(start + file.read(_HEADER_BYTES.get(start, 0)))


def _on_white(image: Image.Image, width: int) -> Image.Image:
    """The picture on white, narrowed to `width`.

    It goes by strips, to spare a second whole copy.
    """
    flat = Image.new("RGB", (width, image.height), "white")
    for top in range(0, image.height, _STRIP):
        strip = image.crop((0, top, image.width, min(top + _STRIP, image.height))).convert("RGBA")
        strip = strip.resize((width, strip.height))
        flat.paste(strip, (0, top), strip)
    return flat


def prepared(raw: bytes, longest_side: int = _LONGEST_SIDE) -> bytes:
    """The photo as it is stored: upright, small, and without the camera's notes,
    such as the place.
    """
    try:
        image = _opened(raw)
        scale = min(longest_side / max(image.size), 1)
        width, height = (max(round(side * scale), 1) for side in image.size)
        image.draft("RGB", (width, height))
        small = _on_white(image, width).resize((width, height))
        small.getexif()[Base.Orientation] = image.getexif().get(Base.Orientation, 1)
        upright = ImageOps.exif_transpose(small)
    except (OSError, SyntaxError, ValueError):
        raise Refusal(PhotoUnreadable()) from None
    encoded = BytesIO()
    upright.save(encoded, "JPEG", quality=85)
    return encoded.getvalue()


def prepared_card(raw: bytes) -> bytes:
    return prepared(raw, _LONGEST_SIDE_OF_A_CARD)
