"""What the services that change games share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.ad1666.ledger import CAMPAIGN
from bot.caller import Caller
from bot.games.action_recorder import ActionRecorder
from bot.games.loaded_game import LoadedGame
from bot.jobs.computers import Computers
from bot.jobs.outbox import Outbox
from bot.store.database import Database, Transaction
from bot.store.member import Member


@dataclass(frozen=True, slots=True)
class Change:
    """A game held under the write lock, and the member who is changing it."""

    tx: Transaction
    loaded: LoadedGame
    member: Member

    def recorder(self, seat: int | None) -> ActionRecorder:
        return ActionRecorder(self.tx, self.loaded, self.member, seat)

    async def save(self) -> None:
        await self.tx.games.save(self.loaded.game)


class GameService:
    def __init__(self, database: Database, outbox: Outbox, computers: Computers) -> None:
        self._database = database
        self._outbox = outbox
        self._computers = computers

    @asynccontextmanager
    async def _changing(self, caller: Caller, game_id: int) -> AsyncIterator[Change]:
        """One transaction on one game. Whatever it owes is posted only after it commits."""
        async with self._database.write(caller.guild_id) as tx:
            member = await tx.server.member(caller.user_id, caller.name)
            loaded = await LoadedGame.load_for(tx, caller, game_id)
            yield Change(tx, loaded, member)
        self._schedule_follow_up(loaded)

    def _schedule_follow_up(self, loaded: LoadedGame) -> None:
        game = loaded.game
        if CAMPAIGN in game.options and game.result:
            self._outbox.campaign_news.tasks.schedule(game.guild_id, int(game.options[CAMPAIGN]))
        if game.awaited_computer is None:
            self._outbox.schedule(game.guild_id, game.id)
        else:
            self._computers.tasks.schedule(game.guild_id, game.id)
