"""The one contract that every kind of game keeps.

Lobbies, seats, undo, the log, the panel and the random-play tester are written against this alone.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Never

from typing_extensions import TypeVar

from content.schema import Content
from rules.core.events import Event
from rules.core.journal import Journal
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.core.ratings import Entrant
from rules.core.reasons import SeatNoComputer
from rules.core.refusal import Reason
from rules.core.seconds import Span

ContentT = TypeVar("ContentT", bound=Content)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
# The union of the events that a game tells.
EventT = TypeVar("EventT", bound=Event, default=Never)

Options = Mapping[str, str]

_CONCEDED = "conceded"


@dataclass(frozen=True, slots=True)
class Setting:
    """Something that the host chooses in the lobby: one of `offered`, or a number in `span`."""

    name: str
    default: str
    offered: tuple[str, ...]
    span: range = range(0)
    # Seldom changed, so it shares one menu with the other minor settings.
    minor: bool = False


@dataclass(frozen=True, slots=True)
class SetUp:
    """All that a game begins from, besides its content and its seed."""

    seats: int
    options: Options
    # The seats that made the game's declaration in the lobby, if it has one.
    declared: tuple[int, ...] = ()
    wishes: Mapping[int, str] = field(default_factory=dict)
    # What an earlier game handed on, such as a draft's pools, in a form that the rules read.
    handed_on: str | None = None


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """One item of a team's final score, with its cause."""

    team: str
    points: int
    cause: str
    # The id of whoever or whatever earned it, and how many of them.
    subject: str = ""
    count: int = 1


@dataclass(frozen=True, slots=True)
class Fate:
    """What became of a figure. One that died and came back has a fate for each life."""

    figure: str
    character: str
    team: str | None
    fate: str
    killer: str | None = None
    # Which of its player's soldiers it is, in a campaign.
    soldier: str = ""


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. No winner is a draw, or a game that has no winner to find."""

    # Why it ended. Each game has its own endings, and any game can be conceded.
    ending: str
    winners: tuple[int, ...] = ()
    score: tuple[ScoreLine, ...] = ()
    fates: tuple[Fate, ...] = ()
    # False where the rules find no winner, which is not a draw.
    is_contest: bool = True

    @classmethod
    def conceded(cls, winners: tuple[int, ...]) -> "Result":
        return cls(_CONCEDED, winners)

    @property
    def is_conceded(self) -> bool:
        return self.ending == _CONCEDED


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A move that the computer advises, with any reason, which the game's presenter words."""

    action: Action
    why: object = None


class Game(ABC, Generic[ContentT, StateT, ViewT, EventT]):
    """The rules of one kind of game, bound to the content that a table has pinned."""

    kind: ClassVar[str]
    content_type: type[ContentT]
    state_type: type[StateT]
    has_winner: ClassVar[bool] = True
    # One person may hold several seats of a team.
    lets_teammates_merge: ClassVar[bool] = False
    # `next_field` gives None for answers that have gone wrong, so a form can outlast other moves.
    checks_half_answers: ClassVar[bool] = False
    # The computer levels that think long enough to need a process of their own.
    slow_levels: ClassVar[tuple[str, ...]] = ()
    # The level that stands in for them if that process dies, and for a person who leaves.
    quick_level: ClassVar[str] = ""
    # The verbs that carry a game on with the least done, best first, for when a computer fails.
    plain_verbs: ClassVar[tuple[str, ...]] = ()
    # Its other levels, and its suggestions, take too long for the event loop as well.
    thinks_in_worker: ClassVar[bool] = False
    # With a computer at the table, no undo goes back over a draw or a revealed secret.
    guards_cards_from_undo: ClassVar[bool] = False
    # The oldest snapshot format that a release has stored.
    oldest_format: ClassVar[int] = 1
    # From there, each step leads to the next format. New fields with defaults need none.
    upgrades: ClassVar[tuple[Callable[[dict[str, Any]], dict[str, Any]], ...]] = ()

    def __init__(self, content: ContentT) -> None:
        self.content = content

    @abstractmethod
    def settings(self, chosen: Options) -> list[Setting]:
        """What the lobby offers, given what the host has chosen so far."""

    @abstractmethod
    def seat_count(self, options: Options) -> int:
        """How many seats a game with these options has."""

    @abstractmethod
    def set_up(self, set_up: SetUp, journal: Journal[EventT]) -> StateT:
        """Make the opening state."""

    @abstractmethod
    def awaited(self, state: StateT) -> tuple[int, ...]:
        """The seats that the game cannot go on without. Everybody is shown this."""

    @abstractmethod
    def progress(self, state: StateT) -> int:
        """How far the game has come, in turns, judged from what is public.

        It grows whenever a turn or a step that deserves a fresh deadline has been completed. No
        reversible or free move can raise it, and only an undo lowers it.
        """

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What a seat, or a spectator, may know: built up, never made by deleting secrets."""

    @abstractmethod
    def prompts(self, view: ViewT) -> list[Prompt]:
        """The moves open to a view's seat. Taking a view, not the state, it cannot leak."""

    @abstractmethod
    def next_field(self, view: ViewT, verb: str, answers: Answers) -> Field | None:
        """What a prompt asks after these answers, or None when they are complete."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, action: Action, journal: Journal[EventT]) -> None:
        """Change the state in place, or raise a Refusal with every reason and change nothing."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """How the game ended, or None while it goes on."""

    def round_of(self, state: StateT) -> int:
        """The number that the players give to this part of the game, or 0 before the first."""
        return 0

    def wishes(self, options: Options) -> tuple[str, ...]:
        """What each player may take for themselves in the lobby, no two the same."""
        return ()

    def people(self, options: Options) -> int:
        """How many people the lobby waits for. Some may hold several seats."""
        return self.seat_count(options) - len(self.computers(options))

    def holders(self, state: StateT, options: Options) -> tuple[int, ...]:
        """Who begins in each seat that is not a computer's, by the order in which they joined."""
        people = self.people(options)
        seats = self.seat_count(options) - len(self.computers(options))
        return tuple(min(seat, people - 1) for seat in range(seats))

    def shares_moves(self, state: StateT) -> bool:
        """Whether any seat makes moves for all now, so that any may ask to undo the latest."""
        return False

    def rests_on_reports(self, state: StateT) -> bool:
        """Whether the result depends on what players report, which the rules cannot check."""
        return False

    def is_talk(self, action: Action) -> bool:
        """Whether a move only exchanges words, such as a question or its answer."""
        return False

    def owing(self, state: StateT) -> tuple[int, ...]:
        """The seats that owe a move of the game itself, even while it waits for an answer."""
        return self.awaited(state)

    def entrants(self, state: StateT) -> tuple[Entrant, ...]:
        """What each seat plays as, for the records. Empty for a game that is in none."""
        return ()

    def hand_on(self, state: StateT) -> str | None:
        """What a game that follows this finished one begins from."""
        return None

    def corrections(self, view: ViewT) -> list[Prompt]:
        """What an organiser may put right. Their fields come from `next_field` too."""
        return []

    def correct(self, state: StateT, action: Action, journal: Journal[EventT]) -> None:
        """Apply an organiser's correction, one of those that `corrections` offers."""
        raise NotImplementedError

    def content_to_move_to(self, other: ContentT, state: StateT) -> ContentT:
        """Corrected content, with whatever a game in this state has to keep of its own."""
        return other

    def can_go_on_with(self, other: ContentT, state: StateT) -> bool:
        """Whether a game in this state still makes sense with corrected content."""
        return False

    def out(self, state: StateT) -> tuple[int, ...]:
        """The seats that take no further part. Nobody waits for their consent."""
        return ()

    def concede(self, state: StateT, seat: int, journal: Journal[EventT]) -> None:
        """Go on without a seat. Only games for more than two need this."""
        raise NotImplementedError

    def computers(self, options: Options) -> tuple[str, ...]:
        """The level of each computer that these options seat."""
        return ()

    def options_for_computers(self, count: int) -> Options:
        """The choices that seat this many computers. Empty for a game that has none."""
        return {}

    def why_no_computer(self, options: Options) -> Reason | None:
        """Why the computer cannot hold a seat in a game with these options, if it cannot."""
        return None if self.quick_level else SeatNoComputer()

    def computer_move(self, view: ViewT, level: str, seed: bytes) -> Action:
        """An awaited computer's move. `seed` is its own, and never the game's."""
        raise NotImplementedError

    def offers_suggestion(self, view: ViewT, options: Options) -> bool:
        """Whether the seat may ask for a `suggestion` now. It must be quick to tell."""
        return False

    def suggestion(self, view: ViewT, seed: bytes = b"") -> Suggestion | None:
        """A sound move for a person who asks. The same view and seed always get the same one."""
        return None

    def spans(self, view: ViewT, options: Options) -> Mapping[Span, str]:
        """What the seat could leave to its second now, each with a mark that lasts as long."""
        return {}


AnyGame = Game[Any, Any, Any, Any]
