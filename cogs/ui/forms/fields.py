"""One question as controls: buttons, a menu, a page of a long menu, or a list of ticks."""

from dataclasses import dataclass, replace
from math import ceil

from discord import ButtonStyle

from cogs.ui import limits
from cogs.ui.forms.control_ids import FormIds, FormStep
from cogs.ui.message import Block, Button, Menu, Row, row
from content.translations import Translator
from render.long_lists import enabled
from render.markup import bold, lines
from render.presenter import Choice, Question
from rules.core.forms import ENOUGH
from rules.core.prompts import SomeOf

# A question with more choices than this becomes a menu.
MOST_BUTTONS = 10
# A phone cuts a menu's placeholder at about this many characters.
_FITS_A_MENU = 32


@dataclass(frozen=True, slots=True)
class Page:
    """One menu's worth of a long list, counted from 0."""

    number: int
    count: int

    @classmethod
    def of(cls, choices: int, wanted: int) -> "Page":
        """The wanted page of a list of this many choices. After the last comes the first."""
        count = max(ceil(choices / limits.MENU_CHOICES), 1)
        return cls(wanted % count, count)

    @property
    def span(self) -> slice:
        return page_span(self.number)


def page_span(number: int) -> slice:
    """Which of a list's choices are on the page with this number."""
    return slice(number * limits.MENU_CHOICES, (number + 1) * limits.MENU_CHOICES)


def ticks_on_page(field: SomeOf, page: Page) -> SomeOf:
    """A list of ticks cut down to one of its pages."""
    if page.count == 1:
        return field
    options = field.options[page.span]
    ticked = tuple(each for each in field.ticked or () if each in options)
    return replace(field, options=options, least=0, most=len(options), ticked=ticked)


@dataclass(frozen=True, slots=True)
class FieldControls:
    """Draws the questions of one move."""

    tr: Translator
    ids: FormIds
    verb: str

    def choices(self, question: Question, page: int, most_buttons: int) -> list[Block]:
        """A question that one tap answers, as buttons if it suits them and else as a menu."""
        if question.layout == "menu" or len(question.choices) > most_buttons:
            return self._menu(question, page)
        buttons = [
            Button(
                choice.label,
                self.ids.of(FormStep.ANSWER, self.verb, choice.value),
                _style(question, choice),
                choice.enabled,
            )
            for choice in question.choices
        ]
        return [_spelt_out(question), Row(buttons, question.width)]

    def ticks(self, question: Question, field: SomeOf, page: Page) -> list[Block]:
        """A menu in which several choices are ticked at once. `field` has this page's options."""
        control = self.ids.of(FormStep.TICK, self.verb, page.number)
        span = (field.least, field.most)
        menu = Menu(_in_menu(question), control, question.choices, field.ticked or (), span)
        none = Button(question.none_label, self.ids.of(FormStep.ANSWER, self.verb, ENOUGH))
        may_be_none = question.none_label and not field.least
        return [_above_menu(question), menu, row(none if may_be_none else None), self._turn(page)]

    def enough_button(self) -> Button:
        """The button that ends a list whose options are picked one at a time."""
        control = self.ids.of(FormStep.ANSWER, self.verb, ENOUGH)
        return Button(self.tr("That is all"), control, ButtonStyle.primary)

    def dialog_button(self) -> Button:
        control = self.ids.of(FormStep.OPEN_DIALOG, self.verb)
        return Button(self.tr("Type it"), control, ButtonStyle.primary)

    def _menu(self, question: Question, wanted_page: int) -> list[Block]:
        # A menu cannot grey a choice out, so those out of reach only fill spare room.
        open_now = enabled(question.choices)
        listed = question.choices if question.layout == "menu" else open_now
        page = Page.of(len(open_now), wanted_page)
        menu = Menu(_in_menu(question), self.ids.of(FormStep.ANSWER, self.verb), listed[page.span])
        return [_above_menu(question), menu, self._turn(page)]

    def _turn(self, page: Page) -> Row:
        """The button to the next page, if there are several."""
        label = self.tr("More choices ({page} of {pages})", page=page.number + 1, pages=page.count)
        button = Button(label, self.ids.of(FormStep.TURN_PAGE, self.verb, page.number + 1))
        return row(button if page.count > 1 else None)


def _style(question: Question, choice: Choice) -> ButtonStyle:
    if not choice.enabled:
        return ButtonStyle.secondary
    if question.leads:
        return ButtonStyle.primary if choice is question.choices[0] else ButtonStyle.secondary
    return ButtonStyle.success


def _spelt_out(question: Question) -> str:
    return lines(question.note, bold(question.text))


def _in_menu(question: Question) -> str:
    is_above = len(question.text) > _FITS_A_MENU
    return question.placeholder if is_above and question.placeholder else question.text


def _above_menu(question: Question) -> str:
    """The note, with the question too if it is too long to be read in the menu itself."""
    return _spelt_out(question) if len(question.text) > _FITS_A_MENU else question.note
