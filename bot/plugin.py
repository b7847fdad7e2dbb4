"""What a game offers to the bot. Each game subclasses `GamePlugin` in `bot/<game>/plugin.py`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from bot.games.finished_games import FinishedGames
from bot.store.game_tables import GameTables
from render.help import GameHelp
from rules.core.contract import AnyGame, ContentT

if TYPE_CHECKING:
    from bot.caller import Caller
    from bot.games.loaded_game import LoadedGame
    from bot.jobs.computers import Computers
    from bot.store.database import Database, Transaction
    from bot.store.game_record import GameRecord
    from bot.tournament.format import TournamentFormat
    from content.schema import Content
    from content.translations import Translator
    from render.canvas import Picture
    from render.players import Players
    from render.presenter import Presenter
    from render.rulebook import Topic
    from rules.core.ratings import RecordedGame
    from rules.core.refusal import Reason

NEW_CONTROL, NEW_AGAINST_COMPUTER_CONTROL = "new", "new-solo"


@dataclass(frozen=True, slots=True)
class Kind:
    """One thing that a table can play, such as a draft or a scenario: its rules and its words."""

    rules: type[AnyGame]
    presenter: type[Presenter[Any, Any]]
    # What it is played with on every server, whatever the pack.
    fixed_content: Callable[[], Content] | None = None
    # It is played on one person's panel, and nothing about it is posted.
    is_private: bool = False

    @property
    def name(self) -> str:
        return self.rules.kind


@dataclass(frozen=True, slots=True)
class NextStep:
    """The button that an ended game offers. `control` is a value of the game's `ControlSet`."""

    label: str
    control: str
    argument: int | str


@dataclass(frozen=True, slots=True)
class Shortcut:
    """Something that /play offers. `control` is a value of a `ControlSet`."""

    label: str
    control: str
    arguments: tuple[int | str, ...]
    # It may have a button. The others are under More….
    is_main: bool = False

    @classmethod
    def lobby(cls, label: str, kind: str, *, is_main: bool = False, **options: str) -> Shortcut:
        """A shortcut that opens a lobby with these options."""
        settings = (f"{name}={value}" for name, value in options.items())
        return cls(label, NEW_CONTROL, (kind, *settings), is_main)

    @classmethod
    def against_computer(cls, label: str, kind: str) -> Shortcut:
        """A shortcut that starts a game at once, with computers in the other seats."""
        return cls(label, NEW_AGAINST_COMPUTER_CONTROL, (kind,), is_main=True)


class GamePlugin(ABC, Generic[ContentT]):
    """One game, as shared code sees it. By default every hook adds nothing."""

    title: ClassVar[str]
    # Stored games hold their kinds' names, so none is ever removed.
    kinds: ClassVar[tuple[Kind, ...]]
    # The discord.py extensions that hold its commands and controls.
    extensions: ClassVar[tuple[str, ...]]
    tables: ClassVar[GameTables] = GameTables()
    help: ClassVar[GameHelp] = GameHelp()
    # The sections of its pack that /card and /pack edit search.
    card_sections: ClassVar[tuple[str, ...]] = ()
    # The fields that `card_face` shows, and that /card need not list again.
    face_fields: ClassVar[tuple[str, ...]] = ()
    # The commands that still work where the game is hidden, so that what has begun can be finished.
    commands_for_finishing: ClassVar[tuple[str, ...]] = ()
    # How it is played in a tournament, if it can be.
    tournament_format: ClassVar[type[TournamentFormat[Any]] | None] = None

    # /play

    def ways_to_start(self, tr: Translator) -> list[Shortcut]:
        """What a newcomer can start, the easiest first. By default, a lobby of each kind."""
        return [
            Shortcut.lobby(tr(kind.presenter.title), kind.name, is_main=True) for kind in self.kinds
        ]

    async def own_shortcuts(
        self, tx: Transaction, caller: Caller, tr: Translator
    ) -> list[Shortcut]:
        """What the caller may see besides games, such as campaigns. Their own are the main ones."""
        return []

    # Content and services

    @abstractmethod
    def shipped_content(self) -> ContentT: ...

    async def uploaded_entries(self, tx: Transaction) -> tuple[tuple[str, str], ...]:
        """What a server has added outside its pack, as pairs of a section and an entry's JSON."""
        return ()

    def create_services(self, database: Database, computers: Computers) -> Iterable[object]:
        """The game's own services, which its cogs get with `ctx.services.of(TheirClass)`."""
        return ()

    # Showing a game

    async def load_assets(self, tx: Transaction, game: GameRecord) -> object:
        """Anything stored that `presenter` needs beside the content, for `LoadedGame.assets`."""
        return None

    def presenter(
        self, kind: Kind, loaded: LoadedGame, tr: Translator, players: Players
    ) -> Presenter[Any, Any]:
        return kind.presenter(loaded.rules.content, tr, players)

    def extra_pages(self, game: GameRecord, tr: Translator) -> list[Shortcut]:
        """What a running game's More… menu offers besides its pages. Each needs a command too."""
        return []

    # The end of a game

    def concession_warnings(self, loaded: LoadedGame, tr: Translator) -> list[str]:
        """Sentences that tell a player what else they would lose by conceding."""
        return []

    def keeps_conceded_position(self, game: GameRecord) -> bool:
        """Whether `on_result` keeps what was reported in this game, even if it is conceded."""
        return False

    async def on_result(self, tx: Transaction, loaded: LoadedGame) -> None:
        """Act on a result that counts, in the transaction that stores it.

        It is called again for each later entry in the game's log, such as a correction.
        """
        return

    def next_step(self, game: GameRecord, tr: Translator) -> NextStep | None:
        """What the players of an ended game are offered."""
        return None

    def other_steps(self, game: GameRecord, tr: Translator) -> list[Shortcut]:
        """What an ended game's panel offers beside its `next_step`."""
        return []

    def why_no_rematch(self, game: GameRecord) -> Reason | None:
        return None

    # /rules, /card and /stats

    def rule_summaries(self) -> list[Topic]:
        """The topics that are the same on every server."""
        return []

    def rule_topics(self, content: ContentT) -> list[Topic]:
        """The topics that are worded from a server's content."""
        return []

    async def card_face(
        self, tx: Transaction, tr: Translator, content: ContentT, section: str, key: str
    ) -> list[Picture | str]:
        """What /card shows above a card's values."""
        return []

    async def recorded_games(self, tx: Transaction, finished: FinishedGames) -> list[RecordedGame]:
        """The games that count for records and ratings, oldest first."""
        games = finished.counted(*(kind.name for kind in self.kinds))
        return [game.played for game in games]

    def variant_of(self, game: GameRecord) -> str:
        """The id under which the records group a game, such as its mode."""
        return game.kind

    def record_labels(self, tr: Translator, content: ContentT) -> dict[str, str]:
        """The names, by id, of the variants and factions in the records."""
        return {kind.name: tr(kind.presenter.title) for kind in self.kinds}

    # The host's work

    async def after_restore(self, database: Database) -> None:
        """Give new seeds to whatever draws outside a game. It must be safe to run twice."""
        return

    async def check(self, database: Database) -> list[str]:
        """For `tablewarden check`: a sentence for each thing in its tables that does not load."""
        return []
