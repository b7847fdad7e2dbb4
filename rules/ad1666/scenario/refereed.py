"""What a scenario for two and Archenemy mode share: everything after the bands are locked."""

from abc import abstractmethod
from typing import TypeVar

from content.ad1666.schema import Ad1666Content
from rules.ad1666.board import flow, moves
from rules.ad1666.board.board import Board, BoardReferee
from rules.ad1666.reasons.scenario import ScenarioNotBegun
from rules.ad1666.scenario import refereeing, scoring, setting_up
from rules.ad1666.scenario.scene import Referee, Scene
from rules.ad1666.scenario.situation import Secrets, Situation
from rules.ad1666.scenario.state import RefereedState, RefereedView
from rules.core import asking
from rules.core.contract import Game, Options, Result
from rules.core.journal import Journal
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.core.reasons import GameOver, MoveNotOffered
from rules.core.refusal import Refusal

StateT = TypeVar("StateT", bound=RefereedState)
ViewT = TypeVar("ViewT", bound=RefereedView)


class Refereed(Game[Ad1666Content, StateT, ViewT]):
    """A subclass says what happens before there is a situation on the table."""

    content_type = Ad1666Content
    checks_half_answers = True

    @abstractmethod
    def _awaited_before(self, state: StateT) -> tuple[int, ...]: ...

    @abstractmethod
    def _progress_before(self, state: StateT) -> int: ...

    @abstractmethod
    def _prompts_before(self, view: ViewT) -> list[Prompt]: ...

    @abstractmethod
    def _field_before(self, view: ViewT, verb: str, answers: Answers) -> Field | None: ...

    @abstractmethod
    def _apply_before(self, state: StateT, seat: int, action: Action, journal: Journal) -> None: ...

    def is_for_one_person(self, options: Options) -> bool:
        return options.get("phones") == "one"

    def awaited(self, state: StateT) -> tuple[int, ...]:
        if state.now is None:
            return self._awaited_before(state)
        if state.now.post:
            return flow.awaited(Board(self.content, state.now, None, Secrets()))
        everybody = tuple(range(len(state.now.sides)))
        if state.now.stage != "set_up":
            return () if state.now.stage == "over" else everybody
        owing = setting_up.sides_owing(Scene(self.content, state.now, None, Secrets()))
        return tuple(seat for seat in everybody if state.now.sides[seat] in owing) or everybody

    def progress(self, state: StateT) -> int:
        now = state.now
        since_the_bands = 1 + len(now.steps_done) + now.progress if now else 0
        return self._progress_before(state) + since_the_bands

    def prompts(self, view: ViewT) -> list[Prompt]:
        if view.seat is None:
            return []
        if view.is_by_post:
            return moves.prompts(view.board(self.content))
        return (
            refereeing.prompts(view.scene(self.content)) if view.now else self._prompts_before(view)
        )

    def next_field(self, view: ViewT, verb: str, answers: Answers) -> Field | None:
        if view.is_by_post:
            return asking.next_field(moves.BY_VERB.get(verb), view.board(self.content), answers)
        if view.now:
            return asking.next_field(
                refereeing.REPORTS.get(verb), view.scene(self.content), answers
            )
        return None if view.seat is None else self._field_before(view, verb, answers)

    def apply(self, state: StateT, seat: int, action: Action, journal: Journal) -> None:
        if state.now and state.now.stage == "over":
            raise Refusal(GameOver())
        if state.now:
            self._report(state, seat, action, journal)
        elif action.verb == "draw_event":
            raise Refusal(ScenarioNotBegun())
        else:
            self._apply_before(state, seat, action, journal)

    def result(self, state: StateT) -> Result | None:
        if state.now is None or state.now.stage != "over":
            return None
        return scoring.result(Scene(self.content, state.now, None, state.secrets))

    def shares_moves(self, state: StateT) -> bool:
        return state.now is not None and state.now.stage != "set_up" and not state.now.post

    def corrections(self, view: ViewT) -> list[Prompt]:
        return [refereeing.CORRECT] if view.now and view.now.stage != "set_up" else []

    def correct(self, state: StateT, action: Action, journal: Journal) -> None:
        if state.now is None or action.verb != refereeing.CORRECT.verb:
            raise Refusal(MoveNotOffered())
        self._report(state, None, action, journal)

    def can_go_on_with(self, other: Ad1666Content, state: StateT) -> bool:
        """Cards may change, but not the scenario, the map or the decks that play is bound to."""

        def bound(content: Ad1666Content) -> object:
            scenario = content.every_scenario.get(state.options["scenario"])
            drawn = content.map.get(state.options.get("map", ""))
            decks = (
                content.player_deck.ranks,
                content.player_deck.jokers,
                content.magic_deck.numbers,
            )
            return (
                scenario
                and scenario.model_dump(exclude={"name", "briefing", "book", "owner", "owned"}),
                drawn and drawn.model_dump(exclude={"name"}),
                state.now and state.now.post and decks,
            )

        return bound(other) == bound(self.content) and other.has_all_of(self.content)

    def _known_to(self, state: StateT, seat: int | None) -> Secrets:
        now, secrets = state.now, state.secrets
        if now is None:
            return Secrets()
        known = Secrets(true_item=now.true_item)
        scene = Scene(self.content, now, seat, known)
        if scene.side == "red" or now.stage == "over":
            known.objective, known.card = secrets.objective, secrets.card
        if scene.side == "red":
            known.hand = list(secrets.hand)
        if scene.side and scene.side == scene.token_owner:
            known.true_item = secrets.true_item
        known.private = {each: own for each, own in secrets.private.items() if each == seat}
        return known

    def _show_band(self, state: StateT, seat: int, journal: Journal) -> None:
        band = self.view(state, seat).band(self.content, seat)
        journal.reveal(seat)
        roster = [[member.character, *member.kit] for member in band.roster]
        journal.tell("band", seat=seat, roster=roster, overruled=bool(band.faults()))
        journal.post_table()

    def _begin_set_up(self, state: StateT, now: Situation, journal: Journal) -> None:
        state.now = now
        if map_id := state.options.get("map"):
            flow.lay_out(self.content, now, state.secrets, map_id)
        setting_up.open_set_up(Referee(self.content, now, None, state.secrets, journal))
        if now.post:
            flow.advance(self._steward(state, None, journal))

    def _steward(self, state: StateT, seat: int | None, journal: Journal) -> BoardReferee:
        assert state.now is not None
        return BoardReferee(self.content, state.now, seat, state.secrets, journal)

    def _report(self, state: StateT, seat: int | None, action: Action, journal: Journal) -> None:
        assert state.now is not None
        if state.now.post:
            board = self.view(state, seat).board(self.content)
            moves.make(board, self._steward(state, seat, journal), action)
            return
        scene, told = self.view(state, seat).scene(self.content), len(journal.told)
        effect = asking.settle(refereeing.REPORTS.get(action.verb), scene, action.answers)
        in_play = state.now.stage != "set_up"
        effect(Referee(self.content, state.now, seat, state.secrets, journal))
        if asking.OVERRULE in action.answers:
            journal.tell("overruled", seat=seat)
        if in_play:
            state.now.reports += 1
            journal.name_reporter(seat, about=told)
        if journal.has_public_event(since=told):
            journal.post_table()
