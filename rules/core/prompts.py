"""What a seat may be asked, and the action that its answers make."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.core.reasons import MoveNotOffered
from rules.core.refusal import Reason, Refusal

Answers = Mapping[str, str | tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Prompt:
    """A verb that a seat may use now. Its fields come one at a time from `Game.next_field`."""

    verb: str
    # Made as soon as the player opens their panel, because there is nothing to decide.
    on_opening: bool = False
    # Made at once, without the player, because they have left orders for it.
    unasked: bool = False
    # Shown as one button, with its first field behind it.
    folded: bool = False
    # Seldom needed, so its button does not stand out.
    minor: bool = False
    # Ends the game.
    final: bool = False
    # For a move that any seat may make. Its button serves until this changes, whatever else has.
    stamp: int | None = None


@dataclass(frozen=True, slots=True)
class OneOf:
    name: str
    options: tuple[str, ...]
    # A lone option is taken without asking, unless asking is the point.
    always_asked: bool = False
    # The check on a house value that answering would overrule.
    doubt: Reason | None = None


@dataclass(frozen=True, slots=True)
class SomeOf:
    """Between `least` and `most` options. One that is listed twice may be taken twice."""

    name: str
    options: tuple[str, ...]
    least: int
    most: int
    # Given, it may be answered in one go, from a list on which these are already ticked.
    ticked: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Text:
    name: str
    longest: int
    options: tuple[str, ...] = ()


Field = OneOf | SomeOf | Text


@dataclass(slots=True)
class Action:
    verb: str
    answers: Answers = field(default_factory=dict)

    def one(self, name: str) -> str:
        answer = self.answers.get(name)
        if not isinstance(answer, str):
            raise Refusal(MoveNotOffered())
        return answer

    def some(self, name: str) -> tuple[str, ...]:
        answer = self.answers.get(name)
        if not isinstance(answer, tuple):
            raise Refusal(MoveNotOffered())
        return answer
