"""A scenario for two under the game contract: a draft, both bands in secret, and then play."""

from dataclasses import dataclass, replace
from typing import Annotated

from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.lists import LIST_OPTIONS, listed_band
from rules.ad1666.bands.spec import spec_from
from rules.ad1666.bands.starting_roster import starting_roster
from rules.ad1666.board import quick_start
from rules.ad1666.draft.settings import QUICK, is_by_post
from rules.ad1666.draft.state import DraftState, DraftView
from rules.ad1666.games import band_building
from rules.ad1666.games.band_building import BandBuilder
from rules.ad1666.games.draft import Draft
from rules.ad1666.games.refereed_game import RefereedGame
from rules.ad1666.games.refereed_state import GameJournal, RefereedState, RefereedView
from rules.ad1666.model.scenario_events import PoolsReady
from rules.ad1666.play import starting_state
from rules.ad1666.players.player import SeatView
from rules.core import asking
from rules.core.contract import Options, Setting, SetUp
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.core.ratings import Entrant
from rules.core.snapshots import Embedded


@dataclass(slots=True, kw_only=True)
class ScenarioState(RefereedState):
    """A stored scenario for two, with the draft that it began with."""

    draft: Annotated[DraftState, Embedded(Draft, unmarked_format=2)]


@dataclass(slots=True, kw_only=True)
class ScenarioView(RefereedView):
    """What one seat may know of a scenario for two."""

    draft: DraftView

    @property
    def has_bands(self) -> bool:
        return self.draft.draft.stage == "done"

    def band(self, content: Ad1666Content, seat: int) -> Band:
        spec, roster = spec_from(content, self.draft.draft, seat), self.rosters[seat]
        return Band(content, spec, starting_roster(content, spec) if roster is None else roster)


class ScenarioGame(RefereedGame[ScenarioState, ScenarioView]):
    """A scenario for two players."""

    kind = "scenario"
    state_type = ScenarioState

    def __init__(self, content: Ad1666Content) -> None:
        super().__init__(content)
        self._draft = Draft(content)

    def settings(self, chosen: Options) -> list[Setting]:
        start = Setting("start", "new", ("new", "paper"), minor=True)
        usual = self._draft.settings(chosen)
        return usual if is_by_post(chosen) else [*usual, start]

    def seat_count(self, options: Options) -> int:
        return 2

    def set_up(self, set_up: SetUp, journal: GameJournal) -> ScenarioState:
        draft = self._draft.set_up(set_up, journal)
        state = ScenarioState(options=dict(set_up.options), draft=draft)
        if LIST_OPTIONS[0] in set_up.options:
            for seat, name in enumerate(LIST_OPTIONS):
                band = listed_band(self.content, draft.draft, seat, set_up.options[name])
                state.rosters[seat], state.locked[seat] = band.roster, True
            self._begin_play(state, journal)
        elif draft.draft.stage == "done":
            journal.tell(PoolsReady())
        return state

    def view(self, state: ScenarioState, seat: int | None) -> ScenarioView:
        shown = range(len(state.rosters)) if state.play else () if seat is None else (seat,)
        return ScenarioView(
            seat=seat,
            options=state.options,
            rosters={each: state.rosters[each] for each in shown},
            locked=state.locked,
            play=state.play,
            known=self._known_to(state, seat),
            draft=self._draft.view(state.draft, seat),
        )

    def seat_view(self, view: ScenarioView) -> SeatView | None:
        seen = super().seat_view(view)
        return seen and replace(seen, draft=None if view.has_bands else view.draft)

    def entrants(self, state: ScenarioState) -> tuple[Entrant, ...]:
        return tuple(Entrant(each.side, each.faction or "") for each in state.draft.draft.drafters)

    def _awaited_before(self, state: ScenarioState) -> tuple[int, ...]:
        unlocked = tuple(seat for seat, locked in enumerate(state.locked) if not locked)
        return self._draft.awaited(state.draft) or unlocked

    def _progress_before(self, state: ScenarioState) -> int:
        return self._draft.progress(state.draft)

    def _prompts_before(self, view: ScenarioView) -> list[Prompt]:
        if not view.has_bands:
            return self._draft.prompts(view.draft)
        return band_building.prompts(BandBuilder(self.content, view))

    def _field_before(self, view: ScenarioView, verb: str, answers: Answers) -> Field | None:
        if not view.has_bands:
            return self._draft.next_field(view.draft, verb, answers)
        return asking.next_field(
            band_building.BY_VERB.get(verb), BandBuilder(self.content, view), answers
        )

    def _apply_before(
        self, state: ScenarioState, seat: int, action: Action, journal: GameJournal
    ) -> None:
        view = self.view(state, seat)
        if view.has_bands:
            move = band_building.BY_VERB.get(action.verb)
            asking.settle(move, BandBuilder(self.content, view), action.answers)(state, journal)
        else:
            self._draft.apply(state.draft, seat, action, journal)
            if state.options.get("play") == QUICK:
                self._start_quickly(state, journal)
            if view.has_bands and not all(state.locked):
                journal.tell(PoolsReady())
        if all(state.locked):
            self._begin_play(state, journal)

    def _begin_play(self, state: ScenarioState, journal: GameJournal) -> None:
        for each in range(2):
            self._show_band(state, each, journal)
        bands = [self.view(state, each).band(self.content, each) for each in range(2)]
        play = starting_state.create(self.content, bands, state.options, journal)
        self._begin_set_up(state, play, journal)
        if state.options.get("play") == QUICK and play.stage == "set_up":
            quick_start.set_up(self._board_referee(state, None, journal))

    def _start_quickly(self, state: ScenarioState, journal: GameJournal) -> None:
        """Decline the scenario's offer, and lock the suggested bands once the pools are settled."""
        draft = state.draft.draft
        if draft.stage == "offer":
            declined = Action("offer", dict.fromkeys(("claim", "swap"), asking.NO))
            self._draft.apply(state.draft, draft.awaited[0], declined, journal)
        if draft.stage == "done":
            for seat in range(2):
                builder = BandBuilder(self.content, self.view(state, seat))
                band_building.lock_suggested(builder, state)
