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
        case Why.BY_CHANCE:
            return tr("One choice is as good as another.")
        case Why.ONLY_MOVE:
            return tr("There is nothing else to do.")
