"""Putting text into Discord's markdown so that it stays text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from content.schema import Sourced
from content.translations import Translator
from rules.core.outcome import Outcome

# For what is marked even during play, such as a warning. Anything else uses `house_mark`.
HOUSE_MARK = "*"
_shows_house_marks = ContextVar("shows_house_marks", default=True)
_SPECIAL = re.compile(r"[\\*_~`|<>\[\]]|^[-+#]|(?<=^\d)\.")
_LIVE = re.compile(r"@|:(?=//)|(?<=discord)\.", re.IGNORECASE)
_END_OF_LIST = re.compile(r"^- .*\n(?!- |\n)", re.MULTILINE)
_JOINER = "\u200d"
# Letters that draw nothing, popular for a nameless name.
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0", " "))


def _visible(text: str) -> str:
    """Remove control characters, and the invisible marks that reverse what follows."""
    return "".join(
        char
        for char in text.translate(_BLANKS)
        if char.isspace() or char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )


def one_line(text: str, limit: int = 80) -> str:
    """Somebody's text without line breaks or invisible marks."""
    line = " ".join(_visible(text).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def plain(text: str) -> str:
    """Text that shows as written: no formatting, mention or link."""
    escaped = _SPECIAL.sub(lambda found: f"\\{found[0]}", text)
    return _LIVE.sub(lambda found: f"{found[0]}\u200b", escaped)


def unmarked(text: str) -> str:
    """Markdown of ours as bare text, for a file or a terminal."""
    return re.sub(r"(?m)\\(.)|\*\*|\u200b|^-# ", lambda found: found[1] or "", text)


def bold(text: str) -> str:
    return f"**{plain(text)}**"


def spoiler(text: str) -> str:
    return f"||{text}||"


def small(line: str) -> str:
    """A line in Discord's small print, or nothing if it is empty."""
    return f"-# {line}" if line else ""


def lines(*parts: str | None) -> str:
    """Join the parts that are not empty. A list gets a blank line, or it swallows what follows."""
    joined = "\n".join(filter(None, parts))
    return _END_OF_LIST.sub("\\g<0>\n", joined) if "- " in joined else joined


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def dotted(*parts: str | None) -> str:
    """Join the parts that are not empty, with a dot between them."""
    return " · ".join(part for part in parts if part)


def won_drawn_lost(outcomes: Counter[Outcome]) -> str:
    return "–".join(str(outcomes[each]) for each in Outcome)


def times(name: str, count: int) -> str:
    """A name with its count, unless that is one."""
    return name if count == 1 else f"{name} ×{count}"


def tally(names: Iterable[str]) -> str:
    """List names, each once with its count."""
    return ", ".join(times(name, count) for name, count in Counter(names).items())


@contextmanager
def house_marks(*, shown: bool) -> Iterator[None]:
    """Switch house marks and their legend on or off, in the texts and pictures made inside.

    They are on by default. The panel, the table and their pages switch them off.
    """
    token = _shows_house_marks.set(shown)
    try:
        yield
    finally:
        _shows_house_marks.reset(token)


def house_mark() -> str:
    """The mark of a house value, or nothing during play."""
    return HOUSE_MARK if _shows_house_marks.get() else ""


def marked(value: object, source: Sourced, *fields: str) -> str:
    """A value, with the house mark if any field that it rests on is a stand-in."""
    return f"{value}{house_mark()}" if any(map(source.is_house, fields)) else str(value)


def house_legend(tr: Translator) -> str:
    """What the house mark means, or nothing during play."""
    if not house_mark():
        return ""
    return tr("{mark} house value: a stand-in, not from the rulebook", mark=HOUSE_MARK)


def code_block(text: str) -> str:
    """Text to be copied as it is."""
    return "```\n" + _LIVE.sub("\\g<0>\u200b", _visible(text).replace("`", "'")) + "\n```"
