"""Whether a faction's leader and obligatory characters make a legal band for a battle."""

from content.ad1666.card_schema import Faction
from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.spec import BOOK_GOLD, BandMember, BandSpec
from rules.ad1666.draft.playable import what_is_lacking
from rules.ad1666.reasons.bands import BandTooFewContacts
from rules.core.refusal import Reason


def battle_faults(content: Ad1666Content, faction: Faction) -> list[Reason]:
    """Why not even its leader and its obligatory characters make a band, at the usual gold."""
    battle = next((each for each in content.scenarios if each.is_battle), None)
    if battle is None:
        return []
    if lack := what_is_lacking(content, faction, battle):
        return [lack]
    core = (faction.leader, *faction.obligatory)
    spec = BandSpec(battle.id, "red", faction.id, core, gold=BOOK_GOLD)
    found = Band(content, spec, tuple(map(BandMember, core))).faults()
    # More characters can bring the Contacts.
    return [each.reason for each in found if not isinstance(each.reason, BandTooFewContacts)]
