"""Finding the figure or the square that somebody typed."""

from content.ad1666.squares import read_square
from content.schema import ContentEntry, Name
from rules.ad1666.model.board import Board
from rules.ad1666.model.play_state import Figure
from rules.ad1666.reasons.board import BoardNobodyThere, BoardSquareUnreadable, BoardStillDeploying
from rules.core import names
from rules.core.refusal import Refusal


def _entry(board: Board, figure: Figure) -> ContentEntry:
    spellings = board.character(figure).name.model_dump()
    before = f"{figure.name} " if figure.name else ""
    after = f" {figure.number}" if figure.number else ""
    return ContentEntry(
        id=figure.id, name=Name(**{k: f"{before}{v}{after}" for k, v in spellings.items()})
    )


def entries(board: Board) -> list[ContentEntry]:
    """The figures to suggest: the active one first, then the reader's own that have yet to
    activate.
    """
    state = board.state
    ordered = sorted(
        board.placed,
        key=lambda f: (f is not board.active, f.side != board.side, f.id in state.activated),
    )
    return [_entry(board, figure) for figure in ordered]


def square(typed: str) -> str:
    if (read := read_square(typed)) is None:
        raise Refusal(BoardSquareUnreadable(typed=typed))
    return read


def find(board: Board, typed: str, *, own_first: bool = False) -> Figure:
    """Find a figure by a suggestion's `#id`, by the square that it stands on, or by its name."""
    if not board.placed:
        raise Refusal(BoardStillDeploying())
    if typed.startswith("#") and typed[1:] in board.state.at:
        return board.figure[typed[1:]]
    if at := read_square(typed):
        for figure in board.placed:
            if board.square_of(figure) == at:
                return figure
        raise Refusal(BoardNobodyThere(square=at))
    own = (_entry(board, each) for each in board.placed if own_first and each.side == board.side)
    named = names.matches(typed, own)
    # Of namesakes, the one that can move is meant.
    active = [each for each in named if board.active and each.id == board.active.id]
    fresh = [each for each in named if each.id not in board.state.activated]
    return board.figure[names.find(typed, active or fresh or named or entries(board)).id]


def place(board: Board, typed: str) -> str:
    """A square on the board, or the one that a figure stands on."""
    at = read_square(typed) or board.square_of(find(board, typed))
    if at not in board.ground.terrain:
        raise Refusal(board.why_not_square(at))
    return at
