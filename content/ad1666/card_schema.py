"""The cards that a band is built from: factions, characters and equipment."""

from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator, model_validator

from content.ad1666 import house_values
from content.ad1666.fight_schema import (
    Attribute,
    Effect,
    Level,
    Small,
    WeaponKind,
)
from content.faults import Faulty, fault
from content.schema import (
    MOST_NAMED_VALUES,
    ContentEntry,
    Count,
    Id,
    NamedValue,
)
from content.translations import N_

MERCENARY = "mercenary"
VIENNESE = "viennese"

Alignment = Literal["good", "evil", "lawful", "chaotic"]
Rank = Literal["hero", "commoner"]


class Faction(ContentEntry):
    """A faction, with the limits that it puts on a band."""

    leader: Id
    obligatory: tuple[Id, ...] = ()
    max_size: Annotated[int, Field(ge=1, le=25)]
    bans: tuple[Alignment, ...] = ()
    half_outsiders: bool = False
    kreuzers: Count = 6


class Expansion(ContentEntry):
    """A box that a server may own."""

    owned: bool = True


class Character(ContentEntry):
    """A character's card."""

    # The coat of arms: a faction, `mercenary` or `viennese`. When split, the main half is first.
    arms: Annotated[tuple[Id, ...], Field(min_length=1, max_length=2)]
    rank: Rank
    cost: Count
    copies: Annotated[int, Field(ge=1, le=20)] = 1
    alignment: tuple[Alignment, ...] = ()
    contacts: Count = 0
    contacts_cost: Count = 0
    # A version or a promoted form is fielded in the place of the character that it is a form of.
    form_of: Id | None = None
    promotion: Literal["veteran", "sergeant"] | None = None
    # Half icons beside its portrait. In a battle, two draw a card each turn.
    card_halves: Count = 0
    # Beast, Vampire and the like. A human has none.
    creature: Annotated[tuple[Annotated[str, Field(max_length=30)], ...], Field(max_length=6)] = ()
    # The kinds of weapon that it has, and the weapons themselves. See `Ad1666Content.weapons_of`.
    weapons: tuple[WeaponKind, ...] = ("melee",)
    armament: Annotated[tuple[Id, ...], Field(max_length=4)] = ()
    # The movement points of one move.
    movement: Annotated[int, Field(ge=0, le=20)] = 4
    health: Annotated[int, Field(ge=1, le=30)] = 3
    armour: Small = 0
    # Its parry tokens.
    fencing: Small = 0
    fight: Level = 0
    shooting: Level = 0
    strength: Level = 0
    agility: Level = 0
    senses: Level = 0
    intelligence: Level = 0
    charisma: Level = 0
    willpower: Level = 0
    morale: Level = 0
    stealth: Level = 0
    pickpocket: Count = 0
    rich: Count = 0
    gambler: Count = 0
    faith: Count = 0
    divination: Count = 0
    inconspicuous: Count = 0
    lockpicking: Count = 0
    poisoner: Count = 0
    alchemy: Count = 0
    # The rest of its card, which only an owner fills in.
    text: Annotated[str, Field(max_length=600)] = ""
    # An owner's further columns, as names and values. They are shown, and no rule reads them.
    named_values: Annotated[tuple[NamedValue, ...], Field(max_length=MOST_NAMED_VALUES)] = ()
    owned: bool = True
    expansion: Id | None = None

    @model_validator(mode="before")
    @classmethod
    def _has_a_profile(cls, given: object) -> object:
        return house_values.profile_for(given) | given if isinstance(given, dict) else given

    def attribute(self, which: Attribute) -> int:
        value: int = getattr(self, which)
        return value

    @property
    def base(self) -> str:
        return self.form_of or self.id


class Equipment(ContentEntry):
    """A card of extra equipment."""

    cost: Count
    # In the whole box. Each player gets half.
    copies: Count = 0
    # The kinds of weapon that it attaches to. With none, it is given to the character.
    weapons: tuple[Literal["melee", "firearm", "ranged"], ...] = ()
    lasts: Literal["always", "once", "until_reshuffle"] = "always"
    ammunition: bool = False
    for_any_creature: bool = False
    # A marker, of which a band has one for each level of this skill.
    made_by: Literal["poisoner", "alchemy"] | None = None
    effect: Effect | None = None
    amount: Small = Field(default=0, validate_default=True)
    # The attribute whose tests a bonus helps. With none, it helps every test.
    attribute: Attribute | None = None

    @field_validator("amount")
    @classmethod
    def _is_something(cls, amount: int, info: ValidationInfo) -> int:
        if not amount and info.data.get("effect") in ("bonus", "damage", "armour", "heal"):
            raise Faulty(fault(N_("This effect needs a size of 1 or more. Fill that in first.")))
        return amount

    @model_validator(mode="before")
    @classmethod
    def _has_an_effect(cls, given: object) -> object:
        return house_values.effect_for(given) | given if isinstance(given, dict) else given


class ExtraWeapon(ContentEntry):
    """An extra weapon, with its cost."""

    cost: Count
