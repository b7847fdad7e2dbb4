"""Following a game as a spectator."""

from bot.caller import Caller
from bot.games.game_service import GameService
from bot.games.loaded_game import LoadedGame
from rules.core.asking import require
from rules.core.reasons import (
    CannotWatchOwnGame,
    GameOver,
)


class Watching(GameService):
    """Keeps the list of those who are told when a game ends."""

    async def watch(self, caller: Caller, game_id: int, *, is_watching: bool) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            game = change.loaded.game
            if is_watching:
                require(not game.status.has_ended, GameOver())
                require(game.seat_of(caller.user_id) is None, CannotWatchOwnGame())
            await change.tx.watchers.set(game_id, change.member, is_watching=is_watching)
        return change.loaded
