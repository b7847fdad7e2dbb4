"""Offering a seat, and passing it with its secrets to another person or to the computer."""

from bot.games import deadlines
from bot.games.action_recorder import ActionRecorder
from bot.games.game_service import LockedGame
from bot.store.game_record import SeatOffer
from bot.store.member import NOBODY, Member
from rules.core import table_events
from rules.core.log import SEAT_OPENED, SEAT_PASSED


async def pass_seat(
    change: LockedGame, recorder: ActionRecorder, seat: int, to: Member, level: str | None
) -> None:
    """Give a seat, and any that passes with it, to a member or to the computer of this `level`."""
    game = change.loaded.game
    old, numbers = game.seats[seat].holder, game.seats_passed_with(seat)
    for number in numbers:
        held = game.seats[number]
        is_back = (level or (to.id, number) in game.former) and held.clock.deadline_at
        game.former.append((old.id or 0, number))
        held.holder, held.computer, held.offer, held.second = to, level, None, None
        # Passing a seat to and fro must not renew its deadline.
        if not is_back:
            deadlines.start_clock(change.loaded, held)
        # So that all that has happened is news to the newcomer.
        held.seen, held.seen_at = 0, 0
    recorder.journal.tell(table_events.SeatPassed(seat=seat, member=to.id, before=old.id))
    await recorder.store_note(SEAT_PASSED, renewed=numbers)


async def hand_to_computer(change: LockedGame, recorder: ActionRecorder, seat: int) -> None:
    await pass_seat(change, recorder, seat, NOBODY, change.loaded.rules.quick_level)


async def offer_seat(
    change: LockedGame, recorder: ActionRecorder, seat: int, offer: SeatOffer
) -> None:
    """Put a seat on offer. Its holder keeps it, and may play on, until somebody takes it."""
    game = change.loaded.game
    game.seats[seat].offer = offer
    recorder.journal.tell(table_events.SeatOpened(seat=seat, holder=game.seats[seat].holder.id))
    await recorder.store_note(SEAT_OPENED)
