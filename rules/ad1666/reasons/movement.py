"""The reasons why a figure cannot act, or cannot get to a square."""

from content.schema import Name
from rules.core.refusal import Reason


class FigureEngaged(Reason, code="movement.engaged"):
    name: Name


class FigureProne(Reason, code="movement.prone"):
    name: Name


class FigureStunned(Reason, code="movement.stunned"):
    name: Name


class FigureUnconscious(Reason, code="movement.unconscious"):
    name: Name


class NoActionLeft(Reason, code="movement.no_action"):
    name: Name


class FullActionNeeded(Reason, code="movement.full_action"):
    name: Name


class GuardOnlyMoves(Reason, code="movement.guard"):
    name: Name


class SquareTooFar(Reason, code="movement.too_far"):
    name: Name
    square: str
    points: int
    left: int


class SquareCutOff(Reason, code="movement.cut_off"):
    name: Name
    square: str
    left: int


class WayHindered(Reason, code="movement.hindered"):
    name: Name
    square: str
    nearest: str


class KeeperGoesStraight(Reason, code="movement.keeper"):
    name: Name
    square: str
    left: int


class CannotPickLocks(Reason, code="movement.no_lockpicking"):
    name: Name


class ThiefIsKnown(Reason, code="movement.thief_known"):
    name: Name


MovementReason = (
    FigureEngaged | FigureProne | FigureStunned | FigureUnconscious | FullActionNeeded
    | GuardOnlyMoves | KeeperGoesStraight | NoActionLeft | SquareCutOff | SquareTooFar | WayHindered
    | CannotPickLocks | ThiefIsKnown
)  # fmt: skip
