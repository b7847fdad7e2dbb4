"""A player's moves: from their panel's form, from a typed command, or from a suggestion."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any
from zlib import crc32

from bot import clock
from bot.caller import Caller
from bot.forms import FormSubject, begin_with
from bot.games.game_service import GameService
from bot.games.loaded_game import LoadedGame
from bot.games.playing import dismiss_second, play
from bot.jobs.computers import SECONDS_A_PANEL_WAITS
from bot.jobs.thinking import suggestion_for
from bot.store.database import Transaction
from bot.store.forms import SEAT_FORM, FormKey
from bot.store.game_record import GameRecord, Status
from rules.core import table_events
from rules.core.asking import require
from rules.core.forms import Form, Prompter
from rules.core.log import SECOND_CALLED
from rules.core.prompts import Action
from rules.core.reasons import GameNotYourSeat, MoveNotOffered, MoveStale
from rules.core.refusal import Refusal
from rules.core.seconds import Second, Span


def _require_own_seat(caller: Caller, game: GameRecord, seat: int) -> None:
    caller.seat_in(game)
    require(seat in game.seats_of(caller.user_id), GameNotYourSeat())


def stamp_of(action: Action) -> int:
    """A number for a suggested move, so that no other is played if the advice has changed."""
    return crc32(repr(action).encode())


@dataclass(frozen=True, slots=True)
class SeatRevision:
    """The seat and the moment for which a panel's button was made. It is checked, never trusted."""

    game: int
    seat: int
    revision: int

    @classmethod
    def current(cls, game: GameRecord, seat: int) -> "SeatRevision":
        return cls(game.id, seat, game.seats[seat].revision)

    def check(self, caller: Caller, loaded: LoadedGame) -> None:
        """Refuse unless the seat is the caller's, and the button is up to date."""
        _require_own_seat(caller, loaded.game, self.seat)
        loaded.require_playing()
        require(loaded.game.seats[self.seat].revision == self.revision, MoveStale())


class SeatSubject(FormSubject):
    """A seat in a game, as the subject of the form in which its holder makes a move."""

    def __init__(self, loaded: LoadedGame, seat: int) -> None:
        self.loaded = loaded
        self.seat = seat

    @classmethod
    def to_show(cls, caller: Caller, loaded: LoadedGame, seat: int | None) -> "SeatSubject":
        """The seat whose panel to show. It is the caller's own, whatever a control claimed."""
        if seat is None or seat not in loaded.game.seats_of(caller.user_id):
            seat = caller.seat_in(loaded.game)
        loaded.require_begun()
        return cls(loaded, seat)

    @property
    def key(self) -> FormKey:
        return FormKey(SEAT_FORM, self.loaded.game.id, self.seat)

    @property
    def prompter(self) -> Prompter:
        return self.loaded.prompter(self.seat)

    @property
    def view(self) -> Any:
        return self.loaded.view(self.seat)

    @property
    def form(self) -> Form | None:
        return self.loaded.game.seats[self.seat].form

    @property
    def revision(self) -> int:
        return self.loaded.game.seats[self.seat].revision

    def require_open(self) -> None:
        self.loaded.require_playing()

    async def keep(self, tx: Transaction, form: Form | None) -> None:
        self.loaded.game.seats[self.seat].put_form(form)
        await tx.games.save(self.loaded.game)

    async def finish(self, tx: Transaction, action: Action) -> None:
        await play(tx, self.loaded, self.seat, action)

    def leave_idle_seat(self, caller: Caller) -> None:
        """Switch to the caller's other seat, if they hold one, when this one has nothing to do."""
        if self.seat not in self.loaded.game.awaited and not self.form:
            self.seat = caller.seat_in(self.loaded.game)


class Moves(GameService):
    """Makes players' moves. It is also the `FormService` of seats."""

    async def load_subject(self, caller: Caller, key: FormKey) -> SeatSubject:
        async with self._database.look_up(caller.guild_id) as tx:
            loaded = await LoadedGame.load_for(tx, caller, key.subject_id)
        return SeatSubject.to_show(caller, loaded, key.seat)

    @asynccontextmanager
    async def changing_subject(
        self, caller: Caller, key: FormKey
    ) -> AsyncIterator[tuple[Transaction, SeatSubject]]:
        async with self._changing(caller, key.subject_id) as change:
            _require_own_seat(caller, change.loaded.game, key.seat)
            subject = SeatSubject(change.loaded, key.seat)
            yield change.tx, subject
        subject.loaded = await self._after_computers(caller, subject.loaded)
        subject.leave_idle_seat(caller)

    async def _after_computers(self, caller: Caller, loaded: LoadedGame) -> LoadedGame:
        """Go straight on to what follows the computers' moves, unless others may be next anyway."""
        game, seat = loaded.game, caller.seat_in(loaded.game)
        if game.awaited_computer is None or game.seats[seat].is_out:
            return loaded
        if game.lone_player is None and not loaded.rules.thinks_in_worker:
            return loaded
        await self._computers.tasks.wait_for(game.guild_id, game.id, SECONDS_A_PANEL_WAITS)
        async with self._database.look_up(caller.guild_id) as tx:
            later = await LoadedGame.load(tx, game.id)
        if later.game.seat_of(caller.user_id) in later.game.awaited:
            later = await self.open_panel(caller, game.id)
        later.answered = game.seats[seat].seen
        return later

    async def open_panel_when_due(self, caller: Caller, game_id: int) -> LoadedGame:
        """Open the panel once the computers have moved, since a lone player gets no ping."""
        loaded = await self.open_panel(caller, game_id)
        game = loaded.game
        is_due = caller.seat_in(game) in game.awaited
        if is_due or game.lone_player is None or game.awaited_computer is None:
            return loaded
        await self._computers.tasks.wait_for(game.guild_id, game.id, SECONDS_A_PANEL_WAITS)
        return await self.open_panel(caller, game_id)

    async def open_panel(self, caller: Caller, game_id: int) -> LoadedGame:
        """Note that the player has looked, and make any move that waits only for that."""
        async with self._changing(caller, game_id) as change:
            loaded = change.loaded
            seat = caller.seat_in(loaded.game)
            if loaded.game.status is Status.PLAYING:
                await loaded.load_missed(change.tx, seat)
                if loaded.game.seats[seat].seen < loaded.game.moves:
                    for held in (loaded.game.seats[n] for n in loaded.game.allied_seats(seat)):
                        held.seen, held.seen_at = loaded.game.moves, clock.now()
                    await change.save()
                for prompt in loaded.prompts(seat):
                    if prompt.on_opening:
                        await play(change.tx, loaded, seat, Action(prompt.verb))
        return loaded

    async def act(self, caller: Caller, game_id: int, action: Action) -> LoadedGame:
        """Play a whole move that came from a typed command."""
        async with self._changing(caller, game_id) as change:
            seat = caller.seat_in(change.loaded.game)
            change.loaded.require_playing()
            await play(change.tx, change.loaded, seat, action)
        return await self._after_computers(caller, change.loaded)

    async def fill_in(
        self, caller: Caller, game_id: int, form: Form, seat: int | None = None
    ) -> LoadedGame:
        """Begin a move with typed answers. The panel asks for any that are still missing.

        It is made from `seat` if that is one of the caller's, and awaited.
        """
        async with self._changing(caller, game_id) as change:
            game = change.loaded.game
            if seat is None or seat not in set(game.seats_of(caller.user_id)) & set(game.awaited):
                seat = caller.seat_in(game)
            await begin_with(change.tx, SeatSubject(change.loaded, seat), form)
        return await self._after_computers(caller, change.loaded)

    async def accept_suggestion(
        self, caller: Caller, shown: SeatRevision, stamp: int
    ) -> LoadedGame:
        """Play the move that the panel suggested. Buttons of the first release have no `stamp`."""
        async with self._database.look_up(caller.guild_id) as tx:
            seen = await LoadedGame.load_for(tx, caller, shown.game)
        shown.check(caller, seen)
        if (suggestion := await suggestion_for(seen, shown.seat)) is None:
            raise Refusal(MoveNotOffered())
        require(stamp in (0, stamp_of(suggestion.action)), MoveStale())
        async with self._changing(caller, shown.game) as change:
            shown.check(caller, change.loaded)
            await play(change.tx, change.loaded, shown.seat, suggestion.action)
        return await self._after_computers(caller, change.loaded)

    async def call_second(self, caller: Caller, shown: SeatRevision, span: Span) -> LoadedGame:
        """Leave a span to the computer. A turn is left to it in all of one's seats in the team."""
        async with self._changing(caller, shown.game) as change:
            loaded, game = change.loaded, change.loaded.game
            shown.check(caller, loaded)
            require(span in loaded.spans(shown.seat), MoveNotOffered())
            seats = game.allied_seats(shown.seat)
            for seat in seats:
                game.seats[seat].seen, game.seats[seat].seen_at = game.moves, clock.now()
            for seat in seats if span is Span.TURN else [shown.seat]:
                mark = loaded.spans(seat).get(span)
                game.seats[seat].second = None if mark is None else Second(span, mark)
            recorder = change.recorder(shown.seat)
            recorder.journal.tell(table_events.SecondCalled(seat=shown.seat, span=span))
            await recorder.store_note(SECOND_CALLED, renewed=seats)
        return await self._after_computers(caller, loaded)

    async def dismiss_second(self, caller: Caller, shown: SeatRevision) -> LoadedGame:
        """Take over again before the second's span has ended."""
        async with self._changing(caller, shown.game) as change:
            game = change.loaded.game
            _require_own_seat(caller, game, shown.seat)
            change.loaded.require_playing()
            # The second's own moves change the revision, so the button outlasts that.
            require(game.seats[shown.seat].second, MoveStale())
            await dismiss_second(change.tx, change.loaded, shown.seat)
        return change.loaded
