"""An organiser's corrections to a game, running or finished. Each is posted under their name."""

from bot.services.base import GameService
from bot.services.caller import Caller
from bot.services.table import Table
from bot.store.database import Transaction
from rules.core.log import CORRECT
from rules.core.prompts import Action
from rules.core.refusal import Refusal


async def _require_correctable(tx: Transaction, caller: Caller, table: Table) -> None:
    if not caller.is_organiser(await tx.server.settings()):
        raise Refusal.because("correct.not_allowed")
    table.require_begun()
    # A concession or an abort is the table's doing, and the game's own state knows nothing of it.
    if table.game.status.has_ended and table.rules.result(table.state) is None:
        raise Refusal.because("game.over")
    if not table.rules.corrections(table.view(None)):
        raise Refusal.because("correct.nothing")


class Corrections(GameService):
    async def table(self, caller: Caller, game_id: int) -> Table:
        async with self._database.read(caller.guild_id) as tx:
            table = await Table.load_for(tx, caller, game_id)
            await _require_correctable(tx, caller, table)
        return table

    async def correct(self, caller: Caller, game_id: int, moves: int, action: Action) -> Table:
        """`moves` is how far the game had come when the organiser began to choose."""
        async with self._changing(caller, game_id) as change:
            table = change.table
            await _require_correctable(change.tx, caller, table)
            if table.game.moves != moves:
                raise Refusal.because("move.stale")
            recording = change.recording(None)
            recording.journal.tell(CORRECT, member=change.member.id)
            table.rules.correct(table.state, action, recording.journal)
            await recording.store_state(Action(CORRECT, action.answers))
        return table
