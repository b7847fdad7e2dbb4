"""The words for each refusal in Archenemy mode."""

from typing import assert_never

from content.translations import N_
from render.wording import Wording, wording_of
from rules.ad1666.reasons import archenemy as reasons


@wording_of.register
def _(reason: reasons.ArchenemyReason) -> Wording:
    match reason:
        case reasons.ArchenemyComplicationFirst():
            return N_("This turn's complication is not settled yet.")
        case reasons.ArchenemyTargetExempt():
            return N_("{name} cannot be the target.")
        case reasons.ArchenemyTestNotYours():
            return N_("That test is for the target's own player to report.")
        case reasons.ArchenemyTeamTooLarge():
            return N_("This scenario ({name}) is for a Team of at most {most}.")
        case reasons.ArchenemyTargetRepeated():
            return N_("{name} was the last target, and cannot be named twice running.")
        case reasons.SummonsDiscardFirst():
            return N_("Discard down to {limit} event cards first.")
        case reasons.SummonsMixedLanguages():
            return N_(
                "These suits mix two languages, so I cannot tell which “{typed}” is. Write it out."
            )
        case reasons.SummonsOnlyThug():
            return N_("A pair summons only a Thug.")
        case reasons.SummonsTooExpensive():
            return N_("{name} costs more than the {limit} gold that this combination buys.")
        case reasons.SummonsTooManyCards():
            return N_("That is more than {limit} cards, which no hand can hold.")
        case reasons.SummonsCardRepeated():
            return N_("The deck has only one of this card: “{typed}”.")
        case reasons.SummonsCardUnreadable():
            return N_(
                "I cannot read “{typed}” as an event card. Give a rank from 9 to ace and a suit, "
                "as in J♥, Js or 10 of clubs."
            )
        case _:
            assert_never(reason)
