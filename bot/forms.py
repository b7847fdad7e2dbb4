"""The form controller: what a tap on any form does.

It refuses a tap that is stale or doubled, adds an answer or takes one back, stores the half-made
form, and hands on the finished action. A feature joins in with a `FormSubject`, which says what
prompts and what is done with an action, and a `FormService`, which loads it.
`cogs/ui/forms` draws the questions and brings the taps here.
"""

from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar, assert_never

from bot.caller import Caller
from bot.store.database import Transaction
from bot.store.forms import FormKey, StoredForm
from bot.store.member import Member
from rules.core import forms
from rules.core.asking import require
from rules.core.forms import Form, Prompter
from rules.core.prompts import Action, Answer, SheetPage, SomeOf
from rules.core.reasons import MoveNotOffered, MoveStale
from rules.core.refusal import Refusal


class FormSubject(ABC):
    """What a form is about, as loaded for the person whose form it is."""

    @property
    @abstractmethod
    def key(self) -> FormKey: ...

    @property
    @abstractmethod
    def prompter(self) -> Prompter:
        """The rules that offer the moves and ask for their fields."""

    @property
    @abstractmethod
    def view(self) -> Any:
        """What the prompter is shown, which is only what this person may know."""

    @property
    @abstractmethod
    def form(self) -> Form | None:
        """The half-made answer, if there is one."""

    @property
    @abstractmethod
    def revision(self) -> int:
        """The number that a control must carry to be up to date."""

    @abstractmethod
    async def keep(self, tx: Transaction, form: Form | None) -> None:
        """Store a half-made answer, or none, and put every control shown so far out of date."""

    @abstractmethod
    async def finish(self, tx: Transaction, action: Action) -> None:
        """Carry out a finished action and drop the form, or raise a Refusal."""

    def require_open(self) -> None:  # noqa: B027
        """Refuse if the subject takes no more answers, as a game that has ended does not."""

    def new_form(self, verb: str) -> Form:
        """An empty form for a move that is open."""
        require(forms.prompt_for(self.prompter, self.view, verb), MoveNotOffered())
        return Form(verb)

    def form_for(self, verb: str) -> Form:
        """The form that a tap with this verb adds to. Any other move's form is abandoned."""
        return self.form if self.form and self.form.verb == verb else self.new_form(verb)


class MemberFormSubject(FormSubject):
    """The base for any subject but a seat. It keeps the form in the member's own row."""

    def __init__(self, key: FormKey, member: Member, stored: StoredForm) -> None:
        self._key = key
        self.member = member
        self.stored = stored

    @abstractmethod
    async def carry_out(self, tx: Transaction, action: Action) -> None:
        """Do what a finished action says, or raise a Refusal."""

    @property
    def key(self) -> FormKey:
        return self._key

    @property
    def form(self) -> Form | None:
        return self.stored.form

    @property
    def revision(self) -> int:
        return self.stored.revision

    async def keep(self, tx: Transaction, form: Form | None) -> None:
        self.stored.form = form
        self.stored.revision += 1
        await tx.forms.save(self.key, self.member.id, self.stored)

    async def finish(self, tx: Transaction, action: Action) -> None:
        await self.carry_out(tx, action)
        await self.keep(tx, None)

    def carry_form_over(self) -> None:
        """Fit a form just loaded to what has changed since it was stored, or drop it."""
        if self.stored.form:
            self.stored.form = forms.carried_over(self.prompter, self.view, self.stored.form)


SubjectT_co = TypeVar("SubjectT_co", bound=FormSubject, covariant=True)
SubjectT = TypeVar("SubjectT", bound=FormSubject)


class FormService(Protocol[SubjectT_co]):
    """Loads one kind of subject, and refuses a caller who may have no form about it."""

    async def load_subject(self, caller: Caller, key: FormKey) -> SubjectT_co:
        """The subject, to be shown."""

    def changing_subject(
        self, caller: Caller, key: FormKey
    ) -> AbstractAsyncContextManager[tuple[Transaction, SubjectT_co]]:
        """The subject inside a write transaction, to be changed."""


@dataclass(frozen=True, slots=True)
class Give:
    """A tap that gives an answer. With none it only begins the move."""

    verb: str
    answer: Answer | None = None


@dataclass(frozen=True, slots=True)
class Tick:
    """A list of ticks. Options before `first` and from `end` on were not shown, and stay as is."""

    verb: str
    ticked: tuple[str, ...]
    first: int
    end: int


@dataclass(frozen=True, slots=True)
class Fill:
    """A tap on one part of a sheet's page. The answer is the part's name, then its values."""

    verb: str
    page: str
    answer: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class BeginStamped:
    """A tap that begins a move which any seat may make. It carries a stamp, not a revision."""

    verb: str


@dataclass(frozen=True, slots=True)
class Back:
    """A tap that goes back one question, or leaves the form from its first."""


@dataclass(frozen=True, slots=True)
class Confirm:
    """A tap that accepts the review."""


Tap = Give | Tick | Fill | BeginStamped | Back | Confirm


async def take_tap(
    service: FormService[SubjectT], caller: Caller, key: FormKey, revision: int, tap: Tap
) -> SubjectT:
    """Act on one tap, in one transaction. A refusal leaves the form as it was."""
    async with service.changing_subject(caller, key) as (tx, subject):
        subject.require_open()
        require(_is_up_to_date(subject, revision, tap), MoveStale())
        await _keep_or_finish(tx, subject, _outcome(subject, tap))
    return subject


async def begin_with(tx: Transaction, subject: FormSubject, form: Form) -> None:
    """Begin a move with answers from a typed command. The form asks for any that are missing."""
    subject.require_open()
    outcome = forms.step_forward(subject.prompter, subject.view, form, None)
    await _keep_or_finish(tx, subject, outcome)


async def load_afresh(service: FormService[SubjectT], caller: Caller, key: FormKey) -> SubjectT:
    """Load a subject whose screen always opens at its start, dropping any half-made answer."""
    subject = await service.load_subject(caller, key)
    if subject.form:
        async with service.changing_subject(caller, key) as (tx, subject):
            await subject.keep(tx, None)
    return subject


async def _keep_or_finish(
    tx: Transaction, subject: FormSubject, outcome: Form | Action | None
) -> None:
    if isinstance(outcome, Action):
        await subject.finish(tx, outcome)
    else:
        await subject.keep(tx, outcome)


def _is_up_to_date(subject: FormSubject, revision: int, tap: Tap) -> bool:
    if not isinstance(tap, BeginStamped):
        return revision == subject.revision
    prompter, view = subject.prompter, subject.view
    prompt = forms.prompt_for(prompter, view, tap.verb)
    if prompt is None:
        return False
    # Merely asking the first question does no harm, however old the button.
    return revision == prompt.stamp or prompter.next_field(view, tap.verb, {}) is not None


def _outcome(subject: FormSubject, tap: Tap) -> Form | Action | None:
    """What a tap leads to: a form to go on with, a finished action, or no form at all."""
    prompter, view, form = subject.prompter, subject.view, subject.form
    match tap:
        case Give(verb, answer):
            form = subject.form_for(verb)
            if answer is not None:
                _require_page(prompter, view, form, None)
            return forms.step_forward(prompter, view, form, answer)
        case Fill(verb, page, values):
            form = subject.form_for(verb)
            _require_page(prompter, view, form, page)
            return forms.step_forward(prompter, view, form, values)
        case Tick(verb):
            form = subject.form_for(verb)
            asked = prompter.next_field(view, verb, form.answers)
            require(not isinstance(asked, SheetPage), MoveStale())
            unseen = _ticked_out_of_sight(asked, tap) if isinstance(asked, SomeOf) else ()
            return forms.step_forward(prompter, view, form, (*unseen, *tap.ticked))
        case BeginStamped(verb):
            return forms.step_forward(prompter, view, Form(verb), None)
        case Back():
            return forms.step_back(prompter, view, form) if form else None
        case Confirm():
            if form is None or prompter.next_field(view, form.verb, form.answers):
                raise Refusal(MoveStale())
            return Action(form.verb, form.answers)
        case _:
            assert_never(tap)


def _require_page(prompter: Prompter, view: object, form: Form, page: str | None) -> None:
    """Refuse a tap that was not made on the page of a sheet that is open now, or on none."""
    asked = prompter.next_field(view, form.verb, form.answers)
    require(page == (asked.name if isinstance(asked, SheetPage) else None), MoveStale())


def _ticked_out_of_sight(asked: SomeOf, tap: Tick) -> tuple[str, ...]:
    """The ticks on the other pages of a long list."""
    unseen = (*asked.options[: tap.first], *asked.options[tap.end :])
    return tuple(option for option in asked.ticked or () if option in unseen)
