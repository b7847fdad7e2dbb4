"""Completing a band legally, keeping as many of the player's own choices as will fit."""

from collections import Counter
from dataclasses import replace

from rules.ad1666.bands.band import Band, may_search
from rules.ad1666.bands.brief import Member, Roster


def _candidates(band: Band) -> list[Member]:
    """The player's choices first, then somebody who may search, then the dearest."""
    character = band.content.character
    spare = Counter(band.brief.pool) - Counter(each.base for each in band.members)
    keys = sorted(spare.elements(), key=lambda key: -character[key].cost)
    if band.brief.own_heroes or band.brief.allies or band.brief.kin_to_come:
        # A mini-band's outsiders would use up its teammates' share.
        keys.sort(key=lambda key: band.faction.id not in character[key].arms)
    if band.lacks_searcher:
        searchers = [key for key in keys if may_search(character[key])]
        keys.sort(key=lambda key: key not in searchers[:1])
    return [*(replace(member, kit=()) for member in band.chosen), *map(Member, keys)]


def suggest(band: Band) -> Roster:
    free = [replace(member, kit=()) for member in band.roster if member.free]

    def faults(members: list[Member]) -> set[str]:
        tried = Band(band.content, band.brief, tuple(members))
        return {fault.reason.code for fault in tried.faults()}

    left, chosen = _candidates(band), []
    for key in band.required:
        if required := next((member for member in left if member.character == key), None):
            left.remove(required)
            chosen.append(required)
    unavoidable = faults([*chosen, *free]) - {"band.empty"}
    # Twice, since a later choice can bring the Contacts or the majority that an earlier one needs.
    for _ in range(2):
        for member in list(left):
            if faults([*chosen, member, *free]) <= unavoidable:
                left.remove(member)
                chosen.append(member)
    roster = [*chosen, *free]
    for equipped in (member for member in band.roster if member.kit):
        if (bare := replace(equipped, kit=())) in roster:
            tried = roster.copy()
            tried[roster.index(bare)] = equipped
            roster = tried if faults(tried) <= unavoidable else roster
    return tuple(roster)
