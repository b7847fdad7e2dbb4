"""Passing a seat, with its secrets, to another person or to the computer; and watching."""

from bot.caller import Caller
from bot.games import deadlines
from bot.games.action_recorder import ActionRecorder
from bot.games.game_service import Change, GameService
from bot.games.loaded_game import LoadedGame
from bot.games.quotas import require_room_for
from bot.games.referees import is_referee
from bot.store.game_record import GameRecord, Offer
from bot.store.member import NOBODY, Member
from rules.core import table_events
from rules.core.asking import require
from rules.core.log import SEAT_KEPT, SEAT_OPENED, SEAT_PASSED
from rules.core.reasons import (
    CannotWatchOwnGame,
    ControlUnknown,
    GameOver,
    SeatAlreadyIn,
    SeatByNameOnly,
    SeatLastPerson,
    SeatNoComputer,
    SeatNoLongerOffered,
    SeatNotAllowed,
    SeatNotForYou,
    SeatOnOpposingSide,
    SeatOverdue,
)
from rules.core.refusal import Refusal


def may_take_back(game: GameRecord, seat: int, member_id: int | None) -> bool:
    is_computers = game.seats[seat].computer is not None and not game.seats[seat].is_out
    return is_computers and (member_id, seat) in game.former


def _require_outsider(game: GameRecord, seat: int, member: Member) -> None:
    """Whoever has seen one side's secrets never plays the other."""
    require(all(each.holder.id != member.id for each in game.seats), SeatAlreadyIn())
    teams = game.teams
    held = {teams[number] for key, number in game.former if key == member.id}
    require(not held or teams[seat] in held, SeatOnOpposingSide())


async def _require_known_opponents(change: Change, seat: int) -> None:
    """An opponent who has deleted their data could come back as a stranger."""
    game, teams = change.loaded.game, change.loaded.game.teams
    held = [*game.former, *((each.holder.id, number) for number, each in enumerate(game.seats))]
    keys = [key for key, number in held if key and teams[number] != teams[seat]]
    opponents = (await change.tx.server.members(keys)).values()
    require(all(each.user_id for each in opponents), SeatByNameOnly())


async def _pass(
    change: Change, recorder: ActionRecorder, seat: int, to: Member, level: str | None
) -> None:
    game = change.loaded.game
    old, numbers = game.seats[seat].holder, game.seats_held_with(seat)
    for number in numbers:
        held = game.seats[number]
        is_back = (level or (to.id, number) in game.former) and held.clock.deadline_at
        game.former.append((old.id or 0, number))
        held.holder, held.computer, held.offer = to, level, None
        # Passing a seat to and fro must not renew its deadline.
        if not is_back:
            deadlines.start_clock(change.loaded, held)
        # So that all that has happened is news to the newcomer.
        held.seen, held.seen_at = 0, 0
    recorder.journal.tell(table_events.SeatPassed(seat=seat, member=to.id, before=old.id))
    await recorder.store_note(SEAT_PASSED, renewed=numbers)


async def hand_to_computer(change: Change, recorder: ActionRecorder, seat: int) -> None:
    await _pass(change, recorder, seat, NOBODY, change.loaded.rules.quick_level)


async def open_seats(change: Change, recorder: ActionRecorder, seat: int, offer: Offer) -> None:
    """Its holder keeps it, and may play on, until somebody takes it."""
    game = change.loaded.game
    game.seats[seat].offer = offer
    recorder.journal.tell(table_events.SeatOpened(seat=seat, holder=game.seats[seat].holder.id))
    await recorder.store_note(SEAT_OPENED)


class Seating(GameService):
    async def _require_say(self, change: Change, caller: Caller, seat: int) -> None:
        game = change.loaded.game
        change.loaded.require_playing()
        require(seat in range(len(game.seats)), ControlUnknown())
        is_own = seat in game.seats_of(caller.user_id)
        require(is_own or await is_referee(change.tx, caller, game), SeatNotAllowed())
        require(not game.seats[seat].is_out, SeatNoLongerOffered())

    async def offer(
        self, caller: Caller, game_id: int, seat: int, to: tuple[int, str] | None = None
    ) -> LoadedGame:
        """To one user, by their id and name, or else to anybody."""
        async with self._changing(caller, game_id) as change:
            await self._require_say(change, caller, seat)
            require(not change.loaded.game.seats[seat].is_overdue, SeatOverdue())
            heir = await change.tx.server.member(*to) if to else NOBODY
            if to:
                _require_outsider(change.loaded.game, seat, heir)
            if change.loaded.game.seats[seat].offer != Offer(heir.id):
                await open_seats(change, change.recorder(None), seat, Offer(heir.id))
        return change.loaded

    async def withdraw(self, caller: Caller, game_id: int, seat: int) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            await self._require_say(change, caller, seat)
            held, recorder = change.loaded.game.seats[seat], change.recorder(None)
            require(held.offer, SeatNoLongerOffered())
            if held.is_overdue:
                # Only a referee can give a late player their time again.
                is_own = held.holder.id == change.member.id
                require(not is_own, SeatOverdue())
                deadlines.start_clock(change.loaded, held)
            held.offer = None
            recorder.journal.tell(table_events.SeatKept(seat=seat, holder=held.holder.id))
            await recorder.store_note(SEAT_KEPT)
        return change.loaded

    async def give_to_computer(self, caller: Caller, game_id: int, seat: int) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            await self._require_say(change, caller, seat)
            loaded = change.loaded
            require(loaded.rules.quick_level, SeatNoComputer())
            require(not loaded.game.seats[seat].computer, SeatNoLongerOffered())
            require(loaded.game.people_besides(seat), SeatLastPerson())
            await hand_to_computer(change, change.recorder(None), seat)
        return change.loaded

    async def take(self, caller: Caller, game_id: int, seat: int) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            game, member = change.loaded.game, change.member
            change.loaded.require_playing()
            require(seat in range(len(game.seats)), ControlUnknown())
            if not may_take_back(game, seat, member.id):
                if (offer := game.seats[seat].offer) is None or game.seats[seat].is_out:
                    raise Refusal(SeatNoLongerOffered())
                require(offer.to in (None, member.id), SeatNotForYou())
                if offer.to is None:
                    await _require_known_opponents(change, seat)
            _require_outsider(game, seat, member)
            await require_room_for(change.tx, member)
            await _pass(change, change.recorder(None), seat, member, None)
        return change.loaded

    async def key_of(self, caller: Caller) -> int | None:
        async with self._database.read(caller.guild_id) as tx:
            return (await tx.server.known(caller.user_id) or NOBODY).id

    async def watch(self, caller: Caller, game_id: int, *, is_watching: bool) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            game = change.loaded.game
            if is_watching:
                require(not game.status.has_ended, GameOver())
                require(game.seat_of(caller.user_id) is None, CannotWatchOwnGame())
            await change.tx.watchers.set(game_id, change.member, is_watching=is_watching)
        return change.loaded
