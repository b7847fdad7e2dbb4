"""What the services that change games share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.caller import Caller
from bot.games.action_recorder import ActionRecorder
from bot.games.loaded_game import LoadedGame
from bot.jobs.computers import Computers
from bot.store.database import Database, Transaction
from bot.store.member import Member


@dataclass(frozen=True, slots=True)
class LockedGame:
    """A game held under the write lock, and the member who is changing it."""

    tx: Transaction
    loaded: LoadedGame
    member: Member

    def recorder(self, seat: int | None) -> ActionRecorder:
        return ActionRecorder(self.tx, self.loaded, self.member, seat)

    async def save(self) -> None:
        await self.tx.games.save(self.loaded.game)


class GameService:
    """The base of the services that change games."""

    def __init__(self, database: Database, computers: Computers) -> None:
        self._database = database
        self._computers = computers

    @asynccontextmanager
    async def _changing(self, caller: Caller, game_id: int) -> AsyncIterator[LockedGame]:
        """Change one game in one transaction. Its posts are sent only after it commits."""
        async with self._database.write(caller.guild_id) as tx:
            loaded = await LoadedGame.load_for(tx, caller, game_id)
            member = loaded.game.holder_named(caller.user_id, caller.name)
            if member is None:
                member = await tx.server.member(caller.user_id, caller.name)
                # Again, since that may have changed the name on their seat.
                loaded = await LoadedGame.load(tx, game_id)
            yield LockedGame(tx, loaded, member)
        self._schedule_computers(loaded)

    def _schedule_computers(self, loaded: LoadedGame) -> None:
        """Have a computer move, if a committed change has left the game waiting for one."""
        game = loaded.game
        if game.awaited_computer is not None:
            self._computers.tasks.schedule(game.guild_id, game.id)
