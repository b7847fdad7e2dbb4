"""What the services that change games share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.computers import Computers
from bot.outbox import Outbox
from bot.services.caller import Caller
from bot.services.ledger import CAMPAIGN
from bot.services.recording import Recording
from bot.services.table import Table
from bot.store.database import Database, Transaction
from bot.store.records import Member


@dataclass(frozen=True, slots=True)
class Change:
    """A game held under the write lock, and the member who is changing it."""

    tx: Transaction
    table: Table
    member: Member

    def recording(self, seat: int | None) -> Recording:
        return Recording(self.tx, self.table, self.member, seat)

    async def save(self) -> None:
        await self.tx.games.save(self.table.game)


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
            table = await Table.load_for(tx, caller, game_id)
            yield Change(tx, table, member)
        self._follow_up(table)

    def _follow_up(self, table: Table) -> None:
        game = table.game
        if CAMPAIGN in game.options and game.result:
            self._outbox.herald.errands.wake(game.guild_id, int(game.options[CAMPAIGN]))
        if game.awaited_computer is None:
            self._outbox.wake(game.guild_id, game.id)
        else:
            self._computers.errands.wake(game.guild_id, game.id)
