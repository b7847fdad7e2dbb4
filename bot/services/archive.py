"""Finding games and reading their records."""

from collections.abc import Callable

from bot.services.base import GameService
from bot.services.caller import Caller
from bot.services.table import Table
from bot.store.records import GameRecord
from rules.core.log import Entry


class Archive(GameService):
    async def table(self, caller: Caller, game_id: int) -> Table:
        async with self._database.read(caller.guild_id) as tx:
            return await Table.load(tx, game_id)

    async def log(self, caller: Caller, game_id: int) -> tuple[Table, list[Entry]]:
        async with self._database.read(caller.guild_id) as tx:
            return await Table.load(tx, game_id), await tx.logs.entries(game_id)

    async def listed(self, caller: Caller, *, limit: int, offset: int = 0) -> list[GameRecord]:
        async with self._database.read(caller.guild_id) as tx:
            return await tx.games.listed(caller.user_id, limit=limit, offset=offset)

    async def near(self, caller: Caller) -> list[GameRecord]:
        """The caller's games, and those of the channel that they are in."""
        async with self._database.read(caller.guild_id) as tx:
            return await tx.games.near(caller.user_id, caller.channel_id)

    async def likely_meant(
        self, caller: Caller, suits: Callable[[GameRecord], bool]
    ) -> list[GameRecord]:
        """The games that a command naming none could mean. With several, the caller must choose.

        A game's own thread always means that game. Elsewhere, one that the command does not suit
        is a last resort, kept so that the refusal can say why.
        """
        near = await self.near(caller)

        def closeness(game: GameRecord) -> tuple[bool, ...]:
            mine = game.seat_of(caller.user_id) is not None
            mine_here = mine and game.channel_id == caller.channel_id
            in_thread = game.thread_id == caller.channel_id
            return in_thread, suits(game), not game.status.has_ended, mine_here

        closest = max(map(closeness, near), default=None)
        return [game for game in near if closeness(game) == closest]

    async def bring_back(self, caller: Caller, game_id: int) -> Table:
        """Load a game and try its undelivered posts again.

        If its channel has been given up on, a player's call moves the table to where they are.
        """
        async with self._changing(caller, game_id) as change:
            game = change.table.game
            stuck = await change.tx.posts.first(game_id)
            if stuck and stuck.due_at is None and game.seat_of(caller.user_id) is not None:
                if game.table_channel_id != caller.channel_id:
                    game.channel_id, game.thread_id = caller.channel_id, None
                    await change.save()
                await change.tx.posts.retry_now(game_id)
        return change.table
