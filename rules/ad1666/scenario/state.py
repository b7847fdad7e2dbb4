"""What every refereed game's state and view have: the bands, and then the situation."""

from dataclasses import dataclass, field

from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.brief import Roster
from rules.ad1666.board.board import Board
from rules.ad1666.scenario.scene import Scene
from rules.ad1666.scenario.situation import Secrets, Situation


@dataclass(slots=True, kw_only=True)
class RefereedState:
    options: dict[str, str]
    # None until its player first changes it.
    rosters: list[Roster | None] = field(default_factory=lambda: [None, None])
    locked: list[bool] = field(default_factory=lambda: [False, False])
    # None until every band is locked.
    now: Situation | None = None
    secrets: Secrets = field(default_factory=Secrets)


@dataclass(slots=True, kw_only=True)
class RefereedView:
    seat: int | None
    options: dict[str, str]
    # Those that this seat may see.
    rosters: dict[int, Roster | None]
    locked: list[bool]
    now: Situation | None
    known: Secrets

    @property
    def has_bands(self) -> bool:
        """Whether the pools are settled, so that there are bands to build or to show."""
        raise NotImplementedError

    def band(self, content: Ad1666Content, seat: int) -> Band:
        raise NotImplementedError

    def scene(self, content: Ad1666Content) -> Scene:
        assert self.now is not None
        return Scene(content, self.now, self.seat, self.known)

    @property
    def is_by_post(self) -> bool:
        """Whether there is a board yet."""
        return self.now is not None and self.now.post is not None

    def board(self, content: Ad1666Content) -> Board:
        assert self.now is not None
        return Board(content, self.now, self.seat, self.known)

    def public_scene(self, content: Ad1666Content) -> Scene:
        """For what could be seen over a shoulder, such as the running score."""
        assert self.now is not None
        known = self.known if self.now.stage == "over" else Secrets(true_item=self.now.true_item)
        return Scene(content, self.now, None, known)
