"""What a table and a panel need to be told about any game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal

from content.translations import N_, Translator
from render.canvas import Picture
from render.markup import lines
from render.players import Players
from rules.core.contract import ContentT, Options, Result, ViewT
from rules.core.events import StoredEvent
from rules.core.forms import Form
from rules.core.prompts import Action, Field

Layout = Literal["menu", "buttons"]

_LONGEST_DIGEST = 400
# What begins small print, a quotation, a list or a heading, and so must begin a line.
_LINE_MARKS = ("-", ">", "#")


def run_together(sentences: Sequence[str]) -> str:
    """Sentences as one paragraph. Any that needs lines of its own keeps them."""
    told: list[str] = []
    is_open = False
    for sentence in filter(None, sentences):
        is_plain = "\n" not in sentence and not sentence.startswith(_LINE_MARKS)
        if is_open and is_plain:
            told[-1] += f" {sentence}"
        else:
            told.append(sentence)
        is_open = is_plain and sentence.endswith((".", "!", "?", "…"))
    return lines(*told)


@dataclass(frozen=True, slots=True)
class Choice:
    """One option as shown. Its label and description are not markdown."""

    value: str
    label: str
    description: str = ""
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Question:
    """Its text is not markdown, since it may be a menu's placeholder. Its note is."""

    text: str
    choices: Sequence[Choice]
    layout: Layout = "menu"
    # Buttons in each row. A grid of squares sets its own width.
    width: int = 5
    note: str = ""
    # For a list of ticks: the button that answers with none.
    none_label: str = ""
    # Its first button is the screen's likely move, and the only one to stand out.
    leads: bool = False
    # What its menu says when the text is too long for it, and so stands above it.
    placeholder: str = ""


@dataclass(frozen=True, slots=True)
class PageWords:
    """A page of a sheet: what has been filled in, as markdown, and a question for each part."""

    text: str
    questions: Mapping[str, Question]
    # By part: what a menu of one choice shows as chosen, or what a box to type in starts with.
    given: Mapping[str, str]
    # The part whose choices are listed under More….
    rare: str = ""
    # The part and the choice that throw the sheet away.
    deleting: tuple[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Declaration:
    """Something that any player may say of themselves in the lobby, for `SetUp.declared`."""

    button: str
    # Shown beside the name of whoever has said it.
    mark: str
    # Small print under the lobby's controls.
    hint: str


@dataclass(frozen=True, slots=True)
class Score:
    """How well one player or side stands. More is better. Its name is not markdown."""

    name: str
    points: int


class Presenter(ABC, Generic[ContentT, ViewT]):
    """Sees views and events only, so it can show nothing that its reader may not know."""

    title: ClassVar[str]
    accent: ClassVar[int]
    # What its `scores` count, marked for translation.
    score_name: ClassVar[str] = N_("Score")
    # The settings that the lobby's summary leaves out, because its list of players shows them.
    settings_shown_as_seats: ClassVar[tuple[str, ...]] = ()
    # Whether a digest makes sense without the first moves of its turn.
    tells_part_of_a_turn: ClassVar[bool] = False

    def __init__(self, content: ContentT, tr: Translator, players: Players) -> None:
        self.content = content
        self.tr = tr
        self.players = players

    @abstractmethod
    def introduction(self, options: Options) -> str:
        """What the lobby says about the game that these options make, in a sentence or two."""

    def whose_rules(self, options: Options) -> str:
        """The lobby's line on house rules, where it has more to say than the usual one."""
        return ""

    def lobby_details(self, options: Options) -> str:
        """What else the options mean, for whoever opens the lobby's settings."""
        return ""

    @abstractmethod
    def setting(self, name: str, value: str) -> Choice: ...

    @abstractmethod
    def event(self, event: StoredEvent) -> str: ...

    def digest(self, seat: int | None, events: Sequence[StoredEvent]) -> str:
        """One player's turn, or as much of it as has been played, in one or two lines.

        `events` are those of a run of the seat's log entries that the reader may know, oldest
        first, and none is the table's own. The set-up has no seat. The log has every event in
        full, so a digest may leave any out. By default it is the newest few, run together.
        """
        told = [self.event(event) for event in events]
        while seat is not None and len(told) > 1 and sum(map(len, told)) > _LONGEST_DIGEST:
            del told[0]
        return run_together(told if len(told) == len(events) else ["…", *told])

    @abstractmethod
    def ending(self, result: Result) -> str:
        """Why the game ended, for the endings that its own rules give."""

    @abstractmethod
    def table_text(self, view: ViewT) -> str:
        """What the table says above its picture: only what the picture does not show."""

    def text_form(self, view: ViewT) -> str:
        """The whole position in markdown, with a seat's own secrets if the view is a seat's.

        It is a page under More…, and for the table's and the panel's pictures it is the alt text
        and what stands in where uploads are refused, unless they have a `text_form` of their own.
        """
        return self.table_text(view)

    @abstractmethod
    def table_picture(self, view: ViewT) -> Picture: ...

    @abstractmethod
    def panel_text(self, view: ViewT) -> str: ...

    def is_terse(self, view: ViewT) -> bool:
        """Whether the panel shows the latest moves of anybody's, and little beside a question."""
        return False

    def has_read_the_news(self, view: ViewT) -> bool:
        """Whether the seat is busy with private edits, above which the moves would only repeat."""
        return False

    def panel_picture(self, view: ViewT, form: Form | None) -> Picture | None:
        return self.table_picture(view)

    @abstractmethod
    def verb(self, view: ViewT, verb: str) -> str:
        """The label of the button for a prompt that has no fields."""

    @abstractmethod
    def question(self, view: ViewT, form: Form, field: Field) -> Question: ...

    def final_score(self, view: ViewT) -> str:
        """What an ended game's panel says under the winner, for games that count a score."""
        return ""

    def closing_picture(self, view: ViewT) -> Picture | None:
        """What a finished game posts beside its last position."""
        return None

    def round_name(self, number: int) -> str:
        """What the game calls the part that `Game.round_of` gives this number."""
        return self.tr("Round {number}", number=number) if number else self.tr("Set-up")

    def secrets(self, view: ViewT) -> str:
        """What only this seat knew, such as its hand, in a line or two above a past position."""
        return ""

    def scores(self, view: ViewT) -> list[Score]:
        """The scores in a spectator's view of a round, always in one order, for a battle report."""
        return []

    def replay_picture(self, view: ViewT) -> Picture:
        """A spectator's view as one frame of a battle report's replay."""
        return self.table_picture(view)

    def narration(self, event: StoredEvent) -> str:
        """What a player said for the story's sake, as a quotation, if this event is that."""
        return ""

    def lessons(self, view: ViewT) -> dict[str, str]:
        """What a newcomer would need explained now, most urgent first, by permanent keys."""
        return {}

    def all_lessons(self) -> dict[str, str]:
        """Every one of the `lessons`, so that a player can read those that no longer apply."""
        return {}

    def pages(self, view: ViewT, seat: int | None) -> dict[str, str]:
        """The labels of what can be looked at besides the table, by key."""
        return {}

    def page(self, view: ViewT, key: str) -> tuple[str, Picture | None]:
        raise NotImplementedError

    def declaration(self) -> Declaration | None:
        return None

    def wish_placeholder(self) -> str:
        """The placeholder of the lobby's menu of wishes, for games that have them."""
        return ""

    def wish(self, value: str) -> Choice:
        """Only for games that have wishes."""
        raise NotImplementedError

    def headlines(self, events: Sequence[StoredEvent], later: Sequence[StoredEvent]) -> str:
        """What a player must still hear of, from turns that their panel has no room to tell.

        The `later` events are told below it, so it leaves out whatever they bring up to date.
        """
        return ""

    def action(self, view: ViewT, action: Action) -> str:
        """A suggested move in words. Without any, the panel lists the answers that make it."""
        return ""

    def why(self, why: object) -> str:
        """A suggestion's reason in a few words, for games that give one."""
        return ""
