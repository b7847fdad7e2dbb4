"""The typefaces, and fitting text to what they can draw and to the room there is."""

import unicodedata
from enum import Enum
from functools import cache, lru_cache

import fontpkg
from PIL import ImageFont

_NO_SUCH_GLYPH = "\U0010ffff"


class Face(Enum):
    """A typeface, as its family and weight."""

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


def drawable(face: Face, text: str, otherwise: str) -> str:
    """Somebody's name without what the typeface would draw as boxes."""
    kept = "".join(char for char in unicodedata.normalize("NFKC", text) if _has_glyph(face, char))
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else otherwise


def wrapped(face: Face, text: str, size: int, width: int) -> list[str]:
    """Break text into lines that fit a width."""
    lines: list[str] = []
    for word in text.split():
        if lines and font(face, size).getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def fitted(face: Face, text: str, size: int, width: int) -> tuple[str, int]:
    """The text and its size: shrunk by up to a fifth to fit the width, and then cut short."""
    smallest = size * 4 // 5
    while size > smallest and font(face, size).getlength(text) > width:
        size -= 1
    while len(text) > 1 and font(face, size).getlength(text) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size
