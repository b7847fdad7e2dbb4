"""Finding games and reading their records."""

from collections.abc import Callable

from bot.caller import Caller
from bot.games.game_service import GameService
from bot.games.loaded_game import LoadedGame
from bot.games.organiser_rights import seats_refereed
from bot.store.game_record import GameRecord
from bot.store.posts import Subject
from rules.core.log import LogEntry


class GameReader(GameService):
    """Finds and loads games for a caller, who is shown only those that they may see."""

    async def load(self, caller: Caller, game_id: int) -> LoadedGame:
        async with self._database.look_up(caller.guild_id) as tx:
            return await LoadedGame.load_for(tx, caller, game_id)

    async def log(
        self, caller: Caller, game_id: int, last: int | None = None
    ) -> tuple[LoadedGame, list[LogEntry]]:
        """Load a game with its whole log, or with only so many of its last entries."""
        async with self._database.read(caller.guild_id) as tx:
            loaded = await LoadedGame.load_for(tx, caller, game_id)
            first = 0 if last is None else max(loaded.game.moves + 1 - last, 0)
            return loaded, await loaded.entries(tx, first)

    async def listed(self, caller: Caller, *, limit: int, offset: int = 0) -> list[GameRecord]:
        async with self._database.read(caller.guild_id) as tx:
            return await tx.games.listed(caller.user_id, caller.can_see, limit=limit, offset=offset)

    async def near(self, caller: Caller) -> list[GameRecord]:
        """The caller's games, and those of the channel that they are in."""
        async with self._database.look_up(caller.guild_id) as tx:
            return await tx.games.near(caller.user_id, caller.channel_id)

    async def likely_meant(
        self, caller: Caller, suits: Callable[[GameRecord], bool]
    ) -> list[GameRecord]:
        """The games that a command naming none could mean. With several, the caller must choose.

        A game's own thread always means that game. Elsewhere, one that the command does not suit
        is a last resort, kept so that the refusal can say why.
        """
        near = await self.near(caller)
        is_thread = any(game.thread_id == caller.channel_id for game in near)

        def closeness(game: GameRecord) -> tuple[bool, ...]:
            mine = game.seat_of(caller.user_id) is not None
            mine_here = mine and game.channel_id == caller.channel_id
            in_thread = is_thread and game.table_channel_id == caller.channel_id
            return in_thread, suits(game), not game.status.has_ended, mine_here

        closest = max(map(closeness, near), default=None)
        return [game for game in near if closeness(game) == closest]

    async def may_post_here(self, caller: Caller, game: GameRecord) -> bool:
        """Whether a lobby may come back where the caller is, which would make that its channel."""
        async with self._database.read(caller.guild_id) as tx:
            may_move = caller.may_move(game, await tx.server.settings())
        return may_move or game.channel_id == caller.channel_id

    async def seats_refereed(self, caller: Caller, game: GameRecord) -> list[int]:
        async with self._database.read(caller.guild_id) as tx:
            return await seats_refereed(tx, caller, game)

    async def load_and_retry_posts(self, caller: Caller, game_id: int) -> LoadedGame:
        """Load a game and try its undelivered posts again.

        If its channel has been given up on, a player's or an organiser's call moves the table.
        """
        # It only reads unless it must, so that a full disk hides no game.
        async with self._database.read(caller.guild_id) as tx:
            loaded, pending = (
                await LoadedGame.load_for(tx, caller, game_id),
                await tx.posts.first(Subject.game(game_id)),
            )
            if (seat := loaded.game.seat_of(caller.user_id)) is not None:
                await loaded.load_missed(tx, seat)
            may_move = caller.may_move(loaded.game, await tx.server.settings())
        if may_move and pending and pending.due_at is None:
            async with self._changing(caller, game_id) as change:
                game = change.loaded.game
                if game.table_channel_id != caller.channel_id:
                    game.channel_id, game.thread_id = caller.channel_id, None
                    await change.tx.threads.remember(caller.thread)
                    await change.save()
                await change.tx.posts.retry_now(Subject.game(game_id))
        return loaded
