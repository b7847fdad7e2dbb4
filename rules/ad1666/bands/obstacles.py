"""What stands in the way of one more character, for the warnings beside a builder's choices."""

from collections import Counter

from content.ad1666.card_schema import Character
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.spec import BandMember
from rules.ad1666.reasons.bands import BandTooFewContacts, BandTooManyOutsiders
from rules.core.refusal import Reason


def obstacles(band: Band, character: Character) -> list[Reason]:
    """The faults that adding a character would bring, less those that further choices can mend."""
    larger = _with(band, [character])
    before = [fault.reason for fault in band.faults()]
    new = (fault.reason for fault in larger.faults() if fault.reason not in before)
    return [reason for reason in new if not _can_be_mended(larger, reason)]


def _with(band: Band, added: list[Character]) -> Band:
    return Band(band.content, band.spec, (*band.roster, *(BandMember(each.id) for each in added)))


def _can_be_mended(band: Band, reason: Reason) -> bool:
    """Whether the pool has those who would bring the majority or the Contacts, and they fit."""
    if not isinstance(reason, BandTooManyOutsiders | BandTooFewContacts):
        return False
    left = Counter(band.spec.pool)
    left.subtract(member.base for member in band.members)
    spare = [band.content.character[key] for key in left.elements()]
    if isinstance(reason, BandTooManyOutsiders):
        helpers = [each for each in spare if band.faction.id in each.arms]
    else:
        payers = (c for c in spare if band.faction.id in c.arms or not c.contacts_cost)
        helpers = sorted(payers, key=lambda each: -each.contacts)
    filled = _with(band, helpers[: _room_in(band)])
    return not any(isinstance(fault.reason, type(reason)) for fault in filled.faults())


def _room_in(band: Band) -> int:
    """How many more characters the band can take."""
    if band.slots is None:
        size = band.faction.max_size
    elif band.slots.or_more:
        size = len(band.spec.pool)
    else:
        size = band.slots.heroes + band.slots.commoners
    return max(size - len(band.members), 0)
