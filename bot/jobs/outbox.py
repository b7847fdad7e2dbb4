"""Delivering the posts that games are owed: in order for each game, and at least once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot import clock
from bot.ad1666.campaign_news import CampaignNews
from bot.games import claims, deadlines
from bot.games.action_recorder import TABLE_POST
from bot.games.loaded_game import LoadedGame
from bot.jobs.task_runner import KeyedTaskRunner
from bot.store.database import Database, Transaction
from bot.store.game_record import Claim, DeliveryProblem, GameRecord
from bot.store.posts import PendingPost
from rules.core.log import LogEntry

log = logging.getLogger(__name__)

_FIRST_PAUSE = 5
_LONGEST_PAUSE = 600
# From here on the game's clocks stop, or somebody could lose a turn that was never posted.
_TROUBLING_PAUSE = 120
# About a day of trying. The next move or /game show starts again.
_MOST_ATTEMPTS = 150
# discord.py waits out any rate limit. This is just over the longest usual one, for new threads.
_LONGEST_ATTEMPT = 330


class Undeliverable(Exception):
    """Trying again will not help until somebody changes something in Discord."""

    def __init__(self, trouble: DeliveryProblem) -> None:
        self.delivery_problem = trouble


@dataclass(frozen=True, slots=True)
class Delivery:
    loaded: LoadedGame
    post: PendingPost
    # The log entries that no table post has carried yet.
    news: list[LogEntry]
    # The users who watch the game, once there is an ending to tell them of.
    watchers: list[int]


def _set_trouble(game: GameRecord, trouble: DeliveryProblem | None) -> None:
    """Clocks stand while a game cannot be posted."""
    game.delivery_problem = trouble
    deadlines.stop_or_restart_clocks(game)


async def _note_trouble(tx: Transaction, game_id: int, trouble: DeliveryProblem | None) -> None:
    if game := await tx.games.get(game_id):
        _set_trouble(game, trouble)
        await tx.games.save(game)


async def _note_claim_told(tx: Transaction, game_id: int, told: Claim) -> None:
    game = await tx.games.get(game_id)
    if game and game.claim == told:
        claims.note_told(game)
        await tx.games.save(game)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.tasks = KeyedTaskRunner(self._deliver_next)
        self.campaign_news = CampaignNews(database)
        # Sent but not yet noted as sent, so that a full disk does not repeat them.
        self._sent: set[int] = set()
        # Laying out and sending belong to the cogs, which supply this when they load.
        self.courier: Callable[[Delivery], Awaitable[None]]

    def schedule(self, guild_id: int, game_id: int) -> None:
        self.tasks.schedule(guild_id, game_id)

    async def schedule_due(self) -> None:
        async with self._database.read_all() as queries:
            self.tasks.schedule_batch(await queries.games_owed_posts(clock.now()))
        await self.campaign_news.schedule_due()

    async def set_thread(self, game: GameRecord, thread_id: int | None) -> None:
        """Note where the table now is: in this thread, or with None in its channel."""
        game.thread_id, game.thread_anchor_id = thread_id, None
        async with self._database.write(game.guild_id) as tx:
            await tx.games.set_thread(game.id, thread_id)

    async def _deliver_next(self, guild_id: int, game_id: int) -> bool:
        async with self._database.read(guild_id) as tx:
            post = await tx.posts.first(game_id)
            if post is None or post.due_at is None or post.due_at > clock.now():
                return False
            loaded = await LoadedGame.load(tx, game_id)
            if loaded.game.awaited_computer is not None:
                # One post will carry the computers' turns too, once they have played.
                return False
            news = await loaded.entries(tx, loaded.game.posted_through + 1)
            watchers = await tx.watchers.users(game_id) if loaded.game.status.has_ended else []
        had_trouble = loaded.game.delivery_problem is not None
        # The post shows the game as it will stand once the post has arrived.
        _set_trouble(loaded.game, None)
        try:
            if not self._sent.issuperset(post.ids):
                async with asyncio.timeout(_LONGEST_ATTEMPT):
                    await self.courier(Delivery(loaded, post, news, watchers))
        except Exception as error:
            await self._postpone(loaded.game, post, error)
            return False
        self._sent.update(post.ids)
        async with self._database.write(guild_id) as tx:
            await tx.posts.remove(post)
            if post.kind == TABLE_POST:
                await tx.games.set_posted_through(game_id, loaded.game.moves)
                if loaded.game.claim:
                    await _note_claim_told(tx, game_id, loaded.game.claim)
            if had_trouble:
                await _note_trouble(tx, game_id, None)
        self._sent.difference_update(post.ids)
        return True

    async def _postpone(self, game: GameRecord, post: PendingPost, error: Exception) -> None:
        about = {"game": game.id, "server": game.guild_id}
        async with self._database.write(game.guild_id) as tx:
            if isinstance(error, Undeliverable) or post.attempts >= _MOST_ATTEMPTS:
                log.warning("A post is given up until /game show", extra=about, exc_info=error)
                await tx.posts.postpone(game.id, None)
                await _note_trouble(
                    tx, game.id, getattr(error, "trouble", DeliveryProblem("refused"))
                )
            else:
                log.warning("A post failed, and will be retried", extra=about, exc_info=error)
                pause = min(_FIRST_PAUSE * 2**post.attempts, _LONGEST_PAUSE)
                await tx.posts.postpone(game.id, clock.now() + pause)
                if pause >= _TROUBLING_PAUSE:
                    await _note_trouble(tx, game.id, DeliveryProblem("refused"))
