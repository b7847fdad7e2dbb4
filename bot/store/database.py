"""The two connections, and the transactions that services run in."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.config import default_backups
from bot.store.bands import Bands
from bot.store.campaigns import Campaigns
from bot.store.contents import Contents
from bot.store.decks import Decks
from bot.store.estate import Estate
from bot.store.files import uri_of
from bot.store.games import Games
from bot.store.logs import Logs
from bot.store.maps import Maps
from bot.store.packs import Packs
from bot.store.people import People
from bot.store.posts import Posts
from bot.store.schema import migrate
from bot.store.scope import Scope
from bot.store.servers import Servers
from bot.store.traces import Traces
from bot.store.watchers import Watchers

_CANNOT_WRITE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)


class DiskFailed(Exception):
    """The disk is full or failing. The transaction has been rolled back."""


class Transaction:
    """One server's part of the database. There is no way from here to another's rows."""

    def __init__(self, connection: aiosqlite.Connection, guild_id: int) -> None:
        scope = Scope(connection, guild_id)
        self.server = Servers(scope)
        self.games = Games(scope)
        self.logs = Logs(scope)
        self.posts = Posts(scope)
        self.bands = Bands(scope)
        self.campaigns = Campaigns(scope)
        self.decks = Decks(scope)
        self.maps = Maps(scope)
        self.packs = Packs(scope)
        self.traces = Traces(scope)
        self.watchers = Watchers(scope)
        self.people = People(connection)
        self.contents = Contents(connection)


class _Line:
    """A connection that serves one transaction at a time."""

    def __init__(self, begin: str) -> None:
        self._begin = begin
        self._lock = asyncio.Lock()
        self._connection: aiosqlite.Connection | None = None

    async def open(self, path: Path, mode: str, pragmas: str) -> None:
        self._connection = await aiosqlite.connect(
            uri_of(path, mode), isolation_level=None, uri=True
        )
        self._connection.row_factory = aiosqlite.Row
        await self._connection.executescript(pragmas)

    async def close(self) -> None:
        async with self._lock:
            if self._connection is not None:
                await self._connection.close()
                self._connection = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            if self._connection is None:
                raise RuntimeError("the database is closed")
            try:
                await self._connection.execute_fetchall(self._begin)
                yield self._connection
                await self._connection.commit()
            except BaseException as error:
                await self._connection.rollback()
                if getattr(error, "sqlite_errorcode", 0) & 0xFF in _CANNOT_WRITE:
                    raise DiskFailed from error
                raise

    async def run_alone(self, pragma: str) -> None:
        async with self._lock:
            assert self._connection is not None
            await self._connection.execute_fetchall(pragma)


class Database:
    def __init__(self, path: Path, backups: Path | None = None) -> None:
        self.path = path
        self.backups = backups or default_backups(path)
        self._writer = _Line("BEGIN IMMEDIATE")
        self._reader = _Line("BEGIN")

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path, self.backups)
        await self._writer.open(
            self.path,
            "rw",
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
        )
        await self.open_for_reading()

    async def open_for_reading(self) -> None:
        await self._reader.open(self.path, "ro", "PRAGMA query_only = ON;")

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    @asynccontextmanager
    async def write(self, guild_id: int) -> AsyncIterator[Transaction]:
        """Read, apply and commit under the one lock. Never wait for Discord or draw in here."""
        async with self._writer.transaction() as connection:
            yield Transaction(connection, guild_id)

    @asynccontextmanager
    async def read(self, guild_id: int) -> AsyncIterator[Transaction]:
        async with self._reader.transaction() as connection:
            yield Transaction(connection, guild_id)

    @asynccontextmanager
    async def write_all(self) -> AsyncIterator[Estate]:
        async with self._writer.transaction() as connection:
            yield Estate(connection)

    @asynccontextmanager
    async def read_all(self) -> AsyncIterator[Estate]:
        async with self._reader.transaction() as connection:
            yield Estate(connection)

    async def empty_journal(self) -> None:
        """What has been erased would otherwise linger in the write-ahead log."""
        await self._writer.run_alone("PRAGMA wal_checkpoint(TRUNCATE)")

    async def note(self, name: str) -> str | None:
        async with self.read_all() as estate:
            return await estate.note(name)

    async def save_note(self, name: str, value: object) -> None:
        async with self.write_all() as estate:
            await estate.save_note(name, value)
