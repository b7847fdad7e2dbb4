"""Standing orders that are intentions: a figure follows its own, turn after turn, until done."""

from collections.abc import Iterator

from rules.ad1666.board import attack_intentions, goals, intentions
from rules.ad1666.fight import conditions, shooting
from rules.ad1666.model.board import GUARD, Board
from rules.ad1666.model.board_state import Obstacle
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.intention import Intention
from rules.ad1666.model.play_state import Figure

# An order is named as a move is, and these names are stored.
PREFIX = "order_"
SHOOT, CHARGE, FOR_ITEM = f"{PREFIX}shoot", f"{PREFIX}charge", f"{PREFIX}take."
_MOST_GOALS = 6


def orderable(board: Board) -> list[Figure]:
    """This seat's figures that can be given orders. A card moves a guard in Peace."""
    return [
        figure
        for figure in board.placed
        if figure.side and figure.can_act and board.controller(figure) == board.seat
        if not (board.play.in_peace and GUARD in figure.roles)
    ]


def goal_orders(board: Board, figure: Figure) -> dict[str, FigureGoal]:
    """A figure's goals by the orders for them.

    To go for an item is one order, whether it lies on the ground or an enemy has it.
    """
    found: dict[str, FigureGoal] = {}
    for goal in goals.goals(board, figure):
        held = board.held_by(board.figure[goal.subject]) if goal.kind == "stop" else []
        found.setdefault(FOR_ITEM + held[0].id if held else PREFIX + goal.key, goal)
    return found


def _open_to(board: Board, figure: Figure) -> Iterator[str]:
    yield from goal_orders(board, figure)
    if shooting.guns_of(board, figure):
        yield SHOOT
    yield CHARGE


def on_offer(board: Board) -> dict[str, list[Figure]]:
    """Each order that this seat can give, with the figures that could follow it."""
    found: dict[str, list[Figure]] = {}
    for figure in [] if board.ground.is_photo else orderable(board):
        for order in _open_to(board, figure):
            found.setdefault(order, []).append(figure)
    for_goals = [each for each in found if each not in (SHOOT, CHARGE)][:_MOST_GOALS]
    return {order: found[order] for order in (*for_goals, SHOOT, CHARGE) if order in found}


def _for_goal(board: Board, figure: Figure, goal: FigureGoal) -> Intention | Obstacle:
    opponents = [each.id for each in conditions.opponents(board, figure)]
    if opponents and not (goal.kind == "stop" and goal.subject in opponents):
        return "engaged"
    if not opponents and (found := intentions.pursuing(board, figure, goal)):
        return found
    is_there = board.square_of(figure) in goal.squares and goal.kind in ("stop", "escort", "visit")
    return _standing(board, figure) if is_there else "blocked"


def _standing(board: Board, figure: Figure) -> Intention:
    """Staying where it is, on its feet."""
    getting_up = intentions.getting_up(board, figure)
    return getting_up or intentions.holding(board, figure)


def next_step(board: Board, figure: Figure, order: str) -> Intention | Obstacle:
    """What an order has a figure do in this activation, or why the order stops."""
    is_engaged = conditions.is_engaged(board, figure)
    if order == SHOOT:
        if is_engaged:
            return "engaged"
        shots = attack_intentions.shots(board, figure, may_move=False)
        best = max(shots, key=lambda each: each.appeal, default=None)
        return best or attack_intentions.reloading(board, figure) or _standing(board, figure)
    if order == CHARGE:
        enemies = intentions.nearest_enemies(board, figure)
        if is_engaged or not enemies:
            return _standing(board, figure) if is_engaged else "done"
        closing = (intentions.closing_on(board, figure, each, 0) for each in enemies)
        return next(filter(None, closing), None) or "blocked"
    goal = goal_orders(board, figure).get(order)
    return _for_goal(board, figure, goal) if goal else "done"
