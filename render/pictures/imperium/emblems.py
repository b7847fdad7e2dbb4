"""The emblem of each Imperium card."""

from render.pictures.shapes import STAR, Shape, box, cut, disc, line, mirrored, oval, polygon

_WAVES = line(3, 2, 86, 14, 81, 26, 86, 38, 81, 50, 86, 62, 81, 74, 86, 86, 81, 98, 86)

# fmt: off
_EMBLEMS: dict[str, Shape] = {
    "soldado": (
        oval(26, 10, 70, 54), cut(box(0, 34, 100, 60)), box(20, 31, 76, 37, 3),
        oval(34, 26, 62, 60), cut(box(30, 38, 66, 40)), box(16, 63, 80, 110, 18),
        cut(box(0, 93, 100, 110)), cut(line(4, 30, 62, 58, 94)),
        line(6, 86, 92, 86, 36), polygon(84, 36, 86, 8, 89, 36),
    ),
    "tanque": (
        box(4, 60, 92, 84, 12), *(cut(disc(x, 72, 7)) for x in (17, 33, 48, 63, 79)),
        polygon(8, 57, 18, 45, 76, 45, 88, 57), box(26, 26, 62, 44, 7), box(34, 21, 48, 28, 2),
        line(5, 60, 34, 98, 30),
    ),
    "espiao": (
        mirrored(50, 14, 36, 8, 29, 32), oval(10, 28, 90, 40),
        oval(28, 44, 47, 57), oval(53, 44, 72, 57), line(3, 44, 48, 56, 48),
        polygon(22, 58, 47, 78, 47, 94, 8, 94, 12, 76, 26, 72),
        polygon(78, 58, 53, 78, 53, 94, 92, 94, 88, 76, 74, 72),
    ),
    "alabama": (
        polygon(1, 60, 99, 57, 88, 77, 8, 77), box(34, 45, 66, 60), box(52, 30, 62, 46),
        box(39, 35, 47, 46), line(3, 57, 30, 57, 10), line(2.5, 49, 18, 65, 18),
        box(69, 50, 81, 59, 3), line(3, 78, 52, 96, 43), box(18, 51, 31, 60, 3),
        line(3, 21, 54, 4, 46), _WAVES,
    ),
    "akagi": (
        box(1, 50, 99, 56), polygon(8, 62, 94, 62, 84, 77, 14, 77), box(24, 55, 76, 63),
        line(2.5, 13, 55, 13, 63), line(2.5, 88, 55, 88, 63), box(64, 36, 75, 51),
        line(2.5, 70, 36, 70, 22), oval(14, 28, 48, 35), polygon(13, 20, 22, 31, 14, 32),
        polygon(30, 32, 40, 32, 27, 43), _WAVES,
    ),
    "lightning": (
        mirrored(50, 30, 4, 36, 1, 41, 5, 45, 50, 50), oval(44, 8, 56, 60), oval(26, 15, 37, 60),
        oval(63, 15, 74, 60), line(5, 31.5, 50, 31.5, 90), line(5, 68.5, 50, 68.5, 90),
        box(20, 80, 80, 88, 4), line(2, 20, 18, 43, 18), line(2, 57, 18, 80, 18),
    ),
    "mitsubishi": (
        mirrored(50, 26, 6, 33, 1, 39, 6, 45, 50, 52), mirrored(50, 6, 43, 13, 42, 45, 48, 95),
        mirrored(50, 76, 31, 83, 31, 89, 50, 90), line(2.5, 32, 10, 68, 10),
        cut(oval(47, 30, 53, 50)),
    ),
}
# fmt: on


def emblem(card: str) -> Shape:
    """A card that we have no drawing for gets a star."""
    return _EMBLEMS.get(card, STAR)
