"""What fights read: attributes, weapons, equipment's effects and the rule settings.

The Scenario Book gives none of these numbers, so every default is house.
"""

from typing import Annotated, Literal, get_args

from pydantic import Field, ValidationInfo, field_validator

from content.faults import Faulty, fault
from content.schema import ContentEntry, Count, Positive, Sourced
from content.translations import N_

# What a character fights with if it has nothing better.
BARE_HANDS = "fists"
_SHOOTING = ("firearm", "ranged")
_BEST_CARD = 6
Level = Annotated[int, Field(ge=-9, le=9)]
Small = Annotated[int, Field(ge=0, le=9)]
Face = Annotated[str, Field(pattern=r"^[A-Za-z0-9]{1,3}$")]
Attribute = Literal[
    "fight",
    "shooting",
    "strength",
    "agility",
    "senses",
    "intelligence",
    "charisma",
    "willpower",
    "morale",
    "stealth",
]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
WeaponKind = Literal["melee", "firearm", "ranged", "natural"]
Reloading = Literal["none", "partial", "full"]
Effect = Literal[
    # Adds its amount to tests of its attribute. On a weapon, only to tests with that weapon.
    "bonus",
    # Adds its amount to the damage of a weapon that it attaches to.
    "damage",
    # Adds its amount to its bearer's armour.
    "armour",
    # Takes its amount off its bearer's wounds.
    "heal",
    # Makes a full reload partial, and a partial one needless.
    "quick_reload",
    # Its bearer counts as Inconspicuous.
    "disguise",
]


class WeaponCard(ContentEntry):
    """A weapon, whether a character starts with it or buys it in a campaign."""

    kind: WeaponKind
    damage: Small
    # In squares. Only a weapon that shoots uses it.
    range: Count = Field(default=0, validate_default=True)
    # The action that it needs between shots.
    reloading: Reloading = "none"
    # Added to tests made with it.
    bonus: Level = 0

    @field_validator("kind")
    @classmethod
    def _hands_do_not_shoot(cls, kind: WeaponKind, info: ValidationInfo) -> WeaponKind:
        if kind in _SHOOTING and info.data.get("id") == BARE_HANDS:
            raise Faulty(fault(N_("The unarmed fight a melee with this, so it cannot shoot.")))
        return kind

    @field_validator("range")
    @classmethod
    def _reaches(cls, squares: int, info: ValidationInfo) -> int:
        if not squares and info.data.get("kind") in _SHOOTING:
            raise Faulty(fault(N_("A weapon that shoots needs a range. Fill that in first.")))
        return squares

    @property
    def shoots(self) -> bool:
        return self.kind in _SHOOTING


class FightRules(Sourced):
    """The settings of the ruleset. The hand limit is the player deck's."""

    # Cards. Read a face's value with `Ad1666Content.face_value`.
    face_values: Annotated[tuple[tuple[Face, Count], ...], Field(max_length=20)] = (
        *(("2", 1), ("3", 1), ("4", 2), ("5", 2), ("6", 3), ("7", 3), ("8", 3)),
        *(("9", 4), ("10", 4), ("J", 5), ("Q", 5), ("K", 6), ("A", 6)),
    )
    # What each reinforcing card adds, and whether it must be of the opening card's suit.
    reinforcement: Small = 1
    reinforcement_follows_suit: bool = True

    # The partial actions in an activation. A full action takes them all.
    actions: Annotated[int, Field(ge=1, le=4)] = 2

    # Blows. Each of these margins that a win reaches adds `wide_margin_damage`.
    wide_margins: Annotated[tuple[Positive, ...], Field(max_length=5)] = (3, 5)
    wide_margin_damage: Small = 1
    # Armour never takes a blow below this.
    least_damage: Small = 1
    # What a parry token takes off a blow.
    parry: Small = 1

    # Melees.
    melee_attribute: Attribute = "fight"
    # Who lands a blow when the totals are equal.
    melee_tie: Literal["nobody", "attacker", "defender", "both"] = "nobody"
    # For each further friend in the melee, for standing higher, and for lying prone.
    support: Small = 1
    height_bonus: Small = 1
    prone_penalty: Small = 2

    # Shots. Each band is the farthest square in it and its difficulty. The last has no end.
    shot_attribute: Attribute = "shooting"
    range_bands: Annotated[
        tuple[tuple[Positive, Positive], ...], Field(min_length=1, max_length=6)
    ] = ((3, 5), (7, 6), (12, 7))
    # What cover adds to a shot's difficulty.
    cover: Small = 1
    # The watch tokens that a firearm's shot costs.
    firearm_noise: Small = 1

    # The tests for which the book gives no attribute or no difficulty.
    leaving_attribute: Attribute = "agility"
    leaving_difficulty: Positive = 5
    climbing_attribute: Attribute = "agility"
    climbing_difficulty: Positive = 5
    forcing_attribute: Attribute = "strength"
    forcing_difficulty: Positive = 7
    # Lockpicking is added.
    picking_attribute: Attribute = "agility"
    picking_difficulty: Positive = 6
    morale_attribute: Attribute = "morale"
    morale_difficulty: Positive = 5
    # An Inconspicuous figure is tested for within `spotting_range` squares of an enemy.
    sneaking_attribute: Attribute = "stealth"
    spotting_attribute: Attribute = "senses"
    spotting_range: Count = 2
    sneaking_difficulty: Positive = 5
    # Pickpocketing is added, and it is opposed by the spotting attribute.
    stealing_attribute: Attribute = "agility"
    # Whoever is being persuaded opposes Charisma with this.
    resisting_attribute: Attribute = "willpower"

    def values_of(self, ranks: tuple[str, ...]) -> dict[str, int]:
        """What each of a deck's faces is worth. Those with no value are spread from 1 to 6."""
        given = {face.upper(): value for face, value in self.face_values}
        if self.is_house("face_values") and given.keys() != set(map(str.upper, ranks)):
            # The house values are for another deck than the owner's.
            given = {}
        usual = dict(FightRules().face_values)
        if usual.keys() != set(ranks):
            usual = {
                r: 1 + _BEST_CARD * (2 * n + 1) // (2 * len(ranks)) for n, r in enumerate(ranks)
            }
        return {rank: given.get(rank.upper(), usual[rank]) for rank in ranks}

    def shot_difficulty(self, distance: int) -> int:
        """The difficulty of a shot over this many squares, before cover and weather."""
        bands = sorted(self.range_bands)
        return next((needed for farthest, needed in bands if distance <= farthest), bands[-1][1])

    def margin_damage(self, margin: int) -> int:
        """What winning by this much adds to a blow."""
        return self.wide_margin_damage * sum(margin >= wide for wide in self.wide_margins)
