"""The boat, which sails as a turn ends if the figure that the goal names is aboard.

With the deed `boat` the rescue counts only if a friend sails too. A `ferry` needs no escort.
"""

from enum import StrEnum

from content.ad1666.scenario_schema import Scenario, Side, Way
from rules.ad1666.mechanics.base import Mark, Mechanic, Need
from rules.ad1666.model.board import Board, drawn_board
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import Figure, enemy_of
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.scenario_events import LeftBoard
from rules.ad1666.scenario.clock import end_play
from rules.ad1666.scenario.goals import FULL, PART, Verdict
from rules.core.asking import Ask
from rules.core.contract import ScoreLine

ENDING = "boat"
BOAT = Mark("boat")


class Boarding(StrEnum):
    """Where the passenger is as a turn ends."""

    ASHORE = "ashore"
    # On the boat, with or without a friend.
    ESCORTED = "escorted"
    ALONE = "alone"
    # On the ferry.
    ABOARD = "aboard"
    # On either, but so is an enemy.
    STOPPED = "stopped"


def _needs_escort(scenario: Scenario) -> bool:
    return "boat" in scenario.deeds


def _boarding_among(scenario: Scenario, passenger: Figure, aboard: list[Figure]) -> Boarding:
    """How the passenger stands, given who is on the boat's squares and able to act."""
    if passenger not in aboard:
        return Boarding.ASHORE
    if any(each.side not in (passenger.side, None) for each in aboard):
        return Boarding.STOPPED
    if not _needs_escort(scenario):
        return Boarding.ABOARD
    is_escorted = any(each.side == passenger.side and each is not passenger for each in aboard)
    return Boarding.ESCORTED if is_escorted else Boarding.ALONE


def _ask_boarding(context: PlayContext, ask: Ask, passenger: Figure, side: Side) -> Boarding:
    if board := drawn_board(context):
        aboard = [figure for figure in board.standing_on(BOAT.name) if figure.can_act]
        return _boarding_among(context.scenario, passenger, aboard)
    needs_escort = _needs_escort(context.scenario)
    has_friend = any(each.can_act and each is not passenger for each in context.band(side))
    is_possible = {
        Boarding.ASHORE: True,
        Boarding.ESCORTED: needs_escort and has_friend,
        Boarding.ALONE: needs_escort,
        Boarding.ABOARD: not needs_escort,
        Boarding.STOPPED: any(each.can_act for each in context.band(enemy_of(side))),
    }
    offered = (each.value for each in Boarding if is_possible[each])
    return Boarding(ask.one("boat" if needs_escort else "ferry", offered))


def _score_rescue(context: PlayContext, role: str) -> Verdict:
    hostage = context.playing(role)
    if hostage.way == "boat":
        return Verdict([ScoreLine("red", FULL, "sailed", hostage.id)])
    lines = [ScoreLine("red", PART, "freed", hostage.id)] if hostage.can_act else []
    rescuers = [figure for figure in context.band("red") if figure is not hostage]
    if hostage.is_bound:
        lines.append(ScoreLine("blue", FULL, "never_freed", hostage.id))
    elif hostage.place == "left" and hostage.way != "adrift":
        lines.append(ScoreLine("blue", FULL, "walked_off", hostage.id))
    elif all(figure.place in ("dead", "left") for figure in rescuers):
        lines.append(ScoreLine("blue", FULL, "routed"))
    return Verdict(lines)


class Boat(Mechanic):
    """Asks as each turn ends whether the boat sails, which ends the game."""

    deeds = ("boat", "ferry")
    marks = (BOAT,)
    goals = {"rescue": _score_rescue}

    def ask_end_of_turn(self, context: PlayContext, ask: Ask) -> Effect | None:
        if (goal := context.scenario.goal) is None:
            return None
        passenger = context.playing(goal.subject)
        if not passenger.can_act or passenger.side is None:
            return None
        boarding = _ask_boarding(context, ask, passenger, passenger.side)
        if boarding in (Boarding.ASHORE, Boarding.STOPPED):
            return None
        way: Way = "adrift" if boarding is Boarding.ALONE else "boat"

        def sail(referee: Referee) -> None:
            passenger.place, passenger.way = "left", way
            referee.tell(LeftBoard(passenger.tag, way))
            end_play(referee, ENDING)

        return sail

    def ways_off(self, context: PlayContext, figure: Figure) -> tuple[Way, ...]:
        goal = context.scenario.goal
        return ("boat", "adrift") if goal and goal.subject in figure.roles else ()

    def map_needs(self, scenario: Scenario) -> list[Need]:
        return [Need(BOAT.name, 2 if _needs_escort(scenario) else 1)]

    def perils(self, board: Board, figure: Figure) -> dict[str, float]:
        """A passenger who is alone in the boat drifts off."""
        aboard = [figure, *(each for each in board.standing_on(BOAT.name) if each.can_act)]
        is_alone = _boarding_among(board.scenario, figure, aboard) is Boarding.ALONE
        is_adrift = is_alone and self.ways_off(board, figure)
        return dict.fromkeys(BOAT.squares(board), 1) if is_adrift else {}

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        """Once the passenger is free: to sail, to go along, or to keep the boat from sailing."""
        goal = board.scenario.goal
        if not (goal and (passenger := board.playing(goal.subject)).can_act):
            return []
        is_friend = figure.side == passenger.side and figure is not passenger
        if is_friend and not _needs_escort(board.scenario):
            return []
        return [FigureGoal("visit", BOAT.name, tuple(BOAT.squares(board)))]
