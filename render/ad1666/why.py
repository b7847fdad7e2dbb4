"""The computer's reasons for its moves, in a few words each."""

from content.translations import Translator
from rules.ad1666.players.why import Why


def why_text(tr: Translator, why: Why) -> str:
    match why:
        case Why.STRONGER_BAND:
            return tr("It makes the band strongest for this scenario.")
        case Why.TOO_DEAR:
            return tr("The price is more than the band would gain.")
        case Why.BAND_IS_READY:
            return tr("The band is complete.")
        case Why.FITS_THE_ROLE:
            return tr("It keeps the strongest where they count.")
        case Why.SHAPES_THE_WAY:
            return tr("It suits this side's way across the market.")
        case Why.NEAR_THE_GOAL:
            return tr("That square is nearest the goal.")
        case Why.SAVES_CARDS:
            return tr("The other cards are nearer to a combination.")
        case Why.BEST_MINION:
            return tr("It is the best minion that these cards can summon.")
        case Why.LIKELY_TO_FAIL:
            return tr("A failed test would cost the Team most there.")
        case Why.GET_AWAY:
            return tr("Leaving the board with this figure scores.")
        case Why.BRING_IT_THERE:
            return tr("Getting this figure there meets your goal.")
        case Why.ACT_AS_DECOY:
            return tr("Going along hides which token is true.")
        case Why.HOLD_THE_PLACE:
            return tr("Your goal needs somebody there.")
        case Why.SEARCH:
            return tr("That place is still to be searched.")
        case Why.DO_THE_DEED:
            return tr("It brings your goal nearer.")
        case Why.PICK_IT_UP:
            return tr("That item is worth points.")
        case Why.OPEN_THE_WAY:
            return tr("The way leads through that door.")
        case Why.STOP_THEM:
            return tr("That enemy must be stopped.")
        case Why.CLOSE_IN:
            return tr("It closes in on the enemy.")
        case Why.ESCORT:
            return tr("A friend needs guarding.")
        case Why.KEEP_SAFE:
            return tr("It is safer there.")
        case Why.KEEP_THE_LEAD:
            return tr("You lead, and a fight could only cost you.")
        case Why.GOOD_MELEE:
            return tr("That melee favours you.")
        case Why.FIGHT_ON:
            return tr("Fighting on is better than breaking off.")
        case Why.STAY:
            return tr("No square in reach is better.")
        case Why.GOOD_SHOT:
            return tr("It is the best shot on offer.")
        case Why.FIND_A_SHOT:
            return tr("There is a shot from that square.")
        case Why.RUN_THE_CLOCK:
            return tr("You lead, and the noise brings the watch nearer.")
        case Why.RELOAD:
            return tr("There is time to reload.")
        case Why.GET_UP:
            return tr("A figure fights better on its feet.")
        case Why.LEAD_ASTRAY:
            return tr("It keeps the guard away from your band.")
        case Why.SAVE_CARDS:
            return tr("Your cards are better kept for later.")
        case Why.CHEAPEST_PASS:
            return tr("It passes, at little cost.")
        case Why.WORTH_A_CARD:
            return tr("This test is worth a card from your hand.")
        case Why.HELP_TEAMMATES:
            return tr("Low cards can still turn a teammate's test.")
        case Why.NEAREST_ENTRY:
            return tr("That entry is nearest to the fight.")
        case Why.BEST_PAIRS:
            return tr("These pairs give you the best odds.")
        case Why.TAKE_ALIVE:
            return tr("Your goal needs a captive.")
        case Why.KILL_SCORES:
            return tr("A kill scores, and a captive would not.")
        case Why.STRONGER_HANDS:
            return tr("That is the safer keeper.")
        case Why.OUT_OF_THEIR_REACH:
            return tr("That square suits you, and not the enemy.")
        case Why.BY_CHANCE:
            return tr("One choice is as good as another.")
        case Why.ONLY_MOVE:
            return tr("There is nothing else to do.")
