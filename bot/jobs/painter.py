"""The jobs of the worker that paints. It imports neither discord.py nor asyncio."""

import pickle
from collections.abc import Callable, Mapping, Sequence

from content.languages import Language
from content.pinned import read_pinned
from content.schema import Content
from content.translations import translator

_MOST_CONTENTS_KEPT = 12

# A content as it travels: its type and its JSON.
Pinned = tuple[type[Content], str]

# The contents that have been sent, by hash, with the last used at the end.
_kept_contents: dict[str, Content] = {}


class _ContentNotKept(Exception):
    """The worker has to be sent a content in full."""


def kept_content(digest: str) -> Content:
    if digest not in _kept_contents:
        raise _ContentNotKept
    _kept_contents[digest] = _kept_contents.pop(digest)
    return _kept_contents[digest]


def draw(job: bytes, contents: Mapping[str, Pinned]) -> bytes | None:
    """Draw a picture, or give None if a content that it needs is missing."""
    _kept_contents.update({digest: read_pinned(*each) for digest, each in contents.items()})
    try:
        painted: Callable[[], bytes] = pickle.loads(job)
    except _ContentNotKept:
        return None
    for digest in list(_kept_contents)[:-_MOST_CONTENTS_KEPT]:
        del _kept_contents[digest]
    return painted()


def preload(presenters: Sequence[type]) -> None:
    """Load the translations. Unpickling the presenters has imported their code."""
    for language in Language:
        translator(language)
