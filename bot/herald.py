"""Telling a campaign's channel what its ledger has gained, and keeping its standings fresh."""

import logging
from collections.abc import Awaitable, Callable

from discord.utils import utcnow

from bot.errands import Errands
from bot.services.ledger import Ledger
from bot.store.database import Database

log = logging.getLogger(__name__)

_PAUSE = 60


class Herald:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.errands = Errands(self._tell)
        self._paused_until: dict[int, float] = {}
        # Supplied by the cogs. It gives the id of the message that now has the standings.
        self.courier: Callable[[Ledger], Awaitable[int | None]]

    async def wake_all_due(self) -> None:
        for guild_id, campaign_id in await self._database.campaigns_with_news():
            if self._paused_until.get(campaign_id, 0) <= utcnow().timestamp():
                self.errands.wake(guild_id, campaign_id)

    async def _tell(self, guild_id: int, campaign_id: int) -> bool:
        async with self._database.read(guild_id) as tx:
            record = await tx.campaigns.get(campaign_id)
            if record is None or record.lines == record.told_through:
                return False
            ledger = await Ledger.load(tx, campaign_id)
        try:
            message_id = await self.courier(ledger)
        except Exception:
            log.warning(
                "Campaign %d could not be told; it will be retried", campaign_id, exc_info=True
            )
            self._paused_until[campaign_id] = utcnow().timestamp() + _PAUSE
            return False
        self._paused_until.pop(campaign_id, None)
        async with self._database.write(guild_id) as tx:
            await tx.campaigns.set_told_through(campaign_id, record.lines)
            if message_id != record.message_id:
                await tx.campaigns.set_message(campaign_id, record.channel_id, message_id)
        return True
