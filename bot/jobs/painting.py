"""Drawing pictures in the painting lane's worker process.

A picture's `draw` is pickled with its arguments. The game's content is far larger than the rest,
so it travels as a hash, and in full only when the worker does not have it yet. `painter.py` is
the worker's side.
"""

import copyreg
import logging
import pickle
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from typing import Any

from bot.jobs.painter import Pinned, draw, kept_content, preload
from bot.jobs.workers import PAINTING, JobFailed, WorkerDied, run_in_worker
from content.pinned import body_of
from content.schema import Content
from render.canvas import Picture
from rules.core.caches import once_for_each

log = logging.getLogger(__name__)

# They queue as one server, and so go singly: a picture that kills workers spoils no other's.
_SECOND_TRIES = -1


class PaintingFailed(Exception):
    """A picture could not be drawn, so its message must go without it."""


@once_for_each
def _hash_of(content: Content) -> str:
    return sha256(body_of(content).encode()).hexdigest()


def _pickled(picture: Picture) -> tuple[bytes, dict[str, Pinned]]:
    """The job, with each content as its hash, and the contents that are left out."""
    left_out: dict[str, Pinned] = {}

    def by_hash(content: Content) -> Any:
        left_out[_hash_of(content)] = type(content), body_of(content)
        return kept_content, (_hash_of(content),)

    games = Content.__subclasses__()
    pickler = pickle.Pickler(job := BytesIO(), pickle.HIGHEST_PROTOCOL)
    # Unlike `reducer_override`, a table costs no call for each of the other objects.
    pickler.dispatch_table = copyreg.dispatch_table | dict.fromkeys(games, by_hash)
    pickler.dump(picture.painted)
    return job.getvalue(), left_out


async def _draw_in_worker(guild_id: int, picture: Picture) -> bytes:
    job, left_out = _pickled(picture)
    image = await run_in_worker(PAINTING, guild_id, draw, job, {})
    if image is None:
        image = await run_in_worker(PAINTING, guild_id, draw, job, left_out)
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


async def start_painter(presenters: Sequence[type]) -> None:
    """Start the worker and have it load its code, which no first picture should wait for."""
    with suppress(WorkerDied):
        await run_in_worker(PAINTING, 0, preload, presenters)
