"""What a player may be asked, and the action that their answers make.

A *prompt* is a move that is open now, named by its verb. It asks for *fields*, one at a time, and
the complete answers are an *action*.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.core.reasons import MoveNotOffered
from rules.core.refusal import Reason, Refusal

# The most options that are shown as one list of ticks, which is what a menu can hold.
LONGEST_TICK_LIST = 25

# One option's value or a typed text, or several options' values.
Answer = str | tuple[str, ...]
Answers = Mapping[str, Answer]


@dataclass(frozen=True, slots=True)
class Prompt:
    """A verb that a seat may use now. Its fields come one at a time from `Game.next_field`."""

    verb: str
    # Made as soon as the player opens their panel, because there is nothing to decide.
    on_opening: bool = False
    # Made at once, without the player, because they have left orders for it.
    unasked: bool = False
    # Shown as one button, with its first field behind it. Otherwise that field is on the panel.
    folded: bool = False
    # Seldom needed, so its button does not stand out.
    minor: bool = False
    # Listed in the More… menu, with no button of its own.
    under_more: bool = False
    # It spares waiting for other people, so somebody who plays alone has it under More….
    spares_waiting: bool = False
    # Ends the game.
    final: bool = False
    # For a move that any seat may make. Its button serves until this changes, whatever else has.
    stamp: int | None = None
    # The answers so far are listed above each of its questions.
    shows_answers: bool = False
    # It ends with a review: its answers are listed, with Confirm and Back.
    has_review: bool = False
    # The review is left out when fewer questions than this were asked.
    review_from: int = 0

    @property
    def asks_on_panel(self) -> bool:
        """Whether its first question is shown before the player has chosen this move."""
        return not (self.folded or self.under_more)


@dataclass(frozen=True, slots=True)
class OneOf:
    """A field that takes exactly one of its options."""

    name: str
    options: tuple[str, ...]
    # A lone option is taken without asking, unless asking is the point.
    always_asked: bool = False
    # The check on a house value that answering would overrule.
    doubt: Reason | None = None


@dataclass(frozen=True, slots=True)
class SomeOf:
    """A field that takes from `least` to `most` options. One listed twice may be taken twice."""

    name: str
    options: tuple[str, ...]
    least: int
    most: int
    # Given, it may be answered in one go, from a list on which these are already ticked.
    ticked: tuple[str, ...] | None = None

    @property
    def is_tick_list(self) -> bool:
        """Whether it is answered in one go. Otherwise its options are picked one at a time."""
        return self.ticked is not None and len(self.options) <= LONGEST_TICK_LIST


@dataclass(frozen=True, slots=True)
class Text:
    """A field that is typed. It has no options."""

    name: str
    longest: int
    options: tuple[str, ...] = ()


Field = OneOf | SomeOf | Text


@dataclass(frozen=True, slots=True)
class SheetPage(OneOf):
    """A field that shows several parts at once, of which the player answers any one.

    Its answer is that part's name, followed by what was chosen or typed. Its own options are those
    of the part that leads towards the end of the move, and any of them is an answer too.
    """

    parts: tuple[Field, ...] = ()
    # What has been filled in so far, for the presenter.
    filled_in: object = None


@dataclass(slots=True)
class Action:
    """A whole move: a prompt's verb, with the answers to its fields by their names."""

    verb: str
    answers: Answers = field(default_factory=dict)

    def one(self, name: str) -> str:
        """The answer to a `OneOf` or a `Text`. A move that lacks it is refused."""
        answer = self.answers.get(name)
        if not isinstance(answer, str):
            raise Refusal(MoveNotOffered())
        return answer

    def some(self, name: str) -> tuple[str, ...]:
        """The answer to a `SomeOf`. A move that lacks it is refused."""
        answer = self.answers.get(name)
        if not isinstance(answer, tuple):
            raise Refusal(MoveNotOffered())
        return answer
