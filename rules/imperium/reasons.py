"""The reasons for a refusal in Imperium."""

from content.schema import Name
from rules.core.refusal import Reason


class BadOpponent(Reason, code="imperium.bad_opponent"): ...


class BadSquare(Reason, code="imperium.bad_square"):
    card: Name


class NoSuchTableSize(Reason, code="imperium.bad_table"): ...


class BadTargets(Reason, code="imperium.bad_targets"):
    count: int


class DecideFirst(Reason, code="imperium.decide_first"): ...


class HandAlreadyDrawn(Reason, code="imperium.hand_open"): ...


class NoBuysLeft(Reason, code="imperium.no_buys"): ...


class NoEffectsLeft(Reason, code="imperium.no_effects"): ...


class NoSummonsLeft(Reason, code="imperium.no_summons"): ...


class NotInHand(Reason, code="imperium.not_in_hand"):
    card: Name


class SoldOut(Reason, code="imperium.sold_out"):
    card: Name


class TooExpensive(Reason, code="imperium.too_dear"):
    card: Name
    cost: int
    money: int


ImperiumReason = (
    BadOpponent | BadSquare | BadTargets | DecideFirst | HandAlreadyDrawn | NoBuysLeft
    | NoEffectsLeft | NoSuchTableSize | NoSummonsLeft | NotInHand | SoldOut | TooExpensive
)  # fmt: skip
