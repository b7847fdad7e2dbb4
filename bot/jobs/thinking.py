"""Asking the computer for a move or a suggestion, in whichever process suits the game."""

import hmac
import logging

from bot.games.loaded_game import LoadedGame
from bot.jobs.searching import search, suggest
from bot.jobs.workers import SLOW, THINKING, JobFailed, TookTooLong, WorkerDied, run_in_worker
from bot.seeds import new_seed
from rules.core.contract import Suggestion
from rules.core.prompts import Action
from rules.core.reasons import SuggestionFailed
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)


async def computer_move(loaded: LoadedGame, seat: int) -> Action:
    """Choose a computer's or a second's move. If a slow level fails, the quick one stands in."""
    game, rules, view, seed = loaded.game, loaded.rules, loaded.view(seat), new_seed()
    level = game.seats[seat].computer or rules.quick_level
    position = type(rules), loaded.content, view
    if level in rules.slow_levels:
        try:
            return await run_in_worker(SLOW, game.guild_id, search, *position, level, seed)
        except (WorkerDied, JobFailed) as error:
            log.warning(
                "The search failed, so a move is made without it: %r",
                error,
                extra={"game": game.id},
            )
            level = rules.quick_level
    if not rules.thinks_in_worker:
        return rules.computer_move(view, level, seed)
    try:
        return await run_in_worker(THINKING, game.guild_id, search, *position, level, seed)
    except TookTooLong:
        raise
    except WorkerDied:
        # It may have been killed from outside, through no fault of this position.
        return await run_in_worker(THINKING, game.guild_id, search, *position, level, seed)


def _suggestion_seed(loaded: LoadedGame, seat: int) -> bytes:
    """A secret seed that lasts until the seat's next tap.

    With a fixed one, anybody could work out where a suggestion had hidden a token.
    """
    moment = f"suggestion {seat} {loaded.game.seats[seat].revision}"
    return hmac.digest(loaded.game.seed_in_use, moment.encode(), "sha256")


async def suggestion_for(loaded: LoadedGame, seat: int) -> Suggestion | None:
    """The move that the computer advises, if the seat may ask for one now."""
    if not loaded.offers_suggestion(seat):
        return None
    game, rules, view = loaded.game, loaded.rules, loaded.view(seat)
    seed = _suggestion_seed(loaded, seat)
    if not rules.thinks_in_worker:
        return rules.suggestion(view, seed)
    position = type(rules), loaded.content, view
    try:
        return await run_in_worker(THINKING, game.guild_id, suggest, *position, seed)
    except (WorkerDied, JobFailed) as error:
        log.warning("A suggestion failed: %r", error, extra={"game": game.id})
        raise Refusal(SuggestionFailed()) from None
