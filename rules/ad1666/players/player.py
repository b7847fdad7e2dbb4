"""What the computer knows when it is asked for a move, and the choice that it makes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from content.ad1666.schema import Ad1666Content
from rules.ad1666.archenemy.lineup import Lineup
from rules.ad1666.bands.band import Band
from rules.ad1666.board import moves
from rules.ad1666.draft.state import DraftView
from rules.ad1666.model.board import COLUMN, Board
from rules.ad1666.players.why import Why
from rules.core import asking, forms
from rules.core.draws import index_at
from rules.core.prompts import Action, Answer, Answers, Field
from rules.core.refusal import Refusal

IDLE, RANDOM, EASY, NORMAL = LEVELS = ("idle", "random", "easy", "normal")

T = TypeVar("T")


class Chance:
    """Repeatable random choices for the players, apart from the game's own draws."""

    def __init__(self, seed: bytes) -> None:
        self._seed, self._position = seed, 0

    def choice(self, options: Sequence[T]) -> T:
        self._position += 1
        return options[index_at(self._seed, self._position, len(options))]


@dataclass(frozen=True, slots=True)
class Choice:
    """A whole move, and the reason for it."""

    action: Action
    why: Why


@dataclass(frozen=True, slots=True)
class SeatView:
    """One seat's view of any of the games, in the parts that the computer reads."""

    seat: int
    # The game, and its own form of this view, which together offer the moves.
    game: forms.Prompter
    whole: object
    # Each is None while the game is at another stage.
    draft: DraftView | None = None
    band: Band | None = None
    board: Board | None = None
    # Only in Archenemy mode.
    lineup: Lineup | None = None


def first_option(field: Field, so_far: Answers) -> Answer:
    return field.options[0]


class Player:
    """A computer at one moment: its view, its level and its own source of chance."""

    def __init__(self, content: Ad1666Content, view: SeatView, level: str, seed: bytes) -> None:
        self.content, self.view, self.level = content, view, level
        self.chance = Chance(seed)

    @property
    def board(self) -> Board:
        assert self.view.board is not None
        return self.view.board

    def open_verbs(self) -> list[str]:
        return [prompt.verb for prompt in self.view.game.prompts(self.view.whole)]

    def is_open(self, verb: str) -> bool:
        if self.view.board is None:
            return verb in self.open_verbs()
        # Trying the one move costs far less than listing them all.
        return moves.is_open(self.view.board, verb)

    def next_field(self, verb: str, answers: Answers) -> Field | None:
        if self.view.board is None:
            return self.view.game.next_field(self.view.whole, verb, answers)
        return asking.next_field(moves.BY_VERB.get(verb), self.view.board, answers)

    def fill(
        self, verb: str, answer: Callable[[Field, Answers], Answer], **known: Answer
    ) -> Action:
        """Make a move by answering each of its fields, given the answers so far."""
        answers = dict(known)
        while field := self.next_field(verb, answers):
            answers[field.name] = answer(field, answers)
        return Action(verb, answers)

    def completed(self, deed: Action) -> Action | None:
        """A move on the board with its open questions answered. None if it would be refused."""
        action = self.fill(deed.verb, first_option, **deed.answers)
        try:
            asking.settle(moves.BY_VERB[deed.verb], self.board, action.answers)
        except Refusal:
            return None
        return action

    def squares_offered(self, verb: str) -> list[str]:
        """The squares that a move asks for first, whether or not it asks for their column."""
        field = self.next_field(verb, {})
        if field is None or field.name != COLUMN:
            return list(field.options if field else ())
        fields = (self.next_field(verb, {COLUMN: column}) for column in field.options)
        return [square for each in fields if each for square in each.options]

    def by_chance(self, verb: str) -> Choice | None:
        """A legal move with this verb, as tapped at random. None if it needs typing."""
        action = forms.fill_by_chance(self.view.game, self.view.whole, verb, self.chance.choice)
        return Choice(action, Why.BY_CHANCE) if action else None


# Chooses a move for a verb that is open. None passes the verb over.
Chooser = Callable[[Player], Choice | None]
