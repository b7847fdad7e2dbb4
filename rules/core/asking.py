"""Moves written as procedures, so that what is offered and what is accepted cannot drift apart.

A procedure asks for its fields in order, and returns its effect without having changed anything.
Run on half the answers it stops at the next field; run on wrong ones it refuses.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

from rules.core.prompts import Answers, Field, OneOf, SheetPage, SomeOf, Text
from rules.core.reasons import MoveNotOffered, MoveTextBlank, MoveTextTooLong, MoveWrongNumberChosen
from rules.core.refusal import Reason, Refusal

YES, NO = "yes", "no"
OVERRULE = "overrule"
_NOT_OFFERED = MoveNotOffered()

SceneT = TypeVar("SceneT")
EffectT = TypeVar("EffectT")


class Unanswered(Exception):
    """Stops a procedure at the first field that has no answer yet."""

    def __init__(self, field: Field) -> None:
        self.field = field


def require(condition: object, otherwise: Reason = _NOT_OFFERED) -> None:
    """Refuse the move for this reason, unless the condition holds."""
    if not condition:
        raise Refusal(otherwise)


class Ask:
    """A procedure's access to its answers. Each method gives one, checked, or stops to ask."""

    def __init__(self, answers: Answers) -> None:
        self._answers = answers

    def has(self, name: str) -> bool:
        return name in self._answers

    def given(self, **known: str | tuple[str, ...]) -> "Ask":
        """These answers with some fixed, for running another procedure whatever was sent."""
        return Ask({**self._answers, **known})

    def one(
        self,
        name: str,
        options: Iterable[str],
        *,
        always: bool = False,
        why_not: Callable[[str], Reason | None] = lambda answer: None,
    ) -> str:
        """Ask for one option. A lone one is taken without asking, unless it is `always` asked."""
        offered, answer = tuple(options), self._answers.get(name)
        if answer is None:
            require(offered)
            if len(offered) == 1 and not always:
                return offered[0]
            raise Unanswered(OneOf(name, offered, always))
        if not isinstance(answer, str):
            raise Refusal(_NOT_OFFERED)
        if answer not in offered:
            raise Refusal(why_not(answer) or _NOT_OFFERED)
        return answer

    def number(self, name: str, numbers: Iterable[int]) -> int:
        """Ask for one of these numbers."""
        return int(self.one(name, map(str, numbers)))

    def one_of_many(
        self, name: str, numbers: Iterable[int], is_among: Callable[[int], bool]
    ) -> int:
        """Ask for one of very many numbers. A right answer is taken without listing them all."""
        answer = self._answers.get(name)
        if isinstance(answer, str) and answer.isdecimal() and is_among(int(answer)):
            return int(answer)
        return int(self.one(name, map(str, numbers), always=True))

    def whether(self, name: str) -> bool:
        """Ask a question of yes or no."""
        return self.one(name, (YES, NO)) == YES

    def some(
        self,
        name: str,
        options: Iterable[str],
        least: int = 0,
        most: int | None = None,
        ticked: tuple[str, ...] | None = None,
    ) -> tuple[str, ...]:
        """Ask for several options. With `ticked`, they are a list on which those are ticked."""
        offered, answer = tuple(options), self._answers.get(name)
        most = len(offered) if most is None else min(most, len(offered))
        if answer is None:
            require(most)
            raise Unanswered(SomeOf(name, offered, least, most, ticked))
        if not isinstance(answer, tuple) or Counter(answer) - Counter(offered):
            raise Refusal(_NOT_OFFERED)
        require(least <= len(answer) <= most, MoveWrongNumberChosen(least=least, most=most))
        return answer

    def text(self, name: str, longest: int) -> str:
        """Ask for typed text, which may be empty."""
        answer = self._answers.get(name)
        if answer is None:
            raise Unanswered(Text(name, longest))
        if not isinstance(answer, str) or len(answer) > longest:
            raise Refusal(MoveTextTooLong(longest=longest))
        return answer

    def words(self, name: str, longest: int) -> str:
        """Ask for typed text that is not blank, and tidy its spaces."""
        text = " ".join(self.text(name, longest).split())
        require(text, MoveTextBlank())
        return text

    def page(
        self, name: str, parts: Sequence[Field], filled_in: object, leading: Field
    ) -> tuple[str, tuple[str, ...]]:
        """Show a page of a sheet. Give the name of the part that is answered, and its values."""
        answer = self._answers.get(name)
        if answer is None:
            raise Unanswered(SheetPage(name, leading.options, True, None, tuple(parts), filled_in))
        chosen, *values = (leading.name, answer) if isinstance(answer, str) else answer or ("",)
        match next((part for part in parts if part.name == chosen), None):
            case SomeOf(options=options, least=least, most=most):
                Ask({chosen: tuple(values)}).some(chosen, options, least, most)
            case OneOf(options=options) if len(values) == 1:
                Ask({chosen: values[0]}).one(chosen, options)
            case Text(longest=longest) if len(values) == 1:
                Ask({chosen: values[0]}).text(chosen, longest)
            case _:
                raise Refusal(_NOT_OFFERED)
        return chosen, tuple(values)

    def overrule(self, doubt: Reason) -> None:
        """Go past a check that fails only on a house value, once the player says so."""
        if self._answers.get(OVERRULE) is None:
            raise Unanswered(OneOf(OVERRULE, (YES,), always_asked=True, doubt=doubt))
        require(self._answers[OVERRULE] == YES, doubt)


class _Glance(Ask):
    """Reads no more options than it takes to tell whether there is anything to ask."""

    def one(self, name: str, options: Iterable[str], **how: Any) -> str:
        return super().one(name, islice(options, 2), **how)


def is_open(procedure: Callable[[SceneT, Ask], object], scene: SceneT) -> bool:
    """Whether a move can be begun: its procedure asks something or finishes, without refusing."""
    try:
        procedure(scene, _Glance({}))
    except Unanswered:
        return True
    except Refusal:
        return False
    return True


def one_of_several(
    name: str, procedures: Mapping[str, Callable[[SceneT, Ask], EffectT]]
) -> Callable[[SceneT, Ask], EffectT]:
    """Join several moves into one that first asks which, so that they take one button."""

    def procedure(scene: SceneT, ask: Ask) -> EffectT:
        open_now = (key for key, each in procedures.items() if is_open(each, scene))
        return procedures[ask.one(name, open_now, always=True)](scene, ask)

    return procedure


def next_field(
    procedure: Callable[[SceneT, Ask], object] | None, scene: SceneT, answers: Answers
) -> Field | None:
    """The field that a procedure asks for next, or None if it asks no more.

    That is None too for answers that will be refused, since `settle` is what says why.
    """
    try:
        if procedure:
            procedure(scene, Ask(answers))
    except Unanswered as unanswered:
        return unanswered.field
    except Refusal:
        return None
    return None


def settle(
    procedure: Callable[[SceneT, Ask], EffectT] | None, scene: SceneT, answers: Answers
) -> EffectT:
    """Run a procedure on its complete answers and give its effect, or refuse them."""
    if procedure is None:
        raise Refusal(_NOT_OFFERED)
    try:
        return procedure(scene, Ask(answers))
    except Unanswered as unanswered:
        doubt = unanswered.field.doubt if isinstance(unanswered.field, OneOf) else None
        raise Refusal(doubt or _NOT_OFFERED) from None
