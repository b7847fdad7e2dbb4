"""Pictures as a phone would send them."""

from dataclasses import dataclass
from io import BytesIO
from itertools import product
from math import cos, dist, radians, sin

from PIL import Image, ImageDraw


def picture(size=(900, 600), kind="JPEG", **saved):
    return as_file(Image.new("RGB" if kind == "JPEG" else "1", size), kind, **saved)


def colour_of(square):
    """A colour of each square's own, with neighbours far apart."""
    x, y = square
    return 70 + 60 * (x % 4), 70 + 60 * (y % 4), 230 - 110 * ((x + y) % 2)


@dataclass(frozen=True)
class Camera:
    """A pinhole camera aimed at a board's middle. Lengths are in squares, and angles in degrees."""

    columns: int = 9
    rows: int = 6
    tilt: float = 35
    turn: float = 12
    distance: float = 15
    size: tuple = (800, 600)

    def sees(self, x, y):
        """The pixel at which a point of the board appears."""
        turn, tilt = radians(self.turn), radians(self.tilt)
        x, y = x - self.columns / 2, y - self.rows / 2
        x, y = x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)
        scale = max(self.size) / (self.distance - y * sin(tilt))
        return self.size[0] / 2 + x * scale, self.size[1] / 2 + y * cos(tilt) * scale

    def outline(self, left, top, right, bottom):
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        return [self.sees(*each) for each in corners]

    @property
    def corners(self):
        return self.outline(0, 0, self.columns, self.rows)

    def image(self, table="#4a3220", colour=colour_of):
        """Each square is drawn where the camera sees it, so no warping code is shared."""
        taken = Image.new("RGB", self.size, table)
        for x, y in product(range(self.columns), range(self.rows)):
            ImageDraw.Draw(taken).polygon(self.outline(x, y, x + 1, y + 1), colour((x, y)))
        return taken


def as_file(image, kind="JPEG", **saved):
    encoded = BytesIO()
    image.save(encoded, kind, **saved)
    return f"ours.{kind.lower()}", encoded.getvalue()


def wrong_squares(jpeg, columns, rows, within=0.12):
    """The squares that lack their colour at this share of a square inside any of their corners."""
    flat = Image.open(BytesIO(jpeg))
    wide, high = flat.width / columns, flat.height / rows
    return [
        (x, y)
        for x, y in product(range(columns), range(rows))
        if any(
            dist(flat.getpixel(((x + dx) * wide, (y + dy) * high)), colour_of((x, y))) > 40
            for dx, dy in product((within, 1 - within), repeat=2)
        )
    ]


async def add_photo(organiser, file=None, **options):
    """Send a photo, and accept its preview."""
    preview = await organiser.slash("map photo", file=file or picture(), **options)
    return await organiser.tap(preview, "Save")
