"""The words for each refusal about a round."""

from typing import assert_never

from content.translations import N_
from render.wording import Wording, wording_of
from rules.league import reasons


@wording_of.register
def _(reason: reasons.RoundReason) -> Wording:
    match reason:
        case reasons.RoundOwnBye():
            return N_("You cannot swap the bye to yourself. Another organiser can.")
        case reasons.RoundTooManySwaps():
            return N_("A round can have {most} swaps at most.")
        case _:
            assert_never(reason)
