"""The reasons for a refusal in Imperium."""

from content.schema import Name
from rules.core.refusal import Reason


class BadOpponent(Reason, code="imperium.bad_opponent"): ...


class BadSquare(Reason, code="imperium.bad_square"):
    card: Name


class BadTable(Reason, code="imperium.bad_table"): ...


class BadTargets(Reason, code="imperium.bad_targets"):
    count: int


class DecideFirst(Reason, code="imperium.decide_first"): ...


class HandOpen(Reason, code="imperium.hand_open"): ...


class NoBuys(Reason, code="imperium.no_buys"): ...


class NoEffects(Reason, code="imperium.no_effects"): ...


class NoSummons(Reason, code="imperium.no_summons"): ...


class NotInHand(Reason, code="imperium.not_in_hand"):
    card: Name


class SoldOut(Reason, code="imperium.sold_out"):
    card: Name


class TooDear(Reason, code="imperium.too_dear"):
    card: Name
    cost: int
    money: int


ImperiumReason = (
    BadOpponent | BadSquare | BadTable | BadTargets | DecideFirst | HandOpen | NoBuys | NoEffects
    | NoSummons | NotInHand | SoldOut | TooDear
)  # fmt: skip
