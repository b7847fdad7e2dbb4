"""Filling in a prompt one answer at a time: going on, going back, and reviewing.

A form holds nothing but its answers, in the order in which they were given. Which questions were
really asked is worked out by asking the prompter again, so there is no history to keep in step.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from rules.core.prompts import (
    Action,
    Answer,
    Answers,
    Field,
    OneOf,
    Prompt,
    SheetPage,
    SomeOf,
    Text,
)

# The answer that closes a some-of field early. No content id can look like it.
ENOUGH = "_enough"


class Prompter(Protocol):
    """Whatever offers moves: a game's rules, a campaign's, or the band workshop."""

    def prompts(self, view: Any, /) -> list[Prompt]: ...

    def next_field(self, view: Any, verb: str, answers: Answers, /) -> Field | None: ...


class RememberingPrompter:
    """A prompter that works each thing out once. It must be asked about one position only."""

    def __init__(self, prompter: Prompter) -> None:
        self._prompter = prompter
        self._prompts: list[Prompt] | None = None
        self._fields: dict[object, Field | None] = {}

    def prompts(self, view: Any, /) -> list[Prompt]:
        if self._prompts is None:
            self._prompts = self._prompter.prompts(view)
        return self._prompts

    def next_field(self, view: Any, verb: str, answers: Answers, /) -> Field | None:
        if (key := (verb, *answers.items())) not in self._fields:
            self._fields[key] = self._prompter.next_field(view, verb, answers)
        return self._fields[key]


@dataclass(frozen=True, slots=True)
class Form:
    """A half-made move. It is private, unlogged and outside undo.

    One that has no next field is complete, and waits at its review to be confirmed.
    """

    verb: str
    answers: dict[str, Answer] = field(default_factory=dict)
    # What has been picked so far for the some-of field being asked.
    picked: tuple[str, ...] = ()

    def answered(self, name: str, answer: Answer) -> "Form":
        return Form(self.verb, {**self.answers, name: answer})

    def open_options(self, asked: Field) -> tuple[str, ...]:
        """The values that the next tap may give."""
        left = list(asked.options)
        for value in self.picked:
            left.remove(value)
        if isinstance(asked, SomeOf) and len(self.picked) >= asked.least:
            left.append(ENOUGH)
        return tuple(dict.fromkeys(left))


@dataclass(frozen=True, slots=True)
class AnsweredQuestion:
    """A field that the player was asked, the form as it stood then, and what they answered."""

    before: Form
    field: Field
    answer: Answer


def prompt_for(prompter: Prompter, view: object, verb: str) -> Prompt | None:
    """The prompt with this verb, if that move is open."""
    return next((prompt for prompt in prompter.prompts(view) if prompt.verb == verb), None)


def fill(prompter: Prompter, view: object, form: Form, answer: Answer | None) -> Form | Action:
    """Add one answer, and then every answer that is forced. A complete form becomes an action."""
    asked = prompter.next_field(view, form.verb, form.answers)
    if asked is not None and answer is not None:
        if isinstance(answer, str) and answer in form.open_options(asked):
            form = _with_option(form, asked, answer)
        elif isinstance(asked, SheetPage):
            form = form.answered(asked.name, answer)
        elif isinstance(asked, OneOf) or isinstance(answer, str) != isinstance(asked, Text):
            # The rules can say why better than a form can, so they are given the attempt.
            return Action(form.verb, form.answered(asked.name, answer).answers)
        else:
            form = form.answered(asked.name, answer)
        asked = prompter.next_field(view, form.verb, form.answers)
    while asked is not None and _is_forced(asked):
        form = form.answered(asked.name, asked.options[0])
        asked = prompter.next_field(view, form.verb, form.answers)
    return Action(form.verb, form.answers) if asked is None else form


def step_forward(
    prompter: Prompter, view: object, form: Form, answer: Answer | None
) -> Form | Action:
    """Add a person's answer as `fill` does, but stop at the review if the prompt has one."""
    filled = fill(prompter, view, form, answer)
    if isinstance(filled, Action):
        complete = Form(filled.verb, dict(filled.answers))
        return complete if _is_ready_for_review(prompter, view, complete) else filled
    return filled


def step_back(prompter: Prompter, view: object, form: Form) -> Form | None:
    """The form as it stood at the last question that was really asked. None means leaving it.

    Going back to a first question that is on the panel leaves the form too, since that is where
    the player was.
    """
    if form.picked:
        earlier = replace(form, picked=form.picked[:-1])
    elif (on_sheet := _before_last_page(prompter, view, form)) is not None:
        earlier = on_sheet
    elif questions := answered_questions(prompter, view, form):
        earlier = _before_last_tap(questions[-1])
    else:
        return None
    if earlier.answers or earlier.picked:
        return earlier
    prompt = prompt_for(prompter, view, form.verb)
    return earlier if prompt and not prompt.asks_on_panel else None


def answered_questions(prompter: Prompter, view: object, form: Form) -> list[AnsweredQuestion]:
    """The questions that the player has answered, in order, without those that were forced."""
    return [each for each in _replay(prompter, view, form) if not _is_forced(each.field)]


def carried_over(prompter: Prompter, view: object, form: Form) -> Form | None:
    """The form after somebody else's move, less any pick that has gone. None if it is void."""
    asked = prompter.next_field(view, form.verb, form.answers)
    if asked is None:
        return form if _is_ready_for_review(prompter, view, form) else None
    return replace(form, picked=tuple(pick for pick in form.picked if pick in asked.options))


def is_made_by(form: Form, action: Action) -> bool:
    """Whether the action is the very move that the form was on its way to."""
    agreeing = (action.answers.get(name) == answer for name, answer in form.answers.items())
    return form.verb == action.verb and bool(form.answers) and all(agreeing)


def fill_by_chance(
    prompter: Prompter,
    view: object,
    verb: str,
    choose: Callable[[Sequence[str]], str],
    typed: str = "",
) -> Action | None:
    """Answer as a player tapping at random would. None if it needs typing, and none is given."""
    form = Form(verb)
    while (asked := prompter.next_field(view, verb, form.answers)) is not None:
        if _is_forced(asked):
            form = form.answered(asked.name, asked.options[0])
        elif not isinstance(asked, Text):
            form = _with_option(form, asked, choose(form.open_options(asked)))
        elif typed:
            form = form.answered(asked.name, typed)
        else:
            return None
    return Action(verb, form.answers)


def _is_forced(asked: Field) -> bool:
    """Whether the field is answered without asking, because it has only one option."""
    return isinstance(asked, OneOf) and len(asked.options) == 1 and not asked.always_asked


def _most_picks(asked: SomeOf) -> int:
    return min(asked.most, len(asked.options))


def _with_option(form: Form, asked: Field, value: str) -> Form:
    """The form after a tap on one option. A some-of field stays open until it has enough."""
    if not isinstance(asked, SomeOf):
        return form.answered(asked.name, value)
    if value == ENOUGH:
        return form.answered(asked.name, form.picked)
    picked = (*form.picked, value)
    if len(picked) == _most_picks(asked):
        return form.answered(asked.name, picked)
    return replace(form, picked=picked)


def _before_last_tap(question: AnsweredQuestion) -> Form:
    """The form just before the tap that completed this answer: its last pick, or "enough"."""
    asked, answer = question.field, question.answer
    if not isinstance(asked, SomeOf) or asked.is_tick_list:
        return question.before
    picks = tuple(pick for pick in answer if pick in asked.options)
    return replace(question.before, picked=picks[: max(_most_picks(asked) - 1, 0)])


def _before_last_page(prompter: Prompter, view: object, form: Form) -> Form | None:
    """The form without its last answer, if that was given on a sheet.

    Replaying would take long, and drop whatever the sheet was opened with but no longer asks.
    """
    earlier = Form(form.verb, dict(list(form.answers.items())[:-1]))
    asked = prompter.next_field(view, form.verb, earlier.answers)
    return earlier if isinstance(asked, SheetPage) and asked.name in form.answers else None


def _replay(prompter: Prompter, view: object, form: Form) -> Iterator[AnsweredQuestion]:
    """Ask the form's fields again from the start, and pair each with the answer that it has."""
    before = Form(form.verb)
    asked = prompter.next_field(view, form.verb, before.answers)
    while asked is not None and asked.name in form.answers and asked.name not in before.answers:
        yield AnsweredQuestion(before, asked, form.answers[asked.name])
        before = before.answered(asked.name, form.answers[asked.name])
        asked = prompter.next_field(view, form.verb, before.answers)


def _fits(asked: Field, answer: Answer) -> bool:
    """Whether the answer is one that the field offers."""
    match asked:
        case OneOf():
            return answer in asked.options
        case SomeOf():
            is_offered = isinstance(answer, tuple) and Counter(answer) <= Counter(asked.options)
            return is_offered and asked.least <= len(answer) <= asked.most
        case Text():
            return isinstance(answer, str) and len(answer) <= asked.longest


def _is_ready_for_review(prompter: Prompter, view: object, form: Form) -> bool:
    """Whether a form with no next field has a review, and answers that are all still on offer."""
    prompt = prompt_for(prompter, view, form.verb)
    if prompt is None or not prompt.has_review:
        return False
    if len(answered_questions(prompter, view, form)) < prompt.review_from:
        return False
    return all(_fits(each.field, each.answer) for each in _replay(prompter, view, form))
