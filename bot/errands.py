"""Background work that is done game by game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)


class Errands:
    """Repeats a step for each woken game until it returns False, in one task for each game.

    So a game's steps stay in order, and no game holds up another.
    """

    def __init__(self, step: Callable[[int, int], Awaitable[bool]]) -> None:
        self._step = step
        self._running: dict[tuple[int, int], asyncio.Task[None]] = {}
        self._woken: set[tuple[int, int]] = set()

    def wake(self, guild_id: int, game_id: int) -> None:
        key = (guild_id, game_id)
        self._woken.add(key)
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._work(key))

    async def finish(self, patience: float) -> None:
        """Give the work in hand a moment. What is cut off is found again after a restart."""
        if self._running:
            _, unfinished = await asyncio.wait(self._running.values(), timeout=patience)
            for task in unfinished:
                task.cancel()

    async def _work(self, key: tuple[int, int]) -> None:
        try:
            while key in self._woken:
                self._woken.discard(key)
                while await self._step(*key):
                    pass
        except Exception:
            log.exception("Background work failed on game %d", key[1])
        finally:
            del self._running[key]
