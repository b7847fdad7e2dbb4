"""The outbox's sender for campaigns: the ledger's new lines, and then fresh standings."""

from collections.abc import Awaitable, Callable

from bot.ad1666.ledger import Ledger
from bot.ad1666.store.tables import Ad1666Tables
from bot.jobs.outbox import Sender
from bot.store.database import Database, Transaction
from bot.store.posts import PendingPost


class CampaignNewsSender(Sender[Ledger]):
    """Tells a campaign's channel its news. It never gives up while Discord fails.

    The cogs supply both steps. `post_news` tells of the lines after the given one, and
    `redraw_standings` gives the id of the message that now has the standings.
    """

    def __init__(
        self,
        database: Database,
        post_news: Callable[[Ledger, int], Awaitable[None]],
        redraw_standings: Callable[[Ledger], Awaitable[int | None]],
    ) -> None:
        self._database = database
        self._post_news = post_news
        self._redraw_standings = redraw_standings

    async def load(self, tx: Transaction, subject_id: int, post: PendingPost) -> Ledger:
        return await Ledger.load(tx, subject_id)

    async def send(self, ledger: Ledger) -> None:
        record = ledger.record
        if record.told_through < record.lines:
            await self._post_news(ledger, record.told_through)
            # Stored at once, so that nobody is pinged again if the standings fail.
            async with self._database.write(record.guild_id) as tx:
                await Ad1666Tables(tx).campaigns.set_told_through(record.id, record.lines)
        message_id = await self._redraw_standings(ledger)
        if message_id != record.message_id:
            async with self._database.write(record.guild_id) as tx:
                await Ad1666Tables(tx).campaigns.set_message(
                    record.id, record.channel_id, message_id
                )
