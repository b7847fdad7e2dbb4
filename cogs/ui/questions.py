"""One field of a form as buttons or a menu, wherever the form is kept."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from discord import ButtonStyle

from cogs.ui import limits
from cogs.ui.message import Block, Button, Menu, Row, row
from content.translations import Translator
from render.markup import bold, lines
from render.presenter import Question
from rules.core import forms
from rules.core.forms import ENOUGH, Form, Prompter
from rules.core.prompts import Action, Field, SomeOf, Text

MOST_BUTTONS = 10
_PAGE = "_page"
# A phone cuts a menu's placeholder at about this many characters.
_FITS_A_MENU = 32


@dataclass(frozen=True, slots=True)
class Wiring:
    """The ids of a question's controls. An answer's value is added to `answer`."""

    answer: str
    turn_to: Callable[[int], str]
    tick: str = ""
    page: int = 0


def unanswered(form: Form, field: Field) -> Field:
    return replace(field, options=tuple(o for o in form.open_options(field) if o != ENOUGH))


def _is_ticked_at_once(field: Field) -> bool:
    ticks = isinstance(field, SomeOf) and field.ticked is not None
    return ticks and len(field.options) <= limits.MENU_CHOICES


def closing_button(tr: Translator, form: Form, field: Field, wiring: Wiring) -> Button | None:
    if _is_ticked_at_once(field) or ENOUGH not in form.open_options(field):
        return None
    return Button(tr("That is all"), f"{wiring.answer}:{ENOUGH}", ButtonStyle.primary)


def ask(
    tr: Translator,
    question: Question,
    field: Field,
    wiring: Wiring,
    most_buttons: int = MOST_BUTTONS,
) -> list[Block]:
    spelt_out = lines(question.note, bold(question.text))
    above_menu = spelt_out if len(question.text) > _FITS_A_MENU else question.note
    if isinstance(field, SomeOf) and _is_ticked_at_once(field):
        span = (field.least, field.most)
        menu = Menu(question.text, wiring.tick, question.choices, field.ticked or (), span)
        none = Button(question.none_label, f"{wiring.answer}:{ENOUGH}")
        return [above_menu, menu, row(none if question.none_label and not field.least else None)]
    if question.layout == "menu" or len(question.choices) > most_buttons:
        return [above_menu, *_menu(tr, question, wiring)]
    buttons = [
        Button(
            choice.label,
            f"{wiring.answer}:{choice.value}",
            ButtonStyle.success if choice.enabled else ButtonStyle.secondary,
            choice.enabled,
        )
        for choice in question.choices
    ]
    return [spelt_out, Row(buttons, question.width)]


def _menu(tr: Translator, question: Question, wiring: Wiring) -> list[Block]:
    """A menu cannot grey a choice out, so those out of reach only fill spare room."""
    size = limits.MENU_CHOICES
    open_now = [choice for choice in question.choices if choice.enabled]
    pages = _count_pages(len(open_now))
    page = wiring.page % pages
    listed = question.choices if question.layout == "menu" else open_now
    menu = Menu(question.text, wiring.answer, listed[page * size :][:size])
    return [menu, *_turning(tr, wiring, page, pages)]


def _count_pages(choices: int) -> int:
    return max(-(-choices // limits.MENU_CHOICES), 1)


def _turning(tr: Translator, wiring: Wiring, page: int, pages: int) -> list[Block]:
    label = tr("More choices ({page} of {pages})", page=page + 1, pages=pages)
    return [row(Button(label, wiring.turn_to(page + 1)))] if pages > 1 else []


class CarriedForm:
    """A form that nobody stores: its answers so far travel in its controls' ids.

    An id has room for a few answers only, so a list is never picked one by one: see `TickList`.
    """

    def __init__(self, prompter: Prompter, view: object, verb: str, taps: Sequence[str]) -> None:
        self.page = 0
        self._taps: list[str] = []
        self.filled: Form | Action = forms.fill(prompter, view, Form(verb), None)
        for tap in taps:
            if not isinstance(self.filled, Form):
                break
            is_typed = isinstance(prompter.next_field(view, verb, self.filled.answers), Text)
            if not is_typed and (page := page_in(tap)) is not None:
                self.page = page
            else:
                self._taps.append(tap)
                self.filled = forms.fill(prompter, view, self.filled, tap)

    def wiring(self, control: str) -> Wiring:
        so_far = ":".join((control, *self._taps))
        return Wiring(so_far, lambda page: f"{so_far}:{_PAGE}{page}", page=self.page)


def page_in(tap: str) -> int | None:
    """The page that a tap turns to, if that is what it does."""
    found = re.fullmatch(rf"{_PAGE}(\d+)", tap)
    return int(found[1]) if found else None


class TickList:
    """One menu's worth of a list of ticks. Each page is an answer, with the others as they were."""

    def __init__(self, field: SomeOf, page: int) -> None:
        size, ticked = limits.MENU_CHOICES, field.ticked or ()
        self._pages = _count_pages(len(field.options))
        self._page = page % self._pages
        options = field.options[self._page * size :][:size]
        self.elsewhere = tuple(each for each in ticked if each not in options)
        here = tuple(each for each in ticked if each in options)
        self.field = replace(field, options=options, most=len(options), ticked=here)

    def ask(self, tr: Translator, question: Question, turn: str, tick: str) -> list[Block]:
        wiring = Wiring(turn, lambda page: f"{turn}:{_PAGE}{page}", f"{tick}:{_PAGE}{self._page}")
        more = _turning(tr, wiring, self._page, self._pages)
        return [*ask(tr, question, self.field, wiring), *more]
