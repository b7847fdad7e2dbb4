"""What a figure has to do for the scenario, from the scenario's data and one seat's view."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from content.ad1666.scenario_schema import GoalRule, Objective, Side, Way
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.mechanics.base import goal_beside
from rules.ad1666.model.board import Board
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.ground import Ground
from rules.ad1666.model.play_state import SIDES, Figure, Item
from rules.ad1666.play import reports

# The sides that score by carrying the scenario's items off the board.
_CARRIERS: dict[GoalRule, tuple[Side, ...]] = {
    "prize": SIDES,
    "relic": SIDES,
    "ambush": ("red",),
    "burglary": ("red",),
    "chase": ("blue",),
    "contract": ("blue",),
}
# The goals that are about one figure, and whether it scores by walking off the board.
_WALKS_OFF: dict[GoalRule, bool] = {
    "escort": True,
    "recruit": True,
    "rescue": False,
    "kidnapping": False,
}
# Best first. Leaving by any `other` edge scores for nobody but a captive's keeper.
_WAYS_OUT: tuple[Way, ...] = ("doors", "marked", "edge")


def _objective(board: Board) -> Objective | None:
    """This seat's own secret objective."""
    index = board.known.objective
    return board.scenario.objectives[index] if index is not None and board.side == "red" else None


@lru_cache(maxsize=128)
def _squares_of_way(ground: Ground, way: Way) -> tuple[str, ...]:
    if way in ("doors", "marked"):
        return ground.marked("doors" if way == "doors" else "exit")
    return tuple(filter(ground.is_on_rim, ground.standing_room))


def _carries_off(board: Board, figure: Figure, item: Item) -> bool:
    goal, objective = board.scenario.goal, _objective(board)
    if objective:
        is_wanted = objective.rule == "carry_off" and objective.subject == item.kind
        return is_wanted or (objective.rule == "smuggle" and _serves(board, item) != item.kind)
    return goal is not None and figure.side in _CARRIERS.get(goal.rule, ())


def _serves(board: Board, item: Item) -> str:
    """What a secret objective calls an item: its kind, or the role of whoever smuggles it."""
    smugglers = (each.subject for each in board.scenario.objectives if each.rule == "smuggle")
    parts = board.scenario.parts
    holding = (role for role in smugglers if role in parts and parts[role].holds == item.kind)
    return next(holding, item.kind)


def exit_by(board: Board, ways: Sequence[Way]) -> list[FigureGoal]:
    """The goal of leaving the board by the first of these ways, if there is one."""
    return [FigureGoal("exit", way, _squares_of_way(board.ground, way)) for way in ways[:1]]


def wants_captive(board: Board, figure: Figure) -> bool:
    """Whether a captive would score for a figure's side, as far as this seat knows."""
    objective = _objective(board)
    return figure.side == "red" and (objective is None or objective.rule == "kidnap")


def _exits(board: Board, figure: Figure) -> Iterator[FigureGoal]:
    goal, is_keeper = board.scenario.goal, figure.side == "red" and board.captives_of(figure)
    is_runner = goal and (
        (goal.rule == "chase" and figure.side == "blue")
        or (_WALKS_OFF.get(goal.rule) and goal.subject in figure.roles)
    )
    is_carrier = any(_carries_off(board, figure, item) for item in board.held_by(figure))
    if is_runner or is_keeper or is_carrier:
        allowed = reports.ways_for(board, figure)
        ways: tuple[Way, ...] = (*_WAYS_OUT, "other") if is_keeper else _WAYS_OUT
        yield from exit_by(board, [each for each in ways if each in allowed])


def _about(board: Board, figure: Figure, other: Figure, serves: str) -> Iterator[FigureGoal]:
    """To keep by a figure that matters if it is a friend, and to stop it if it is an enemy."""
    takes_sides = other.side or board.are_enemies(replace(figure, marker=None), other)
    if other is not figure and takes_sides and other.can_act and other.id in board.state.at:
        yield goal_beside(
            board, "escort" if other.side == figure.side else "stop", other, "", serves
        )


def _items(board: Board, figure: Figure) -> Iterator[FigureGoal]:
    goal = board.scenario.goal
    # What a burglar is after is safe where it lies.
    leaves_them = goal and goal.rule == "burglary" and figure.side == "blue"
    for item in board.play.items:
        if (square := board.state.lying.get(item.id)) and not leaves_them:
            yield FigureGoal("take", item.id, (square,), serves=_serves(board, item))
        elif item.place == "held" and item.holder:
            holder = board.figure[item.holder]
            is_thief = figure.marker and board.character(figure).pickpocket
            if is_thief and holder.side != figure.side and holder.id in board.state.at:
                yield goal_beside(board, "deed", holder, "steal", _serves(board, item))
            yield from _about(board, figure, holder, _serves(board, item))


def _figures(board: Board, figure: Figure) -> Iterator[FigureGoal]:
    goal, objectives = board.scenario.goal, board.scenario.objectives
    roles = [each.subject for each in objectives if each.rule in ("assassinate", "keep")]
    roles += [goal.subject] if goal and goal.rule in _WALKS_OFF else []
    is_pursuer = goal and goal.rule == "chase" and figure.side == "red"
    for other in board.placed:
        role = next((each for each in roles if each in other.roles), "")
        if role or (is_pursuer and other.side == "blue"):
            yield from _about(board, figure, other, role)


def is_feint(board: Board, goal: FigureGoal) -> bool:
    """Whether a goal serves only a secret objective that this seat has not drawn."""
    objective = _objective(board)
    return bool(objective and goal.serves not in ("", objective.rule, objective.subject))


def goals(board: Board, figure: Figure) -> list[FigureGoal]:
    """A figure's goals, the most pressing first. A photo has no marks, and so no goals."""
    if board.ground.is_photo or figure.side is None:
        return []
    mechanics = all_mechanics.used_in(board.scenario)
    found = [
        *_exits(board, figure),
        *(goal for each in mechanics for goal in each.goals_for(board, figure)),
        *_items(board, figure),
        *_figures(board, figure),
    ]
    found.sort(key=lambda goal: (is_feint(board, goal), goal.kind == "escort"))
    distinct: dict[str, FigureGoal] = {}
    for goal in (each for each in found if each.squares):
        distinct.setdefault(goal.key, goal)
    return list(distinct.values())
