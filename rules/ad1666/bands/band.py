"""Whether a band is legal, with every reason why not.

A house value never overrules a real card, so each check says whether it would still fail whatever
the stand-in values turn out to be. Only such a firm fault refuses a band.
"""

from collections import Counter
from collections.abc import Iterator

from content.ad1666.card_schema import Character, Faction
from content.ad1666.scenario_schema import Slots
from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.equipment import BandEquipment
from rules.ad1666.bands.spec import BandSpec, Roster
from rules.ad1666.draft.pools import TOO_EXPENSIVE_FOR_ADVENTURES
from rules.ad1666.model.characters import alignment_fault, takes_hero_slot
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.bands import (
    BandChaoticNotAllowed,
    BandCharacterTooExpensive,
    BandEmpty,
    BandEvilNotAllowed,
    BandFactionHeroMissing,
    BandGoodNotAllowed,
    BandLawfulNotAllowed,
    BandLeaderMissing,
    BandNotInPool,
    BandObligatoryMissing,
    BandOverGoldLimit,
    BandPromotedNotAllowed,
    BandTooFewContacts,
    BandTooManyCharacters,
    BandTooManyCommoners,
    BandTooManyHeroes,
    BandTooManyOutsiders,
    BandTooManyPromoted,
)

MOST_PROMOTED = {"veteran": 2, "sergeant": 1}
HIGHEST_COST_FOR_AN_ARCHENEMY = 9

BANNED_ALIGNMENTS = {
    "good": BandGoodNotAllowed,
    "evil": BandEvilNotAllowed,
    "lawful": BandLawfulNotAllowed,
    "chaotic": BandChaoticNotAllowed,
}


def may_search(character: Character) -> bool:
    """Whether a character is willing to search graves and bodies."""
    return alignment_fault(character) is None


def _slot_is_known(character: Character) -> bool:
    """Whether real values, and no house ones, decide which kind of slot a character takes."""
    return not character.is_house("rank") and (
        character.rank == "hero" or not character.is_house("cost")
    )


class Band:
    """A roster with the requirements that it must meet: its totals, and what is wrong with it."""

    def __init__(self, content: Ad1666Content, spec: BandSpec, roster: Roster) -> None:
        self.content = content
        self.spec = spec
        self.roster = roster
        # Those whom the player chose, and whom alone the limits concern.
        self.chosen = [member for member in roster if not member.free]
        self.members = [content.character[member.character] for member in self.chosen]
        self.faction: Faction = content.faction[spec.faction]
        self.slots = spec.slots
        self.expensive = [
            m for m in self.members if spec.is_archenemy and m.cost >= TOO_EXPENSIVE_FOR_ADVENTURES
        ]
        if self.slots and self.expensive:
            self.slots = Slots(heroes=self.slots.heroes - 1, commoners=self.slots.commoners + 1)
        self.equipment = BandEquipment(content, spec, roster)

    @property
    def required(self) -> tuple[str, ...]:
        """The characters that the faction must field, which is only in a battle."""
        return () if self.slots else (self.faction.leader, *self.faction.obligatory)

    @property
    def card_halves(self) -> int:
        return sum(member.card_halves for member in self.members)

    @property
    def lacks_searcher(self) -> bool:
        """Whether the scenario needs somebody willing to search, and the band has nobody."""
        scruples = self.content.every_scenario[self.spec.scenario].scruples
        return scruples and not any(map(may_search, self.equipment.characters))

    @property
    def heroes(self) -> list[Character]:
        return [member for member in self.members if takes_hero_slot(member)]

    @property
    def commoners(self) -> list[Character]:
        return [member for member in self.members if not takes_hero_slot(member)]

    @property
    def outsiders(self) -> list[Character]:
        """The members who are not of the band's faction."""
        return [member for member in self.members if self.faction.id not in member.arms]

    @property
    def gold(self) -> int:
        return sum(member.cost for member in self.members)

    @property
    def hired(self) -> list[Character]:
        """Those who cost Contacts. A faction's own characters never do."""
        return [member for member in self.outsiders if member.contacts_cost]

    @property
    def contacts_needed(self) -> int:
        return sum(member.contacts_cost for member in self.hired)

    @property
    def contacts(self) -> int:
        """The Contacts that can pay for those hired, which only the other members' can."""
        return sum(each.contacts for each in self.members) - sum(h.contacts for h in self.hired)

    @property
    def _slots_are_doubtful(self) -> bool:
        return self.spec.is_archenemy and any(each.is_house("cost") for each in self.heroes)

    def faults(self) -> list[RuleFault]:
        """Everything that makes the band illegal."""
        if not self.members:
            return [RuleFault(BandEmpty(), firm=True)]
        style = self._slot_faults(self.slots) if self.slots else self._battle_faults()
        return [
            *self._pool_faults(),
            *style,
            *(self._archenemy_faults() if self.spec.is_archenemy else self._faction_faults()),
            *self._promotion_faults(),
            *self.equipment.faults(),
        ]

    def _pool_faults(self) -> Iterator[RuleFault]:
        pool = Counter(self.spec.pool)
        for key, wanted in Counter(member.base for member in self.members).items():
            if wanted > pool[key]:
                name = self.content.character[key].name
                yield RuleFault(BandNotInPool(name=name, wanted=wanted, held=pool[key]), True)

    def _slot_faults(self, slots: Slots) -> Iterator[RuleFault]:
        commoners = len(self.members) if slots.or_more else slots.commoners
        room = slots.heroes + commoners
        if len(self.members) > room:
            yield RuleFault(BandTooManyCharacters(count=len(self.members), limit=room), firm=True)
        for too_many, members, limit in (
            (BandTooManyHeroes, self.heroes, slots.heroes),
            (BandTooManyCommoners, self.commoners, commoners),
        ):
            if len(members) > limit:
                names = [member.name for member in members]
                known = sum(map(_slot_is_known, members)) - (1 if self._slots_are_doubtful else 0)
                yield RuleFault(too_many(names=names, count=len(names), limit=limit), known > limit)

    def _battle_faults(self) -> Iterator[RuleFault]:
        faction, character = self.faction, self.content.character
        # A promoted character takes an optional commoner's place, never an obligatory one's,
        # except in a campaign, where there may be no other left.
        fielded = Counter(
            member.base for member in self.members if self.spec.carry_over or not member.promotion
        )
        if len(self.members) > faction.max_size:
            too_many = BandTooManyCharacters(count=len(self.members), limit=faction.max_size)
            yield RuleFault(too_many, not faction.is_house("max_size"))
        if not fielded[faction.leader]:
            no_leader = BandLeaderMissing(name=character[faction.leader].name)
            yield RuleFault(no_leader, not faction.is_house("leader"))
        if missing := Counter(faction.obligatory) - fielded:
            names = [character[key].name for key in missing.elements()]
            yield RuleFault(BandObligatoryMissing(names=names), not faction.is_house("obligatory"))
        if self.spec.gold is not None and self.gold > self.spec.gold:
            known = sum(member.cost for member in self.members if not member.is_house("cost"))
            too_expensive = BandOverGoldLimit(gold=self.gold, limit=self.spec.gold)
            yield RuleFault(too_expensive, known > self.spec.gold)
        if self.contacts_needed > self.contacts:
            yield self._contacts_fault()

    def _contacts_fault(self) -> RuleFault:
        known = [
            m for m in self.hired if not m.is_house("contacts_cost") and not m.is_house("arms")
        ]
        paid_for = {member.id for member in known}
        payers = [member for member in self.members if member.id not in paid_for]
        firm = not any(payer.is_house("contacts") for payer in payers) and (
            sum(member.contacts_cost for member in known) > sum(p.contacts for p in payers)
        )
        names = [member.name for member in self.hired]
        return RuleFault(
            BandTooFewContacts(names=names, needed=self.contacts_needed, held=self.contacts),
            firm,
        )

    def _faction_faults(self) -> Iterator[RuleFault]:
        faction = self.faction
        for member in {member.id: member for member in self.members}.values():
            for banned in (each for each in member.alignment if each in faction.bans):
                firm = not faction.is_house("bans") and not member.is_house("alignment")
                yield RuleFault(
                    BANNED_ALIGNMENTS[banned](name=member.name, faction=faction.name), firm
                )
        faction_allies = [
            self.content.character[member.character] for member in self.spec.faction_allies
        ]
        outsiders = self.outsiders + [
            each for each in faction_allies if faction.id not in each.arms
        ]
        size = len(self.members) + len(faction_allies) + self.spec.faction_slots_to_come
        if faction.half_outsiders and 2 * len(outsiders) > size:
            known = sum(not member.is_house("arms") for member in outsiders)
            firm = not faction.is_house("half_outsiders") and 2 * known > size
            yield RuleFault(BandTooManyOutsiders(count=len(outsiders), size=size), firm)
        if sum(faction.id in hero.arms for hero in self.heroes) < self.spec.own_heroes:
            firm = not any(hero.is_house("arms") for hero in self.heroes)
            yield RuleFault(BandFactionHeroMissing(faction=faction.name), firm)

    def _archenemy_faults(self) -> Iterator[RuleFault]:
        known = [each for each in self.expensive if not each.is_house("cost")]

        def too_expensive(expensive: list[Character]) -> bool:
            return len(expensive) > 1 or any(
                each.cost > HIGHEST_COST_FOR_AN_ARCHENEMY for each in expensive
            )

        if too_expensive(self.expensive):
            yield RuleFault(
                BandCharacterTooExpensive(names=[each.name for each in self.expensive]),
                too_expensive(known),
            )

    def _promotion_faults(self) -> Iterator[RuleFault]:
        promoted = [each for each in self.equipment.characters if each.promotion]
        if promoted and not self.spec.promoted and not self.spec.carry_over:
            yield RuleFault(
                BandPromotedNotAllowed(names=[each.name for each in promoted]), firm=True
            )
        ranks = Counter(each.promotion or "" for each in promoted)
        if any(count > MOST_PROMOTED[rank] for rank, count in ranks.items()):
            yield RuleFault(BandTooManyPromoted(), firm=True)
