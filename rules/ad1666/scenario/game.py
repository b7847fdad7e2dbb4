"""A scenario under the game contract. Each of its three phases has moves of its own."""

from content.schema.ad1666 import Ad1666Content
from rules.ad1666.draft.game import Draft
from rules.ad1666.draft.state import Drafting, DraftState
from rules.ad1666.scenario import band_phase, mustering, refereeing, scoring, setting_up
from rules.ad1666.scenario.band_phase import Mustering
from rules.ad1666.scenario.scene import Referee, Scene
from rules.ad1666.scenario.situation import Secrets
from rules.ad1666.scenario.state import ScenarioState, ScenarioView
from rules.core import asking
from rules.core.contract import Game, Options, Result, Setting, SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.core.refusal import Refusal
from rules.core.snapshots import adapter


class ScenarioGame(Game[Ad1666Content, ScenarioState, ScenarioView]):
    kind = "scenario"
    content_type = Ad1666Content
    state_type = ScenarioState
    checks_half_answers = True

    def __init__(self, content: Ad1666Content) -> None:
        super().__init__(content)
        self._draft = Draft(content)

    def settings(self, chosen: Options) -> list[Setting]:
        return [
            *self._draft.settings(chosen),
            Setting("start", "new", ("new", "paper"), minor=True),
        ]

    def seat_count(self, options: Options) -> int:
        return 2

    def is_for_one_person(self, options: Options) -> bool:
        return self._draft.is_for_one_person(options)

    def set_up(self, set_up: SetUp, journal: Journal) -> ScenarioState:
        if set_up.handed_on is None:
            return ScenarioState(dict(set_up.options), self._draft.set_up(set_up, journal))
        journal.tell("drafted")
        journal.post_table()
        draft = DraftState(adapter(Drafting).validate_json(set_up.handed_on))
        return ScenarioState(dict(set_up.options), draft)

    def awaited(self, state: ScenarioState) -> tuple[int, ...]:
        if state.now is None:
            unlocked = tuple(seat for seat, locked in enumerate(state.locked) if not locked)
            return self._draft.awaited(state.draft) or unlocked
        everybody = tuple(range(len(state.now.sides)))
        if state.now.stage != "set_up":
            return () if state.now.stage == "over" else everybody
        scene = Scene(self.content, state.now, None, Secrets())
        owing = setting_up.sides_owing(scene)
        return tuple(seat for seat in everybody if state.now.sides[seat] in owing) or everybody

    def view(self, state: ScenarioState, seat: int | None) -> ScenarioView:
        shown = range(len(state.rosters)) if state.now else () if seat is None else (seat,)
        return ScenarioView(
            seat,
            state.options,
            self._draft.view(state.draft, seat),
            {each: state.rosters[each] for each in shown},
            state.locked,
            state.now,
            self._known_to(state, seat),
        )

    def prompts(self, view: ScenarioView) -> list[Prompt]:
        if view.seat is None:
            return []
        if view.is_drafting:
            return self._draft.prompts(view.draft)
        if view.now:
            return refereeing.prompts(view.scene(self.content))
        building = Mustering(self.content, view)
        return [each for each, move in band_phase.MOVES.items() if asking.is_open(move, building)]

    def next_field(self, view: ScenarioView, verb: str, answers: Answers) -> Field | None:
        if view.now:
            scene = view.scene(self.content)
            return asking.next_field(refereeing.REPORTS.get(verb), scene, answers)
        if view.seat is None:
            return None
        if view.is_drafting:
            return self._draft.next_field(view.draft, verb, answers)
        building = Mustering(self.content, view)
        return asking.next_field(band_phase.BY_VERB.get(verb), building, answers)

    def apply(self, state: ScenarioState, seat: int, action: Action, journal: Journal) -> None:
        view = self.view(state, seat)
        if state.now and state.now.stage == "over":
            raise Refusal.because("game.over")
        if state.now:
            self._report(state, seat, action, journal)
        elif action.verb == "draw_event":
            raise Refusal.because("scenario.not_begun")
        elif view.is_drafting:
            self._draft.apply(state.draft, seat, action, journal)
            if state.draft.draft.stage == "done":
                journal.tell("drafted")
        else:
            move = band_phase.BY_VERB.get(action.verb)
            asking.settle(move, Mustering(self.content, view), action.answers)(state, journal)
            if all(state.locked):
                self._show_bands(state, journal)

    def result(self, state: ScenarioState) -> Result | None:
        if state.now is None or state.now.stage != "over":
            return None
        return scoring.result(Scene(self.content, state.now, None, state.secrets))

    def shares_moves(self, state: ScenarioState) -> bool:
        return state.now is not None and state.now.stage != "set_up"

    def corrections(self, view: ScenarioView) -> list[Prompt]:
        return [refereeing.CORRECT] if view.now and view.now.stage != "set_up" else []

    def correct(self, state: ScenarioState, action: Action, journal: Journal) -> None:
        if state.now is None or action.verb != refereeing.CORRECT.verb:
            raise Refusal.because("move.not_offered")
        self._report(state, None, action, journal)

    def _known_to(self, state: ScenarioState, seat: int | None) -> Secrets:
        now, secrets = state.now, state.secrets
        if now is None:
            return Secrets()
        known = Secrets(true_item=now.true_item)
        scene = Scene(self.content, now, seat, known)
        if scene.side == "red" or now.stage == "over":
            known.objective, known.card = secrets.objective, secrets.card
        if scene.side and scene.side == scene.token_owner:
            known.true_item = secrets.true_item
        return known

    def _show_bands(self, state: ScenarioState, journal: Journal) -> None:
        bands = [self.view(state, seat).band(self.content, seat) for seat in range(2)]
        for seat, band in enumerate(bands):
            journal.reveal(seat)
            roster = [[member.character, *member.kit] for member in band.roster]
            journal.tell("band", seat=seat, roster=roster, overruled=bool(band.faults()))
        state.now = mustering.situation_for(self.content, bands, state.options, journal)
        setting_up.open_set_up(Referee(self.content, state.now, None, state.secrets, journal))
        journal.post_table()

    def _report(
        self, state: ScenarioState, seat: int | None, action: Action, journal: Journal
    ) -> None:
        assert state.now is not None
        scene, told = self.view(state, seat).scene(self.content), len(journal.events)
        effect = asking.settle(refereeing.REPORTS.get(action.verb), scene, action.answers)
        in_play = state.now.stage != "set_up"
        effect(Referee(self.content, state.now, seat, state.secrets, journal))
        if asking.OVERRULE in action.answers:
            journal.tell("overruled", seat=seat)
        if in_play:
            state.now.reports += 1
            journal.events[told].data["by"] = seat
        if any(event.audience is None for event in journal.events[told:]):
            journal.post_table()
