"""A photo keeps its picture, however it was saved."""

from io import BytesIO

import pytest
from PIL import Image

from render.ad1666.board.photo import prepared


@pytest.mark.parametrize(
    ("kind", "mode"), [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "P"), ("WEBP", "RGBA")]
)
def test_a_photo_taken_sideways_is_shrunk_and_turned_upright(kind, mode):
    taken, notes, saved = Image.new("RGB", (2800, 400), "blue"), Image.Exif(), BytesIO()
    taken.paste("red", (0, 0, 1400, 200))
    notes[0x0112] = 6
    taken.convert(mode).save(saved, kind, exif=notes)
    kept = Image.open(BytesIO(prepared(saved.getvalue())))
    corners = [kept.getpixel((x, y))[0] > 200 for y in (9, 1390) for x in (9, 190)]
    assert (kept.size, corners) == ((200, 1400), [False, True, False, False])


def test_what_is_transparent_becomes_white():
    saved = BytesIO()
    Image.new("RGBA", (100, 100)).save(saved, "PNG")
    assert Image.open(BytesIO(prepared(saved.getvalue()))).getpixel((50, 99)) == (255, 255, 255)
