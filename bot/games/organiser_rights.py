"""Decides when an organiser may act in a game without the players' consent."""

from bot import clock
from bot.caller import Caller
from bot.store.database import Transaction
from bot.store.game_record import GameRecord, Seat, Status
from rules.core.pace import DAY, MOST_REMINDERS

_DAYS_OF_SILENCE = 14


def _is_silent(seat: Seat) -> bool:
    """Whether a seat's holder has missed a deadline or, with none, has stayed away for long."""
    if seat.is_overdue or seat.clock.deadline_at:
        return seat.is_overdue
    # Any player can shorten the reminders, so they alone prove nothing.
    is_long_gone = clock.now() - (seat.seen_at or 0) >= _DAYS_OF_SILENCE * DAY
    return seat.awaited and seat.clock.reminders >= MOST_REMINDERS and is_long_gone


async def seats_refereed(tx: Transaction, caller: Caller, game: GameRecord) -> list[int]:
    """The seats over whose holders' heads the caller may act.

    In their own game an organiser is a player like any other, except towards a silent seat.
    """
    if not caller.is_organiser(await tx.server.settings()):
        return []
    member = await tx.server.known(caller.user_id)
    has_left = member is not None and any(key == member.id for key, _ in game.former)
    if not has_left and not game.seats_of(caller.user_id):
        return list(range(len(game.seats)))
    if game.status is not Status.PLAYING:
        return []
    return [n for n, seat in enumerate(game.seats) if seat.holder != member and _is_silent(seat)]


async def is_referee(tx: Transaction, caller: Caller, game: GameRecord) -> bool:
    """Whether the caller may pause, abort or settle a game without its players' consent."""
    return bool(await seats_refereed(tx, caller, game))
