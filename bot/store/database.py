"""The two connections, and the transactions that services run in."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.store.bands import Bands
from bot.store.campaigns import Campaigns
from bot.store.contents import Contents
from bot.store.decks import Decks
from bot.store.games import Games
from bot.store.logs import Logs
from bot.store.maps import Maps
from bot.store.packs import Packs
from bot.store.posts import Posts
from bot.store.schema import migrate
from bot.store.scope import Scope
from bot.store.servers import Servers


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
        self.contents = Contents(connection)


class _Line:
    """A connection that serves one transaction at a time."""

    def __init__(self, begin: str) -> None:
        self._begin = begin
        self._lock = asyncio.Lock()
        self._connection: aiosqlite.Connection | None = None

    async def open(self, path: Path, pragmas: str) -> None:
        self._connection = await aiosqlite.connect(path, isolation_level=None)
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
            except BaseException:
                await self._connection.rollback()
                raise


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Line("BEGIN IMMEDIATE")
        self._reader = _Line("BEGIN")

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path)
        await self._writer.open(self.path, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        await self._reader.open(self.path, "PRAGMA query_only = ON;")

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

    async def games_owed_posts(self, now: float) -> list[tuple[int, int]]:
        return await self._games("outbox WHERE due_at <= ?", now)

    async def games_awaiting_computers(self) -> list[tuple[int, int]]:
        return await self._games("seats WHERE awaited AND computer IS NOT NULL")

    async def campaigns_with_news(self) -> list[tuple[int, int]]:
        return await self._games(
            "(SELECT guild_id, id AS game_id FROM campaigns WHERE lines > told_through)"
        )

    async def _games(self, source: str, *values: object) -> list[tuple[int, int]]:
        """Server and game ids from across all servers, for the loop that finds work that is due."""
        async with self._reader.transaction() as connection:
            rows = await connection.execute_fetchall(
                f"SELECT DISTINCT guild_id, game_id FROM {source}", values
            )
        return [(row["guild_id"], row["game_id"]) for row in rows]

    async def note(self, name: str) -> str | None:
        async with self._reader.transaction() as connection:
            rows = await connection.execute_fetchall(
                "SELECT value FROM notes WHERE name = ?", (name,)
            )
        return next((row["value"] for row in rows), None)

    async def save_note(self, name: str, value: str) -> None:
        async with self._writer.transaction() as connection:
            await connection.execute_fetchall(
                "INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, value)
            )
