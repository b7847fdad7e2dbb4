"""An activation's actions: two partial ones, or one full one."""

from typing import Literal

from rules.ad1666.fight import conditions
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.board_state import Activation
from rules.ad1666.model.play_state import Figure
from rules.ad1666.reasons.board import BoardTestsFirst
from rules.ad1666.reasons.movement import FullActionNeeded, GuardOnlyMoves, NoActionLeft
from rules.core.asking import Ask
from rules.core.refusal import Reason

Cost = Literal["partial", "full"]
PARTIAL: Cost = "partial"
FULL: Cost = "full"
# The key, in the subject of a test that a move waits for, of where the figure is going.
HEADING = "heading"


def activation_of(board: Board, figure: Figure) -> Activation:
    """The figure's activation, or a fresh one if it is not the active figure."""
    active = board.state.active
    return active if active and active.figure == figure.id else Activation(figure.id, 0)


def size_of(board: Board, cost: Cost) -> int:
    """An action's cost in partial actions. A full one takes the whole activation."""
    return 1 if cost == PARTIAL else board.content.fight_rules.actions


def actions_left(board: Board, figure: Figure) -> int:
    """How many partial actions a figure has left, or will have once it activates."""
    activation, mode = activation_of(board, figure), board.play.archenemy_mode
    if activation.allowance is not None or conditions.is_unconscious(board, figure):
        return 0
    is_distracted = mode is not None and (figure.id, "partial_action") in mode.effects
    is_slowed = is_distracted or conditions.is_stunned(board, figure)
    return max(0, (1 if is_slowed else size_of(board, FULL)) - activation.actions)


def can_afford(board: Board, figure: Figure, cost: Cost) -> bool:
    return actions_left(board, figure) >= size_of(board, cost)


def is_being_tested(board: Board, figure: Figure) -> bool:
    return any(test.stakes[0].figure == figure.id for test in board.state.tests)


def is_under_way(board: Board) -> bool:
    """Whether the active figure's move waits for a test."""
    return any(HEADING in test.subject for test in board.state.tests)


def _why_not(board: Board, figure: Figure) -> Reason:
    name = board.character(figure).name
    if activation_of(board, figure).allowance is not None:
        return GuardOnlyMoves(name=name)
    return FullActionNeeded(name=name) if actions_left(board, figure) else NoActionLeft(name=name)


def require_action(board: Board, ask: Ask, figure: Figure, cost: Cost) -> None:
    """Limit an action to a figure that can pay for it, and whose last one is settled."""
    if not can_afford(board, figure, cost):
        board.limit(ask, False, _why_not(board, figure))
    board.limit(ask, not is_being_tested(board, figure), BoardTestsFirst())


def require_free_action(board: Board, ask: Ask, figure: Figure, cost: Cost) -> None:
    """Limit an action to a figure that can pay for it, and is not in a melee, prone or stunned."""
    conditions.require_free(board, ask, figure)
    require_action(board, ask, figure, cost)


def spend(referee: BoardReferee, cost: Cost) -> None:
    """Make the active figure pay for an action. What was left of its move is lost."""
    if active := referee.state.active:
        active.actions += size_of(referee, cost)
        active.spare_points = 0
