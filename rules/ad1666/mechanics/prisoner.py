"""A bound prisoner, whom a friend may untie, and the cell that hides one until it is entered."""

from content.ad1666.scenario_schema import Scenario
from rules.ad1666.fight import actions, harm
from rules.ad1666.mechanics.action import ScenarioAction, paid_for
from rules.ad1666.mechanics.base import Mechanic, MechanicMove, Need, PanelSection, goal_beside
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.context import Check, PlayContext
from rules.ad1666.model.event_parts import FigureEvent, FigureTag
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.scenario.roles import bring_out_hidden_figures
from rules.core.asking import Ask, is_open, require

# The role of a cell's prisoner, which also marks that figure's square.
PRISONER = "prisoner"


class PrisonerFreed(FigureEvent, kind="freed"):
    # The rescuer.
    other: FigureTag


def _hidden_figures(context: PlayContext) -> list[Figure]:
    return [figure for figure in context.play.figures if figure.place == "hidden"]


def _require_prisoner(context: PlayContext) -> Figure:
    bound = [figure for figure in context.on_board if figure.is_bound]
    require(bound)
    return bound[0]


class OpenCell(MechanicMove):
    """Somebody enters the cell, and the prisoner is put on the board."""

    verb = "open_cell"
    is_automatic_on_map = True

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        require("open_cell" in context.scenario.deeds)
        context.require_play()
        require(_hidden_figures(context) and any(each.can_act for each in context.play.figures))
        return bring_out_hidden_figures

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        is_shut = figure.side == "red" and is_open(self.at_table, board)
        return [
            FigureGoal("visit", PRISONER, tuple(sorted(board.ground.room(each))), serves=PRISONER)
            for each in (board.ground.marked(PRISONER)[:1] if is_shut else ())
        ]


class Untie(ScenarioAction):
    """A friend next to the prisoner sets that figure free."""

    verb = "free"

    def require_possible(self, context: PlayContext) -> None:
        require("free" in context.scenario.deeds)
        _require_prisoner(context)

    def who(self, context: PlayContext) -> list[Check]:
        return [context.check_acts_for([_require_prisoner(context).side or "red"])]

    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        prisoner = _require_prisoner(context)

        def effect(referee: Referee) -> None:
            prisoner.is_bound = False
            Prisoner.tell(referee, PrisonerFreed(prisoner.tag, figure.tag))

        return effect

    def on_map(self, board: Board, ask: Ask) -> BoardEffect:
        require(any(each.is_bound for each in board.beside(board.require_own_active_figure())))
        return super().on_map(board, ask)

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        bound = (each for each in board.placed if each.is_bound and self.is_open_to(board, figure))
        return [goal_beside(board, "deed", each, self.verb, PRISONER) for each in bound]


class Execute(MechanicMove):
    """An enemy beside the bound prisoner kills that figure, where the book scores a hasty death."""

    verb = "execute"
    menu = PanelSection.RARE

    def cost(self, scenario: Scenario) -> actions.Cost:
        return actions.FULL

    def on_map(self, board: Board, ask: Ask) -> BoardEffect:
        require(any(each.penalty == "hasty_execution" for each in board.scenario.objectives))
        figure = board.require_own_active_figure()
        bound = [
            each for each in board.beside(figure) if each.is_bound and each.side != figure.side
        ]
        require(bound)
        actions.require_free_action(board, ask, figure, actions.FULL)
        victim = board.ask_among(ask, "executed", bound)
        wounds = harm.health_left(board, victim)
        return paid_for(
            actions.FULL, lambda referee: harm.deal_wounds(referee, victim, max(wounds, 1), figure)
        )


def _hiding_squares(board: Board) -> dict[str, str]:
    """Where each figure in the cell will be put."""
    return {
        figure.id: square
        for figure in _hidden_figures(board)
        for role in figure.roles
        for square in board.ground.marked(role)[:1]
    }


class Prisoner(Mechanic[PrisonerFreed]):
    """Opens the cell by itself on a drawn map."""

    deeds = ("open_cell", "free")
    moves = (OpenCell(), Untie(), Execute())
    events = PrisonerFreed

    def map_needs(self, scenario: Scenario) -> list[Need]:
        if "open_cell" not in scenario.deeds:
            return []
        hidden = (role for role, part in scenario.parts.items() if part.place == "hidden")
        return [Need(role, in_room=role == PRISONER) for role in hidden]

    def unexplored_squares(self, board: Board) -> set[str]:
        if not is_open(OpenCell().at_table, board):
            return set()
        return {each for at in _hiding_squares(board).values() for each in board.ground.room(at)}

    def react_to_positions(self, referee: BoardReferee) -> None:
        """Put the prisoner on the board as soon as anybody is in the cell."""
        if self.unexplored_squares(referee).intersection(referee.state.at.values()):
            squares = _hiding_squares(referee)
            bring_out_hidden_figures(referee)
            for key, square in squares.items():
                referee.put_near(referee.figure[key], square)
