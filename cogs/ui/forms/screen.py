"""The base of every private screen that offers moves and asks their questions."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic

from discord import ButtonStyle

from bot.forms import FormService, SubjectT
from cogs.ui.context import InteractionContext
from cogs.ui.forms.answers import answer_line
from cogs.ui.forms.control_ids import FormIds, FormStep
from cogs.ui.forms.fields import MOST_BUTTONS, FieldControls, Page, ticks_on_page
from cogs.ui.forms.sheet_pages import page_controls, page_dialog
from cogs.ui.message import Block, Button, Dialog, Message, Row, row
from cogs.ui.more_menu import more_menus
from render.markup import bold, bullets
from render.presenter import PageWords, Question
from rules.core import forms
from rules.core.forms import ENOUGH, Form
from rules.core.prompts import Field, Prompt, SheetPage, SomeOf, Text

# Each screen by the kind of form that it shows. A subclass adds itself.
SCREENS: dict[str, type["FormScreen[Any]"]] = {}


def _with_one_primary(blocks: Sequence[Block]) -> list[Block]:
    """The blocks with only the first primary button, which is the likely move, standing out."""
    buttons = [button for block in blocks if isinstance(block, Row) for button in block.buttons]
    others = [each for each in buttons if each.style is ButtonStyle.primary][1:]

    def toned_down(button: Button) -> Button:
        return replace(button, style=ButtonStyle.secondary) if button in others else button

    return [
        replace(each, buttons=list(map(toned_down, each.buttons)))
        if isinstance(each, Row)
        else each
        for each in blocks
    ]


class FormScreen(ABC, Generic[SubjectT]):
    """One person's screen for one subject.

    A subclass names its kind, as in `class Panel(FormScreen[SeatSubject], kind="seat")`, and says
    where its subject comes from, how its moves and questions are worded, and what stands above
    them. Its `message` ends with `form_controls` while there is a form, and else with
    `prompt_controls`.
    """

    # Whether a list of ticks too long for one menu is shown in pages, each of them an answer.
    # That suits a list which is saved at once. Otherwise its options are picked one at a time.
    pages_tick_lists: ClassVar[bool] = False

    def __init_subclass__(cls, *, kind: str) -> None:
        super().__init_subclass__()
        SCREENS[kind] = cls

    def __init__(
        self, ctx: InteractionContext, subject: SubjectT, pages: Mapping[str, int] | None = None
    ) -> None:
        """`pages` has, by a move's verb, the page to which its long menu is turned."""
        self.ctx = ctx
        self.tr = ctx.tr
        self.subject = subject
        self.view = subject.view
        self.notice: str | None = None
        self.most_buttons = MOST_BUTTONS
        self._pages = pages or {}
        self._ids = FormIds(subject.key, subject.revision)

    @staticmethod
    @abstractmethod
    def service(ctx: InteractionContext) -> FormService[SubjectT]:
        """The service that loads this screen's subject."""

    @abstractmethod
    def label(self, verb: str) -> str:
        """The name of a move, for its button."""

    @abstractmethod
    def question(self, form: Form, field: Field) -> Question:
        """The words of a question and of its choices."""

    @abstractmethod
    async def message(self) -> Message:
        """The whole screen, with its `warning` above the controls."""

    @property
    def warning(self) -> str | None:
        """The line that says why the last tap was refused, if it was."""
        return f"⚠️ {self.notice}" if self.notice else None

    @property
    def highlights_moves(self) -> bool:
        """Whether the buttons of moves that are not minor stand out, because one is expected."""
        return True

    def page_words(self, page: SheetPage) -> PageWords:
        """The words of a sheet's page. Only a screen whose moves have a sheet gives them."""
        raise NotImplementedError

    def dialog_title(self, verb: str) -> str:
        return self.label(verb)

    async def show(self, notice: str | None = None) -> None:
        """Reply with this screen, and with the reason if a tap was refused."""
        self.notice = notice
        await self.ctx.reply(await self.message())

    def prompts(self) -> Sequence[Prompt]:
        """The moves that are open, as this screen lays them out."""
        return self.subject.prompter.prompts(self.view)

    def is_under_more(self, prompt: Prompt) -> bool:
        return prompt.under_more

    def prompt_controls(
        self,
        *,
        before: Sequence[Button] = (),
        after: Sequence[Button] = (),
        more: Sequence[Button] = (),
    ) -> list[Block]:
        """The moves that are open: first questions, a row of buttons, and the More… menu.

        A screen's own buttons go `before` or `after` the moves' in the row, or under `more`.
        """
        prompter = self.subject.prompter
        questions: list[Block] = []
        buttons: list[Button] = []
        under_more: list[Button] = []
        for prompt in self.prompts():
            first = None if prompt.folded else prompter.next_field(self.view, prompt.verb, {})
            if first and prompt.asks_on_panel and not isinstance(first, Text):
                questions += self._ask(Form(prompt.verb), first)
            else:
                button = self._prompt_button(prompt, opens_dialog=isinstance(first, Text))
                (under_more if self.is_under_more(prompt) else buttons).append(button)
        shown = _with_one_primary([*questions, Row([*before, *buttons, *after])])
        return [*shown, *more_menus(self.tr, under_more, more)]

    def form_controls(self, form: Form) -> list[Block]:
        """The form's next question, or its review, with Back."""
        tr, prompter = self.tr, self.subject.prompter
        back = Button(tr("Back"), self._ids.of(FormStep.BACK))
        field = prompter.next_field(self.view, form.verb, form.answers)
        if isinstance(field, SheetPage):
            return page_controls(self._controls(form), field, self.page_words(field), back)
        if field is None:
            confirm = Button(tr("Confirm"), self._ids.of(FormStep.CONFIRM), ButtonStyle.primary)
            heading = bold(tr("Check this before you confirm it."))
            return [heading, self.answers_text(form) or self.label(form.verb), row(confirm, back)]
        prompt = forms.prompt_for(prompter, self.view, form.verb)
        so_far = self.answers_text(form) if prompt and prompt.shows_answers else ""
        controls = self._controls(form)
        if isinstance(field, Text):
            asking = bold(self.question(form, field).text)
            return [so_far, asking, row(controls.dialog_button(), back)]
        may_end = ENOUGH in form.open_options(field) and not self._is_ticked(field)
        enough = controls.enough_button() if may_end else None
        return [so_far, *self._ask(form, field), row(enough, back)]

    def answers_text(self, form: Form) -> str:
        """The answers so far as a list, without those that were forced."""
        answered = forms.answered_questions(self.subject.prompter, self.view, form)
        return bullets(
            answer_line(self.tr, self.question(each.before, each.field), each) for each in answered
        )

    def dialog(self, verb: str) -> Dialog | None:
        """The box in which to type this move's next answer, if that is one to be typed."""
        stored = self.subject.form
        form = stored if stored and stored.verb == verb else Form(verb)
        field = self.subject.prompter.next_field(self.view, verb, form.answers)
        if isinstance(field, SheetPage):
            title, words = self.dialog_title(verb), self.page_words(field)
            return page_dialog(self._controls(form), field, words, title)
        if not isinstance(field, Text):
            return None
        # It has the present revision, so nothing typed is lost to a screen that was out of date.
        control = self._ids.of(FormStep.ANSWER, verb)
        label = self.question(form, field).text
        return Dialog(self.dialog_title(verb), label, control, field.longest)

    def _controls(self, form: Form) -> FieldControls:
        return FieldControls(self.tr, self._ids, form.verb)

    def _is_ticked(self, field: Field) -> bool:
        """Whether this screen shows the field as ticks."""
        if not isinstance(field, SomeOf) or field.ticked is None:
            return False
        return field.is_tick_list or self.pages_tick_lists

    def _ask(self, form: Form, field: Field) -> list[Block]:
        """The controls for a field that has options."""
        controls, wanted_page = self._controls(form), self._pages.get(form.verb, 0)
        if isinstance(field, SomeOf) and self._is_ticked(field):
            page = Page.of(len(field.options), wanted_page)
            shown = ticks_on_page(field, page)
            return controls.ticks(self.question(form, shown), shown, page)
        unpicked = tuple(option for option in form.open_options(field) if option != ENOUGH)
        question = self.question(form, replace(field, options=unpicked))
        return controls.choices(question, wanted_page, self.most_buttons)

    def _prompt_button(self, prompt: Prompt, *, opens_dialog: bool) -> Button:
        if prompt.stamp is not None:
            control = replace(self._ids, revision=prompt.stamp).of(
                FormStep.BEGIN_STAMPED, prompt.verb
            )
        else:
            control = self._ids.of(
                FormStep.OPEN_DIALOG if opens_dialog else FormStep.ANSWER, prompt.verb
            )
        if prompt.final:
            style = ButtonStyle.danger
        elif self.highlights_moves and not prompt.minor:
            style = ButtonStyle.primary
        else:
            style = ButtonStyle.secondary
        return Button(self.label(prompt.verb), control, style)
