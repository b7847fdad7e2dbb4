"""Agreeing to a claimed result, or disputing it."""

from dataclasses import replace

from bot.caller import Caller
from bot.games.game_service import GameService, LockedGame
from bot.games.loaded_game import LoadedGame
from bot.games.organiser_rights import is_referee
from rules.core import table_events
from rules.core.asking import require
from rules.core.log import RESULT_DISPUTED
from rules.core.reasons import ClaimAlreadySettled, ClaimNotYours
from rules.core.refusal import Refusal


async def count_result(
    change: LockedGame, cause: type[table_events.ResultAgreed | table_events.ResultUncontested]
) -> None:
    """Make a claimed result count, in the records and in its campaign."""
    game, recorder = change.loaded.game, change.recorder(None)
    game.claim = game.counts_at = None
    recorder.journal.tell(cause(member=change.member.id))
    await recorder.store_note(cause.kind)


class ClaimAnswers(GameService):
    """Takes the other side's answer to a claimed result."""

    async def answer(
        self, caller: Caller, game_id: int, number: int, *, agrees: bool
    ) -> LoadedGame:
        """Answer for the side that was asked, or as an organiser who is not playing."""
        async with self._changing(caller, game_id) as change:
            game = change.loaded.game
            if (claim := game.claim) is None or claim.number != number:
                raise Refusal(ClaimAlreadySettled())
            is_asked = any(seat in claim.asked for seat in game.seats_of(caller.user_id))
            require(is_asked or await is_referee(change.tx, caller, game), ClaimNotYours())
            if agrees:
                await count_result(change, table_events.ResultAgreed)
            elif not claim.is_disputed:
                game.claim, game.counts_at = replace(claim, is_disputed=True), None
                others = [seat for seat in range(len(game.seats)) if seat not in claim.asked]
                recorder = change.recorder(None)
                recorder.journal.tell(table_events.ResultDisputed(member=change.member.id))
                recorder.journal.notify(others)
                await recorder.store_note(RESULT_DISPUTED)
        return change.loaded
