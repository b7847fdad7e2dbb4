"""A player's taps on their panel."""

from dataclasses import dataclass

from bot import clock
from bot.caller import Caller
from bot.games.game_service import Change, GameService
from bot.games.loaded_game import LoadedGame
from bot.games.playing import play
from bot.store.game_record import GameRecord, Status
from rules.core import forms
from rules.core.prompts import Action
from rules.core.reasons import GameNotYourSeat, MoveNotOffered, MoveStale
from rules.core.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Ticket:
    """What a panel's control says it was made for. It is checked, never trusted."""

    game: int
    seat: int
    prompt: int

    @classmethod
    def issued(cls, game: GameRecord, seat: int) -> "Ticket":
        return cls(game.id, seat, game.seats[seat].prompt)

    def check_seat(self, caller: Caller, loaded: LoadedGame) -> None:
        caller.seat_in(loaded.game)
        if self.seat not in loaded.game.seats_of(caller.user_id):
            raise Refusal(GameNotYourSeat())
        loaded.require_playing()

    def check(self, caller: Caller, loaded: LoadedGame) -> None:
        self.check_seat(caller, loaded)
        if loaded.game.seats[self.seat].prompt != self.prompt:
            raise Refusal(MoveStale())


class Moves(GameService):
    async def open_panel(self, caller: Caller, game_id: int) -> LoadedGame:
        """Make any move that waits only for the player to look, such as drawing a hand."""
        async with self._changing(caller, game_id) as change:
            loaded = change.loaded
            seat = caller.seat_in(loaded.game)
            if loaded.game.status is Status.PLAYING:
                held, now = loaded.game.seats[seat], clock.now()
                await loaded.load_missed(change.tx, seat, now)
                if held.seen < loaded.game.moves:
                    held.seen, held.seen_at = loaded.game.moves, now
                    await change.save()
                for prompt in loaded.rules.prompts(loaded.view(seat)):
                    if prompt.on_opening:
                        await play(change.tx, loaded, seat, Action(prompt.verb))
        return loaded

    async def answer(
        self, caller: Caller, ticket: Ticket, verb: str, value: forms.Value | None
    ) -> LoadedGame:
        """Add one tap to the seat's form, and play the move if that completes it."""
        async with self._changing(caller, ticket.game) as change:
            loaded = change.loaded
            ticket.check(caller, loaded)
            form = loaded.game.seats[ticket.seat].form
            if form is None or form.verb != verb:
                form = forms.start(loaded.rules, loaded.view(ticket.seat), verb)
            await self._go_on(change, ticket.seat, form, value)
        return loaded

    async def report(self, caller: Caller, ticket: Ticket, verb: str) -> LoadedGame:
        """Begin a move that any seat may make. The ticket's number is the move's stamp."""
        async with self._changing(caller, ticket.game) as change:
            loaded = change.loaded
            ticket.check_seat(caller, loaded)
            view = loaded.view(ticket.seat)
            stamps = [each.stamp for each in loaded.rules.prompts(view) if each.verb == verb]
            # Merely asking the first question does no harm, however old the button.
            if not stamps or (
                ticket.prompt not in stamps and not loaded.rules.next_field(view, verb, {})
            ):
                raise Refusal(MoveStale())
            await self._go_on(change, ticket.seat, forms.Form(verb), None)
        return loaded

    async def act(self, caller: Caller, game_id: int, action: Action) -> LoadedGame:
        """Play a whole move that came from a typed command."""
        async with self._changing(caller, game_id) as change:
            seat = caller.seat_in(change.loaded.game)
            change.loaded.require_playing()
            await play(change.tx, change.loaded, seat, action)
        return change.loaded

    async def fill_in(self, caller: Caller, game_id: int, form: forms.Form) -> LoadedGame:
        """Begin a move with typed answers. The panel asks for any that are still missing."""
        async with self._changing(caller, game_id) as change:
            seat = caller.seat_in(change.loaded.game)
            change.loaded.require_playing()
            await self._go_on(change, seat, form, None)
        return change.loaded

    async def accept_suggestion(self, caller: Caller, ticket: Ticket) -> LoadedGame:
        async with self._changing(caller, ticket.game) as change:
            loaded = change.loaded
            ticket.check(caller, loaded)
            if (action := loaded.rules.suggestion(loaded.view(ticket.seat))) is None:
                raise Refusal(MoveNotOffered())
            await play(change.tx, loaded, ticket.seat, action)
        return loaded

    async def go_back(self, caller: Caller, ticket: Ticket) -> LoadedGame:
        async with self._changing(caller, ticket.game) as change:
            ticket.check(caller, change.loaded)
            await self._keep_form(change, ticket.seat, None)
        return change.loaded

    async def _go_on(
        self, change: Change, seat: int, form: forms.Form, value: forms.Value | None
    ) -> None:
        loaded = change.loaded
        filled = forms.fill(loaded.rules, loaded.view(seat), form, value)
        if isinstance(filled, Action):
            await play(change.tx, loaded, seat, filled)
        else:
            await self._keep_form(change, seat, filled)

    async def _keep_form(self, change: Change, seat: int, form: forms.Form | None) -> None:
        change.loaded.game.seats[seat].put_form(form)
        await change.save()
