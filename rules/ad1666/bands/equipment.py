"""Extra equipment: the kreuzers for it, and who may carry what."""

from collections import Counter
from collections.abc import Iterator

from content.ad1666.card_schema import Character, Equipment, ExtraWeapon
from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.spec import BandSpec, Roster
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.bands import (
    BandEquipmentFull,
    BandNaturalWeapon,
    BandNoSkill,
    BandNotHuman,
    BandNoWeapon,
    BandOverKreuzerLimit,
    BandTooManyCopies,
)

MOST_CARDS = 2
BONUS_SKILLS = ("rich", "gambler")
# For each of the book's extra weapons, the kinds of weapon that show a skill for it.
_SKILLS_FOR_WEAPON = {
    **dict.fromkeys(("one-handed", "two-handed"), ("melee",)),
    **dict.fromkeys(("pistol", "carbine", "musket"), ("firearm",)),
    "dagger": ("melee", "ranged"),
}


def skill_fault(character: Character, weapon: ExtraWeapon) -> RuleFault | None:
    """Why a hero cannot buy this weapon between Acts."""
    if set(_SKILLS_FOR_WEAPON[weapon.id]) & set(character.weapons):
        return None
    why = BandNoSkill(name=character.name, card=weapon.name)
    return RuleFault(why, firm=not character.is_house("weapons"))


def carrying_fault(character: Character, kit: tuple[str, ...], card: Equipment) -> RuleFault | None:
    """Why a character who already has `kit` cannot take this card too."""
    if len(kit) >= MOST_CARDS:
        return RuleFault(BandEquipmentFull(name=character.name), firm=True)
    if character.creature and not card.for_any_creature:
        firm = not character.is_house("creature") and not card.is_house("for_any_creature")
        return RuleFault(BandNotHuman(name=character.name, card=card.name), firm)
    if card.weapons and not set(card.weapons) & set(character.weapons):
        firm = not character.is_house("weapons") and not card.is_house("weapons")
        if "natural" in character.weapons:
            return RuleFault(BandNaturalWeapon(name=character.name, card=card.name), firm)
        return RuleFault(BandNoWeapon(name=character.name, card=card.name), firm)
    return None


class BandEquipment:
    """A whole band's equipment. A scenario's own characters and a Team's allies count too."""

    def __init__(self, content: Ad1666Content, spec: BandSpec, roster: Roster) -> None:
        self._content, self._spec, self._roster = content, spec, roster
        self.faction = content.faction[spec.purse_of or spec.faction]
        # After an Act's first scenario, what was bought for it is shared out anew.
        self.stock = spec.carry_over.stock if spec.carry_over else None
        everybody = (*roster, *spec.allies)
        self.characters = [content.character[member.character] for member in everybody]
        self.cards = [content.equipment[key] for member in everybody for key in member.kit]

    @property
    def bonuses(self) -> list[tuple[Character, int]]:
        """The characters who bring extra kreuzers, with how many."""
        return [(c, c.rich + c.gambler) for c in self.characters if c.rich + c.gambler]

    @property
    def kreuzers(self) -> int:
        """What the band can spend on equipment."""
        bonus = sum(amount for _, amount in self.bonuses)
        if self.stock is not None:
            return sum(self._content.equipment[key].cost for key in self.stock)
        bonus += self._spec.carry_over.kreuzers if self._spec.carry_over else 0
        return max(self.faction.kreuzers + bonus - self._spec.kreuzers_bid, 0)

    @property
    def spent(self) -> int:
        return sum(card.cost for card in self.cards)

    def supply(self, card: Equipment) -> int:
        """How many copies of a card the band can have."""
        if card.made_by:
            return sum(getattr(character, card.made_by) for character in self.characters)
        return card.copies // 2 if self.stock is None else self.stock.count(card.id)

    def faults(self) -> Iterator[RuleFault]:
        if self.spent > self.kreuzers:
            known = sum(card.cost for card in self.cards if not card.is_house("cost"))
            firm = known > self.kreuzers and not self.faction.is_house("kreuzers")
            firm = firm and all(map(self._is_known, BONUS_SKILLS))
            yield RuleFault(BandOverKreuzerLimit(spent=self.spent, limit=self.kreuzers), firm)
        for key, count in Counter(card.id for card in self.cards).items():
            card = self._content.equipment[key]
            if count > (limit := self.supply(card)):
                firm = self._is_known(card.made_by) if card.made_by else not card.is_house("copies")
                firm = firm or (self.stock is not None and not card.made_by)
                yield RuleFault(BandTooManyCopies(card=card.name, count=count, limit=limit), firm)
        for member, character in zip(self._roster, self.characters, strict=False):
            for index, key in enumerate(member.kit):
                card = self._content.equipment[key]
                if fault := carrying_fault(character, member.kit[:index], card):
                    yield fault

    def _is_known(self, skill: str) -> bool:
        """Whether every character's value for this skill is real, and none a house value."""
        return not any(character.is_house(skill) for character in self.characters)
