"""The words for each refusal in Imperium."""

from typing import assert_never

from content.translations import N_
from render.wording import Wording, wording_of
from rules.imperium import reasons


@wording_of.register
def _(reason: reasons.ImperiumReason) -> Wording:
    match reason:
        case reasons.BadOpponent():
            return N_("Choose a living opponent to attack.")
        case reasons.BadSquare():
            return N_("{card} cannot stand there. Choose one of the squares offered.")
        case reasons.NoSuchTableSize():
            return N_(
                "No such table: a duel seats 2, a free-for-all 2 to 6, and co-op 4 or 6. "
                "At least one seat is yours, and not a computer's."
            )
        case reasons.BadTargets():
            return N_("Choose from what is offered, {count} in all.")
        case reasons.DecideFirst():
            return N_("Finish the decision in hand first.")
        case reasons.HandAlreadyDrawn():
            return N_("You have already drawn this hand.")
        case reasons.NoBuysLeft():
            return N_("You have no buy left this turn.")
        case reasons.NoEffectsLeft():
            return N_("You cannot play another effect this turn.")
        case reasons.NoSummonsLeft():
            return N_("You have no summon left this turn.")
        case reasons.NotInHand():
            return N_("That card ({card}) is not in your hand.")
        case reasons.SoldOut():
            return N_("That card ({card}) is sold out. Choose another.")
        case reasons.TooExpensive():
            return N_("{card} costs {cost}, and you have {money}. Choose a cheaper card.")
        case _:
            assert_never(reason)
