"""The emblem of each Imperium card, and the signs on seals and tokens."""

from math import cos, pi, sin

from render.shapes import (
    STAR,
    Shape,
    Stroke,
    box,
    cut,
    disc,
    line,
    mirrored,
    oval,
    polygon,
)


def _rays(
    count: int, outer: float, inner: float, x: float = 50, y: float = 50, tip: int = 1
) -> list[float]:
    """The corners of a star, or with two corners to a `tip`, of a cog."""
    points: list[float] = []
    for corner in range(2 * tip * count):
        radius, angle = (outer, inner)[corner // tip % 2], pi * corner / (tip * count)
        points += [x + radius * sin(angle), y - radius * cos(angle)]
    return points


def _star(x: float, y: float, radius: float) -> Stroke:
    return polygon(*_rays(5, radius, radius * 0.4, x, y))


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
    "tampinha": (
        polygon(*_rays(21, 47, 40)), cut(disc(50, 50, 33)), disc(50, 50, 29),
        cut(_star(50, 50, 21)),
    ),
    "nickel": (
        disc(50, 50, 42), cut(disc(50, 50, 37)), disc(50, 50, 34),
        cut(box(37, 31, 46, 69)), cut(box(54, 31, 63, 69)),
    ),
    "dollar": (
        box(2, 24, 98, 76, 4), cut(box(7, 29, 93, 71, 2)), box(10, 32, 90, 68),
        cut(disc(50, 50, 21)), _star(50, 50, 17), cut(disc(20, 50, 4)), cut(disc(80, 50, 4)),
    ),
    "artilharia": (
        line(13, 24, 58, 84, 22), line(17, 80, 24.5, 88, 19.5), line(7, 40, 66, 4, 88),
        cut(disc(50, 68, 25)), disc(50, 68, 22), cut(disc(50, 68, 16)), disc(50, 68, 5),
        line(3, 30, 68, 70, 68), line(3, 50, 48, 50, 88),
    ),
    "mensagens-falsas": (
        box(5, 20, 95, 82, 5), cut(line(4, 8, 24, 50, 56, 92, 24)), cut(disc(74, 72, 23)),
        disc(74, 72, 19), cut(line(5, 65, 63, 83, 81)), cut(line(5, 83, 63, 65, 81)),
    ),
    "jogo-da-imitacao": (
        polygon(*_rays(10, 30, 22, 33, 36, 2)), cut(disc(33, 36, 10)),
        polygon(*_rays(10, 26, 19, 70, 70, 2)), cut(disc(70, 70, 8)),
    ),
    "suprimentos": (
        oval(10, 4, 90, 70), cut(box(0, 36, 100, 80)),
        *(cut(disc(x, 42, 13)) for x in (24, 50, 76)),
        line(2, 11, 36, 38, 68), line(2, 89, 36, 62, 68), line(2, 37, 34, 46, 68),
        line(2, 63, 34, 54, 68), box(34, 66, 66, 96, 2), cut(line(3, 38, 70, 62, 92)),
        cut(line(3, 62, 70, 38, 92)),
    ),
    "emboscada": (
        disc(50, 50, 38), cut(disc(50, 50, 31)), disc(50, 50, 8), line(7, 50, 2, 50, 32),
        line(7, 50, 68, 50, 98), line(7, 2, 50, 32, 50), line(7, 68, 50, 98, 50),
    ),
    "campo-minado": (
        mirrored(50, 4, 12, 62), cut(line(6, 50, 24, 50, 44)), cut(disc(50, 53, 4)),
        box(46, 62, 54, 90), oval(8, 80, 36, 100), oval(64, 80, 92, 100), box(2, 90, 98, 100),
        cut(box(0, 95, 100, 101)),
    ),
    "mina-explosiva": (
        disc(50, 50, 30), line(7, 50, 6, 50, 94), line(7, 6, 50, 94, 50), line(7, 19, 19, 81, 81),
        line(7, 81, 19, 19, 81), cut(disc(40, 40, 7)),
    ),
    "epidemia": (
        oval(14, 4, 86, 72), box(30, 56, 70, 92, 6), cut(disc(35, 42, 11)), cut(disc(65, 42, 11)),
        cut(mirrored(50, 54, 44, 66)), *(cut(line(3, x, 76, x, 93)) for x in (41, 50, 59)),
    ),
    "i-want-you": (
        polygon(24, 10, 76, 10, 70, 76, 30, 76), box(6, 74, 94, 86, 6), cut(box(0, 54, 100, 57)),
        cut(_star(50, 65, 8)), *(cut(line(5, x, 14, x, 50)) for x in (39, 50, 61)),
    ),
    "mobilizar": (
        box(2, 26, 58, 70, 4), polygon(62, 38, 82, 38, 97, 56, 97, 70, 62, 70),
        cut(polygon(68, 43, 80, 43, 89, 55, 68, 55)), cut(disc(22, 73, 15)), cut(disc(77, 73, 15)),
        disc(22, 73, 11), disc(77, 73, 11), cut(polygon(18, 35, 42, 45, 18, 55)),
    ),
    "pela-patria": (
        line(6, 18, 6, 18, 94), box(6, 90, 34, 96),
        polygon(23, 12, 45, 6, 68, 16, 92, 10, 92, 56, 68, 62, 45, 52, 23, 58),
        cut(_star(56, 34, 15)),
    ),
    "midia-imparcial": (
        box(10, 10, 90, 90, 4), cut(box(19, 19, 81, 31)), cut(box(19, 39, 47, 63)),
        *(cut(box(54, y, 81, y + 4)) for y in (39, 49, 59)), cut(box(19, 69, 81, 73)),
        cut(box(19, 79, 81, 83)),
    ),
    "bomba-de-gas": (
        oval(18, 4, 82, 76), cut(disc(36, 36, 11)), cut(disc(64, 36, 11)), disc(36, 36, 4),
        disc(64, 36, 4), cut(disc(50, 76, 22)), disc(50, 76, 19), cut(disc(50, 76, 12)),
        line(3, 38, 76, 62, 76), line(3, 50, 64, 50, 88),
    ),
    "segundas-intencoes": (
        mirrored(50, 16, 30, 10, 12, 14, 12, 50, 26, 80, 50, 94), cut(oval(22, 32, 43, 46)),
        cut(oval(57, 32, 78, 46)), cut(line(5, 32, 64, 46, 72, 60, 70, 72, 58)),
    ),
    "trincheira": (
        *(box(x, 70, x + 30, 88, 8) for x in (3, 35, 67)), box(19, 50, 49, 68, 8),
        box(51, 50, 81, 68, 8), line(3, 4, 28, 96, 28),
        *(line(3, x - 7, 28 - way, x + 7, 28 + way) for x in (20, 50, 80) for way in (-8, 8)),
    ),
    "we-can-do-it": (
        box(4, 66, 84, 92, 12), oval(14, 48, 58, 84), polygon(62, 80, 86, 84, 90, 34, 72, 34),
        box(60, 8, 94, 38, 10), *(cut(line(2, x, 8, x, 21)) for x in (69, 77, 85)),
    ),
}
# fmt: on

SEAL_SIGNS: dict[str, Shape] = {
    "money": (disc(50, 50, 44), cut(disc(50, 50, 32)), box(43, 30, 57, 70)),
    "buys": (
        box(26, 6, 74, 60, 22),
        cut(box(37, 17, 63, 60, 12)),
        polygon(14, 36, 86, 36, 94, 94, 6, 94),
    ),
    "summons": (mirrored(50, 4, 6, 52, 34, 52, 34, 96),),
    "effects": (polygon(62, 0, 16, 58, 46, 58, 36, 100, 86, 38, 54, 38),),
}
STUNNED: Shape = (polygon(*_rays(8, 50, 27)),)
SILENCED: Shape = (disc(50, 50, 48), cut(box(18, 41, 82, 59)))


def emblem(card: str) -> Shape:
    """A card's silhouette. A card that we have no drawing for gets a star."""
    return _EMBLEMS.get(card, STAR)
