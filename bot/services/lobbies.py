"""Opening a lobby, filling it, and starting its game."""

from dataclasses import replace
from typing import Any

from bot import clock
from bot.seeds import new_seed
from bot.services import deadlines
from bot.services.base import Change, GameService
from bot.services.caller import Caller
from bot.services.interruptions import ask_others
from bot.services.ledger import CAMPAIGN
from bot.services.library import content_for
from bot.services.quotas import require_room_for, require_room_for_a_game
from bot.services.recording import begin_without_lobby
from bot.services.table import Table
from bot.store.database import Transaction
from bot.store.records import NOBODY, OWN_THREAD, Request, Seat, Status
from rules.core import lobby
from rules.core.asking import require
from rules.core.contract import Options, SetUp
from rules.core.log import SET_UP
from rules.core.pace import DAY, LOBBY_DAYS, Pace
from rules.core.prompts import Action
from rules.core.refusal import Refusal, reason


def options_of(table: Table) -> dict[str, str]:
    """A begun game's options are those that it began with, whatever has been added since."""
    return table.game.options if table.has_begun else lobby.options(table.rules, table.game.options)


def free_seats(table: Table) -> int:
    rules, options = table.rules, options_of(table)
    people = rules.seat_count(options) - len(rules.computers(options))
    return (1 if rules.is_for_one_person(options) else people) - len(table.game.seats)


def pace_proposed(table: Table) -> Pace:
    """The pace with any change that still waits for consent, on which a further one builds."""
    request = table.game.request
    return (request and request.pace) or table.game.pace


def paces_offered(table: Table) -> dict[str, tuple[Any, ...]]:
    return pace_proposed(table).offered(
        has_computers=bool(table.rules.quick_level), is_lobby=not table.has_begun
    )


async def _keep_open(tx: Transaction, table: Table) -> None:
    game = table.game
    game.lobby_until = None if table.has_begun else clock.now() + LOBBY_DAYS * DAY
    await tx.games.save(game)


async def _new_lobby(tx: Transaction, caller: Caller, kind: str) -> Table:
    content = await content_for(tx, kind)
    host = await tx.server.member(caller.user_id, caller.name)
    await require_room_for_a_game(tx, host)
    language = caller.public_language(await tx.server.settings())
    content_hash = await tx.contents.pin(content)
    game = await tx.games.add(kind, language, content_hash, new_seed(), caller.channel_id)
    game.seats.append(Seat(host))
    return Table(game, content, None, [])


def _require_lobby(table: Table) -> None:
    if table.game.status is not Status.LOBBY:
        raise Refusal.because("lobby.closed", game=table.game.id)


def _require_host(table: Table, caller: Caller) -> None:
    _require_lobby(table)
    if table.game.seat_of(caller.user_id) != 0:
        raise Refusal.because("lobby.host_only")


def _grant_wish(table: Table, seat: Seat, wish: str) -> None:
    if wish not in table.rules.wishes(options_of(table)):
        raise Refusal.because("lobby.option")
    if any(other.wish == wish for other in table.game.seats if other is not seat):
        raise Refusal.because("lobby.wish_taken")
    seat.wish = wish


async def _change_pace(change: Change, wanted: Pace) -> None:
    """Reminders change at once. Whoever joined on one deadline must agree to another."""
    game = change.table.game
    game.pace = replace(game.pace, reminder_hours=wanted.reminder_hours)
    for seat in (game.seats[n] for n in game.awaited if not game.seats[n].computer):
        seat.clock = game.pace.reminding(seat.clock, deadlines.game_time(game), 0)
    if game.status is not Status.LOBBY:
        return
    others = game.people_besides(0)
    if others and wanted != game.pace:
        await ask_others(change, Request(game.next_number(), "pace", 0, others, pace=wanted))
    else:
        game.pace, game.request = wanted, None


class Lobbies(GameService):
    """The first seat is the host's. `anchor` is the message that a thread could be opened on."""

    async def open(self, caller: Caller, kind: str, chosen: Options) -> Table:
        async with self._database.write(caller.guild_id) as tx:
            table = await _new_lobby(tx, caller, kind)
            for name, value in chosen.items():
                table.game.options = lobby.choose(table.rules, table.game.options, name, value)
            await _keep_open(tx, table)
        return table

    async def rematch(self, caller: Caller, game_id: int) -> tuple[Table, list[int]]:
        """An ended game's lobby over again, and the users to invite if it is new."""
        async with self._changing(caller, game_id) as change:
            tx, old = change.tx, change.table.game
            seat = caller.seat_in(old)
            require(old.status.has_ended, reason("rematch.too_soon"))
            require(CAMPAIGN not in old.options, reason("rematch.campaign"))
            if old.rematch:
                table = await Table.load(tx, old.rematch)
                if not table.game.status.has_ended and caller.may_see(table.game):
                    return table, []
            table = await _new_lobby(tx, caller, old.kind)
            table.game.options, table.game.pace = lobby.options(table.rules, old.options), old.pace
            old.rematch = table.game.id
            await _keep_open(tx, table)
            await change.save()
        others = {each.holder.user_id for each in old.seats} - {old.seats[seat].holder.user_id}
        return table, sorted(filter(None, others))

    async def set_pace(self, caller: Caller, game_id: int, name: str, value: str) -> Table:
        async with self._changing(caller, game_id) as change:
            table = change.table
            if table.has_begun:
                table.require_playing()
                caller.seat_still_in(table.game)
            else:
                _require_host(table, caller)
            await _change_pace(
                change, pace_proposed(table).changed(paces_offered(table), name, value)
            )
            await _keep_open(change.tx, table)
        return table

    async def go_on_from(self, caller: Caller, game_id: int, kind: str) -> int:
        """Begin the game that follows a finished one, with its seats and in its place, once."""
        async with self._database.write(caller.guild_id) as tx:
            member = await tx.server.member(caller.user_id, caller.name)
            before = await Table.load_for(tx, caller, game_id)
            old = before.game
            caller.seat_in(old)
            if sequel := await tx.games.following(game_id):
                return sequel
            handed_on = before.rules.hand_on(before.state) if old.result else None
            if handed_on is None or CAMPAIGN in old.options:
                raise Refusal.because("band.no_draft")
            content = before.content
            game = await tx.games.add(
                kind, old.language, old.content_hash, new_seed(), old.channel_id
            )
            game.options, game.thread_id, game.follows = old.options, old.thread_id, old.id
            game.pace = old.pace
            holders = (seat.holder for seat in old.seats)
            await begin_without_lobby(tx, game, content, holders, member, handed_on)
        self._outbox.wake(caller.guild_id, game.id)
        return game.id

    async def note_message(self, caller: Caller, game_id: int, message_id: int | None) -> None:
        async with self._database.write(caller.guild_id) as tx:
            await tx.games.set_lobby_message(game_id, caller.channel_id, message_id)

    async def join(
        self,
        caller: Caller,
        game_id: int,
        anchor: int | None,
        *,
        claims_first: bool = False,
        wish: str | None = None,
    ) -> Table:
        """Take a seat, or change one's claim or wish. Taking the last seat starts the game."""
        async with self._changing(caller, game_id) as change:
            table, game = change.table, change.table.game
            _require_lobby(table)
            number = game.seat_of(caller.user_id)
            if number is None:
                if not free_seats(table):
                    raise Refusal.because("lobby.full")
                absent = await change.tx.games.invited_to(game.id)
                absent -= {each.holder.id for each in game.seats}
                is_welcome = change.member.id in absent or free_seats(table) > len(absent)
                require(is_welcome, reason("lobby.rematch"))
                await require_room_for(change.tx, change.member)
                game.seats.append(Seat(change.member))
                if game.request:
                    game.request.waiting_for.append(len(game.seats) - 1)
            seat = game.seats[-1 if number is None else number]
            if wish is not None:
                _grant_wish(table, seat, wish)
            elif number is None or claims_first or seat.claims_first:
                seat.claims_first = claims_first
            else:
                raise Refusal.because("lobby.already_in")
            if number is None and not free_seats(table):
                await self._start(change, caller, anchor)
            await _keep_open(change.tx, table)
        return table

    async def start(self, caller: Caller, game_id: int, anchor: int | None) -> Table:
        """Start a lobby that its options have filled, and not a player's joining."""
        async with self._changing(caller, game_id) as change:
            _require_host(change.table, caller)
            if free_seats(change.table):
                raise Refusal.because("game.not_begun")
            await self._start(change, caller, anchor)
        return change.table

    async def leave(self, caller: Caller, game_id: int) -> Table:
        async with self._changing(caller, game_id) as change:
            game = change.table.game
            _require_lobby(change.table)
            seat = caller.seat_in(game)
            if len(game.seats) == 1:
                raise Refusal.because("lobby.last_one")
            del game.seats[seat]
            game.request = None
            await change.save()
        return change.table

    async def choose(self, caller: Caller, game_id: int, name: str, value: str) -> Table:
        async with self._changing(caller, game_id) as change:
            table, game = change.table, change.table.game
            _require_host(table, caller)
            game.options = lobby.choose(table.rules, game.options, name, value)
            if free_seats(table) < 0:
                raise Refusal.because("lobby.too_small", count=len(game.seats))
            await _keep_open(change.tx, table)
        return table

    async def _start(self, change: Change, caller: Caller, anchor: int | None) -> None:
        table, game = change.table, change.table.game
        game.options = options_of(table)
        game.lobby_until = game.request = None
        if (await change.tx.server.settings()).threads:
            # An old message of this lobby, in a channel that it has left, does not move it back.
            game.thread_anchor_id = anchor if caller.channel_id == game.channel_id else OWN_THREAD
        if table.rules.is_for_one_person(game.options):
            host = game.seats[0].holder
            game.seats = [Seat(host) for _ in range(table.rules.seat_count(game.options))]
        game.seats += [
            Seat(NOBODY, computer=level) for level in table.rules.computers(game.options)
        ]
        seats, allowed = list(enumerate(game.seats)), table.rules.wishes(game.options)
        claims = tuple(number for number, seat in seats if seat.claims_first)
        wishes = {number: seat.wish for number, seat in seats if seat.wish and seat.wish in allowed}
        recording = change.recording(None)
        set_up = SetUp(len(seats), game.options, claims, wishes)
        table.state = table.rules.set_up(set_up, recording.journal)
        await recording.store_state(Action(SET_UP))
