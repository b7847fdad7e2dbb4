"""Opening a lobby, filling it, and starting its game."""

from dataclasses import replace
from typing import Any

from bot import clock, registry
from bot.caller import Caller
from bot.games import deadlines
from bot.games.game_service import GameService, LockedGame
from bot.games.loaded_game import LoadedGame
from bot.games.quotas import require_room_for, require_room_for_a_game
from bot.games.requests import ask_others
from bot.packs.library import content_for
from bot.seeds import new_seed
from bot.settings import require_shown
from bot.store.database import Transaction
from bot.store.game_record import OWN_THREAD, GameRecord, Request, RequestKind, Seat, Status
from bot.store.member import NOBODY, Member
from rules.core import lobby
from rules.core.asking import require
from rules.core.contract import Options, SetUp
from rules.core.log import SET_UP
from rules.core.pace import DAY, HOUR, LOBBY_DAYS, OnDeadline, Pace
from rules.core.prompts import Action
from rules.core.reasons import (
    GameNotBegun,
    LobbyAlreadyIn,
    LobbyAlreadyInvited,
    LobbyClosed,
    LobbyFull,
    LobbyHostOnly,
    LobbyInvitedTooSoon,
    LobbyKeptForRematch,
    LobbyLastPlayerCannotLeave,
    LobbyNotSeated,
    LobbyOptionUnavailable,
    LobbyRemovedYou,
    LobbyTooSmall,
    LobbyWishTaken,
    RematchTooSoon,
)
from rules.core.refusal import Reason, Refusal
from rules.tournament.reasons import TournamentHasNoRematch

# How long the role for players is left in peace after a ping: by anybody, and by the same host.
_SERVER_INVITES_EVERY = HOUR // 4
_HOST_INVITES_EVERY = 6 * HOUR


def options_of(loaded: LoadedGame) -> dict[str, str]:
    """A lobby's options with defaults filled in, or exactly those that a game began with."""
    return (
        loaded.game.options
        if loaded.has_begun
        else lobby.options(loaded.rules, loaded.game.options)
    )


def free_seats(loaded: LoadedGame) -> int:
    """How many more people the lobby needs. It is negative if it has too many."""
    return loaded.rules.people(options_of(loaded)) - len(loaded.game.seats)


def computer_can_play(loaded: LoadedGame) -> bool:
    """Whether the computer could take over a seat, with the options as they stand."""
    return loaded.rules.why_no_computer(options_of(loaded)) is None


def pace_proposed(loaded: LoadedGame) -> Pace:
    """The pace with any change that still waits for consent, on which a further one builds."""
    request = loaded.game.request
    return (request and request.pace) or loaded.game.pace


def paces_offered(loaded: LoadedGame) -> dict[str, tuple[Any, ...]]:
    return pace_proposed(loaded).offered(
        has_computers=computer_can_play(loaded), is_lobby=not loaded.has_begun
    )


async def _save_and_renew(tx: Transaction, loaded: LoadedGame) -> None:
    """Save the game, and put off a lobby's expiry, since it has just been changed."""
    game = loaded.game
    game.lobby_until = None if loaded.has_begun else clock.now() + LOBBY_DAYS * DAY
    game.is_expiry_told = False
    await tx.games.save(game)


async def new_lobby(tx: Transaction, caller: Caller, kind: str) -> LoadedGame:
    """Add a game with the caller in its first seat, if the server and the quotas allow one."""
    settings = await tx.server.settings()
    require_shown(settings, registry.game_of(kind))
    content = await content_for(tx, kind)
    host = await tx.server.member(caller.user_id, caller.name)
    await require_room_for_a_game(tx, host)
    language = caller.public_language(settings)
    content_hash = await tx.contents.pin(content)
    game = await tx.games.add(kind, language, content_hash, new_seed(), caller.channel_id)
    await tx.threads.remember(caller.thread)
    game.seats.append(Seat(host))
    return LoadedGame(game, content, None, [])


def _require_lobby(loaded: LoadedGame) -> None:
    if loaded.game.status is not Status.LOBBY:
        raise Refusal(LobbyClosed(game=loaded.game.id))


def _require_host(loaded: LoadedGame, caller: Caller) -> None:
    _require_lobby(loaded)
    if loaded.game.seat_of(caller.user_id) != 0:
        raise Refusal(LobbyHostOnly())


async def why_not_join(tx: Transaction, loaded: LoadedGame, member: Member) -> Reason | None:
    """Why somebody who is not in a lobby cannot join it, if they cannot."""
    game = loaded.game
    if member.id in game.removed:
        return LobbyRemovedYou()
    if not free_seats(loaded):
        return LobbyFull()
    absent = await tx.games.invited_to(game.id)
    absent -= {each.holder.id for each in game.seats} | set(game.removed)
    is_welcome = member.id in absent or free_seats(loaded) > len(absent)
    return None if is_welcome else LobbyKeptForRematch()


def _require_computers_can_play(loaded: LoadedGame) -> None:
    rules, options = loaded.rules, options_of(loaded)
    if rules.computers(options) and (reason := rules.why_no_computer(options)):
        raise Refusal(reason)


def _fill_with_computers(loaded: LoadedGame) -> None:
    game, rules = loaded.game, loaded.rules
    if free_seats(loaded):
        chosen = rules.options_for_computers(rules.seat_count(options_of(loaded)) - len(game.seats))
        require(chosen, LobbyOptionUnavailable())
        game.options = {**game.options, **chosen}


def _grant_wish(loaded: LoadedGame, seat: Seat, wish: str) -> None:
    if wish not in loaded.rules.wishes(options_of(loaded)):
        raise Refusal(LobbyOptionUnavailable())
    if any(other.wish == wish for other in loaded.game.seats if other is not seat):
        raise Refusal(LobbyWishTaken())
    seat.wish = wish


async def _change_pace(change: LockedGame, wanted: Pace) -> None:
    """Change the reminders at once. A new deadline needs the consent of whoever has joined."""
    game = change.loaded.game
    game.pace = replace(game.pace, reminder_hours=wanted.reminder_hours)
    for seat in (game.seats[n] for n in game.awaited if not game.seats[n].computer):
        seat.clock = game.pace.reminding(seat.clock, deadlines.game_time(game), 0)
    if game.status is not Status.LOBBY:
        return
    others = game.people_besides(0)
    if others and wanted != game.pace:
        await ask_others(
            change, Request(game.next_number(), RequestKind.PACE, 0, others, pace=wanted)
        )
    else:
        game.pace, game.request = wanted, None


class Lobbies(GameService):
    """Everything that is done to a game before it begins.

    The first seat is the host's. `anchor` is the message that a thread could be opened on.
    """

    async def open(
        self, caller: Caller, kind: str, chosen: Options, *, with_computers: bool = False
    ) -> LoadedGame:
        async with self._database.write(caller.guild_id) as tx:
            loaded = await new_lobby(tx, caller, kind)
            for name, value in chosen.items():
                loaded.game.options = lobby.choose(loaded.rules, loaded.game.options, name, value)
            if with_computers:
                _fill_with_computers(loaded)
            _require_computers_can_play(loaded)
            await _save_and_renew(tx, loaded)
        return loaded

    async def rematch(self, caller: Caller, game_id: int) -> tuple[LoadedGame, list[int]]:
        """Open a lobby like an ended game's, once. If it is new, also give the users to invite."""
        async with self._changing(caller, game_id) as change:
            tx, old = change.tx, change.loaded.game
            seat = caller.seat_in(old)
            require(old.status.has_ended, RematchTooSoon())
            require(old.tournament is None, TournamentHasNoRematch())
            if reason := registry.plugin_for(old.kind).why_no_rematch(old):
                raise Refusal(reason)
            if old.rematch:
                loaded = await LoadedGame.load(tx, old.rematch)
                if not loaded.game.status.has_ended and caller.may_see(loaded.game):
                    return loaded, []
            loaded = await new_lobby(tx, caller, old.kind)
            loaded.game.options, loaded.game.pace = (
                lobby.options(loaded.rules, old.options),
                old.pace,
            )
            old.rematch = loaded.game.id
            await _save_and_renew(tx, loaded)
            await change.save()
        others = {each.holder.user_id for each in old.seats} - {old.seats[seat].holder.user_id}
        return loaded, sorted(filter(None, others))

    async def set_pace(self, caller: Caller, game_id: int, name: str, value: str) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            loaded = change.loaded
            if loaded.has_begun:
                loaded.require_playing()
                caller.seat_still_in(loaded.game)
            else:
                _require_host(loaded, caller)
            await _change_pace(
                change, pace_proposed(loaded).changed(paces_offered(loaded), name, value)
            )
            await _save_and_renew(change.tx, loaded)
        return loaded

    async def note_thread(self, game: GameRecord, thread_id: int | None) -> None:
        """Note where the table now is: in this thread, or with None in its channel."""
        game.thread_id, game.thread_anchor_id = thread_id, None
        async with self._database.write(game.guild_id) as tx:
            await tx.games.set_thread(game.id, thread_id)

    async def note_message(self, caller: Caller, game_id: int, message_id: int | None) -> None:
        """Remember which message shows the lobby, so that it can be redrawn."""
        async with self._database.write(caller.guild_id) as tx:
            await tx.games.set_lobby_message(game_id, caller.channel_id, message_id)
            await tx.threads.remember(caller.thread)

    async def join(
        self,
        caller: Caller,
        game_id: int,
        anchor: int | None,
        *,
        has_declared: bool = False,
        wish: str | None = None,
    ) -> LoadedGame:
        """Take a seat, or change one's declaration or wish. The last seat taken starts the game."""
        async with self._changing(caller, game_id) as change:
            loaded, game = change.loaded, change.loaded.game
            _require_lobby(loaded)
            number = game.seat_of(caller.user_id)
            if number is None:
                if reason := await why_not_join(change.tx, loaded, change.member):
                    raise Refusal(reason)
                await require_room_for(change.tx, change.member)
                game.seats.append(Seat(change.member))
                if game.request:
                    game.request.waiting_for.append(len(game.seats) - 1)
            seat = game.seats[-1 if number is None else number]
            if wish is not None:
                _grant_wish(loaded, seat, wish)
            elif number is None or has_declared or seat.has_declared:
                seat.has_declared = has_declared
            else:
                raise Refusal(LobbyAlreadyIn())
            if number is None and not free_seats(loaded):
                await self._start(change, caller, anchor)
            await _save_and_renew(change.tx, loaded)
        return loaded

    async def start(
        self, caller: Caller, game_id: int, anchor: int | None, *, with_computers: bool = False
    ) -> LoadedGame:
        """Start a lobby that its options have filled, or one that computers are to fill."""
        async with self._changing(caller, game_id) as change:
            _require_host(change.loaded, caller)
            if with_computers:
                _fill_with_computers(change.loaded)
            if free_seats(change.loaded):
                raise Refusal(GameNotBegun())
            await self._start(change, caller, anchor)
        return change.loaded

    async def leave(self, caller: Caller, game_id: int) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            game = change.loaded.game
            _require_lobby(change.loaded)
            seat = caller.seat_in(game)
            if len(game.seats) == 1:
                raise Refusal(LobbyLastPlayerCannotLeave())
            del game.seats[seat]
            game.request = None
            await _save_and_renew(change.tx, change.loaded)
        return change.loaded

    async def remove(self, caller: Caller, game_id: int, member_id: int) -> LoadedGame:
        """Take a guest out of the lobby for good, as the host."""
        async with self._changing(caller, game_id) as change:
            game = change.loaded.game
            _require_host(change.loaded, caller)
            require(any(each.holder.id == member_id for each in game.seats[1:]), LobbyNotSeated())
            game.seats = [each for each in game.seats if each.holder.id != member_id]
            game.removed.append(member_id)
            game.request = None
            await _save_and_renew(change.tx, change.loaded)
        return change.loaded

    async def renew(self, caller: Caller, game_id: int) -> LoadedGame:
        """Put off a lobby's expiry, as anybody who is in it."""
        async with self._changing(caller, game_id) as change:
            _require_lobby(change.loaded)
            caller.seat_in(change.loaded.game)
            await _save_and_renew(change.tx, change.loaded)
        return change.loaded

    async def note_invitation(self, caller: Caller, game_id: int) -> LoadedGame:
        """Use up a lobby's one ping of the role for players, or refuse if it would be spam."""
        async with self._changing(caller, game_id) as change:
            loaded, games, now = change.loaded, change.tx.games, clock.now()
            _require_host(loaded, caller)
            require(free_seats(loaded), LobbyFull())
            require(loaded.game.invited_at is None, LobbyAlreadyInvited())
            allowed_at = max(
                await games.last_invitation() + _SERVER_INVITES_EVERY,
                await games.last_invitation(change.member) + _HOST_INVITES_EVERY,
            )
            require(now >= allowed_at, LobbyInvitedTooSoon(moment=allowed_at))
            loaded.game.invited_at = now
            await _save_and_renew(change.tx, loaded)
        return loaded

    async def choose(self, caller: Caller, game_id: int, name: str, value: str) -> LoadedGame:
        """Set one of the game's options, as the host."""
        async with self._changing(caller, game_id) as change:
            loaded, game = change.loaded, change.loaded.game
            _require_host(loaded, caller)
            game.options = lobby.choose(loaded.rules, game.options, name, value)
            if free_seats(loaded) < 0:
                raise Refusal(LobbyTooSmall(count=len(game.seats)))
            _require_computers_can_play(loaded)
            if game.pace.on_deadline is OnDeadline.COMPUTER and not computer_can_play(loaded):
                game.pace = replace(game.pace, on_deadline=OnDeadline.OPEN_SEAT)
            await _save_and_renew(change.tx, loaded)
        return loaded

    async def _start(self, change: LockedGame, caller: Caller, anchor: int | None) -> None:
        loaded, game = change.loaded, change.loaded.game
        _require_computers_can_play(loaded)
        game.options = options_of(loaded)
        game.lobby_until = game.request = None
        if (await change.tx.server.settings()).threads:
            # An old message of this lobby, in a channel that it has left, does not move it back.
            game.thread_anchor_id = anchor if caller.channel_id == game.channel_id else OWN_THREAD
        rules = loaded.rules
        seats, allowed = list(enumerate(game.seats)), rules.wishes(game.options)
        declared = tuple(number for number, seat in seats if seat.has_declared)
        wishes = {number: seat.wish for number, seat in seats if seat.wish and seat.wish in allowed}
        recorder = change.recorder(None)
        set_up = SetUp(rules.seat_count(game.options), game.options, declared, wishes)
        loaded.state = rules.set_up(set_up, recorder.journal)
        game.seats = [replace(game.seats[n]) for n in rules.holders(loaded.state, game.options)]
        game.seats += [Seat(NOBODY, computer=level) for level in rules.computers(game.options)]
        await recorder.store_state(Action(SET_UP))
