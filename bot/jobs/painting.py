"""Drawing pictures in the painting lane's worker process.

A picture's `draw` is pickled with its arguments. The game's content is far larger than the rest,
so it travels as a hash, and in full only when the worker does not have it yet. The worker imports
this module, which must therefore never import discord.py.
"""

import copyreg
import logging
import pickle
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from typing import Any

from bot.jobs.workers import PAINTING, JobFailed, WorkerDied, run_in_worker
from content.languages import Language
from content.pinned import body_of, read_pinned
from content.schema import Content
from content.translations import translator
from render.canvas import Picture
from rules.core.caches import once_for_each

log = logging.getLogger(__name__)

_MOST_CONTENTS_KEPT = 12
# They queue as one server, and so go singly: a picture that kills workers spoils no other's.
_SECOND_TRIES = -1

# A content as it travels: its type and its JSON.
_Pinned = tuple[type[Content], str]

# In the worker: the contents that it has been sent, by hash, with the last used at the end.
_kept_contents: dict[str, Content] = {}


class PaintingFailed(Exception):
    """A picture could not be drawn, so its message must go without it."""


class _ContentNotKept(Exception):
    """The worker has to be sent a content in full."""


@once_for_each
def _hash_of(content: Content) -> str:
    return sha256(body_of(content).encode()).hexdigest()


def _kept_content(digest: str) -> Content:
    if digest not in _kept_contents:
        raise _ContentNotKept
    _kept_contents[digest] = _kept_contents.pop(digest)
    return _kept_contents[digest]


def _pickled(picture: Picture) -> tuple[bytes, dict[str, _Pinned]]:
    """The job, with each content as its hash, and the contents that are left out."""
    left_out: dict[str, _Pinned] = {}

    def by_hash(content: Content) -> Any:
        left_out[_hash_of(content)] = type(content), body_of(content)
        return _kept_content, (_hash_of(content),)

    games = Content.__subclasses__()
    pickler = pickle.Pickler(job := BytesIO(), pickle.HIGHEST_PROTOCOL)
    # Unlike `reducer_override`, a table costs no call for each of the other objects.
    pickler.dispatch_table = copyreg.dispatch_table | dict.fromkeys(games, by_hash)
    pickler.dump(picture.painted)
    return job.getvalue(), left_out


def _draw(job: bytes, contents: Mapping[str, _Pinned]) -> bytes | None:
    """In the worker: draw a picture, or give None if a content that it needs is missing."""
    _kept_contents.update({digest: read_pinned(*each) for digest, each in contents.items()})
    try:
        draw: Callable[[], bytes] = pickle.loads(job)
    except _ContentNotKept:
        return None
    for digest in list(_kept_contents)[:-_MOST_CONTENTS_KEPT]:
        del _kept_contents[digest]
    return draw()


async def _draw_in_worker(guild_id: int, picture: Picture) -> bytes:
    job, left_out = _pickled(picture)
    image = await run_in_worker(PAINTING, guild_id, _draw, job, {})
    if image is None:
        image = await run_in_worker(PAINTING, guild_id, _draw, job, left_out)
    assert image is not None
    return image


async def paint(guild_id: int, picture: Picture) -> bytes:
    """Draw a picture when it is this server's turn. A worker that dies is replaced, once."""
    try:
        try:
            return await _draw_in_worker(guild_id, picture)
        except WorkerDied:
            log.warning("The painting worker died, so another draws the picture")
            return await _draw_in_worker(_SECOND_TRIES, picture)
    except (WorkerDied, JobFailed) as error:
        log.error("A picture could not be drawn: %r", error, extra={"server": guild_id})
        raise PaintingFailed from error


def _preload(presenters: Sequence[type]) -> None:
    """In the worker: load the translations. Unpickling the presenters has imported their code."""
    for language in Language:
        translator(language)


async def start_painter(presenters: Sequence[type]) -> None:
    """Start the worker and have it load its code, which no first picture should wait for."""
    with suppress(WorkerDied):
        await run_in_worker(PAINTING, 0, _preload, presenters)
