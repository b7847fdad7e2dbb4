"""A player's taps on their panel."""

from dataclasses import dataclass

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

    def check(self, caller: Caller, table: Table) -> None:
        if caller.seat_in(table.game) != self.seat:
            raise Refusal.because("game.not_your_seat")
        table.require_playing()
        if table.game.seats[self.seat].prompt != self.prompt:
            raise Refusal.because("move.stale")


class Moves(GameService):
    async def open_panel(self, caller: Caller, game_id: int) -> Table:
        """Make any move that waits only for the player to look, such as drawing a hand."""
        async with self._changing(caller, game_id) as change:
            table = change.table
            seat = caller.seat_in(table.game)
            if table.game.status is Status.PLAYING:
                for prompt in table.rules.prompts(table.view(seat)):
                    if prompt.on_opening:
                        await play(change.tx, table, seat, Action(prompt.verb))
        return table

    async def answer(self, caller: Caller, ticket: Ticket, verb: str, value: str | None) -> Table:
        """Add one tap to the seat's form, and play the move if that completes it."""
        async with self._changing(caller, ticket.game) as change:
            table = change.table
            ticket.check(caller, table)
            view = table.view(ticket.seat)
            form = table.game.seats[ticket.seat].form
            if form is None or form.verb != verb:
                form = forms.start(table.rules, view, verb)
            filled = forms.fill(table.rules, view, form, value)
            if isinstance(filled, Action):
                await play(change.tx, table, ticket.seat, filled)
            else:
                await self._keep_form(change, ticket.seat, filled)
        return table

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

    async def _keep_form(self, change: Change, seat: int, form: forms.Form | None) -> None:
        # A new number, so that a second open panel cannot finish a form that it never showed.
        game = change.table.game
        game.seats[seat].form, game.seats[seat].prompt = form, game.next_number()
        await change.save()
