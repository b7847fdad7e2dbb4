"""The commands that pass a seat on, and who may give or take one."""

from bot import registry
from bot.caller import Caller
from bot.games import deadlines
from bot.games.game_service import GameService, LockedGame
from bot.games.loaded_game import LoadedGame
from bot.games.organiser_rights import seats_refereed
from bot.games.quotas import require_room_for
from bot.games.seat_changes import hand_to_computer, offer_seat, pass_seat
from bot.store.game_record import GameRecord, SeatOffer
from bot.store.member import NOBODY, Member
from rules.core import table_events
from rules.core.asking import require
from rules.core.log import SEAT_KEPT
from rules.core.reasons import (
    ControlUnknown,
    SeatAlreadyIn,
    SeatByNameOnly,
    SeatLastPerson,
    SeatNoLongerOffered,
    SeatNotAllowed,
    SeatNotForYou,
    SeatOnOpposingSide,
    SeatOverdue,
)
from rules.core.refusal import Refusal
from rules.tournament.reasons import TournamentSeatFixed


def may_take_back(game: GameRecord, seat: int, member_id: int | None) -> bool:
    """Whether a member may have back a seat of theirs that the computer now plays."""
    is_computers = game.seats[seat].computer is not None and not game.seats[seat].is_out
    return is_computers and (member_id, seat) in game.former


def may_add_seat(game: GameRecord, seat: int, member_id: int | None) -> bool:
    """Whether the seats that a member holds now allow them this one too."""
    own = [n for n, each in enumerate(game.seats) if member_id and each.holder.id == member_id]
    if not own:
        return True
    sides = {game.teams[number] for number in (*own, *game.seats_passed_with(seat))}
    is_allowed = registry.kinds()[game.kind].rules.lets_teammates_merge
    return is_allowed and seat not in own and len(sides) == 1


def _require_may_take(game: GameRecord, seat: int, member: Member) -> None:
    """Refuse anybody who may not have a second seat, or has seen the other side's secrets."""
    teams, may_merge = game.teams, registry.kinds()[game.kind].rules.lets_teammates_merge
    is_opposed = may_merge and game.seats[seat].holder.id != member.id
    refusal = SeatOnOpposingSide() if is_opposed else SeatAlreadyIn()
    require(may_add_seat(game, seat, member.id), refusal)
    held = {teams[number] for key, number in game.former if key == member.id}
    require(not held or teams[seat] in held, SeatOnOpposingSide())


async def _require_known_opponents(change: LockedGame, seat: int) -> None:
    """Refuse an open offer if an opponent has erased their data: the taker could be them."""
    game, teams = change.loaded.game, change.loaded.game.teams
    held = [*game.former, *((each.holder.id, number) for number, each in enumerate(game.seats))]
    keys = [key for key, number in held if key and teams[number] != teams[seat]]
    opponents = (await change.tx.server.members(keys)).values()
    require(all(each.user_id for each in opponents), SeatByNameOnly())


async def _recipient(change: LockedGame, named: tuple[int, str] | int) -> Member:
    if isinstance(named, tuple):
        return await change.tx.server.member(*named)
    member = (await change.tx.server.members([named])).get(named, NOBODY)
    require(member.user_id, ControlUnknown())
    return member


class Seating(GameService):
    """Lets people offer, withdraw and take seats in a running game."""

    async def _require_control_of(self, change: LockedGame, caller: Caller, seat: int) -> None:
        """Refuse anybody but the seat's holder or a referee."""
        game = change.loaded.game
        change.loaded.require_playing()
        require(seat in range(len(game.seats)), ControlUnknown())
        is_own = seat in game.seats_of(caller.user_id)
        require(is_own or seat in await seats_refereed(change.tx, caller, game), SeatNotAllowed())
        require(not game.seats[seat].is_out, SeatNoLongerOffered())
        require(game.tournament is None, TournamentSeatFixed())

    async def key_for(self, caller: Caller, user_id: int, name: str) -> int | None:
        """The member key of somebody to whom the caller means to offer a seat."""
        async with self._database.write(caller.guild_id) as tx:
            return (await tx.server.member(user_id, name)).id

    async def offer(
        self, caller: Caller, game_id: int, seat: int, to: tuple[int, str] | int | None = None
    ) -> LoadedGame:
        """Offer a seat to one user, by their id and name or their member key, or to anybody."""
        async with self._changing(caller, game_id) as change:
            await self._require_control_of(change, caller, seat)
            require(not change.loaded.game.seats[seat].is_overdue, SeatOverdue())
            recipient = await _recipient(change, to) if to else NOBODY
            if to:
                _require_may_take(change.loaded.game, seat, recipient)
            if change.loaded.game.seats[seat].offer != SeatOffer(recipient.id):
                await offer_seat(change, change.recorder(None), seat, SeatOffer(recipient.id))
        return change.loaded

    async def withdraw(self, caller: Caller, game_id: int, seat: int) -> LoadedGame:
        """Withdraw a seat's offer, so that its holder keeps it."""
        async with self._changing(caller, game_id) as change:
            await self._require_control_of(change, caller, seat)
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
            await self._require_control_of(change, caller, seat)
            loaded = change.loaded
            if reason := loaded.rules.why_no_computer(loaded.game.options):
                raise Refusal(reason)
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
            _require_may_take(game, seat, member)
            if not game.seats_of(caller.user_id):
                await require_room_for(change.tx, member)
            await pass_seat(change, change.recorder(None), seat, member, None)
        return change.loaded

    async def key_of(self, caller: Caller) -> int | None:
        """The caller's member key, if the server knows them."""
        async with self._database.read(caller.guild_id) as tx:
            return (await tx.server.known(caller.user_id) or NOBODY).id
