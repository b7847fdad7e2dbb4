"""The steps of Learn to play, worked out from what the learner has done and from the position."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from content.ad1666.scenario_schema import Side
from rules.ad1666.fight import shooting
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_events import DoorChanged, Walked
from rules.ad1666.model.board_state import MELEE
from rules.ad1666.model.fight_events import CardTestSettled
from rules.ad1666.model.play_state import Figure
from rules.core.events import Event

LEARNER: Side = "red"


class Step(StrEnum):
    """In the order in which they are taught. Snapshots hold the values."""

    MOVE = "move"
    DOOR = "door"
    SHOT = "shot"
    MELEE = "melee"
    LETTER = "letter"
    WATCH = "watch"


def practised_in(events: Iterable[Event]) -> set[Step]:
    """The steps that these events show the learner to have tried."""
    found = set()
    for event in events:
        match event:
            case Walked() if event.figure.side == LEARNER:
                found.add(Step.MOVE)
            case DoorChanged():
                found.add(Step.DOOR)
            case CardTestSettled(purpose="shot") if event.sums[0].side == LEARNER:
                found.add(Step.SHOT)
            case CardTestSettled() if event.purpose == MELEE:
                found.add(Step.MELEE)
    return found


def bearer(board: Board) -> Figure | None:
    """Whoever holds the letter."""
    (letter,) = board.play.items
    return board.figure.get(letter.holder or "")


def _is_to_be_won(board: Board) -> bool:
    """Whether an enemy still has the letter."""
    holder = bearer(board)
    return holder is not None and holder.side != LEARNER


def is_passed_over(board: Board, practised: Collection[Step], step: Step) -> bool:
    """Whether a step that was never tried has become needless or impossible."""
    if step in practised or step not in (Step.SHOT, Step.MELEE):
        return False
    band = (figure for figure in board.placed if figure.side == LEARNER)
    can_shoot = any(shooting.loaded_weapons(board, figure) for figure in band)
    return not _is_to_be_won(board) or (step is Step.SHOT and not can_shoot)


def current(board: Board, practised: Collection[Step]) -> Step:
    """The first step that is still to do. Losing the letter brings its step back."""
    for step in (Step.MOVE, Step.DOOR, Step.SHOT, Step.MELEE):
        if step not in practised and not is_passed_over(board, practised, step):
            return step
    return Step.LETTER if bearer(board) is None or _is_to_be_won(board) else Step.WATCH
