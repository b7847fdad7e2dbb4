"""Stopping a game's clocks for a pause, and starting them again."""

from bot.games import deadlines
from bot.games.game_service import LockedGame
from bot.store.member import Member
from rules.core import table_events
from rules.core.log import PAUSE, RESUME


async def pause_game(change: LockedGame, by: Member) -> None:
    change.loaded.game.is_paused = True
    deadlines.stop_or_restart_clocks(change.loaded.game)
    recorder = change.recorder(None)
    recorder.journal.tell(table_events.Paused(member=by.id))
    await recorder.store_note(PAUSE)


async def resume_game(change: LockedGame) -> None:
    game, recorder = change.loaded.game, change.recorder(None)
    game.is_paused = False
    deadlines.stop_or_restart_clocks(game)
    recorder.journal.tell(table_events.Resumed(member=change.member.id))
    recorder.journal.notify(game.awaited)
    await recorder.store_note(RESUME)
