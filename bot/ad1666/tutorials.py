"""Beginning Learn to play, or finding the one that a member has left."""

from bot.caller import Caller
from bot.games.game_service import GameService
from bot.games.lobbies import new_lobby, options_of
from bot.games.playing import begin_without_lobby
from bot.store.game_record import Seat, Status
from bot.store.member import NOBODY
from rules.ad1666.games.tutorial import TutorialGame
from rules.core.pace import Pace


class Tutorials(GameService):
    """Keeps one game of Learn to play for each member who has begun it."""

    async def begin_or_resume(self, caller: Caller) -> int:
        """The id of the caller's running game, which is a new one if they had none."""
        async with self._database.write(caller.guild_id) as tx:
            member = await tx.server.member(caller.user_id, caller.name)
            for game in await tx.games.open_to(member):
                is_own = game.seats_of(caller.user_id) and game.status is Status.PLAYING
                if game.kind == TutorialGame.kind and is_own:
                    return game.id
            loaded = await new_lobby(tx, caller, TutorialGame.kind)
            game = loaded.game
            game.options, game.pace = options_of(loaded), Pace(reminder_hours=0)
            computers = [Seat(NOBODY, computer=n) for n in loaded.rules.computers(game.options)]
            await begin_without_lobby(tx, game, loaded.content, [*game.seats, *computers], member)
        return game.id
