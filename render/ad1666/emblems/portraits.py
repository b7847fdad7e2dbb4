"""The piece of an owner's photo that takes the place of a character's emblem."""

from io import BytesIO

from PIL import Image, ImageOps

from render.ad1666.board.photo import prepared_card

# A little more than the largest token. Every game by post loads all of its server's portraits.
_SIDE = 88
# Of the photo's shorter side. A card's figure, or a miniature's head, is above the middle.
_SHARE, _CENTRING = 0.7, (0.5, 0.3)


def photo_and_portrait(raw: bytes) -> tuple[bytes, bytes]:
    """An uploaded photo as it is stored, and a small square of it for a token."""
    photo, encoded = prepared_card(raw), BytesIO()
    with Image.open(BytesIO(photo)) as whole:
        side = min(whole.size) * _SHARE
        left, top = ((each - side) * at for each, at in zip(whole.size, _CENTRING, strict=True))
        square = whole.resize((_SIDE, _SIDE), box=(left, top, left + side, top + side))
    ImageOps.autocontrast(square, 1, preserve_tone=True).save(encoded, "JPEG", quality=80)
    return photo, encoded.getvalue()
