"""The database, and the transactions that services run in."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from bot.config import default_backups
from bot.store.batching import BatchingConnection
from bot.store.connections import ConnectionPool
from bot.store.contents import ContentCache, Contents
from bot.store.cross_server import CrossServerQueries
from bot.store.forms import Forms
from bot.store.games import Games
from bot.store.ledger_cache import KnownLedgers, LedgerCache
from bot.store.ledger_timers import LedgerTimers
from bot.store.logs import Logs
from bot.store.own_rules import OwnRuleRows
from bot.store.packs import PackStore
from bot.store.past_positions import PastPositions
from bot.store.people import PreferenceStore
from bot.store.personal_data import PersonalData
from bot.store.posts import Posts, Subject
from bot.store.schema import migrate
from bot.store.server_sql import ServerSql
from bot.store.servers import Servers
from bot.store.threads import Thread, Threads, all_threads
from bot.store.watchers import Watchers

_READERS = 3
# How long a write waits for another program's lock, and how long emptying the journal waits for
# the reads in hand.
_BUSY_MS, _CHECKPOINT_BUSY_MS = 5000, 100


class Transaction:
    """One server's part of the database. There is no way from here to another's rows."""

    def __init__(
        self,
        connection: BatchingConnection,
        guild_id: int,
        content_cache: ContentCache,
        ledger_cache: LedgerCache,
        threads: dict[int, Thread],
    ) -> None:
        # A game builds the classes for its own tables on this.
        self.sql = sql = ServerSql(connection, guild_id)
        self.server = Servers(sql)
        self.posts = Posts(sql)
        self.games = Games(sql, self.posts)
        self.logs = Logs(sql)
        self.past_positions = PastPositions(sql)
        self.ledger_timers = LedgerTimers(sql)
        self.known_ledgers = KnownLedgers(ledger_cache)
        self.forms = Forms(sql)
        self.packs = PackStore(sql)
        self.own_rules = OwnRuleRows(sql)
        self.personal_data = PersonalData(sql)
        self.watchers = Watchers(sql)
        self.threads = Threads(sql, threads)
        self.people = PreferenceStore(connection)
        self.contents = Contents(connection, content_cache)


class Database:
    """The one way to the stored data. Writes take turns, and reads wait for none of them."""

    def __init__(self, path: Path, backups: Path | None = None) -> None:
        self.path = path
        self.backups = backups or default_backups(path)
        self._writer = ConnectionPool(1)
        self._readers = ConnectionPool(_READERS)
        self._content_cache = ContentCache()
        self._ledger_cache = LedgerCache()
        # Every stored thread, by id, so that who can see one is known without a query.
        self.threads: dict[int, Thread] = {}
        # Told, after each commit, of the server and subject of the posts that it made due.
        self.on_posts_due: Callable[[int, Subject], None] = lambda guild_id, subject: None
        # At first because the last run may have been killed before it could empty the journal.
        self.journal_holds_erased_data = True

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path, self.backups)
        await self._writer.open(
            self.path,
            "rw",
            f"""PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
            PRAGMA busy_timeout = {_BUSY_MS};""",
        )
        await self.open_for_reading()
        async with self._readers.borrow() as connection:
            self.threads |= await all_threads(connection)

    async def open_for_reading(self) -> None:
        # Every write empties a reader's cache, so a large one would only take memory.
        await self._readers.open(
            self.path, "ro", "PRAGMA query_only = ON; PRAGMA cache_size = 100;"
        )

    async def close(self) -> None:
        await self._readers.close()
        await self._writer.close()

    def _transaction(self, connection: BatchingConnection, guild_id: int) -> Transaction:
        caches = self._content_cache, self._ledger_cache
        return Transaction(connection, guild_id, *caches, self.threads)

    @asynccontextmanager
    async def write(self, guild_id: int) -> AsyncIterator[Transaction]:
        """Read, apply and commit under the one lock. Never wait for Discord or draw in here."""
        async with self._writer.transaction("BEGIN IMMEDIATE") as connection:
            tx = self._transaction(connection, guild_id)
            yield tx
        tx.known_ledgers.note_committed()
        for subject in tx.posts.made_due:
            self.on_posts_due(guild_id, subject)

    @asynccontextmanager
    async def read(self, guild_id: int) -> AsyncIterator[Transaction]:
        """Read a server's rows as they all stood at one moment."""
        async with self._readers.transaction("BEGIN") as connection:
            yield self._transaction(connection, guild_id)

    @asynccontextmanager
    async def look_up(self, guild_id: int) -> AsyncIterator[Transaction]:
        """Read one thing. It is cheaper than `read`, but a write may fall between statements."""
        async with self._readers.borrow() as connection:
            yield self._transaction(connection, guild_id)

    @asynccontextmanager
    async def write_all(self) -> AsyncIterator[CrossServerQueries]:
        """Like `write`, across all servers."""
        async with self._writer.transaction("BEGIN IMMEDIATE") as connection:
            yield CrossServerQueries(connection)

    @asynccontextmanager
    async def look_up_all(self) -> AsyncIterator[CrossServerQueries]:
        """Like `look_up`, across all servers."""
        async with self._readers.borrow() as connection:
            yield CrossServerQueries(connection)

    async def empty_journal(self) -> None:
        """Clear erased data out of the write-ahead log. While a backup reads, it must wait."""
        self.journal_holds_erased_data = True
        async with self._writer.borrow() as connection:
            run = connection.execute_fetchall
            try:
                await run(f"PRAGMA busy_timeout = {_CHECKPOINT_BUSY_MS}")
                ((is_blocked, *_),) = await run("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await run(f"PRAGMA busy_timeout = {_BUSY_MS}")
        self.journal_holds_erased_data = bool(is_blocked)

    async def note(self, name: str) -> str | None:
        async with self.look_up_all() as queries:
            return await queries.note(name)

    async def save_note(self, name: str, value: object) -> None:
        async with self.write_all() as queries:
            await queries.save_note(name, value)
