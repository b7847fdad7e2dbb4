"""Telling a campaign's channel what its ledger has gained, and keeping its standings fresh."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable

from bot import clock
from bot.errands import Errands
from bot.services.ledger import Ledger
from bot.store.database import Database

log = logging.getLogger(__name__)

_FIRST_PAUSE = 60
# Most of a day, as the pauses double. The ledger keeps the news, and the next line is told.
_MOST_ATTEMPTS = 10


class Herald:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.errands = Errands(self._tell)
        self._paused_until: dict[int, int] = {}
        self._attempts: Counter[int] = Counter()
        # Supplied by the cogs. It gives the id of the message that now has the standings.
        self.courier: Callable[[Ledger], Awaitable[int | None]]

    async def wake_all_due(self) -> None:
        async with self._database.read_all() as estate:
            keys, now = await estate.campaigns_with_news(), clock.now()
        self.errands.wake_due(key for key in keys if self._paused_until.get(key[1], 0) <= now)

    async def _tell(self, guild_id: int, campaign_id: int) -> bool:
        async with self._database.read(guild_id) as tx:
            record = await tx.campaigns.get(campaign_id)
            if record is None or record.lines == record.told_through:
                return False
            ledger = await Ledger.load(tx, campaign_id)
        try:
            message_id = await self.courier(ledger)
        except Exception:
            log.warning("A campaign's news failed", extra={"campaign": record.id}, exc_info=True)
            self._paused_until[record.id] = (
                clock.now() + _FIRST_PAUSE * 2 ** self._attempts[record.id]
            )
            self._attempts[record.id] += 1
            if self._attempts[record.id] < _MOST_ATTEMPTS:
                return False
            message_id = record.message_id
        self._paused_until.pop(record.id, None)
        del self._attempts[record.id]
        async with self._database.write(guild_id) as tx:
            await tx.campaigns.set_told_through(campaign_id, record.lines)
            if message_id != record.message_id:
                await tx.campaigns.set_message(campaign_id, record.channel_id, message_id)
        return True
