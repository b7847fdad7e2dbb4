"""What a bot that is left alone does for itself: daily backups, and purging removed servers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection

from bot import clock, registry
from bot.config import StartFailed
from bot.store import backups
from bot.store.connections import DiskFailed
from bot.store.database import Database
from rules.core.pace import DAY, HOUR

log = logging.getLogger(__name__)

DAYS_AFTER_REMOVAL = 30
_BACKED_UP = "backed_up_at"


class Upkeep:
    """Makes the daily backup, and deletes the data of servers that have removed the bot."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.started_at = 0
        self.backup_failure: str | None = None
        self._next_try = self._next_alarm = 0
        # Supplied by the cogs: it tells the bot's owner why a backup failed.
        self.alarm: Callable[[str], Awaitable[None]]

    async def backed_up_at(self) -> int | None:
        return int(at) if (at := await self._database.note(_BACKED_UP)) else None

    async def counts(self) -> dict[str, int]:
        async with self._database.look_up_all() as queries:
            return await queries.counts()

    async def note_presence(self, guild_ids: Collection[int]) -> None:
        async with self._database.write_all() as queries:
            await queries.note_presence(guild_ids, clock.now())

    async def purge(self) -> None:
        """Delete every server that removed the bot long enough ago."""
        moment = clock.now() - DAYS_AFTER_REMOVAL * DAY
        while True:
            async with self._database.write_all() as queries:
                guild_id = await queries.purge_server_removed_before(moment, registry.tables())
            if guild_id is None:
                return
            log.info("A removed server's data is purged", extra={"server": guild_id})
            await self._database.empty_journal()

    async def empty_journal_if_due(self) -> None:
        if self._database.journal_holds_erased_data:
            await self._database.empty_journal()

    async def back_up_if_due(self) -> None:
        """Make the daily backup. After a failure it tries hourly, and tells the owner daily."""
        now, database, last = clock.now(), self._database, await self.backed_up_at()
        due = self.started_at + HOUR if last is None else last + DAY
        if clock.is_ahead(due, DAY) or clock.is_ahead(self._next_try, HOUR):
            return
        self._next_try = now + HOUR
        try:
            await asyncio.to_thread(backups.back_up_daily, database.path, database.backups, now)
            await database.save_note(_BACKED_UP, now)
        except (StartFailed, OSError, DiskFailed) as error:
            self.backup_failure = str(error.__cause__ if isinstance(error, DiskFailed) else error)
            log.exception("The daily backup failed")
            if not clock.is_ahead(self._next_alarm, DAY):
                self._next_alarm = now + DAY
                await self.alarm(self.backup_failure)
        else:
            self.backup_failure = None

    async def packed_backup(self, most_bytes: int) -> bytes | None:
        """A fresh backup, compressed for sending, or None if it is larger than this."""
        database = self._database
        return await asyncio.to_thread(backups.packed, database.path, database.backups, most_bytes)
