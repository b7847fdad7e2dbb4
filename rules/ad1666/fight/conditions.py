"""What may hinder a figure: a melee, lying prone, being stunned or being unconscious.

The states are kept among a figure's counters, where players who decide can also set them.
"""

from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.movement_events import Condition, ConditionBegan, ConditionEnded
from rules.ad1666.model.play_state import Figure
from rules.ad1666.reasons.movement import FigureEngaged, FigureProne, FigureStunned
from rules.core.asking import Ask
from rules.core.refusal import Reason

PRONE: Condition = "prone"
STUNNED: Condition = "stunned"
UNCONSCIOUS: Condition = "unconscious"
# The rest of this turn, and all of the next.
_TURN_ENDS_UNCONSCIOUS = 2


def count(board: Board, figure: Figure, counter: str) -> int:
    counters = board.state.counters.get(figure.id)
    return counters.get(counter, 0) if counters else 0


def set_count(referee: BoardReferee, figure: Figure, counter: str, number: int) -> None:
    counters = referee.state.counters.get(figure.id, {}) | {counter: number}
    referee.state.counters[figure.id] = {name: each for name, each in counters.items() if each}


def is_unconscious(board: Board, figure: Figure) -> bool:
    return count(board, figure, UNCONSCIOUS) > 0


def is_prone(board: Board, figure: Figure) -> bool:
    return count(board, figure, PRONE) > 0 or is_unconscious(board, figure)


def is_stunned(board: Board, figure: Figure) -> bool:
    return count(board, figure, STUNNED) > 0


def takes_part(board: Board, figure: Figure) -> bool:
    """Whether a figure can be in a melee. An Inconspicuous one passes for a bystander."""
    is_there = figure.can_act and figure.id in board.state.at
    return is_there and not figure.marker and not is_unconscious(board, figure)


def has_zone_of_control(board: Board, figure: Figure) -> bool:
    return takes_part(board, figure) and not (is_prone(board, figure) or is_stunned(board, figure))


def opponents(board: Board, figure: Figure) -> list[Figure]:
    """The enemies that a figure is in a melee with."""
    if not takes_part(board, figure):
        return []
    return [
        f for f in board.beside(figure) if board.are_enemies(figure, f) and takes_part(board, f)
    ]


def is_engaged(board: Board, figure: Figure) -> bool:
    return bool(opponents(board, figure))


def hindrance(board: Board, figure: Figure, *, even_stunned: bool = False) -> Reason | None:
    """Why a figure is not free to act, if it is not. A few things can be done `even_stunned`."""
    name = board.character(figure).name
    if is_prone(board, figure):
        return FigureProne(name=name)
    if is_stunned(board, figure) and not even_stunned:
        return FigureStunned(name=name)
    # A photo does not show the walls between two figures.
    is_held = not board.ground.is_photo and is_engaged(board, figure)
    return FigureEngaged(name=name) if is_held else None


def require_free(board: Board, ask: Ask, figure: Figure, *, even_stunned: bool = False) -> None:
    """Limit an action to a figure that is not in a melee, prone or stunned."""
    if why := hindrance(board, figure, even_stunned=even_stunned):
        board.limit(ask, False, why)


def _begin(referee: BoardReferee, figure: Figure, condition: Condition, number: int = 1) -> None:
    if not count(referee, figure, condition):
        referee.tell(ConditionBegan(figure.tag, condition=condition))
    set_count(referee, figure, condition, number)


def end(referee: BoardReferee, figure: Figure, condition: Condition) -> None:
    if count(referee, figure, condition):
        set_count(referee, figure, condition, 0)
        referee.tell(ConditionEnded(figure.tag, condition=condition))


def knock_down(referee: BoardReferee, figure: Figure) -> None:
    """Lay a figure prone, until it spends an action to get up."""
    _begin(referee, figure, PRONE)


def stun(referee: BoardReferee, figure: Figure) -> None:
    """Stun a figure, until the end of its next activation. One that is stunned twice passes out."""
    if is_stunned(referee, figure):
        set_count(referee, figure, STUNNED, 0)
        knock_out(referee, figure)
    else:
        _begin(referee, figure, STUNNED)


def knock_out(referee: BoardReferee, figure: Figure) -> None:
    """Leave a figure unconscious until the end of the next turn. It comes round prone."""
    _begin(referee, figure, UNCONSCIOUS, _TURN_ENDS_UNCONSCIOUS)
    set_count(referee, figure, PRONE, 1)


def end_turn(referee: BoardReferee) -> None:
    """Bring the unconscious a turn nearer to coming round."""
    for figure in referee.placed:
        if (left := count(referee, figure, UNCONSCIOUS)) > 1:
            set_count(referee, figure, UNCONSCIOUS, left - 1)
        else:
            end(referee, figure, UNCONSCIOUS)
