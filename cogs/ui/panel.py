"""The private panel: one player's secrets and their legal moves, for any game's prompts."""

from dataclasses import astuple, replace
from itertools import takewhile

from discord import ButtonStyle

from bot.services.moves import Ticket
from cogs.ui.controls import Control
from cogs.ui.limits import MENU_CHOICES
from cogs.ui.message import Block, Button, Menu, Message, Row, row
from cogs.ui.request import request_blocks
from cogs.ui.showing import Showing
from cogs.ui.table import news_text
from render.presenters.base import Choice, Question
from render.text.markup import lines
from rules.core.forms import ENOUGH, Form
from rules.core.prompts import Field

# Past this many, buttons would use up a message's components, and a menu takes over.
_MOST_BUTTONS = 10


class Panel:
    def __init__(self, shown: Showing, seat: int, page: tuple[str, int] = ("", 0)) -> None:
        """`page` is a verb, and which page of its long menu to show."""
        self._shown = shown
        self._seat = seat
        self._page = page
        self._ticket = astuple(Ticket.issued(shown.game, seat))
        self._view = shown.table.view(seat)

    def message(self, notice: str | None = None) -> Message:
        shown, presenter = self._shown, self._shown.presenter
        if shown.game.status.has_ended:
            return shown.message(shown.heading, notice, shown.outcome(), row(shown.next_step()))
        form = shown.game.seats[self._seat].form
        return shown.message(
            lines(shown.heading, self._own_latest_moves()),
            presenter.panel_picture(self._view),
            presenter.panel_text(self._view),
            *(() if form else request_blocks(shown)),
            notice and f"⚠️ {notice}",
            *(self._form_controls(form) if form else self._prompt_controls()),
        )

    def _own_latest_moves(self) -> str:
        mine = takewhile(lambda entry: entry.seat == self._seat, reversed(self._shown.table.recent))
        return news_text(self._shown, list(mine)[::-1], None)

    def _prompt_controls(self) -> list[Block]:
        shown, tr, rules = self._shown, self._shown.tr, self._shown.table.rules
        blocks: list[Block] = []
        buttons = []
        awaited = self._seat in shown.game.awaited
        if not awaited:
            others = shown.players.listed(shown.game.awaited)
            blocks.append(
                tr("Waiting for {players}. I will ping you on your turn.", players=others)
            )
        for prompt in rules.prompts(self._view):
            if field := rules.next_field(self._view, prompt.verb, {}):
                blocks += self._ask(Form(prompt.verb), field)
            else:
                label = shown.presenter.verb(self._view, prompt.verb)
                style = ButtonStyle.primary if awaited else ButtonStyle.secondary
                buttons.append(Button(label, Control.ANSWER.id(*self._ticket, prompt.verb), style))
        if shown.table.can_undo_freely(self._seat):
            buttons.append(Button(tr("Undo"), Control.UNDO.id(*self._ticket)))
        return [*blocks, Row(buttons)]

    def _form_controls(self, form: Form) -> list[Block]:
        field = self._shown.table.rules.next_field(self._view, form.verb, form.answers)
        assert field is not None
        enough = None
        if ENOUGH in form.open_options(field):
            control = Control.ANSWER.id(*self._ticket, form.verb, ENOUGH)
            enough = Button(self._shown.tr("That is all"), control, ButtonStyle.primary)
        back = Button(self._shown.tr("Back"), Control.BACK.id(*self._ticket))
        return [*self._ask(form, field), row(enough, back)]

    def _ask(self, form: Form, field: Field) -> list[Block]:
        left = tuple(option for option in form.open_options(field) if option != ENOUGH)
        question = self._shown.presenter.question(self._view, form, replace(field, options=left))
        if question.layout == "menu" or len(question.choices) > _MOST_BUTTONS:
            return self._menu(form.verb, question)
        buttons = [self._button(form.verb, choice) for choice in question.choices]
        return [f"**{question.text}**", Row(buttons, question.width)]

    def _button(self, verb: str, choice: Choice) -> Button:
        style = ButtonStyle.success if choice.enabled else ButtonStyle.secondary
        control = Control.ANSWER.id(*self._ticket, verb, choice.value)
        return Button(choice.label, control, style, choice.enabled)

    def _menu(self, verb: str, question: Question) -> list[Block]:
        choices = [choice for choice in question.choices if choice.enabled]
        pages = -(-len(choices) // MENU_CHOICES)
        page = self._page[1] % pages if self._page[0] == verb else 0
        shown_now = choices[page * MENU_CHOICES :][:MENU_CHOICES]
        menu = Menu(question.text, Control.ANSWER.id(*self._ticket, verb), shown_now)
        if pages == 1:
            return [menu]
        label = self._shown.tr("More choices ({page} of {pages})", page=page + 1, pages=pages)
        return [menu, row(Button(label, Control.PAGE.id(*self._ticket, verb, page + 1)))]
