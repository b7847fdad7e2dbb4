"""Delivering the posts that games are owed: in order for each game, and at least once."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from discord.utils import utcnow

from bot.errands import Errands
from bot.herald import Herald
from bot.services.recording import TABLE_POST
from bot.services.table import Table
from bot.store.database import Database
from bot.store.records import GameRecord, OwedPost
from rules.core.log import Entry

log = logging.getLogger(__name__)

_FIRST_PAUSE = 5
_LONGEST_PAUSE = 600
# About a day of trying. The next move or /game show starts again.
_MOST_ATTEMPTS = 150


class Undeliverable(Exception):
    """Trying again will not help until somebody changes something in Discord."""


@dataclass(frozen=True, slots=True)
class Delivery:
    table: Table
    post: OwedPost
    # The log entries that no table post has carried yet.
    news: list[Entry]


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.errands = Errands(self._deliver_next)
        self.herald = Herald(database)
        # Laying out and sending belong to the cogs, which supply this when they load.
        self.courier: Callable[[Delivery], Awaitable[None]]

    def wake(self, guild_id: int, game_id: int) -> None:
        self.errands.wake(guild_id, game_id)

    async def wake_all_due(self) -> None:
        for guild_id, game_id in await self._database.games_owed_posts(utcnow().timestamp()):
            self.wake(guild_id, game_id)
        await self.herald.wake_all_due()

    async def set_thread(self, game: GameRecord, thread_id: int | None) -> None:
        """Note where the table now is: in this thread, or with None in its channel."""
        game.thread_id, game.thread_anchor_id = thread_id, None
        async with self._database.write(game.guild_id) as tx:
            await tx.games.set_thread(game.id, thread_id)

    async def _deliver_next(self, guild_id: int, game_id: int) -> bool:
        async with self._database.read(guild_id) as tx:
            post = await tx.posts.first(game_id)
            if post is None or post.due_at is None or post.due_at > utcnow().timestamp():
                return False
            table = await Table.load(tx, game_id)
            if table.game.awaited_computer is not None:
                # One post will carry the computers' turns too, once they have played.
                return False
            news = await tx.logs.entries(game_id, table.game.posted_through + 1)
        try:
            await self.courier(Delivery(table, post, news))
        except Exception as error:
            await self._postpone(table.game, post, error)
            return False
        async with self._database.write(guild_id) as tx:
            await tx.posts.settle(post)
            if post.kind == TABLE_POST:
                await tx.games.set_posted_through(game_id, table.game.moves)
        return True

    async def _postpone(self, game: GameRecord, post: OwedPost, error: Exception) -> None:
        due_at = None
        if isinstance(error, Undeliverable) or post.attempts >= _MOST_ATTEMPTS:
            log.warning("Game %d cannot be posted, and waits for /game show: %s", game.id, error)
        else:
            log.warning("Game %d could not be posted; it will be retried", game.id, exc_info=error)
            due_at = utcnow().timestamp() + min(_FIRST_PAUSE * 2**post.attempts, _LONGEST_PAUSE)
        async with self._database.write(game.guild_id) as tx:
            await tx.posts.postpone(game.id, due_at)
