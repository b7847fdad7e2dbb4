"""The typefaces, and fitting text to what they can draw and to the room there is."""

import unicodedata
from enum import Enum
from functools import cache, lru_cache
from itertools import accumulate

import fontpkg
from PIL import ImageFont

from render.caches import MIB, cached_within

_NO_SUCH_GLYPH = "\U0010ffff"


class Face(Enum):
    """A typeface, as its family and weight."""

    # Enum's own hash is written in Python, and a face is in the key of every cached letter.
    __hash__ = object.__hash__

    BODY = ("Alegreya Sans", 500)
    STRONG = ("Alegreya Sans", 700)
    ENGRAVED = ("Cinzel", 700)
    STENCIL = ("Oswald", 500)


@cache
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    family, weight = face.value
    # The basic layout engine is in every build of Pillow, so pictures are the same everywhere.
    loaded = ImageFont.truetype(
        fontpkg.path(family, weight), size, layout_engine=ImageFont.Layout.BASIC
    )
    if face in (Face.ENGRAVED, Face.STENCIL):
        loaded.set_variation_by_axes([weight])
    return loaded


@lru_cache(maxsize=4096)
def _has_glyph(face: Face, char: str) -> bool:
    # Some typefaces draw a missing glyph as a blank, just like a space.
    if char.isspace():
        return True
    typeface = font(face, 24)
    return bytes(typeface.getmask(char)) != bytes(typeface.getmask(_NO_SUCH_GLYPH))


@lru_cache(maxsize=1024)
def drawable(face: Face, text: str, otherwise: str) -> str:
    """Somebody's name without what the typeface would draw as boxes."""
    kept = "".join(char for char in unicodedata.normalize("NFKC", text) if _has_glyph(face, char))
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else otherwise


@lru_cache(maxsize=16384)
def _advance(face: Face, size: int, pair: str) -> float:
    """How far a letter moves the pen, with its kerning against the next one if there is one."""
    typeface = font(face, size)
    return typeface.getlength(pair) - typeface.getlength(pair[1:])


def offsets(face: Face, text: str, size: int) -> list[float]:
    """Where each letter of a line starts, and then where the line ends."""
    advances = (_advance(face, size, text[at : at + 2]) for at in range(len(text)))
    return list(accumulate(advances, initial=0.0))


def _length(face: Face, text: str, size: int) -> float:
    return offsets(face, text, size)[-1]


def wrapped(face: Face, text: str, size: int, width: int) -> list[str]:
    """Break text into lines that fit a width."""
    return list(_wrapped(face, text, size, width))


def _text_bytes(lines: list[str]) -> int:
    """A cache holds the text twice, at up to four bytes a character."""
    return 8 * sum(map(len, lines))


@cached_within(2 * MIB, _text_bytes)
def _wrapped(face: Face, text: str, size: int, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and _length(face, f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def fitted(face: Face, text: str, size: int, width: int) -> tuple[str, int]:
    """The text and its size: shrunk by up to a fifth to fit the width, and then cut short."""
    smallest = size * 4 // 5
    while size > smallest and _length(face, text, size) > width:
        size -= 1
    while len(text) > 1 and _length(face, text, size) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size
