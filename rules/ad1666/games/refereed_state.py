"""What every refereed game's state and view have: the bands, and then the state of play."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field, with_config

from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.spec import Roster
from rules.ad1666.draft.events import DraftEvent
from rules.ad1666.model.board import Board
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import PlayState, Secrets
from rules.ad1666.model.referee import PlayEvent
from rules.core.journal import Journal

# Besides these, each mechanic tells its own, through `Mechanic.tell`.
GameEvent = DraftEvent | PlayEvent
GameJournal = Journal[GameEvent]


@with_config(serialize_by_alias=True)
@dataclass(slots=True, kw_only=True)
class RefereedState:
    """The stored state that a scenario for two and Archenemy mode share."""

    options: dict[str, str]
    # None until its player first changes it.
    rosters: list[Roster | None] = field(default_factory=lambda: [None, None])
    locked: list[bool] = field(default_factory=lambda: [False, False])
    # None until every band is locked.
    play: Annotated[PlayState | None, Field(alias="now")] = None
    secrets: Secrets = field(default_factory=Secrets)


@dataclass(slots=True, kw_only=True)
class RefereedView:
    """What one seat, or a spectator, may know of a `RefereedState`."""

    seat: int | None
    options: dict[str, str]
    # Those that this seat may see.
    rosters: dict[int, Roster | None]
    locked: list[bool]
    play: PlayState | None
    known: Secrets

    @property
    def has_bands(self) -> bool:
        """Whether the pools are settled, so that there are bands to build or to show."""
        raise NotImplementedError

    def band(self, content: Ad1666Content, seat: int) -> Band:
        raise NotImplementedError

    def context(self, content: Ad1666Content) -> PlayContext:
        assert self.play is not None
        return PlayContext(content, self.play, self.seat, self.known)

    @property
    def is_by_post(self) -> bool:
        """Whether there is a board yet."""
        return self.play is not None and self.play.board is not None

    def board(self, content: Ad1666Content) -> Board:
        assert self.play is not None
        return Board(content, self.play, self.seat, self.known)

    def public_context(self, content: Ad1666Content) -> PlayContext:
        """A context with no secrets, for what could be seen over a shoulder, such as the score."""
        assert self.play is not None
        known = self.known if self.play.stage == "over" else Secrets(true_item=self.play.true_item)
        return PlayContext(content, self.play, None, known)
