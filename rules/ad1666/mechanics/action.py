"""What one figure does for a scenario: its cost, its conditions, its place and its test."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import ClassVar

from content.ad1666.scenario_schema import Scenario
from rules.ad1666.fight import actions, calling, conditions, odds
from rules.ad1666.fight.actions import PARTIAL, Cost
from rules.ad1666.mechanics.base import Mark, MechanicMove
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.context import Check, PlayContext
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import SIDES, Figure
from rules.ad1666.model.referee import Effect
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.model.sums import Outcome
from rules.core.asking import Ask, require
from rules.core.refusal import Refusal

_SQUARE = "square"


def paid_for(cost: Cost, done: BoardEffect) -> BoardEffect:
    """An effect that first makes the active figure pay for it."""

    def effect(referee: BoardReferee) -> None:
        actions.spend(referee, cost)
        done(referee)

    return effect


class ScenarioAction(MechanicMove, ABC):
    """A move that one figure makes, stated in parts: when, who, where, and what comes of it."""

    # Whether to ask who does it even if only one figure can.
    always_asks_who: ClassVar[bool] = True
    # Whether it can be done from beside its mark, as well as on it.
    reaches_beside: ClassVar[bool] = False
    # The rule or the subject of the secret objective that it serves.
    serves: ClassVar[str] = ""

    @abstractmethod
    def require_possible(self, context: PlayContext) -> None:
        """Refuse unless there is something to do it to."""

    def cost(self, scenario: Scenario) -> Cost:
        return PARTIAL

    def who(self, context: PlayContext) -> list[Check]:
        """The checks that the figure must pass."""
        return [context.check_acts_for(SIDES)]

    def unwillingness(self, context: PlayContext, figure: Figure) -> RuleFault | None:
        """Why a character would refuse to do it. The panel warns of one that is a house value."""
        return None

    def where(self, scenario: Scenario) -> Mark | None:
        """The mark that the figure must be at on a drawn map."""
        return None

    @abstractmethod
    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        """Ask for any choice and, at a table, how its test went. Return what follows."""

    def use_up(self, referee: BoardReferee, mark: Mark, square: str) -> None:
        """Change the map once it has been done at a marked square."""
        if mark.is_used_up:
            referee.state.marks_left[mark.name].remove(square)

    def _ask_who(self, context: PlayContext, ask: Ask) -> Figure:
        context.require_play()
        self.require_possible(context)
        checks = [*self.who(context), lambda figure: self.unwillingness(context, figure)]
        return context.ask_figure(ask, "figure", *checks, always=self.always_asks_who)

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        return self.outcome(context, ask, self._ask_who(context, ask))

    def on_map(self, board: Board, ask: Ask) -> BoardEffect:
        figure = board.require_own_active_figure()
        square = self._require_within_reach(board, figure)
        self._ask_who(board, ask.given(figure=figure.id))
        cost = self.cost(board.scenario)
        conditions.require_free(
            board, ask, figure, even_stunned=self.suits_the_stunned(board.scenario)
        )
        actions.require_action(board, ask, figure, cost)
        return paid_for(cost, self.attempt(board, ask, figure, square))

    def attempt(self, board: Board, ask: Ask, figure: Figure, square: str) -> BoardEffect:
        """What a figure's paying for it at a square sets going."""
        return self._carry_out(board, ask, figure, square)

    def _carry_out(self, board: Board, ask: Ask, figure: Figure, square: str) -> BoardEffect:
        done, mark = self.outcome(board, ask, figure), self.where(board.scenario)

        def effect(referee: BoardReferee) -> None:
            done(referee)
            if mark:
                self.use_up(referee, mark, square)

        return effect

    def _require_within_reach(self, board: Board, figure: Figure) -> str:
        here, mark = board.square_of(figure), self.where(board.scenario)
        squares = mark.squares(board) if mark else (here,)
        beside = (s for s in squares if self.reaches_beside and board.ground.touches(here, s))
        square = next(beside, here)
        require(square in squares)
        return square

    def is_possible(self, context: PlayContext) -> bool:
        try:
            self.require_possible(context)
        except Refusal:
            return False
        return True

    def is_open_to(self, board: Board, figure: Figure) -> bool:
        """Whether a figure could and would do it, if it stood in the right place."""
        return self.is_possible(board) and not (
            board.fault(figure, self.who(board)) or self.unwillingness(board, figure)
        )

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        mark, ground = self.where(board.scenario), board.ground
        if mark is None or not self.is_open_to(board, figure):
            return []
        squares = mark.squares(board)
        if self.reaches_beside:
            squares = [at for each in squares for at in ground.touching(each)]
        goal = FigureGoal("deed", mark.name, tuple(squares), self.verb, self.serves)
        return [goal] if squares else []


class ActionWithTest(ScenarioAction, calling.TestRule):
    """An action that needs a test. A drawn map calls it, and a table reports how it went.

    Its mechanic lists it both among its moves and among its test rules.
    """

    @abstractmethod
    def difficulty(self, scenario: Scenario) -> int:
        """The book's difficulty."""

    def report_of(self, outcome: Outcome) -> Ask | None:
        """The answers with which a table would report an outcome. None if it changes nothing."""
        return Ask({}) if outcome.passed else None

    def chance(self, board: Board, figure: Figure, subject: str) -> Fraction:
        return odds.chance(board, figure, self, difficulty=self.difficulty(board.scenario))

    def attempt(self, board: Board, ask: Ask, figure: Figure, square: str) -> BoardEffect:
        def effect(referee: BoardReferee) -> None:
            needed, subject = self.difficulty(referee.scenario), {_SQUARE: square}
            calling.call_test(referee, self, figure, difficulty=needed, subject=subject)

        return effect

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        report, square = self.report_of(outcome), test.subject[_SQUARE]
        mark = self.where(referee.scenario)
        # Players who decide may have played on while the test was open.
        is_still_there = self.is_possible(referee) and (not mark or square in mark.squares(referee))
        if report and is_still_there:
            self._carry_out(referee, report, calling.tester(referee, test), square)(referee)
