"""What a game supplies to be played in a tournament."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from bot.store.database import Transaction
from content.schema import ContentEntry
from content.translations import Translator
from rules.core.asking import require
from rules.core.contract import ContentT, Options, SetUp
from rules.core.refusal import Reason
from rules.tournament.context import SavedList
from rules.tournament.facts import BandList
from rules.tournament.reasons import TournamentOptionNotForGame

# The lobby's setting of which `ways_to_play` are the values.
WAY = "play"


class TournamentFormat(ABC, Generic[ContentT]):
    """One game's tables in one tournament. By default there are no scenarios, sides or lists."""

    # The kind of game for two that the bot runs at a table.
    kind: ClassVar[str]
    # The length of a round, unless the organiser names another.
    usual_minutes: ClassVar[int]
    # What a score counts, marked for translation.
    points_name: ClassVar[str]
    # What one player can score, the likeliest first.
    possible_points: ClassVar[Sequence[int]]
    # A game that is level on points may still have a winner.
    breaks_ties: ClassVar[bool] = False
    # What the first and the second seat play as, marked for translation.
    sides: ClassVar[tuple[str, ...]] = ()

    def __init__(self, content: ContentT, options: Options) -> None:
        self.content = content
        self.options = options

    @classmethod
    def scenarios(cls, content: ContentT) -> Sequence[ContentEntry]:
        return ()

    @classmethod
    def typed_options(
        cls, content: ContentT, scenario: str | None, gold: int | None, *, has_lists: bool
    ) -> dict[str, str]:
        """The lobby's options that every table shares, from what `/tournament new` named."""
        require(scenario is None and gold is None and not has_lists, TournamentOptionNotForGame())
        return {}

    def ways_to_play(self) -> Sequence[str]:
        """How the bot can run a game. The players are asked, if there are several."""
        return ("",)

    @abstractmethod
    def set_up(self, way: str, lists: Sequence[BandList]) -> SetUp:
        """What a table's game begins from. `lists` has each seat's, or is empty."""

    @abstractmethod
    def points(self, state: Any) -> tuple[int, int]:
        """Each seat's points in a game as it stands."""

    async def saved_lists(self, tx: Transaction, user_id: int) -> dict[str, SavedList]:
        """The bands that a user could hand in without typing, by their ids."""
        return {}

    def check_list(self, text: str) -> tuple[BandList, Sequence[Reason]]:
        """Read a band list, with whatever only house values say against it, or refuse it."""
        raise NotImplementedError

    def list_text(self, tr: Translator, band: BandList) -> str:
        """A list on one line, which is not markdown."""
        raise NotImplementedError
