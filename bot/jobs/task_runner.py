"""Background work that is done game by game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

from bot import clock

log = logging.getLogger(__name__)

# A backlog is worked off in helpings, so that players' taps are not queued behind it.
_AT_A_TIME = 50
_FIRST_REST, _LONGEST_REST = 5, 3600


class KeyedTaskRunner:
    """Repeats a step for each woken game until it returns False, in one task for each game.

    So a game's steps stay in order, and no game holds up another.
    """

    def __init__(self, step: Callable[[int, int], Awaitable[bool]]) -> None:
        self._step = step
        self._running: dict[tuple[int, int], asyncio.Task[None]] = {}
        self._woken: set[tuple[int, int]] = set()
        # For those whose step has failed: how often, and until when they are left alone.
        self._resting: dict[tuple[int, int], tuple[int, int]] = {}

    def schedule_batch(self, keys: Iterable[tuple[int, int]]) -> None:
        ready = (
            key
            for key in keys
            if not clock.is_ahead(self._resting.get(key, (0, 0))[1], _LONGEST_REST)
        )
        for key in [key for key in ready if key not in self._running][:_AT_A_TIME]:
            self.schedule(*key)

    def schedule(self, guild_id: int, game_id: int) -> None:
        key = (guild_id, game_id)
        self._woken.add(key)
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._work(key))

    async def shut_down(self, grace_seconds: float) -> None:
        """Give the work in hand a moment. What is cut off is found again after a restart."""
        if self._running:
            _, unfinished = await asyncio.wait(self._running.values(), timeout=grace_seconds)
            for task in unfinished:
                task.cancel()

    async def _work(self, key: tuple[int, int]) -> None:
        try:
            while key in self._woken:
                self._woken.discard(key)
                while await self._step(*key):
                    pass
            self._resting.pop(key, None)
        except Exception:
            failures, _ = self._resting.get(key, (0, 0))
            rest = min(_FIRST_REST * 2**failures, _LONGEST_REST)
            self._resting[key] = failures + 1, clock.now() + rest
            log.exception("Background work failed", extra={"game": key[1], "server": key[0]})
        finally:
            del self._running[key]
