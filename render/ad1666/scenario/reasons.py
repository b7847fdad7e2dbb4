"""The words for each refusal in a scenario, or at the event deck."""

from typing import assert_never

from content.translations import N_
from render.wording import Wording, wording_of
from rules.ad1666.reasons import scenario as reasons


@wording_of.register
def _(reason: reasons.ScenarioReason) -> Wording:
    match reason:
        case reasons.EventDeckEmpty():
            return N_("All 24 event cards have been drawn. Use `/event shuffle` to put them back.")
        case reasons.EventDeckMovedOn():
            return N_(
                "The deck has been used since that card, so nothing was drawn. "
                "Use the newest button, or `/event draw`."
            )
        case reasons.EventNoSuchCard():
            return N_(
                "“{typed}” is not an event card. Type a numeral from I to XXIV, or a number from "
                "1 to 24."
            )
        case reasons.EventShuffledForYou():
            return N_("This game's deck is reshuffled for you at the end of each turn.")
        case reasons.EventWhichGame():
            return N_("You have several games here. Draw from the panel of the one you mean.")
        case reasons.ScenarioArrivalsFirst():
            return N_("Reinforcements are due. Bring them in, or report no free square.")
        case reasons.ScenarioCaptiveCannotAct():
            return N_("{name} is a captive, and cannot act until freed.")
        case reasons.ScenarioNotInconspicuous():
            return N_("{name} is not Inconspicuous here.")
        case reasons.ScenarioFigureDead():
            return N_("{name} is dead, and takes no further part.")
        case reasons.ScenarioEnded():
            return N_("The game has reached its end. Count the score, or undo the last report.")
        case reasons.ScenarioFaithfulSparesTheDead():
            return N_("{name} has Faith, and will not disturb the dead.")
        case reasons.ScenarioGoodSparesTheDead():
            return N_("{name} is good, and will not disturb the dead.")
        case reasons.ScenarioLawfulSparesTheDead():
            return N_("{name} is lawful, and will not disturb the dead.")
        case reasons.ScenarioNeedsHero():
            return N_("{name} is a commoner, and this takes a hero.")
        case reasons.ScenarioNoItem():
            return N_("That item is not on the board for anybody to take.")
        case reasons.ScenarioExitNotAllowed():
            return N_("This scenario does not let that figure leave that way.")
        case reasons.ScenarioNotBegun():
            return N_("The first turn has not begun. Finish the set-up first.")
        case reasons.ScenarioNothingHidden():
            return N_("There is nothing left to search for.")
        case reasons.ScenarioOffBoard():
            return N_("{name} is not on the board.")
        case reasons.ScenarioUsesRealCards():
            return N_("This game uses your real event cards, so draw from your own deck.")
        case reasons.ScenarioWrongSide():
            return N_("{name} is not on a side that can do this.")
        case reasons.RematchNotForTutorial():
            return N_("To take the lesson again, begin it from `/play`.")
        case _:
            assert_never(reason)
