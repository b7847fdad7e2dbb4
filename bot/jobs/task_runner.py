"""Running background work with one task for each game, or other thing that has an id."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from bot import clock
from bot.jobs import retries

log = logging.getLogger(__name__)

# A server's id, and the id of something in it.
Key = tuple[int, int]

# A backlog is started in batches, so that players' taps are not queued behind it.
_BATCH_SIZE = 50


@dataclass(frozen=True, slots=True)
class _Failures:
    count: int = 0
    retry_at: int = 0


class KeyedTaskRunner:
    """Repeats a step for each scheduled key until it returns False, in one task for each key.

    So a game's steps stay in order, and no game holds up another. `about` is what logs call the id.
    """

    def __init__(self, step: Callable[[int, int], Awaitable[bool]], about: str = "game") -> None:
        self._step = step
        self._about = about
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._scheduled: set[Key] = set()
        self._failures: dict[Key, _Failures] = {}

    def schedule(self, guild_id: int, item_id: int) -> None:
        """Run the step for this key now, or once more if it is running."""
        key = (guild_id, item_id)
        self._scheduled.add(key)
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key))

    def schedule_batch(self, keys: Iterable[Key]) -> None:
        """Schedule the first of these keys that are neither running nor paused after a failure."""
        ready = [
            key
            for key in keys
            if key not in self._running
            and retries.is_due(self._failures.get(key, _Failures()).retry_at)
        ]
        for key in ready[:_BATCH_SIZE]:
            self.schedule(*key)

    async def wait_for(self, guild_id: int, item_id: int, seconds: float) -> None:
        """Wait until this key's task has ended, or for this long. The task goes on regardless."""
        if task := self._running.get((guild_id, item_id)):
            await asyncio.wait([task], timeout=seconds)

    async def shut_down(self, grace_seconds: float) -> None:
        """Wait this long for the running tasks, then cancel them. A restart finds their work."""
        if self._running:
            _, unfinished = await asyncio.wait(self._running.values(), timeout=grace_seconds)
            for task in unfinished:
                task.cancel()

    async def _run(self, key: Key) -> None:
        try:
            while key in self._scheduled:
                self._scheduled.discard(key)
                while await self._step(*key):
                    pass
            self._failures.pop(key, None)
        except Exception:
            count = self._failures.get(key, _Failures()).count + 1
            self._failures[key] = _Failures(count, clock.now() + retries.pause_after(count))
            log.exception("Background work failed", extra={self._about: key[1], "server": key[0]})
        finally:
            del self._running[key]
