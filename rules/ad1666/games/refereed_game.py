"""What a scenario for two and Archenemy mode share: everything after the bands are locked."""

from abc import abstractmethod
from typing import Any, TypeVar

from content.ad1666.schema import Ad1666Content
from rules.ad1666.board import moves, phases, starting_board, waiting
from rules.ad1666.draft.settings import BOT
from rules.ad1666.games.refereed_state import GameEvent, GameJournal, RefereedState, RefereedView
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import PlayState, Secrets
from rules.ad1666.model.referee import Referee
from rules.ad1666.model.scenario_events import HouseValueOverruled, RosterShown
from rules.ad1666.play import scoring, table_moves
from rules.ad1666.players.player import SeatView
from rules.ad1666.players.playing import GameWithComputer
from rules.ad1666.reasons.scenario import ScenarioNotBegun
from rules.ad1666.scenario import setting_up
from rules.core import asking
from rules.core.contract import Options, Result
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.core.reasons import GameOver, MoveNotOffered
from rules.core.refusal import Refusal

StateT = TypeVar("StateT", bound=RefereedState)
ViewT = TypeVar("ViewT", bound=RefereedView)

# What of a scenario the state of play does not rest on. Kill points are counted only at the end.
_FREE_TO_CHANGE: dict[str, Any] = {
    **dict.fromkeys(("name", "briefing", "book", "owner", "owned"), True),
    "capture": {"ends_when_led_off"},
    "parts": {"__all__": {"worthless"}},
}


class RefereedGame(GameWithComputer[StateT, ViewT, GameEvent]):
    """Runs play at a table or by post.

    A subclass says, in the `_before` methods, what leads to it.
    """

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
    def _apply_before(
        self, state: StateT, seat: int, action: Action, journal: GameJournal
    ) -> None: ...

    def people(self, options: Options) -> int:
        return 1 if options.get("phones") == "one" else super().people(options)

    def awaited(self, state: StateT) -> tuple[int, ...]:
        if state.play is None:
            return self._awaited_before(state)
        if state.play.board:
            return waiting.awaited(Board(self.content, state.play, None, Secrets()))
        everybody = tuple(range(len(state.play.sides)))
        if state.play.stage != "set_up":
            return () if state.play.stage == "over" else everybody
        owing = setting_up.sides_owing(PlayContext(self.content, state.play, None, Secrets()))
        return tuple(seat for seat in everybody if state.play.sides[seat] in owing) or everybody

    def progress(self, state: StateT) -> int:
        play = state.play
        since_the_bands = 1 + len(play.steps_done) + play.progress if play else 0
        return self._progress_before(state) + since_the_bands

    def round_of(self, state: StateT) -> int:
        return state.play.turn if state.play and state.play.stage != "set_up" else 0

    def seat_view(self, view: ViewT) -> SeatView | None:
        if view.seat is None:
            return None
        if view.play is None:
            band = view.band(self.content, view.seat) if view.has_bands else None
            return SeatView(view.seat, self, view, band=band)
        if view.play.board is None or not view.play.board.bot_decides:
            return None
        return SeatView(view.seat, self, view, board=view.board(self.content))

    def prompts(self, view: ViewT) -> list[Prompt]:
        if view.seat is None:
            return []
        if view.is_by_post:
            offered = moves.prompts(view.board(self.content))
            is_alone = self.computers(view.options) and self.people(view.options) == 1
            # A computer has no words to answer a question with.
            return [each for each in offered if not (is_alone and each.verb == "query")]
        return (
            table_moves.prompts(view.context(self.content))
            if view.play
            else self._prompts_before(view)
        )

    def next_field(self, view: ViewT, verb: str, answers: Answers) -> Field | None:
        if view.is_by_post:
            return asking.next_field(moves.BY_VERB.get(verb), view.board(self.content), answers)
        if view.play:
            return asking.next_field(
                table_moves.BY_VERB.get(verb), view.context(self.content), answers
            )
        return None if view.seat is None else self._field_before(view, verb, answers)

    def apply(self, state: StateT, seat: int, action: Action, journal: GameJournal) -> None:
        if state.play and state.play.stage == "over":
            raise Refusal(GameOver())
        if state.play:
            self._report(state, seat, action, journal)
        elif action.verb == "draw_event":
            raise Refusal(ScenarioNotBegun())
        else:
            self._apply_before(state, seat, action, journal)

    def result(self, state: StateT) -> Result | None:
        if state.play is None or state.play.stage != "over":
            return None
        return scoring.result(PlayContext(self.content, state.play, None, state.secrets))

    def shares_moves(self, state: StateT) -> bool:
        return state.play is not None and state.play.stage != "set_up" and not state.play.board

    def rests_on_reports(self, state: StateT) -> bool:
        play = state.play
        if play is None or play.stage == "set_up":
            return False
        return not (play.board and play.board.bot_decides)

    def is_talk(self, action: Action) -> bool:
        return action.verb in moves.TALK

    def owing(self, state: StateT) -> tuple[int, ...]:
        if state.play and state.play.board:
            return waiting.owing(Board(self.content, state.play, None, Secrets()))
        return self.awaited(state)

    def corrections(self, view: ViewT) -> list[Prompt]:
        return [table_moves.CORRECT] if view.play and view.play.stage != "set_up" else []

    def correct(self, state: StateT, action: Action, journal: GameJournal) -> None:
        if state.play is None or action.verb != table_moves.CORRECT.verb:
            raise Refusal(MoveNotOffered())
        self._report(state, None, action, journal)

    def content_to_move_to(self, other: Ad1666Content, state: StateT) -> Ad1666Content:
        """Other content with this game's house map, which a later version may have redrawn."""
        key = state.options.get("map", "")
        drawn = self.content.map.get(key)
        # A house map has the id of its scenario.
        if drawn is None or key not in other.every_scenario or other.map.get(key) == drawn:
            return other
        maps = [(drawn if each.id == key else each).model_dump() for each in other.maps]
        return Ad1666Content(**other.model_dump() | {"maps": maps})

    def can_go_on_with(self, other: Ad1666Content, state: StateT) -> bool:
        """Whether other content keeps the scenario, the map and the decks.

        Only cards may change.
        """

        def bound(content: Ad1666Content) -> object:
            scenario = content.every_scenario.get(state.options["scenario"])
            drawn = content.map.get(state.options.get("map", ""))
            decks = (
                content.player_deck.ranks,
                content.player_deck.jokers,
                content.magic_deck.numbers,
            )
            return (
                scenario and scenario.model_dump(exclude=_FREE_TO_CHANGE),
                drawn and drawn.model_dump(exclude={"name"}),
                state.play and state.play.board and decks,
            )

        return bound(other) == bound(self.content) and other.has_all_of(self.content)

    def _known_to(self, state: StateT, seat: int | None) -> Secrets:
        """The secrets that a seat knows, built up from none."""
        play, secrets = state.play, state.secrets
        if play is None:
            return Secrets()
        known = Secrets(true_item=play.true_item)
        context = PlayContext(self.content, play, seat, known)
        if context.side == "red" or play.stage == "over":
            known.objective, known.card = secrets.objective, secrets.card
        if context.side == "red":
            known.hand = list(secrets.hand)
        if context.side and context.side == context.token_owner:
            known.true_item = secrets.true_item
        known.private = {each: own for each, own in secrets.private.items() if each == seat}
        return known

    def _show_band(self, state: StateT, seat: int, journal: GameJournal) -> None:
        band = self.view(state, seat).band(self.content, seat)
        journal.reveal(seat)
        roster = tuple((member.character, *member.kit) for member in band.roster)
        journal.tell(RosterShown(seat=seat, roster=roster, overruled=bool(band.faults())))
        journal.post_table()

    def _begin_set_up(self, state: StateT, play: PlayState, journal: GameJournal) -> None:
        state.play = play
        if map_id := state.options.get("map"):
            is_bots = state.options.get("decides") == BOT
            starting_board.lay_out(self.content, play, state.secrets, map_id, bot_decides=is_bots)
        setting_up.open_set_up(Referee(self.content, play, None, state.secrets, journal))
        if play.board:
            phases.advance(self._board_referee(state, None, journal))

    def _board_referee(self, state: StateT, seat: int | None, journal: GameJournal) -> BoardReferee:
        assert state.play is not None
        return BoardReferee(self.content, state.play, seat, state.secrets, journal)

    def _report(
        self, state: StateT, seat: int | None, action: Action, journal: GameJournal
    ) -> None:
        assert state.play is not None
        if state.play.board:
            board = self.view(state, seat).board(self.content)
            moves.make(board, self._board_referee(state, seat, journal), action)
            return
        context, told = self.view(state, seat).context(self.content), len(journal.told)
        effect = asking.settle(table_moves.BY_VERB.get(action.verb), context, action.answers)
        in_play = state.play.stage != "set_up"
        effect(Referee(self.content, state.play, seat, state.secrets, journal))
        if asking.OVERRULE in action.answers:
            journal.tell(HouseValueOverruled(seat))
        if in_play:
            state.play.reports += 1
            journal.name_reporter(seat, about=told)
        if journal.has_public_event(since=told):
            journal.post_table()
