"""Ending a game early, by conceding or by aborting."""

from bot import registry
from bot.games.action_recorder import ActionRecorder
from bot.games.game_service import LockedGame
from bot.games.loaded_game import LoadedGame
from bot.games.playing import follow_orders
from bot.store.game_record import GameRecord
from rules.core import table_events
from rules.core.contract import Result
from rules.core.log import ABORT, CONCEDE
from rules.core.prompts import Action


def _is_over(loaded: LoadedGame) -> bool:
    return loaded.rules.result(loaded.state) is not None


async def concede_seat(change: LockedGame, recorder: ActionRecorder, seat: int) -> None:
    """Take a seat and its holder's allied ones out of the game. It ends if one side is left."""
    loaded = change.loaded
    recorder.journal.tell(table_events.Conceded(seat=seat))
    if len(loaded.game.seats) == 2:
        # A game for two can be conceded even if its rules no longer load.
        winners = (1 - seat,) if registry.kinds()[loaded.game.kind].rules.has_winner else ()
        await recorder.store_ending(Action(CONCEDE), Result.conceded(winners))
    elif loaded.is_readable:
        loaded.rules.concede(loaded.state, seat, recorder.journal)
        for other in loaded.game.allied_seats(seat):
            if other != seat and not (loaded.game.seats[other].is_out or _is_over(loaded)):
                recorder.journal.tell(table_events.Conceded(seat=other))
                loaded.rules.concede(loaded.state, other, recorder.journal)
        recorder.journal.post_table()
        await recorder.store_state(Action(CONCEDE))
        await follow_orders(change.tx, loaded)
    else:
        await _concede_unreadable(loaded.game, recorder, seat)


async def _concede_unreadable(game: GameRecord, recorder: ActionRecorder, seat: int) -> None:
    """Concede a game whose rules no longer load. It ends once a single team is left."""
    for held in game.allied_seats(seat):
        game.seats[held].is_out, game.seats[held].awaited = True, False
    left = {team for each, team in zip(game.seats, game.teams, strict=True) if not each.is_out}
    if len(left) > 1:
        await recorder.store_note(CONCEDE)
    else:
        winners = tuple(number for number, team in enumerate(game.teams) if team in left)
        await recorder.store_ending(Action(CONCEDE), Result.conceded(winners))


async def abort_game(change: LockedGame, seat: int | None, organiser: int | None = None) -> None:
    """End a game with no winner. Whoever had already gone from it has still lost."""
    game, recorder = change.loaded.game, change.recorder(seat)
    game.former += [
        (each.holder.id, number)
        for number, each in enumerate(game.seats)
        if each.holder.id and (each.is_out or each.is_overdue or not each.holder.user_id)
    ]
    recorder.journal.tell(table_events.Aborted(member=organiser))
    await recorder.store_ending(Action(ABORT), None)


async def drop_result(change: LockedGame, seat: int | None) -> None:
    """Abort a game whose result is disputed, at the word of a player who has not lost it."""
    recorder = change.recorder(seat)
    recorder.journal.tell(table_events.ResultDropped(member=change.member.id))
    await recorder.store_ending(Action(ABORT), None)
