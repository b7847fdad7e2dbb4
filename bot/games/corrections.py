"""An organiser's corrections to a game, running or finished. Each is posted under their name."""

from bot.caller import Caller
from bot.games.game_service import GameService
from bot.games.loaded_game import LoadedGame
from bot.store.database import Transaction
from rules.core import table_events
from rules.core.log import CORRECT
from rules.core.prompts import Action
from rules.core.reasons import CorrectionNotAllowed, GameOver, MoveStale, NothingToCorrect
from rules.core.refusal import Refusal


async def _require_correctable(tx: Transaction, caller: Caller, loaded: LoadedGame) -> None:
    if not caller.is_organiser(await tx.server.settings()):
        raise Refusal(CorrectionNotAllowed())
    loaded.require_begun()
    # A concession or an abort is the table's doing, and the game's own state knows nothing of it.
    if loaded.game.status.has_ended and loaded.rules.result(loaded.state) is None:
        raise Refusal(GameOver())
    if not loaded.rules.corrections(loaded.view(None)):
        raise Refusal(NothingToCorrect())


class Corrections(GameService):
    async def load(self, caller: Caller, game_id: int) -> LoadedGame:
        async with self._database.read(caller.guild_id) as tx:
            loaded = await LoadedGame.load_for(tx, caller, game_id)
            await _require_correctable(tx, caller, loaded)
        return loaded

    async def correct(self, caller: Caller, game_id: int, moves: int, action: Action) -> LoadedGame:
        """`moves` is how far the game had come when the organiser began to choose."""
        async with self._changing(caller, game_id) as change:
            loaded = change.loaded
            await _require_correctable(change.tx, caller, loaded)
            if loaded.game.moves != moves:
                raise Refusal(MoveStale())
            recorder = change.recorder(None)
            recorder.journal.tell(table_events.Corrected(member=change.member.id))
            loaded.rules.correct(loaded.state, action, recorder.journal)
            await recorder.store_state(Action(CORRECT, action.answers))
        return loaded
