"""The outbox's sender for a ledger: its new lines, and then fresh standings."""

from collections.abc import Awaitable, Callable

from bot.jobs.outbox import Sender
from bot.league.chasing import reminders_of
from bot.league.ledger import LedgerT
from bot.store.database import Database, Transaction
from bot.store.posts import PendingPost, Subject


class ChannelGone(Exception):
    """A ledger's channel has been deleted. Its news waits until it is moved to another."""


class NewsSender(Sender[LedgerT]):
    """Tells a campaign's or a tournament's channel its news.

    It never gives up while Discord fails. The cogs supply both steps. `post_news` tells of the
    lines after the given one, and `redraw_standings` gives the id of the message that now has the
    standings.
    """

    def __init__(
        self,
        database: Database,
        ledger_class: type[LedgerT],
        post_news: Callable[[LedgerT, int], Awaitable[None]],
        redraw_standings: Callable[[LedgerT], Awaitable[int | None]],
    ) -> None:
        self._database = database
        self._ledger_class = ledger_class
        self._post_news = post_news
        self._redraw_standings = redraw_standings

    async def load(self, tx: Transaction, subject_id: int, post: PendingPost) -> LedgerT:
        return await self._ledger_class.load(tx, subject_id)

    async def note_sent(self, tx: Transaction, ledger: LedgerT) -> None:
        await tx.posts.retry_now(Subject(reminders_of(ledger.record.kind), ledger.record.id))

    async def note_failed(self, tx: Transaction, ledger: LedgerT, error: Exception) -> bool:
        now = await ledger.store(tx).get(ledger.record.id)
        has_moved = now is not None and now.channel_id != ledger.record.channel_id
        return has_moved or not isinstance(error, ChannelGone)

    async def send(self, ledger: LedgerT) -> None:
        record = ledger.record
        if record.told_through < record.lines:
            await self._post_news(ledger, record.told_through)
            # Stored at once, so that nobody is pinged again if the standings fail.
            async with self._database.write(record.guild_id) as tx:
                await ledger.store(tx).set_told_through(record.id, record.lines)
        message_id = await self._redraw_standings(ledger)
        if message_id != record.message_id:
            async with self._database.write(record.guild_id) as tx:
                await ledger.store(tx).set_message(record.id, record.channel_id, message_id)
