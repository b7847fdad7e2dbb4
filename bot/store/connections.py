"""The connections to the database: one that writes, and a few that read.

Each has a thread of its own in aiosqlite, so the event loop never waits for a lock or the disk.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from bot.store.batching import BatchingConnection
from bot.store.files import uri_of

_CANNOT_WRITE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)


class DiskFailed(Exception):
    """The disk is full or failing. The transaction has been rolled back."""


# What a transaction raises when the database is at fault, and not what was done in it.
STORAGE_ERRORS = (DiskFailed, sqlite3.Error)


class ConnectionPool:
    """Lends each of its connections to one task at a time, in the order in which they asked."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._free_count = asyncio.Semaphore(size)
        self._free: list[BatchingConnection] = []
        self._closing = asyncio.Lock()

    async def open(self, path: Path, mode: str, pragmas: str) -> None:
        """Connect in SQLite's `mode`, and set each connection up with the `pragmas`."""
        connect = partial(sqlite3.connect, uri_of(path, mode), isolation_level=None, uri=True)
        for _ in range(self._size):
            await (connection := BatchingConnection(connect))
            self._free.append(connection)
            connection.row_factory = sqlite3.Row
            # One damaged byte must not fail every statement that meets its row.
            connection.text_factory = partial(str, encoding="utf-8", errors="replace")
            await connection.executescript(pragmas)

    async def close(self) -> None:
        """Close the connections, once all that are lent have come back."""
        async with self._closing, AsyncExitStack() as held:
            for _ in range(self._size):
                await held.enter_async_context(self._free_count)
            while self._free:
                await self._free.pop().close()

    @asynccontextmanager
    async def borrow(self) -> AsyncIterator[BatchingConnection]:
        """Lend a connection on which each statement is a transaction by itself."""
        async with self._free_count:
            if not self._free:
                raise RuntimeError("the database is closed")
            connection = self._free.pop()
            try:
                yield connection
            finally:
                self._free.append(connection)

    @asynccontextmanager
    async def transaction(self, begin: str) -> AsyncIterator[BatchingConnection]:
        """Lend a connection in a transaction, which the statement `begin` opens."""
        try:
            async with self.borrow() as connection:
                connection.begin(begin)
                try:
                    yield connection
                except BaseException:
                    await connection.rollback()
                    raise
            # The next task need not wait for the disk. It cannot run before this has queued the
            # commit, and the connection's thread keeps to that order.
            await connection.commit()
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _CANNOT_WRITE:
                raise DiskFailed from error
            raise
