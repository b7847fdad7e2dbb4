"""Playing the computers' turns. Who is awaited is stored, so their turns resume after a restart."""

import logging

from bot.errands import Errands
from bot.outbox import Outbox
from bot.searching import search
from bot.seeds import new_seed
from bot.services.recording import play
from bot.services.table import Table
from bot.store.database import Database
from bot.workers import SLOW, JobFailed, WorkerDied, run_in_worker
from rules.core.prompts import Action
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)


class Computers:
    def __init__(self, database: Database, outbox: Outbox) -> None:
        self._database = database
        self._outbox = outbox
        self.errands = Errands(self._move)

    async def wake_all_due(self) -> None:
        async with self._database.read_all() as estate:
            self.errands.wake_due(await estate.games_awaiting_computers())

    async def _move(self, guild_id: int, game_id: int) -> bool:
        async with self._database.read(guild_id) as tx:
            seen = await Table.load(tx, game_id)
        seat = seen.game.awaited_computer
        if seat is None:
            self._outbox.wake(guild_id, game_id)
            return False
        # Thinking holds no lock, so the move counts only if the seat's prompt is still the same.
        action = await self._decide(guild_id, seen, seat)
        async with self._database.write(guild_id) as tx:
            table = await Table.load(tx, game_id)
            if table.game.seats[seat].prompt == seen.game.seats[seat].prompt:
                try:
                    await play(tx, table, seat, action)
                except Refusal:
                    if table.snapshot == seen.snapshot:
                        raise
        return True

    async def _decide(self, guild_id: int, table: Table, seat: int) -> Action:
        level, view, seed = table.game.seats[seat].computer, table.view(seat), new_seed()
        assert level is not None
        if level in table.rules.slow_levels:
            try:
                return await run_in_worker(
                    SLOW, guild_id, search, table.game.kind, table.content, view, level, seed
                )
            except (WorkerDied, JobFailed) as error:
                log.warning(
                    "The search failed, so a move is made without it: %r",
                    error,
                    extra={"game": table.game.id},
                )
                level = table.rules.quick_level
        return table.rules.computer_move(view, level, seed)
