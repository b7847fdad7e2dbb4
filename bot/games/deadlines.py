"""Starting, stopping and keeping a game's clocks. Only getting further renews a deadline."""

from dataclasses import replace

from bot import clock
from bot.games.loaded_game import LoadedGame
from bot.store.game_record import GameRecord, Seat, Status
from rules.core.log import UNDO, LogEntry
from rules.core.pace import HOUR, SeatClock


def game_time(game: GameRecord) -> int:
    """The time on a game's clocks: now, or the moment at which they were stopped."""
    return game.stopped_at or clock.now()


def stop_or_restart_clocks(game: GameRecord) -> None:
    """Stop or restart the clocks after a change of pause or of delivery problem.

    They go on with the time that they had left.
    """
    if game.status is Status.PLAYING and not game.clocks_run:
        game.stopped_at = game_time(game)
    elif game.stopped_at:
        for seat in game.seats:
            seat.clock = seat.clock.postponed(clock.now() - game.stopped_at)
        game.stopped_at = None


def start_clock(loaded: LoadedGame, seat: Seat) -> None:
    """Give a seat its full time. Where either side reports for both, nobody can be late."""
    game, seat.clock = loaded.game, SeatClock()
    if not seat.awaited or seat.computer:
        return
    is_timed = bool(game.pace.deadline_hours) and not loaded.shares_moves
    seat.clock = game.pace.started(game_time(game), has_deadline=is_timed)
    if is_timed:
        seat.clock = replace(seat.clock, progress=loaded.rules.progress(loaded.state))


def _after_own_move(
    loaded: LoadedGame, seat: Seat, *, was_awaited: bool, reached: int | None
) -> None:
    """Set the clock of the seat that has just moved or undone a move."""
    game, now = loaded.game, game_time(loaded.game)
    has_got_further = reached is not None and reached > seat.clock.progress
    if seat.is_overdue and (has_got_further or not seat.awaited):
        seat.offer, seat.clock = None, replace(seat.clock, deadline_at=now)
    if not seat.awaited:
        # The deadline is kept, in case they make themselves awaited again.
        seat.clock = replace(seat.clock, remind_at=None)
    elif has_got_further or not (was_awaited or seat.clock.deadline_at):
        start_clock(loaded, seat)
    elif not was_awaited:
        seat.clock = game.pace.resumed(seat.clock, now)
    elif not seat.computer:
        seat.clock = game.pace.reminding(seat.clock, now, 0)


def _after_talk(loaded: LoadedGame, number: int, *, was_awaited: bool, is_speaker: bool) -> None:
    """Set a seat's clock after a question or its answer, which pauses it but never renews it."""
    game, now = loaded.game, game_time(loaded.game)
    seat = game.seats[number]
    if was_awaited and not seat.awaited:
        owes_move = number in loaded.rules.owing(loaded.state)
        seat.clock = seat.clock.set_aside(now) if owes_move else SeatClock()
    elif seat.awaited and not was_awaited:
        if seat.clock.time_left and not is_speaker:
            # An answer can come at any moment. Closing one's own question gains nothing.
            seat.clock = replace(seat.clock, time_left=max(seat.clock.time_left, HOUR))
        if seat.clock.time_left or seat.is_overdue or (is_speaker and seat.clock.deadline_at):
            seat.clock = game.pace.resumed(seat.clock, now)
        else:
            start_clock(loaded, seat)
    elif seat.awaited and is_speaker:
        seat.clock = game.pace.reminding(seat.clock, now, 0)


def update_clocks(
    loaded: LoadedGame, entry: LogEntry, was_awaited: set[int], reached: int | None
) -> None:
    """Set each seat's clock after an entry. `reached` is the game's progress, if it has grown."""
    game, is_move = loaded.game, entry.is_move_in_force
    is_seen = is_move and not entry.is_private
    for number, seat in enumerate(game.seats):
        if game.status.has_ended or (is_move and loaded.shares_moves):
            start_clock(loaded, seat)
        elif is_move and reached is None and loaded.rules.is_talk(entry.action):
            is_speaker = number == entry.seat
            _after_talk(loaded, number, was_awaited=number in was_awaited, is_speaker=is_speaker)
        elif number == entry.seat and (is_move or entry.action.verb == UNDO):
            _after_own_move(loaded, seat, was_awaited=number in was_awaited, reached=reached)
        elif seat.awaited != (number in was_awaited) or (is_seen and not seat.awaited):
            start_clock(loaded, seat)
