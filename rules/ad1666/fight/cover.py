"""Cover from a shot, and the higher ground in a fight."""

from rules.ad1666.model.board import Board
from rules.ad1666.model.play_state import Figure


def has_cover(board: Board, start: str, end: str, shooter: Figure | None = None) -> bool:
    """Whether a low obstacle or a figure shields one square from another.

    The `shooter` is not in its own way, wherever it stands now.
    """
    taken = {at for key, at in board.state.at.items() if shooter is None or key != shooter.id}
    line = board.ground.line(start, end)
    return board.ground.shields(start, end) or not taken.isdisjoint(line[1:-1])


def cover_between(board: Board, one: Figure, other: Figure) -> bool:
    """Whether `other` has cover from a shot by `one`."""
    return has_cover(board, board.square_of(one), board.square_of(other), one)


def height_over(board: Board, one: Figure, other: Figure) -> int:
    """1 if `one` stands higher than `other`, -1 if lower, and otherwise 0."""
    above = board.ground.level(board.square_of(one)) - board.ground.level(board.square_of(other))
    return max(-1, min(above, 1))


def is_in_shallows(board: Board, figure: Figure) -> bool:
    return board.ground.terrain[board.square_of(figure)] == "shallows"
