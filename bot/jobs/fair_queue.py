"""Sharing something scarce between servers, so that a busy one cannot keep the others waiting."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class FairQueue:
    """Lets in `places` at a time, with servers taking turns.

    Each server queues by itself, and only the first in its queue waits for a place.
    """

    def __init__(self, places: int) -> None:
        self._places = asyncio.Semaphore(places)
        self._queues = WeakValueDictionary[int, asyncio.Lock]()

    @asynccontextmanager
    async def take(self, guild_id: int) -> AsyncIterator[None]:
        async with self._queues.setdefault(guild_id, asyncio.Lock()), self._places:
            yield
