"""The outbox's sender for posts about games. A game's clocks stop while it cannot be posted."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot import clock, registry
from bot.games import claims, deadlines
from bot.games.loaded_game import LoadedGame
from bot.jobs import retries
from bot.jobs.computers import SECONDS_A_PANEL_WAITS
from bot.jobs.outbox import Sender
from bot.store.database import Transaction
from bot.store.game_record import Claim, DeliveryProblem, GameRecord, ProblemCause
from bot.store.posts import GamePost, PendingPost
from rules.core.log import UNDO, LogEntry

# From here on the game's clocks stop, or somebody could lose a turn that was never posted.
_PAUSE_THAT_STOPS_CLOCKS = 120
# About a day of trying. The next move or /game show starts again.
_MOST_ATTEMPTS = 150


class Undeliverable(Exception):
    """A post that no retry will deliver until somebody changes something in Discord."""

    def __init__(self, problem: DeliveryProblem) -> None:
        self.problem = problem


@dataclass(frozen=True, slots=True)
class Delivery:
    """A post about a game, with all that is needed to lay it out."""

    loaded: LoadedGame
    post: PendingPost
    # The log entries that no table post has carried yet.
    news: list[LogEntry]
    # The users who watch the game, once there is an ending to tell them of.
    watchers: list[int]
    had_problem: bool


def _is_at_the_panel(game: GameRecord, news: list[LogEntry]) -> bool:
    """Whether the computers' lone opponent needs no ping, as their panel has gone straight on."""
    seat = game.lone_player
    if seat is None or not game.awaited:
        return False
    if news and news[-1].action.verb == UNDO:
        return True
    own = game.seats_held_with(seat)
    has_moved = any(e.seat in own and e.is_move_in_force and not e.is_private for e in news)
    seen_at = max(game.seats[each].seen_at or 0 for each in own)
    return has_moved and clock.now() - seen_at < SECONDS_A_PANEL_WAITS


def _set_problem(game: GameRecord, problem: DeliveryProblem | None) -> None:
    game.delivery_problem = problem
    deadlines.stop_or_restart_clocks(game)


async def _store_problem(tx: Transaction, game_id: int, problem: DeliveryProblem | None) -> None:
    if game := await tx.games.get(game_id):
        _set_problem(game, problem)
        await tx.games.save(game)


async def _note_claim_posted(tx: Transaction, game_id: int, posted: Claim) -> None:
    game = await tx.games.get(game_id)
    if game and game.claim == posted:
        claims.start_time_to_dispute(game)
        await tx.games.save(game)


class GamePostSender(Sender[Delivery]):
    """Keeps a game's record in step with its posts.

    The cogs' `deliver` lays a post out and sends it, and notes on the record where it went.
    """

    def __init__(self, deliver: Callable[[Delivery], Awaitable[None]]) -> None:
        self._deliver = deliver

    async def load(self, tx: Transaction, subject_id: int, post: PendingPost) -> Delivery | None:
        loaded = await LoadedGame.load(tx, subject_id)
        game = loaded.game
        if game.awaited_computer is not None:
            # One post will carry the computers' turns too, once they have played.
            return None
        news = await loaded.entries(tx, game.posted_through + 1)
        watchers = await tx.watchers.users(game.id) if game.status.has_ended else []
        had_problem = game.delivery_problem is not None
        # The post shows the game as it will stand once the post has arrived.
        _set_problem(game, None)
        if post.kind == GamePost.TABLE and _is_at_the_panel(game, news):
            post = replace(post, ping=[])
        return Delivery(loaded, post, news, watchers, had_problem)

    async def send(self, delivery: Delivery) -> None:
        if delivery.loaded.game.kind not in registry.private_kinds():
            await self._deliver(delivery)

    async def note_sent(self, tx: Transaction, delivery: Delivery) -> None:
        game = delivery.loaded.game
        if delivery.post.kind == GamePost.TABLE:
            await tx.games.set_table_post(game.id, game.table_post, game.moves)
            if game.claim:
                await _note_claim_posted(tx, game.id, game.claim)
        elif delivery.post.kind == GamePost.REQUEST:
            await tx.games.set_request_post(game.id, game.request_post)
        if delivery.had_problem:
            await _store_problem(tx, game.id, None)

    async def note_failed(self, tx: Transaction, delivery: Delivery, error: Exception) -> bool:
        game_id, failures = delivery.loaded.game.id, delivery.post.attempts + 1
        if isinstance(error, Undeliverable):
            await _store_problem(tx, game_id, error.problem)
            return False
        if retries.pause_after(failures) >= _PAUSE_THAT_STOPS_CLOCKS:
            await _store_problem(tx, game_id, DeliveryProblem(ProblemCause.REFUSED))
        return failures <= _MOST_ATTEMPTS
