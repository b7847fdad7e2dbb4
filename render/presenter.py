"""What a table and a panel need to be told about any game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal

from content.translations import Translator
from render.canvas import Picture
from render.players import Players
from rules.core.contract import ContentT, Options, Result, ViewT
from rules.core.events import StoredEvent
from rules.core.forms import Form
from rules.core.prompts import Action, Field

Layout = Literal["menu", "buttons"]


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


@dataclass(frozen=True, slots=True)
class Declaration:
    """Something that any player may say of themselves in the lobby, for `SetUp.declared`."""

    button: str
    # Shown beside the name of whoever has said it.
    mark: str
    # Small print under the lobby's controls.
    hint: str


class Presenter(ABC, Generic[ContentT, ViewT]):
    """Sees views and events only, so it can show nothing that its reader may not know."""

    title: ClassVar[str]
    accent: ClassVar[int]

    def __init__(self, content: ContentT, tr: Translator, players: Players) -> None:
        self.content = content
        self.tr = tr
        self.players = players

    @abstractmethod
    def introduction(self, options: Options) -> str:
        """What the lobby says about the game that these options make."""

    @abstractmethod
    def setting(self, name: str, value: str) -> Choice: ...

    @abstractmethod
    def event(self, event: StoredEvent) -> str: ...

    @abstractmethod
    def ending(self, result: Result) -> str:
        """Why the game ended, for the endings that its own rules give."""

    @abstractmethod
    def table_text(self, view: ViewT) -> str:
        """The text equivalent of the table's picture."""

    @abstractmethod
    def table_picture(self, view: ViewT) -> Picture: ...

    @abstractmethod
    def panel_text(self, view: ViewT) -> str: ...

    def is_terse(self, view: ViewT) -> bool:
        """Whether the panel shows the latest moves of anybody's, and little beside a question."""
        return False

    def panel_picture(self, view: ViewT, form: Form | None) -> Picture | None:
        return self.table_picture(view)

    @abstractmethod
    def verb(self, view: ViewT, verb: str) -> str:
        """The label of the button for a prompt that has no fields."""

    @abstractmethod
    def question(self, view: ViewT, form: Form, field: Field) -> Question: ...

    def closing_picture(self, view: ViewT) -> Picture | None:
        """What a finished game posts beside its last position."""
        return None

    def lessons(self, view: ViewT) -> dict[str, str]:
        """What a newcomer would need explained now, most urgent first, by permanent keys."""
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

    def action(self, view: ViewT, action: Action) -> str:
        """A move in words. Only for games that suggest moves."""
        raise NotImplementedError
