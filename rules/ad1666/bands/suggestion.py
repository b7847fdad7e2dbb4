"""Completing a band legally, keeping as many of the player's own choices as will fit."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rules.ad1666.bands.band import Band, may_search
from rules.ad1666.bands.equipment import carrying_fault
from rules.ad1666.bands.spec import BandMember, Roster
from rules.ad1666.reasons.bands import BandEmpty
from rules.core.refusal import Reason


def _candidates(band: Band) -> list[BandMember]:
    """Those to try, in order: the player's choices, a searcher, then the most expensive."""
    character = band.content.character
    spare = Counter(band.spec.pool) - Counter(each.base for each in band.members)
    keys = sorted(spare.elements(), key=lambda key: -character[key].cost)
    if band.spec.own_heroes or band.spec.allies or band.spec.faction_slots_to_come:
        # A mini-band's outsiders would use up its teammates' share.
        keys.sort(key=lambda key: band.faction.id not in character[key].arms)
    if band.lacks_searcher:
        searchers = [key for key in keys if may_search(character[key])]
        keys.sort(key=lambda key: key not in searchers[:1])
    return [*(replace(member, kit=()) for member in band.chosen), *map(BandMember, keys)]


def purchases(band: Band) -> Iterator[Band]:
    """The band with one more card, in each legal way: expensive cards and bearers first."""
    content, roster, equipment = band.content, band.roster, band.equipment
    bearers = sorted(
        (index for index, member in enumerate(roster) if not member.free),
        key=lambda index: (len(roster[index].kit), -equipment.characters[index].cost),
    )
    for card in sorted(content.equipment.values(), key=lambda each: -each.cost):
        if equipment.spent + card.cost > equipment.kreuzers:
            continue
        for index in bearers if equipment.cards.count(card) < equipment.supply(card) else ():
            member = roster[index]
            is_useless = card.id in member.kit and card.lasts == "always"
            if not is_useless and not carrying_fault(equipment.characters[index], member.kit, card):
                equipped = replace(member, kit=(*member.kit, card.id))
                yield Band(content, band.spec, (*roster[:index], equipped, *roster[index + 1 :]))


def _equipped(band: Band) -> Band:
    """The band with its kreuzers spent. A mini-band leaves its teammates their share."""
    spec, equipment = band.spec, band.equipment
    left = equipment.kreuzers - Band(band.content, spec, ()).equipment.spent
    most = equipment.kreuzers - left + left // (1 + spec.teammates_to_come)
    while better := next((each for each in purchases(band) if each.equipment.spent <= most), None):
        band = better
    return band


def wastes_kreuzers(band: Band) -> bool:
    """Whether an Act's first band leaves kreuzers that could still buy something."""
    carry_over, spent = band.spec.carry_over, band.equipment.spent
    is_first = carry_over is not None and carry_over.stock is None
    return is_first and any(other.equipment.spent > spent for other in purchases(band))


def _promoted_copy(band: Band, members: list[BandMember], key: str) -> BandMember | None:
    """A member who can give up a promotion to be the required character `key`.

    None can in a campaign, where a promotion is permanent and a promoted soldier fills that place.
    """
    if band.spec.carry_over:
        return None
    character = band.content.character
    forms = (m for m in members if character[m.character].promotion)
    return next((member for member in forms if character[member.character].base == key), None)


def suggest(band: Band) -> Roster:
    """Complete a band legally, and spend its kreuzers."""
    return _equipped(Band(band.content, band.spec, suggest_members(band))).roster


def suggest_members(band: Band) -> Roster:
    """Complete a band legally, keeping what equipment it can but buying none."""
    free = [replace(member, kit=()) for member in band.roster if member.free]

    def faults(members: list[BandMember]) -> set[type[Reason]]:
        tried = Band(band.content, band.spec, tuple(members))
        return {type(fault.reason) for fault in tried.faults()}

    left, chosen = _candidates(band), []
    for key in band.required:
        if required := next((member for member in left if member.character == key), None):
            left.remove(required)
            chosen.append(required)
        elif promoted := _promoted_copy(band, left, key):
            left.remove(promoted)
            chosen.append(replace(promoted, character=key))
    unavoidable = faults([*chosen, *free]) - {BandEmpty}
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
