"""Filling in a prompt, one tap at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from rules.core.prompts import Action, Answers, Field, OneOf, Prompt, SomeOf, Text
from rules.core.reasons import MoveNotOffered
from rules.core.refusal import Refusal

# The answer that closes a some-of field early. No content id can look like it.
ENOUGH = "_enough"

# One tap's value, typed text, or a whole list of ticks.
Value = str | tuple[str, ...]


class Prompter(Protocol):
    def prompts(self, view: Any, /) -> list[Prompt]: ...

    def next_field(self, view: Any, verb: str, answers: Answers, /) -> Field | None: ...


@dataclass(frozen=True, slots=True)
class Form:
    """A half-filled answer: private, unlogged and outside undo."""

    verb: str
    answers: dict[str, str | tuple[str, ...]] = field(default_factory=dict)
    # What has been taken so far for the some-of field being asked.
    picked: tuple[str, ...] = ()

    def answered(self, name: str, answer: str | tuple[str, ...]) -> "Form":
        return Form(self.verb, {**self.answers, name: answer})

    def open_options(self, asked: Field) -> tuple[str, ...]:
        """The values that the next tap may give."""
        left = list(asked.options)
        for value in self.picked:
            left.remove(value)
        if isinstance(asked, SomeOf) and len(self.picked) >= asked.least:
            left.append(ENOUGH)
        return tuple(dict.fromkeys(left))


def fill(game: Prompter, view: object, form: Form, value: Value | None) -> Form | Action:
    """Take one tap, and then every answer that is forced. A complete form becomes an action."""
    asked = game.next_field(view, form.verb, form.answers)
    if asked is not None and value is not None:
        if isinstance(value, str) and value in form.open_options(asked):
            form = _take(form, asked, value)
        elif isinstance(asked, OneOf) or isinstance(value, str) != isinstance(asked, Text):
            # The rules can say why better than a form can, so they are given the attempt.
            return Action(form.verb, form.answered(asked.name, value).answers)
        else:
            form = form.answered(asked.name, value)
        asked = game.next_field(view, form.verb, form.answers)
    while isinstance(asked, OneOf) and len(asked.options) == 1 and not asked.always_asked:
        form = form.answered(asked.name, asked.options[0])
        asked = game.next_field(view, form.verb, form.answers)
    return Action(form.verb, form.answers) if asked is None else form


def start(game: Prompter, view: object, verb: str) -> Form:
    if all(prompt.verb != verb for prompt in game.prompts(view)):
        raise Refusal(MoveNotOffered())
    return Form(verb)


def carried_over(game: Prompter, view: object, form: Form) -> Form | None:
    """The form after somebody else's move, less any pick that has gone. None if it is void."""
    asked = game.next_field(view, form.verb, form.answers)
    if asked is None:
        return None
    return Form(form.verb, form.answers, tuple(p for p in form.picked if p in asked.options))


def is_made_by(form: Form, action: Action) -> bool:
    """Whether the action is the very move that the form was on its way to."""
    agreeing = (action.answers.get(name) == answer for name, answer in form.answers.items())
    return form.verb == action.verb and bool(form.answers) and all(agreeing)


def fill_by_chance(
    game: Prompter, view: object, verb: str, choose: Callable[[Sequence[str]], str], typed: str = ""
) -> Action | None:
    """Answer as a player tapping at random would. None if it needs typing, and none is given."""
    filled = fill(game, view, Form(verb), None)
    while isinstance(filled, Form):
        asked = game.next_field(view, verb, filled.answers)
        if asked is None or (isinstance(asked, Text) and not typed):
            return None
        value = typed if isinstance(asked, Text) else choose(filled.open_options(asked))
        filled = fill(game, view, filled, value)
    return filled


def _take(form: Form, asked: Field, value: str) -> Form:
    if not isinstance(asked, SomeOf):
        return form.answered(asked.name, value)
    if value == ENOUGH:
        return form.answered(asked.name, form.picked)
    picked = (*form.picked, value)
    if len(picked) == min(asked.most, len(asked.options)):
        return form.answered(asked.name, picked)
    return Form(form.verb, form.answers, picked)
