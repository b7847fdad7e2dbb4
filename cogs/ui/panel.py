"""The private panel: one player's secrets and their legal moves, for any game's prompts."""

from collections.abc import Sequence
from dataclasses import astuple
from itertools import takewhile

from discord import ButtonStyle

from bot.games.moves import Ticket
from cogs.ui import limits
from cogs.ui.claims import claim_blocks
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.message import Block, Button, Message, Row, row
from cogs.ui.pacing import delivery_problem_text
from cogs.ui.questions import MOST_BUTTONS, Wiring, ask, closing_button, unanswered
from cogs.ui.request import request_blocks
from cogs.ui.table import look_menu, news_text
from render.markup import bold, lines
from rules.core.forms import Form
from rules.core.prompts import Field, Prompt, Text

_MOST_MISSED = 15


class Panel:
    def __init__(self, display: GameDisplay, seat: int, page: tuple[str, int] = ("", 0)) -> None:
        """`page` is a verb, and which page of its long menu to show."""
        self._display = display
        self._seat = seat
        self._page = page
        self._ticket = astuple(Ticket.issued(display.game, seat))
        self._form = display.game.seats[seat].form
        self._most_buttons = MOST_BUTTONS
        self.view = display.loaded.view(seat)

    def message(
        self, notice: str | None = None, tips: Sequence[str] = (), *, suggest: bool = False
    ) -> Message:
        display = self._display
        if display.game.status.has_ended:
            told = lines(display.heading, self._latest_moves())
            return display.message(
                told, notice, display.outcome(), *claim_blocks(display), row(display.next_step())
            )
        if self._form and display.presenter.is_terse(self.view):
            # The latest report alone, so that the question fits a phone and is not made twice.
            latest, _, rest = self._latest_moves(1).partition("\n")
            heads_a_list = rest.startswith("- ")
            return display.message(
                lines(display.heading, None if heads_a_list else latest),
                display.presenter.panel_picture(self.view, self._form),
                notice and f"⚠️ {notice}",
                *self._form_controls(self._form),
            )
        above: list[Block | None] = [
            lines(display.heading, self._missed() or self._latest_moves()),
            display.players.bold(self._seat) if self._held_seats[1:] else None,
            display.presenter.panel_picture(self.view, self._form),
            display.presenter.panel_text(self.view),
            lines(
                *(f"💡 {tip}" for tip in tips),
                notice and f"⚠️ {notice}",
                delivery_problem_text(display),
            ),
        ]
        if self._form:
            return display.message(*above, *self._form_controls(self._form))
        above += request_blocks(display)
        message = display.message(*above, *self._prompt_controls(suggest))
        if limits.has_too_many_parts(message):
            self._most_buttons = 0
            message = display.message(*above, *self._prompt_controls(suggest))
        return message

    def _missed(self) -> str:
        display = self._display
        told = news_text(display, display.loaded.missed, self._seat, _MOST_MISSED)
        return told and lines(display.tr("**Since you last looked:**"), told)

    def _latest_moves(self, shared: int = 2) -> str:
        public = (entry for entry in reversed(self._display.loaded.recent) if not entry.aside)
        if self._display.presenter.is_terse(self.view):
            standing = [entry for entry in public if not entry.undone]
            return news_text(self._display, standing[:shared][::-1], None)
        mine = takewhile(lambda entry: entry.seat == self._seat, public)
        return news_text(self._display, list(mine)[::-1], None)

    def _waiting(self) -> str:
        display, seat = self._display, self._display.game.seats[self._seat]
        if seat.is_out:
            return display.tr("You are out of this game, and can watch it to the end.")
        others = display.players.listed(display.game.awaited)
        waiting = display.tr("Waiting for {players}. I will ping you on your turn.", players=others)
        return "" if seat.awaited else waiting

    def _prompt_controls(self, suggest: bool) -> list[Block]:
        display, tr, rules = self._display, self._display.tr, self._display.loaded.rules
        blocks: list[Block] = [self._waiting()]
        suggestion = rules.suggestion(self.view)
        if suggestion and suggest:
            accept = Button(tr("Do that"), Control.ACCEPT.id(*self._ticket), ButtonStyle.primary)
            advice = tr(
                "**Suggestion:** {move}", move=display.presenter.action(self.view, suggestion)
            )
            blocks += [advice, row(accept)]
        buttons = []
        for prompt in rules.prompts(self.view):
            field = None if prompt.folded else rules.next_field(self.view, prompt.verb, {})
            if field and not isinstance(field, Text):
                blocks += self._ask(Form(prompt.verb), field)
            else:
                buttons.append(self._button(prompt, Control.WRITE if field else Control.ANSWER))
        if suggestion and not suggest:
            buttons.append(Button(tr("Suggest a move"), Control.SUGGEST.id(display.game.id)))
        buttons += filter(None, [self._undo_button(), *self._side_buttons()])
        return [*blocks, Row(buttons), look_menu(display, self._seat)]

    def _button(self, prompt: Prompt, control: Control) -> Button:
        urgent = self._display.game.seats[self._seat].awaited and not prompt.minor
        style = ButtonStyle.primary if urgent else ButtonStyle.secondary
        label = self._display.presenter.verb(self.view, prompt.verb)
        control_id = control.id(*self._ticket, prompt.verb)
        if prompt.stamp is not None:
            control_id = Control.REPORT.id(*self._ticket[:2], prompt.stamp, prompt.verb)
        return Button(label, control_id, ButtonStyle.danger if prompt.final else style)

    def _undo_button(self) -> Button | None:
        loaded, tr = self._display.loaded, self._display.tr
        plan = loaded.possible_undo(self._seat)
        if plan and not (plan.needs_consent or loaded.undo_needs_consent(plan, self._seat)):
            return Button(tr("Undo"), Control.UNDO.id(*self._ticket))
        if plan and loaded.shares_moves and loaded.undo_needs_consent(plan, self._seat):
            return Button(tr("Ask to undo"), Control.GAME.id("undo", loaded.game.id))
        if plan and loaded.shares_moves:
            return Button(tr("Undo"), Control.UNDO.id(*self._ticket))
        return None

    def _side_buttons(self) -> list[Button]:
        game, tr = self._display.game, self._display.tr
        held = self._held_seats
        following = held[(held.index(self._seat) + 1) % len(held)]
        label = tr("Next seat") if held[2:] else tr("Other side")
        return [Button(label, Control.SIDE.id(game.id, following))] * (len(held) > 1)

    @property
    def _held_seats(self) -> list[int]:
        game = self._display.game
        return game.seats_of(game.seats[self._seat].holder.user_id or 0)

    def _form_controls(self, form: Form) -> list[Block]:
        tr = self._display.tr
        field = self._display.loaded.rules.next_field(self.view, form.verb, form.answers)
        assert field is not None
        back = Button(tr("Back"), Control.BACK.id(*self._ticket))
        if isinstance(field, Text):
            control = Control.WRITE.id(*self._ticket, form.verb)
            question = self._display.presenter.question(self.view, form, field)
            return [
                bold(question.text),
                row(Button(tr("Type it"), control, ButtonStyle.primary), back),
            ]
        enough = closing_button(tr, form, field, self._wiring(form.verb))
        return [*self._ask(form, field), row(enough, back)]

    def _wiring(self, verb: str) -> Wiring:
        about = (*self._ticket, verb)
        return Wiring(
            Control.ANSWER.id(*about),
            lambda page: Control.PAGE.id(*about, page),
            Control.TICK.id(*about),
            self._page[1] if self._page[0] == verb else 0,
        )

    def _ask(self, form: Form, field: Field) -> list[Block]:
        question = self._display.presenter.question(self.view, form, unanswered(form, field))
        return ask(self._display.tr, question, field, self._wiring(form.verb), self._most_buttons)
