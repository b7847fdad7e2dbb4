"""The private panel: one player's secrets and their legal moves, for any game's prompts."""

from dataclasses import astuple
from functools import cached_property
from itertools import takewhile

from discord import ButtonStyle

from bot.games.moves import Moves, SeatRevision, SeatSubject
from bot.store.forms import SEAT_FORM
from bot.store.game_record import Seat
from cogs.ui import limits
from cogs.ui.claims import claim_blocks
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control, GameAction
from cogs.ui.delivery_problems import delivery_problem_text
from cogs.ui.display import GameDisplay
from cogs.ui.forms.screen import FormScreen
from cogs.ui.message import Block, Button, Message, row
from cogs.ui.news import news_text
from cogs.ui.request import request_blocks
from cogs.ui.table import look_menu
from render.markup import lines
from render.presenter import Question
from rules.core.forms import Form
from rules.core.prompts import Field

_MOST_MISSED = 15


class Panel(FormScreen[SeatSubject], kind=SEAT_FORM):
    """One seat's view of its game, above its moves or the question that it is being asked."""

    # Set once the player has asked for a move to be suggested.
    shows_suggestion = False

    @staticmethod
    def service(ctx: InteractionContext) -> Moves:
        return ctx.services.moves

    @property
    def highlights_moves(self) -> bool:
        return self._seat.awaited

    def label(self, verb: str) -> str:
        return self._display.presenter.verb(self.view, verb)

    def question(self, form: Form, field: Field) -> Question:
        return self._display.presenter.question(self.view, form, field)

    async def message(self) -> Message:
        display, form = self._display, self.subject.form
        if display.game.status.has_ended:
            return self._ended_message()
        tips = await self._new_tips()
        if form and display.presenter.is_terse(self.view):
            return self._terse_message(form)
        above: list[Block | None] = [
            lines(display.heading, self._missed_moves() or self._latest_moves()),
            display.players.bold(self.subject.seat) if len(self._held_seats) > 1 else None,
            display.presenter.panel_picture(self.view, form),
            display.presenter.panel_text(self.view),
            lines(*tips, self.warning, delivery_problem_text(display)),
        ]
        if form:
            return display.message(*above, *self.form_controls(form))
        above += request_blocks(display)
        message = display.message(*above, *self._move_controls())
        if limits.has_too_many_parts(message):
            # A menu counts as one part, however many choices it has.
            self.most_buttons = 0
            message = display.message(*above, *self._move_controls())
        return message

    @cached_property
    def _display(self) -> GameDisplay:
        return GameDisplay(self.subject.loaded, self.tr)

    @property
    def _seat(self) -> Seat:
        return self._display.game.seats[self.subject.seat]

    @property
    def _held_seats(self) -> list[int]:
        """Every seat of this panel's player."""
        return self._display.game.seats_of(self._seat.holder.user_id or 0)

    def _seat_control(self, control: Control) -> str:
        """The id of a button that serves only until this seat's next tap."""
        return control.id(*astuple(SeatRevision.current(self._display.game, self.subject.seat)))

    def _ended_message(self) -> Message:
        display = self._display
        return display.message(
            lines(display.heading, self._latest_moves()),
            self.notice,
            display.outcome(),
            *claim_blocks(display),
            row(display.next_step()),
        )

    def _terse_message(self, form: Form) -> Message:
        """The question with the latest report alone, so it fits a phone and is not made twice."""
        display = self._display
        latest, _, rest = self._latest_moves(terse_count=1).partition("\n")
        heads_a_list = rest.startswith("- ")
        return display.message(
            lines(display.heading, None if heads_a_list else latest),
            display.presenter.panel_picture(self.view, form),
            self.warning,
            *self.form_controls(form),
        )

    async def _new_tips(self) -> list[str]:
        """The tips that apply now and that this player has not had. They count as shown."""
        lessons = self._display.presenter.lessons(self.view)
        new = await self.ctx.services.lessons.take_new(self.ctx.caller, lessons)
        return [f"💡 {lessons[key]}" for key in new]

    def _missed_moves(self) -> str:
        display = self._display
        news = news_text(display, display.loaded.missed, self.subject.seat, _MOST_MISSED)
        return news and lines(self.tr("**Since you last looked:**"), news)

    def _latest_moves(self, terse_count: int = 2) -> str:
        """This seat's latest run of moves, or on a terse panel the last few of anybody's."""
        display = self._display
        public = (entry for entry in reversed(display.loaded.recent) if not entry.aside)
        if display.presenter.is_terse(self.view):
            standing = [entry for entry in public if not entry.undone]
            return news_text(display, standing[:terse_count][::-1], None)
        mine = takewhile(lambda entry: entry.seat == self.subject.seat, public)
        return news_text(display, list(mine)[::-1], None)

    def _waiting_text(self) -> str:
        """Why the player has nothing to do, if they have not."""
        display, tr = self._display, self.tr
        if self._seat.is_out:
            return tr("You are out of this game, and can watch it to the end.")
        if self._seat.awaited:
            return ""
        others = display.players.listed(display.game.awaited)
        return tr("Waiting for {players}. I will ping you on your turn.", players=others)

    def _move_controls(self) -> list[Block]:
        """All that stands under the table while no move is half made."""
        display, tr = self._display, self.tr
        blocks: list[Block] = [self._waiting_text()]
        suggest = None
        suggestion = display.loaded.rules.suggestion(self.view)
        if suggestion and self.shows_suggestion:
            move = display.presenter.action(self.view, suggestion)
            accept = Button(tr("Do that"), self._seat_control(Control.ACCEPT), ButtonStyle.primary)
            blocks += [tr("**Suggestion:** {move}", move=move), row(accept)]
        elif suggestion:
            suggest = Button(tr("Suggest a move"), Control.SUGGEST.id(display.game.id))
        others = [each for each in (suggest, self._undo_button(), self._side_button()) if each]
        return [*blocks, *self.prompt_controls(after=others), look_menu(display, self.subject.seat)]

    def _undo_button(self) -> Button | None:
        """Undo, where it needs nobody's consent. At a real table it can also be asked for."""
        loaded, seat, tr = self._display.loaded, self.subject.seat, self.tr
        plan = loaded.possible_undo(seat)
        if plan is None:
            return None
        if loaded.undo_needs_consent(plan, seat):
            ask = Button(tr("Ask to undo"), Control.GAME.id(GameAction.UNDO, loaded.game.id))
            return ask if loaded.shares_moves else None
        if plan.needs_consent and not loaded.shares_moves:
            return None
        return Button(tr("Undo"), self._seat_control(Control.UNDO))

    def _side_button(self) -> Button | None:
        """The way to their next seat's panel, for somebody who runs several sides."""
        held = self._held_seats
        if len(held) < 2:
            return None
        following = held[(held.index(self.subject.seat) + 1) % len(held)]
        label = self.tr("Next seat") if len(held) > 2 else self.tr("Other side")
        return Button(label, Control.SIDE.id(self._display.game.id, following))
