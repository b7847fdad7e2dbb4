"""Finding the figure or the square that somebody typed, and the labels on the figures' tokens."""

from collections.abc import Mapping
from itertools import chain, product
from string import ascii_lowercase

from content.ad1666.scenario_schema import Side
from content.ad1666.squares import read_square
from content.folding import fold
from content.schema import ContentEntry, Name
from rules.ad1666.model.board import Board
from rules.ad1666.model.play_state import Figure
from rules.ad1666.reasons.board import BoardNobodyThere, BoardSquareUnreadable, BoardStillDeploying
from rules.core import names
from rules.core.reasons import NameAmbiguous
from rules.core.refusal import Refusal


def _entry(board: Board, figure: Figure) -> ContentEntry:
    spellings = board.character(figure).name.model_dump()
    before = f"{figure.name} " if figure.name else ""
    after = f" {figure.number}" if figure.number else ""
    return ContentEntry(
        id=figure.id, name=Name(**{k: f"{before}{v}{after}" for k, v in spellings.items()})
    )


def token_labels(board: Board, called: Mapping[str, str]) -> dict[str, str]:
    """Each figure's label, from what it is `called`: two letters, and its number if it has one.

    A square has one letter, so no label reads as a square.
    """
    stems: dict[tuple[Side | None, str], str] = {}
    labels: dict[str, str] = {}
    for figure in board.play.figures:
        letters = "".join(filter(str.isalpha, called[figure.id])).lower()
        pairs = chain(
            (letters[0] + each for each in letters[1:] + ascii_lowercase if letters),
            map("".join, product(ascii_lowercase, repeat=2)),
        )
        # Namesakes share their letters, and their numbers tell them apart.
        kin = (figure.side, figure.character) if figure.number else (None, figure.id)
        stem = stems.setdefault(kin, next(each for each in pairs if each not in stems.values()))
        labels[figure.id] = f"{stem.capitalize()}{figure.number or ''}"
    return labels


def _labelled(board: Board, typed: str) -> list[ContentEntry]:
    """The figures whose token has this label, in any language."""
    every, wanted = [_entry(board, each) for each in board.play.figures], fold(typed).split()
    keys = {
        key
        for language in Name.model_fields
        for key, label in token_labels(
            board, {each.id: getattr(each.name, language) for each in every}
        ).items()
        if fold(label) == "".join(wanted)
    }
    return [each for each in every if each.id in keys and each.id in board.state.at]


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
    """Find a figure by a suggestion's `#id`, by its square, its token's label or its name."""
    if not board.placed:
        raise Refusal(BoardStillDeploying())
    if typed.startswith("#") and typed[1:] in board.state.at:
        return board.figure[typed[1:]]
    if at := read_square(typed):
        for figure in board.placed:
            if board.square_of(figure) == at:
                return figure
        raise Refusal(BoardNobodyThere(square=at))
    if labelled := _labelled(board, typed):
        if labelled[1:]:
            raise Refusal(NameAmbiguous(typed=typed, names=[each.name for each in labelled]))
        return board.figure[labelled[0].id]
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
