"""The reasons for a refusal about a round, in a league or a tournament."""

from rules.core.refusal import Reason


class RoundOwnBye(Reason, code="round.own_bye"): ...


class RoundTooManySwaps(Reason, code="round.swaps"):
    most: int


RoundReason = RoundOwnBye | RoundTooManySwaps
