"""Telling a campaign's channel what its ledger has gained, and keeping its standings fresh."""

import logging
from collections.abc import Awaitable, Callable

from bot import clock
from bot.ad1666.ledger import Ledger
from bot.ad1666.store.tables import Ad1666Tables
from bot.jobs.task_runner import KeyedTaskRunner
from bot.store.database import Database

log = logging.getLogger(__name__)

_FIRST_PAUSE, _LONGEST_PAUSE = 60, 3600


class CampaignNews:
    """News is never given up while Discord fails. The pauses between attempts double."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.tasks = KeyedTaskRunner(self._tell)
        # As spans of time, so that a pause ends too if the clock jumps back.
        self._pauses: dict[int, range] = {}
        # Both are supplied by the cogs. The second gives the id of the standings' message.
        self.post_news: Callable[[Ledger, int], Awaitable[None]]
        self.redraw_standings: Callable[[Ledger], Awaitable[int | None]]

    async def schedule_due(self) -> None:
        async with self._database.read_all() as queries:
            keys, now = await queries.campaigns_with_news(), clock.now()
        self.tasks.schedule_batch(key for key in keys if now not in self._pauses.get(key[1], ()))

    def _pause(self, campaign_id: int) -> None:
        """An attempt that a tap brought forward does not lengthen the pause."""
        now, last = clock.now(), self._pauses.get(campaign_id, range(0))
        if now not in last:
            length = min(2 * len(last) or _FIRST_PAUSE, _LONGEST_PAUSE)
            self._pauses[campaign_id] = range(now, now + length)

    async def _tell(self, guild_id: int, campaign_id: int) -> bool:
        async with self._database.read(guild_id) as tx:
            record = await Ad1666Tables(tx).campaigns.get(campaign_id)
            if record is None or record.lines == record.told_through:
                return False
            ledger = await Ledger.load(tx, campaign_id)
        # How far the news has come where only the standings are still owed.
        note = f"news_posted.{campaign_id}"
        async with self._database.read_all() as queries:
            posted = max(record.told_through, int(await queries.note(note) or 0))
        try:
            await self.post_news(ledger, posted)
            posted = len(ledger.book.lines)
            message_id = await self.redraw_standings(ledger)
        except Exception:
            log.warning("A campaign's news failed", extra={"campaign": record.id}, exc_info=True)
            self._pause(campaign_id)
            async with self._database.write_all() as queries:
                await queries.save_note(note, posted)
            return False
        self._pauses.pop(record.id, None)
        async with self._database.write(guild_id) as tx:
            await Ad1666Tables(tx).campaigns.set_told_through(campaign_id, posted)
            if message_id != record.message_id:
                await Ad1666Tables(tx).campaigns.set_message(
                    campaign_id, record.channel_id, message_id
                )
        return True
