"""The private panel: one player's secrets and their legal moves, for any game's prompts."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from itertools import takewhile

from discord import ButtonStyle

from bot.services.moves import Ticket
from cogs.ui import limits
from cogs.ui.controls import Control
from cogs.ui.message import Block, Button, Menu, Message, Row, row
from cogs.ui.request import request_blocks
from cogs.ui.showing import Showing
from cogs.ui.table import look_menu, news_text
from render.presenters.base import Choice, Question
from render.text.markup import bold, lines
from rules.core.forms import ENOUGH, Form
from rules.core.prompts import Field

_MOST_BUTTONS = 10


class Panel:
    def __init__(self, shown: Showing, seat: int, page: tuple[str, int] = ("", 0)) -> None:
        """`page` is a verb, and which page of its long menu to show."""
        self._shown = shown
        self._seat = seat
        self._page = page
        self._ticket = astuple(Ticket.issued(shown.game, seat))
        self._form = shown.game.seats[seat].form
        self._most_buttons = _MOST_BUTTONS
        self.view = shown.table.view(seat)

    def message(
        self, notice: str | None = None, tips: Sequence[str] = (), *, suggest: bool = False
    ) -> Message:
        shown = self._shown
        if shown.game.status.has_ended:
            told = lines(shown.heading, self._own_latest_moves())
            return shown.message(told, notice, shown.outcome(), row(shown.next_step()))
        above: list[Block | None] = [
            lines(shown.heading, self._own_latest_moves()),
            shown.presenter.panel_picture(self.view, self._form),
            shown.presenter.panel_text(self.view),
            lines(*(f"💡 {tip}" for tip in tips), notice and f"⚠️ {notice}"),
        ]
        if self._form:
            return shown.message(*above, *self._form_controls(self._form))
        above += request_blocks(shown)
        message = shown.message(*above, *self._prompt_controls(suggest))
        if limits.has_too_many_parts(message):
            self._most_buttons = 0
            message = shown.message(*above, *self._prompt_controls(suggest))
        return message

    def _own_latest_moves(self) -> str:
        public = (entry for entry in reversed(self._shown.table.recent) if not entry.aside)
        mine = takewhile(lambda entry: entry.seat == self._seat, public)
        return news_text(self._shown, list(mine)[::-1], None)

    def _waiting(self) -> str:
        shown, seat = self._shown, self._shown.game.seats[self._seat]
        if seat.is_out:
            return shown.tr("You are out of this game, and can watch it to the end.")
        others = shown.players.listed(shown.game.awaited)
        waiting = shown.tr("Waiting for {players}. I will ping you on your turn.", players=others)
        return "" if seat.awaited else waiting

    def _prompt_controls(self, suggest: bool) -> list[Block]:
        shown, tr, rules = self._shown, self._shown.tr, self._shown.table.rules
        blocks: list[Block] = [self._waiting()]
        suggestion = rules.suggestion(self.view)
        if suggestion and suggest:
            accept = Button(tr("Do that"), Control.ACCEPT.id(*self._ticket), ButtonStyle.primary)
            advice = tr(
                "**Suggestion:** {move}", move=shown.presenter.action(self.view, suggestion)
            )
            blocks += [advice, row(accept)]
        buttons = []
        style = (
            ButtonStyle.primary if shown.game.seats[self._seat].awaited else ButtonStyle.secondary
        )
        for prompt in rules.prompts(self.view):
            field = None if prompt.folded else rules.next_field(self.view, prompt.verb, {})
            if field:
                blocks += self._ask(Form(prompt.verb), field)
            else:
                label = shown.presenter.verb(self.view, prompt.verb)
                buttons.append(Button(label, Control.ANSWER.id(*self._ticket, prompt.verb), style))
        if suggestion and not suggest:
            buttons.append(Button(tr("Suggest a move"), Control.SUGGEST.id(shown.game.id)))
        if shown.table.can_undo_freely(self._seat):
            buttons.append(Button(tr("Undo"), Control.UNDO.id(*self._ticket)))
        return [*blocks, Row(buttons), look_menu(shown, self._seat)]

    def _form_controls(self, form: Form) -> list[Block]:
        field = self._shown.table.rules.next_field(self.view, form.verb, form.answers)
        assert field is not None
        enough = None
        if ENOUGH in form.open_options(field):
            control = Control.ANSWER.id(*self._ticket, form.verb, ENOUGH)
            enough = Button(self._shown.tr("That is all"), control, ButtonStyle.primary)
        back = Button(self._shown.tr("Back"), Control.BACK.id(*self._ticket))
        return [*self._ask(form, field), row(enough, back)]

    def _ask(self, form: Form, field: Field) -> list[Block]:
        left = tuple(option for option in form.open_options(field) if option != ENOUGH)
        question = self._shown.presenter.question(self.view, form, replace(field, options=left))
        if question.layout == "menu" or len(question.choices) > self._most_buttons:
            return [question.note, *self._menu(form.verb, question)]
        buttons = [self._button(form.verb, choice) for choice in question.choices]
        return [lines(question.note, bold(question.text)), Row(buttons, question.width)]

    def _button(self, verb: str, choice: Choice) -> Button:
        style = ButtonStyle.success if choice.enabled else ButtonStyle.secondary
        control = Control.ANSWER.id(*self._ticket, verb, choice.value)
        return Button(choice.label, control, style, choice.enabled)

    def _menu(self, verb: str, question: Question) -> list[Block]:
        """A menu cannot grey a choice out, so those out of reach only fill spare room."""
        size = limits.MENU_CHOICES
        open_now = [choice for choice in question.choices if choice.enabled]
        pages = -(-len(open_now) // size)
        page = self._page[1] % pages if self._page[0] == verb else 0
        listed = question.choices if question.layout == "menu" else open_now
        menu = Menu(
            question.text, Control.ANSWER.id(*self._ticket, verb), listed[page * size :][:size]
        )
        if pages == 1:
            return [menu]
        label = self._shown.tr("More choices ({page} of {pages})", page=page + 1, pages=pages)
        return [menu, row(Button(label, Control.PAGE.id(*self._ticket, verb, page + 1)))]
