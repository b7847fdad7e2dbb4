"""The words for each refusal when a band is built or kept."""

from typing import assert_never

from content.translations import N_
from render.wording import Wording, wording_of
from rules.ad1666.reasons import bands as reasons


@wording_of.register
def _(reason: reasons.BandReason) -> Wording:
    match reason:
        case reasons.BandChaoticNotAllowed():
            return N_("{name} is chaotic, which this faction ({faction}) does not allow."), N_(
                "Leave them out."
            )
        case reasons.BandTooManyCommoners():
            return N_("Commoners: {count} chosen, with slots for {limit} ({names})."), N_(
                "Leave some out."
            )
        case reasons.BandTooFewContacts():
            return N_(
                "Contacts: {needed} needed ({names}), and the rest of the band has {held}."
            ), N_("Add a character with Contacts, or leave out one who needs them.")
        case reasons.BandTooManyCopies():
            return N_("{card}: {count} taken, and a band can have {limit}.")
        case reasons.BandCharacterTooExpensive():
            return N_(
                "The Archenemy may begin with one character costing 8 or 9, and no dearer "
                "({names})."
            )
        case reasons.BandIllegalByHouseValues():
            return N_(
                "By our house values this band is illegal, for the reasons above. Go back and "
                "change it, or, if your real cards allow it, say so."
            )
        case reasons.BandEmpty():
            return N_("The band is empty. Choose at least one character.")
        case reasons.BandEvilNotAllowed():
            return N_("{name} is evil, which this faction ({faction}) does not allow."), N_(
                "Leave them out."
            )
        case reasons.BandOverGoldLimit():
            return N_("The band costs {gold} gold, and the limit is {limit}."), N_(
                "Leave somebody out."
            )
        case reasons.BandGoldLimitOutOfRange():
            return N_("A battle's gold limit is between {least} and {most}.")
        case reasons.BandGoodNotAllowed():
            return N_("{name} is good, which this faction ({faction}) does not allow."), N_(
                "Leave them out."
            )
        case reasons.BandTooManyHeroes():
            return N_("Heroes: {count} chosen, with slots for {limit} ({names})."), N_(
                "Leave some out. A commoner costing 5 or more counts as a hero here."
            )
        case reasons.BandCountMissing():
            return N_("“{typed}” does not say how many. Write it like this: 2x {name}.")
        case reasons.BandEquipmentFull():
            return N_("{name} has two cards of extra equipment already, which is the most.")
        case reasons.BandOverKreuzerLimit():
            return N_("Kreuzers: {spent} spent, and the band has {limit}."), N_(
                "Take some equipment away."
            )
        case reasons.BandLawfulNotAllowed():
            return N_("{name} is lawful, which this faction ({faction}) does not allow."), N_(
                "Leave them out."
            )
        case reasons.BandLeaderMissing():
            return N_("The faction's leader is missing."), N_("Add {name}.")
        case reasons.BandListsNeedBattle():
            return N_(
                "Band lists need a battle, since an adventure's band depends on the side. Choose "
                "a battle, or leave the lists out."
            )
        case reasons.BandLocked():
            return N_("Your band is locked. Unlock it to change it.")
        case reasons.BandEquipmentWithoutCarrier():
            return N_("“{typed}” is equipment. Join it to whoever carries it with a +.")
        case reasons.BandNameMisspelt():
            return N_("I found nothing called “{typed}”. Did you mean: {name}?")
        case reasons.BandNaturalWeapon():
            return N_("{card} cannot be attached to a Natural weapon ({name}).")
        case reasons.BandNoDraft():
            return N_(
                "No game is waiting for your band. Start one with `/scenario new`, or build a band "
                "outside any game with `/band new`."
            )
        case reasons.BandNoSkill():
            return N_("{name} lacks the skill for this weapon ({card}).")
        case reasons.BandNoWeapon():
            return N_("{name} has no weapon that this card fits ({card}).")
        case reasons.BandNotHuman():
            return N_("{name} is not human, and this card is for humans only ({card}).")
        case reasons.BandObligatoryMissing():
            return N_("Obligatory characters are missing."), N_("Add: {names}.")
        case reasons.BandTooManyOutsiders():
            return N_(
                "Mercenaries and Viennese are {count} of {size}, and may be at most half of this "
                "faction's band."
            ), N_("Swap some for your own characters.")
        case reasons.BandFactionHeroMissing():
            return N_("One of your heroes must be of your faction ({faction}).")
        case reasons.BandNotInPool():
            return N_("{name}: {wanted} chosen, and your pool has {held}.")
        case reasons.BandPromotedNotAllowed():
            return N_("Promoted characters ({names}) are only for battles, if both agree.")
        case reasons.BandTooManyPromoted():
            return N_("A band has at most two veterans and one sergeant.")
        case reasons.BandLinesContradict():
            return N_(
                "“{typed}” contradicts an earlier line. Give one faction, scenario, side and gold "
                "limit."
            )
        case reasons.BandTooManySaved():
            return N_("You can keep {limit} bands. Delete one first, from `/band list`.")
        case reasons.BandStrayNumber():
            return N_(
                "I cannot tell what “{typed}” counts. Write it like this: 2x Dragoon, or 45 gold."
            )
        case reasons.BandTooManyCharacters():
            return N_("Characters: {count} chosen, and the limit is {limit}."), N_(
                "Leave some out."
            )
        case reasons.BandUnknown():
            return N_("You have no saved band like that, or more than one. See `/band list`.")
        case reasons.BandTextUnreadable():
            return N_("“{typed}” is no character, equipment, faction or scenario that I know.")
        case _:
            assert_never(reason)
