"""A whole scenario: the draft, the two bands, and then the situation on the table."""

from dataclasses import dataclass, field

from content.schema.ad1666 import Ad1666Content
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.brief import Roster, brief_from
from rules.ad1666.draft.state import DraftState, DraftView
from rules.ad1666.scenario.scene import Scene
from rules.ad1666.scenario.situation import Secrets, Situation


@dataclass(slots=True)
class ScenarioState:
    options: dict[str, str]
    draft: DraftState
    # None until its player first changes it.
    rosters: list[Roster | None] = field(default_factory=lambda: [None, None])
    locked: list[bool] = field(default_factory=lambda: [False, False])
    # None until both bands are locked.
    now: Situation | None = None
    secrets: Secrets = field(default_factory=Secrets)


@dataclass(slots=True)
class ScenarioView:
    seat: int | None
    options: dict[str, str]
    draft: DraftView
    # The seat's own, until both are locked.
    rosters: dict[int, Roster | None]
    locked: list[bool]
    now: Situation | None
    known: Secrets

    @property
    def is_drafting(self) -> bool:
        return self.draft.draft.stage != "done"

    def band(self, content: Ad1666Content, seat: int) -> Band:
        brief, roster = brief_from(content, self.draft.draft, seat), self.rosters[seat]
        return Band(content, brief, brief.bare_roster if roster is None else roster)

    def scene(self, content: Ad1666Content) -> Scene:
        assert self.now is not None
        return Scene(content, self.now, self.seat, self.known)

    def public_scene(self, content: Ad1666Content) -> Scene:
        """For what could be seen over a shoulder, such as the running score."""
        assert self.now is not None
        known = self.known if self.now.stage == "over" else Secrets(true_item=self.now.true_item)
        return Scene(content, self.now, None, known)
