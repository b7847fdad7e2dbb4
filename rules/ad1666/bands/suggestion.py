"""Completing a band legally, keeping as many of the player's own choices as will fit."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from content.ad1666.card_schema import Equipment
from rules.ad1666.bands.band import Band, may_search
from rules.ad1666.bands.enlisting import enlisted
from rules.ad1666.bands.equipment import MOST_CARDS, carrying_fault
from rules.ad1666.bands.spec import BandMember, Roster
from rules.ad1666.bands.worth import card_worth, worth
from rules.ad1666.model.characters import takes_hero_slot
from rules.ad1666.reasons.bands import (
    BandEmpty,
    BandFactionHeroMissing,
    BandOverGoldLimit,
    BandTooFewContacts,
    BandTooManyCharacters,
    BandTooManyOutsiders,
)
from rules.core.refusal import Reason

# In a battle, what a figure is worth just for being one more to activate and to support.
_BODY = 0.2
# A later choice can bring the Contacts, the majority or the hero that an earlier one needs.
_CURABLE = {BandFactionHeroMissing, BandTooFewContacts, BandTooManyOutsiders}

# What a card is worth to a character, by their ids.
_Appraiser = Callable[[str, str], float]


def _merit(band: Band, key: str) -> float:
    """A character's worth, and in a battle its worth for each piece of gold."""
    content, spec = band.content, band.spec
    (member,) = enlisted(content, spec, (BandMember(key),))
    soldier = spec.carry_over.soldiers.get(member.soldier) if spec.carry_over else None
    character = content.character[member.character]
    value = worth(content, content.every_scenario[spec.scenario], spec.side, character, soldier)
    return value if band.slots else (value + _BODY) / max(character.cost, 1)


def _is_own_hero(band: Band, key: str) -> bool:
    character = band.content.character[key]
    return band.faction.id in character.arms and takes_hero_slot(character)


def _sparing_own_heroes(band: Band, keys: list[str]) -> list[str]:
    """These characters, less the faction's heroes that later mini-bands cannot do without."""
    spec = band.spec
    size = spec.slots.heroes + spec.slots.commoners if spec.slots else 0
    needed = spec.own_heroes * spec.faction_slots_to_come // max(size, 1)
    own = [key for key in keys if _is_own_hero(band, key)]
    spared = own[max(len(own) - needed, 1) :]
    return list((Counter(keys) - Counter(spared)).elements())


def _candidates(band: Band) -> list[BandMember]:
    """Those to try, in order: the player's choices, a searcher, then the best for the scenario."""
    character = band.content.character
    spare = Counter(band.spec.pool) - Counter(each.base for each in band.members)
    merits = {key: _merit(band, key) for key in spare}
    keys = sorted(spare.elements(), key=lambda key: -merits[key])
    if band.spec.own_heroes or band.spec.allies or band.spec.faction_slots_to_come:
        # A mini-band's outsiders would use up its teammates' share.
        keys.sort(key=lambda key: band.faction.id not in character[key].arms)
        keys = _sparing_own_heroes(band, keys)
    if band.lacks_searcher:
        searchers = [key for key in keys if may_search(character[key])]
        keys.sort(key=lambda key: key not in searchers[:1])
    return [*(replace(member, kit=()) for member in band.chosen), *map(BandMember, keys)]


def _appraiser(band: Band) -> _Appraiser:
    content, scenario = band.content, band.content.every_scenario[band.spec.scenario]

    @cache
    def appraise(character: str, card: str) -> float:
        bearer = content.character[character]
        return card_worth(content, scenario, band.spec.side, bearer, content.equipment[card])

    return appraise


def _useful_cards(band: Band, appraise: _Appraiser) -> Iterator[tuple[float, int, Equipment]]:
    """Each further card that is legal and of some use, after its worth and its bearer's place."""
    content, equipment = band.content, band.equipment
    left = equipment.kreuzers - equipment.spent
    for card in content.equipment.values():
        if card.cost > left or equipment.cards.count(card) >= equipment.supply(card):
            continue
        for index, member in enumerate(band.roster):
            bearer, has_one = equipment.characters[index], card.id in member.kit
            if member.free or (has_one and card.lasts == "always"):
                continue
            value = appraise(bearer.id, card.id)
            if value and not carrying_fault(bearer, member.kit, card):
                yield value / 2 if has_one else value, index, card


def _with_kit(band: Band, index: int, kit: tuple[str, ...]) -> Band:
    roster = list(band.roster)
    roster[index] = replace(roster[index], kit=kit)
    return Band(band.content, band.spec, tuple(roster))


def purchases(band: Band, appraise: _Appraiser | None = None) -> Iterator[Band]:
    """The band with one more useful card, in each legal way, the best for its price first."""
    room = sum(MOST_CARDS - len(member.kit) for member in band.chosen)
    # With few hands free, a cheap card takes the place of a better one.
    least = max((band.equipment.kreuzers - band.equipment.spent) / max(room, 1), 1)
    cards = _useful_cards(band, appraise or _appraiser(band))
    ranked = sorted(cards, key=lambda each: -each[0] / max(each[2].cost, least))
    for _, index, card in ranked:
        yield _with_kit(band, index, (*band.roster[index].kit, card.id))


def _with_one_returned(band: Band, before: Band) -> Iterator[Band]:
    """The band without one of the cards that it has gained, beginning with the last member's."""
    for index, member in reversed(list(enumerate(band.roster))):
        for at in range(len(before.roster[index].kit), len(member.kit)):
            yield _with_kit(band, index, member.kit[:at] + member.kit[at + 1 :])


def _equipped(band: Band) -> Band:
    """The band with its kreuzers spent. A mini-band leaves its teammates their share."""
    spec, equipment = band.spec, band.equipment
    left = equipment.kreuzers - Band(band.content, spec, ()).equipment.spent
    most = equipment.kreuzers - left + left // (1 + spec.teammates_to_come)
    bought, offers = band, partial(purchases, appraise=_appraiser(band))
    while better := next((e for e in offers(bought) if e.equipment.spent <= most), None):
        bought = better
    if bought.equipment.spent == most:
        return bought
    # An odd kreuzer may buy nothing by itself, and yet pay for a dearer card in another's place.
    traded = (each for fewer in _with_one_returned(bought, band) for each in offers(fewer))
    return next((each for each in traded if each.equipment.spent == most), bought)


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


def _next_member(
    left: list[BandMember], new_faults: Callable[[BandMember], set[type[Reason]]]
) -> BandMember | None:
    """Take the first who fits out of `left`, and any before it who never will."""
    for member in list(left):
        found = new_faults(member)
        if not (found and found <= _CURABLE):
            left.remove(member)
        if not found:
            return member
    return None


def _lack_of_room(band: Band, members: list[BandMember]) -> set[type[Reason]]:
    """The faults that rule out most of a large pool, and take no whole band to find."""
    spec, slots = band.spec, band.spec.slots
    if slots:
        is_full = not slots.or_more and len(members) > slots.heroes + slots.commoners
        return {BandTooManyCharacters} if is_full else set()
    if len(members) > band.faction.max_size:
        return {BandTooManyCharacters}
    # What a campaign's soldier costs is known only once they are enlisted.
    gold = sum(band.content.character[member.character].cost for member in members)
    is_dear = not spec.carry_over and spec.gold is not None and gold > spec.gold
    return {BandOverGoldLimit} if is_dear else set()


def suggest(band: Band) -> Roster:
    """Complete a band legally, and spend its kreuzers."""
    roster = enlisted(band.content, band.spec, suggest_members(band))
    return _equipped(Band(band.content, band.spec, roster)).roster


def suggest_members(band: Band) -> Roster:
    """Complete a band legally, keeping what equipment it can but buying none."""
    free = [replace(member, kit=()) for member in band.roster if member.free]

    def faults(members: list[BandMember]) -> set[type[Reason]]:
        # A campaign's soldier may have been promoted, and so cost more.
        tried = Band(band.content, band.spec, enlisted(band.content, band.spec, tuple(members)))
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
    if not any(_is_own_hero(band, key) for key in band.spec.pool):
        # Teammates have taken them all.
        unavoidable.add(BandFactionHeroMissing)

    def new_faults(member: BandMember) -> set[type[Reason]]:
        plain = _lack_of_room(band, [*chosen, member]) - unavoidable
        return plain or faults([*chosen, member, *free]) - unavoidable

    while member := _next_member(left, new_faults):
        chosen.append(member)
    roster = [*chosen, *free]
    for equipped in (member for member in band.roster if member.kit):
        if (bare := replace(equipped, kit=())) in roster:
            tried = roster.copy()
            tried[roster.index(bare)] = equipped
            roster = tried if faults(tried) <= unavoidable else roster
    return tuple(roster)
