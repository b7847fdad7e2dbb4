"""Spares a bot in the tests' own process the slow work that a test cannot see.

A bot in a process of its own, as in `tests/protocol/`, takes none of these shortcuts.
"""

from io import BytesIO

from discord import Locale
from PIL import Image

from content.languages import Language
from render.canvas import Canvas


def translate_to_few_locales(monkeypatch):
    """discord.py asks for every word of every command in some 30 locales, at each start."""
    ours = [Locale(language) for language in Language if language is not Language.EN]
    for module in ("commands", "transformers", "models"):
        monkeypatch.setattr(f"discord.app_commands.{module}.Locale", _Few([*ours, Locale.german]))


class _Few(list):
    """Stands for the `Locale` enum, of which it lists only a few members."""

    def __getattr__(self, name):
        return getattr(Locale, name)


def _marks(canvas):
    """All that decides how a canvas looks."""
    marks = (
        (paint, tuple(_marks(each) if isinstance(each, Canvas) else each for each in arguments))
        for paint, arguments in canvas._marks
    )
    return canvas.width, canvas.height, canvas._background, tuple(marks)


def _fingerprint(canvas):
    encoded = BytesIO()
    Image.frombytes("L", (8, 1), hash(_marks(canvas)).to_bytes(8, signed=True)).save(encoded, "PNG")
    return encoded.getvalue()


def skip_painting(monkeypatch):
    """A picture is still laid out, but its file is a tiny one that differs whenever it would."""
    monkeypatch.setattr(Canvas, "png", _fingerprint)
