"""Asking the computer for a move or a suggestion, in whichever process suits the game."""

import logging

from bot.games.loaded_game import LoadedGame
from bot.jobs.searching import search, suggest
from bot.jobs.workers import SLOW, THINKING, JobFailed, WorkerDied, run_in_worker
from bot.seeds import new_seed
from rules.core.contract import Suggestion
from rules.core.prompts import Action

log = logging.getLogger(__name__)


async def computer_move(loaded: LoadedGame, seat: int) -> Action:
    """Choose a computer's or a second's move. If a slow level fails, the quick one stands in."""
    game, rules = loaded.game, loaded.rules
    level, view, seed = (
        game.seats[seat].computer or rules.quick_level,
        loaded.view(seat),
        new_seed(),
    )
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
    if rules.thinks_in_worker:
        return await run_in_worker(THINKING, game.guild_id, search, *position, level, seed)
    return rules.computer_move(view, level, seed)


async def suggestion_for(loaded: LoadedGame, seat: int) -> Suggestion | None:
    """The move that the computer advises, if the seat may ask for one now."""
    if not loaded.offers_suggestion(seat):
        return None
    rules, view = loaded.rules, loaded.view(seat)
    if not rules.thinks_in_worker:
        return rules.suggestion(view)
    guild_id = loaded.game.guild_id
    return await run_in_worker(THINKING, guild_id, suggest, type(rules), loaded.content, view)
