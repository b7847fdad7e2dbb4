"""A player's taps on their panel."""

from dataclasses import dataclass

from bot import clock
from bot.services.base import Change, GameService
from bot.services.caller import Caller
from bot.services.recording import play
from bot.services.table import Table
from bot.store.records import GameRecord, Status
from rules.core import forms
from rules.core.prompts import Action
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

    def check_seat(self, caller: Caller, table: Table) -> None:
        caller.seat_in(table.game)
        if self.seat not in table.game.seats_of(caller.user_id):
            raise Refusal.because("game.not_your_seat")
        table.require_playing()

    def check(self, caller: Caller, table: Table) -> None:
        self.check_seat(caller, table)
        if table.game.seats[self.seat].prompt != self.prompt:
            raise Refusal.because("move.stale")


class Moves(GameService):
    async def open_panel(self, caller: Caller, game_id: int) -> Table:
        """Make any move that waits only for the player to look, such as drawing a hand."""
        async with self._changing(caller, game_id) as change:
            table = change.table
            seat = caller.seat_in(table.game)
            if table.game.status is Status.PLAYING:
                held, now = table.game.seats[seat], clock.now()
                await table.note_missed(change.tx, seat, now)
                if held.seen < table.game.moves:
                    held.seen, held.seen_at = table.game.moves, now
                    await change.save()
                for prompt in table.rules.prompts(table.view(seat)):
                    if prompt.on_opening:
                        await play(change.tx, table, seat, Action(prompt.verb))
        return table

    async def answer(
        self, caller: Caller, ticket: Ticket, verb: str, value: forms.Value | None
    ) -> Table:
        """Add one tap to the seat's form, and play the move if that completes it."""
        async with self._changing(caller, ticket.game) as change:
            table = change.table
            ticket.check(caller, table)
            form = table.game.seats[ticket.seat].form
            if form is None or form.verb != verb:
                form = forms.start(table.rules, table.view(ticket.seat), verb)
            await self._go_on(change, ticket.seat, form, value)
        return table

    async def report(self, caller: Caller, ticket: Ticket, verb: str) -> Table:
        """Begin a move that any seat may make. The ticket's number is the move's stamp."""
        async with self._changing(caller, ticket.game) as change:
            table = change.table
            ticket.check_seat(caller, table)
            view = table.view(ticket.seat)
            stamps = [each.stamp for each in table.rules.prompts(view) if each.verb == verb]
            # Merely asking the first question does no harm, however old the button.
            if not stamps or (
                ticket.prompt not in stamps and not table.rules.next_field(view, verb, {})
            ):
                raise Refusal.because("move.stale")
            await self._go_on(change, ticket.seat, forms.Form(verb), None)
        return table

    async def act(self, caller: Caller, game_id: int, action: Action) -> Table:
        """Play a whole move that came from a typed command."""
        async with self._changing(caller, game_id) as change:
            seat = caller.seat_in(change.table.game)
            change.table.require_playing()
            await play(change.tx, change.table, seat, action)
        return change.table

    async def fill_in(self, caller: Caller, game_id: int, form: forms.Form) -> Table:
        """Begin a move with typed answers. The panel asks for any that are still missing."""
        async with self._changing(caller, game_id) as change:
            seat = caller.seat_in(change.table.game)
            change.table.require_playing()
            await self._go_on(change, seat, form, None)
        return change.table

    async def accept_suggestion(self, caller: Caller, ticket: Ticket) -> Table:
        async with self._changing(caller, ticket.game) as change:
            table = change.table
            ticket.check(caller, table)
            if (action := table.rules.suggestion(table.view(ticket.seat))) is None:
                raise Refusal.because("move.not_offered")
            await play(change.tx, table, ticket.seat, action)
        return table

    async def go_back(self, caller: Caller, ticket: Ticket) -> Table:
        async with self._changing(caller, ticket.game) as change:
            ticket.check(caller, change.table)
            await self._keep_form(change, ticket.seat, None)
        return change.table

    async def _go_on(
        self, change: Change, seat: int, form: forms.Form, value: forms.Value | None
    ) -> None:
        table = change.table
        filled = forms.fill(table.rules, table.view(seat), form, value)
        if isinstance(filled, Action):
            await play(change.tx, table, seat, filled)
        else:
            await self._keep_form(change, seat, filled)

    async def _keep_form(self, change: Change, seat: int, form: forms.Form | None) -> None:
        change.table.game.seats[seat].put_form(form)
        await change.save()
