"""The two connections, and the transactions that services run in."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Self

import aiosqlite

from bot.config import default_backups
from bot.store.contents import Contents
from bot.store.cross_server import CrossServerQueries
from bot.store.files import uri_of
from bot.store.games import Games
from bot.store.logs import Logs
from bot.store.packs import Packs
from bot.store.people import People
from bot.store.personal_data import PersonalData
from bot.store.posts import Posts
from bot.store.schema import migrate
from bot.store.server_sql import ServerSql
from bot.store.servers import Servers
from bot.store.watchers import Watchers

_CANNOT_WRITE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_BUSY_MS = 5000


class DiskFailed(Exception):
    """The disk is full or failing. The transaction has been rolled back."""


class Transaction:
    """One server's part of the database. There is no way from here to another's rows."""

    def __init__(self, connection: sqlite3.Connection, guild_id: int) -> None:
        # A game builds the classes for its own tables on this.
        self.sql = sql = ServerSql(connection, guild_id)
        self.server = Servers(sql)
        self.games = Games(sql)
        self.logs = Logs(sql)
        self.posts = Posts(sql)
        self.packs = Packs(sql)
        self.personal_data = PersonalData(sql)
        self.watchers = Watchers(sql)
        self.people = People(connection)
        self.contents = Contents(connection)


class LockedConnection:
    """A connection that serves one transaction at a time.

    One server's statements run on the event loop, through `direct`, since a hop to a thread costs
    more than they do. What can wait long goes through `threaded`: taking SQLite's write lock,
    committing to disk, and statements that span servers.
    """

    direct: sqlite3.Connection
    threaded: aiosqlite.Connection

    def __init__(self, *, writes: bool) -> None:
        self._writes = writes
        self._lock = asyncio.Lock()
        self._is_open = False

    async def open(self, path: Path, pragmas: str) -> None:
        def connect() -> sqlite3.Connection:
            uri = uri_of(path, "rw" if self._writes else "ro")
            self.direct = sqlite3.connect(
                uri, isolation_level=None, uri=True, check_same_thread=False
            )
            self.direct.row_factory = sqlite3.Row
            # One damaged byte must not fail every statement that meets its row.
            self.direct.text_factory = partial(str, encoding="utf-8", errors="replace")
            return self.direct

        self.threaded = await aiosqlite.Connection(connect, iter_chunk_size=64)
        self._is_open = True
        await self.threaded.executescript(pragmas)

    async def close(self) -> None:
        async with self._lock:
            if self._is_open:
                self._is_open = False
                await self.threaded.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Self]:
        async with self._lock:
            if not self._is_open:
                raise RuntimeError("the database is closed")
            try:
                if self._writes:
                    await self.threaded.execute_fetchall("BEGIN IMMEDIATE")
                    yield self
                    await self.threaded.commit()
                else:
                    self.direct.execute("BEGIN")
                    yield self
                    self.direct.commit()
            except BaseException as error:
                await self.threaded.rollback()
                if getattr(error, "sqlite_errorcode", 0) & 0xFF in _CANNOT_WRITE:
                    raise DiskFailed from error
                raise

    async def run_alone(self, pragma: str) -> list[sqlite3.Row]:
        """Run a statement outside any transaction. It gives way to a lock instead of waiting."""
        async with self._lock:
            await self.threaded.execute_fetchall("PRAGMA busy_timeout = 0")
            try:
                return list(await self.threaded.execute_fetchall(pragma))
            finally:
                await self.threaded.execute_fetchall(f"PRAGMA busy_timeout = {_BUSY_MS}")

    @asynccontextmanager
    async def idle(self) -> AsyncIterator[None]:
        async with self._lock:
            yield


class Database:
    def __init__(self, path: Path, backups: Path | None = None) -> None:
        self.path = path
        self.backups = backups or default_backups(path)
        self._writer = LockedConnection(writes=True)
        self._reader = LockedConnection(writes=False)
        # At first because the last run may have been killed before it could empty the journal.
        self.journal_holds_erased_data = True

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path, self.backups)
        await self._writer.open(
            self.path,
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
        )
        await self.open_for_reading()

    async def open_for_reading(self) -> None:
        await self._reader.open(self.path, "PRAGMA query_only = ON;")

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    @asynccontextmanager
    async def write(self, guild_id: int) -> AsyncIterator[Transaction]:
        """Read, apply and commit under the one lock. Never wait for Discord or draw in here."""
        async with self._writer.transaction() as line:
            yield Transaction(line.direct, guild_id)

    @asynccontextmanager
    async def read(self, guild_id: int) -> AsyncIterator[Transaction]:
        async with self._reader.transaction() as line:
            yield Transaction(line.direct, guild_id)

    @asynccontextmanager
    async def write_all(self) -> AsyncIterator[CrossServerQueries]:
        async with self._writer.transaction() as line:
            yield CrossServerQueries(line.threaded)

    @asynccontextmanager
    async def read_all(self) -> AsyncIterator[CrossServerQueries]:
        async with self._reader.transaction() as line:
            yield CrossServerQueries(line.threaded)

    async def empty_journal(self) -> None:
        """Clear erased data out of the write-ahead log. While a backup reads, it must wait."""
        self.journal_holds_erased_data = True
        async with self._reader.idle():
            ((is_blocked, *_),) = await self._writer.run_alone("PRAGMA wal_checkpoint(TRUNCATE)")
        self.journal_holds_erased_data = bool(is_blocked)

    async def note(self, name: str) -> str | None:
        async with self.read_all() as queries:
            return await queries.note(name)

    async def save_note(self, name: str, value: object) -> None:
        async with self.write_all() as queries:
            await queries.save_note(name, value)
