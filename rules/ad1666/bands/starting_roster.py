"""What a builder opens with."""

from collections import Counter

from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.enlisting import enlisted
from rules.ad1666.bands.spec import BandMember, BandSpec, Roster


def missing_members(band: Band) -> Roster:
    """Those whom the faction must field, and who are in the pool but not yet in the band."""
    required = Counter(band.required) & Counter(band.spec.pool)
    missing = required - Counter(member.base for member in band.members)
    return tuple(map(BandMember, missing.elements()))


def starting_roster(content: Ad1666Content, spec: BandSpec) -> Roster:
    """The roster before anything is chosen: the obligatory characters, and the scenario's."""
    added = (BandMember(key, free=True) for key in spec.joins)
    return enlisted(content, spec, (*missing_members(Band(content, spec, ())), *added))
