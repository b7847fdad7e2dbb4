"""Anno Domini 1666: factions, characters, equipment, complications and the event deck."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from content.ad1666 import house_values
from content.ad1666.fight_schema import (
    BARE_HANDS,
    Attribute,
    Effect,
    Face,
    FightRules,
    Level,
    Small,
    WeaponCard,
    WeaponKind,
)
from content.ad1666.map_schema import Map
from content.ad1666.scenario_schema import Scenario, Side, Slots, require_whole_deck
from content.faults import Faulty, fault
from content.schema import (
    MOST_NAMED_VALUES,
    Content,
    ContentEntry,
    Count,
    Id,
    Model,
    Name,
    NamedValue,
    Positive,
    Sourced,
    by_id,
    require_known,
)
from content.translations import N_

MERCENARY = "mercenary"
VIENNESE = "viennese"
EVENT_RANKS = ("9", "10", "J", "Q", "K", "A")
MOST_CHARACTERS, MOST_WEAPONS, _MOST_IN_A_MENU = 400, 100, 25
TOO_MANY = N_(
    "There can be at most 400 characters, and 25 each of factions, equipment, expansions and "
    "scenarios."
)

Alignment = Literal["good", "evil", "lawful", "chaotic"]
Rank = Literal["hero", "commoner"]
Suit = Literal["clubs", "diamonds", "hearts", "spades"]
Trait = Literal["agility", "charisma", "intelligence", "senses", "stealth", "strength"]
Outcome = Literal[
    "add_watch_token",
    "darkness",
    "discard_watch_token",
    "discard_two_watch_tokens",
    "drizzle",
    "knocked_down",
    "nothing",
    "partial_action",
    "sidestep",
    "thug",
    "wander",
]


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


class Test(Model):
    """A test that a complication calls for."""

    traits: tuple[Trait, ...]
    difficulty: Positive
    inconspicuous_difficulty: Positive | None = None


class Complication(Model):
    """One row of a table. With a test, `outcome` is what failing it brings."""

    cards: tuple[int, int]
    name: Name
    outcome: Outcome
    test: Test | None = None
    on_pass: Outcome = "nothing"


class ArchenemyScenario(Scenario):
    """A scenario of one against several. The Archenemy is red, and the Team blue."""

    largest_team: Annotated[int, Field(ge=2, le=4)] = 4
    mini_band: Slots = Slots(heroes=1, commoners=1)
    # How many of a mini-band's heroes must be of its faction.
    own_heroes: Count = 0
    # The Archenemy has a hero for each Team player, and this many commoners more than that.
    more_commoners: Annotated[int, Field(ge=-2)] = -1
    more_event_cards: Count = 0
    # The rooms in one of which the goal's figure is hiding.
    hiding_places: Count = 0
    # The figure that may not be named as a complication's target.
    exempt: Id | None = None
    complications: tuple[Complication, ...]

    @model_validator(mode="after")
    def _table_covers_the_deck(self) -> Self:
        require_whole_deck([row.cards for row in self.complications])
        return self

    @property
    def is_battle(self) -> bool:
        return False


class StoryScenario(Model):
    """One scenario of the story campaign."""

    scenario: Id
    # Played in its place while the story's Thief is alive.
    with_thief: Id | None = None
    # The side of whoever won the link before. Without it, sides are drawn.
    winner_plays: Side | None = None
    bonus: Count = 0
    text: Name


class ExtraWeapon(ContentEntry):
    """An extra weapon, with its cost."""

    cost: Count


class EventFaces(Sourced):
    """Which numeral is on which face. With no `order`, I is the first rank in the first suit."""

    ranks: Annotated[tuple[str, ...], Field(min_length=6, max_length=6)]
    suits: Annotated[tuple[Suit, ...], Field(min_length=4, max_length=4)]
    order: tuple[tuple[str, Suit], ...] = ()

    def face(self, number: int) -> tuple[str, Suit]:
        rank, suit = divmod(number - 1, len(self.suits))
        return self.order[number - 1] if self.order else (self.ranks[rank], self.suits[suit])


class PlayerDeck(Sourced):
    """The deck that each side has: each rank in each suit, and the jokers."""

    ranks: Annotated[tuple[Face, ...], Field(max_length=20)] = ()
    jokers: Count = 0
    hand_limit: Positive | None = None


class MagicDeck(Sourced):
    """The numbers on the magic deck's cards."""

    numbers: Annotated[tuple[Count, ...], Field(max_length=200)] = ()


class Ad1666Content(Content):
    """Everything that Anno Domini 1666's rules read."""

    factions: tuple[Faction, ...]
    characters: tuple[Character, ...]
    scenarios: tuple[Scenario, ...]
    archenemy_scenarios: tuple[ArchenemyScenario, ...]
    event_faces: EventFaces
    extra_equipment: tuple[Equipment, ...] = ()
    story_scenarios: tuple[Scenario, ...] = ()
    story: tuple[tuple[StoryScenario, ...], ...] = ()
    drawn_battles: tuple[Id, ...] = ()
    rematches: tuple[Id, ...] = ()
    extra_weapons: tuple[ExtraWeapon, ...] = ()
    player_deck: PlayerDeck = PlayerDeck()
    magic_deck: MagicDeck = MagicDeck()
    maps: tuple[Map, ...] = ()
    expansions: tuple[Expansion, ...] = ()
    weapon_cards: tuple[WeaponCard, ...] = Field(
        default_factory=lambda: tuple(map(WeaponCard.model_validate, house_values.weapon_cards())),
        max_length=MOST_WEAPONS,
    )
    fight_rules: FightRules = FightRules()

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        arms = [half for character in self.characters for half in character.arms]
        require_known("faction", arms, [*self.faction, MERCENARY, VIENNESE])
        named = [key for faction in self.factions for key in (faction.leader, *faction.obligatory)]
        named += [key for scenario in self.every_scenario.values() for key in scenario.cast]
        named += [character.base for character in self.characters]
        named += [scenario.exempt for scenario in self.archenemy_scenarios if scenario.exempt]
        require_known("character", named, self.character)
        carried = (key for character in self.characters for key in character.armament)
        require_known("weapon", carried, self.weapon_card)
        linked = [
            key for act in self.story for link in act for key in (link.scenario, link.with_thief)
        ]
        drawn = (*filter(None, linked), *self.drawn_battles, *self.rematches)
        mapped = (key for each in self.maps for key in each.scenarios)
        require_known("scenario", (*drawn, *mapped), self.every_scenario)
        return self

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        require_known(
            "expansion",
            filter(None, (c.expansion for c in self.characters)),
            by_id(self.expansions),
        )
        for each in self.characters:
            if self.character[each.base].form_of or (each.promotion and not each.form_of):
                told = N_("{name} must be a version of a character that is not itself a version.")
                raise Faulty(fault(told, name=each.name.en))
        menus = (self.factions, self.extra_equipment, self.expansions, self.standalone_scenarios)
        if len(self.characters) > MOST_CHARACTERS or max(map(len, menus)) > _MOST_IN_A_MENU:
            raise Faulty(fault(TOO_MANY))
        return self

    @cached_property
    def at_hand(self) -> tuple[Character, ...]:
        """The characters that the server owns."""
        unowned = {each.id for each in self.expansions if not each.owned}
        return tuple(
            each for each in self.characters if each.owned and each.expansion not in unowned
        )

    def has_all_of(self, other: "Ad1666Content") -> bool:
        """Whether whatever names a character, a faction or an item of `other` can use this."""
        forms = all(
            k in self.character and self.character[k].base == c.base
            for k, c in other.character.items()
        )
        return (
            forms
            and other.faction.keys() <= self.faction.keys()
            and other.equipment.keys() <= self.equipment.keys()
            and other.weapon_card.keys() <= self.weapon_card.keys()
        )

    @cached_property
    def has_own_profiles(self) -> bool:
        """Whether the server has entered or confirmed any character's figures for fights."""
        figures = house_values.profile_for({}).keys()
        return any(figures & each.owner for each in self.characters)

    def weapons_of(
        self, character: Character, extra_ids: Iterable[str] = ()
    ) -> tuple[WeaponCard, ...]:
        """A character's weapons and those that it has bought. One always serves in a melee."""
        cards = self.weapon_card
        held = [cards[key] for key in character.armament]
        if character.is_house("armament"):
            # House weapons give way to the kinds on the card, which may be an owner's.
            held = [each for each in held if each.kind in character.weapons]
            lacking = [k for k in character.weapons if all(each.kind != k for each in held)]
            held += [cards[house_values.usual_weapon(kind)] for kind in lacking]
        held += [cards[key] for key in extra_ids if key in cards]
        return (*held, cards[BARE_HANDS]) if all(each.shoots for each in held) else tuple(held)

    def face_value(self, rank: str) -> int:
        """What a player card of this rank is worth. A joker has no value."""
        return self._face_values[rank]

    @cached_property
    def _face_values(self) -> dict[str, int]:
        return self.fight_rules.values_of(self.player_deck.ranks)

    def maps_for(self, scenario: str) -> list[Map]:
        return [each for each in self.maps if scenario in each.scenarios]

    def joining(self, scenario: Scenario, side: Side) -> tuple[str, ...]:
        named = scenario.joins.get(side, ())
        if scenario.every_copy_joins != side:
            return named
        return tuple(key for key in named for _ in range(self.character[key].copies))

    @cached_property
    def faction(self) -> dict[str, Faction]:
        return by_id(self.factions)

    @cached_property
    def character(self) -> dict[str, Character]:
        return by_id(self.characters)

    @cached_property
    def scenario(self) -> dict[str, Scenario]:
        return by_id(self.scenarios)

    @cached_property
    def archenemy_scenario(self) -> dict[str, ArchenemyScenario]:
        return by_id(self.archenemy_scenarios)

    @cached_property
    def every_scenario(self) -> dict[str, Scenario]:
        return by_id((*self.standalone_scenarios, *self.story_scenarios))

    @property
    def standalone_scenarios(self) -> tuple[Scenario, ...]:
        return (*self.scenarios, *self.archenemy_scenarios)

    @cached_property
    def map(self) -> dict[str, Map]:
        return by_id(self.maps)

    @cached_property
    def weapon(self) -> dict[str, ExtraWeapon]:
        return by_id(self.extra_weapons)

    @cached_property
    def weapon_card(self) -> dict[str, WeaponCard]:
        return by_id(self.weapon_cards)

    @cached_property
    def equipment(self) -> dict[str, Equipment]:
        return by_id(self.extra_equipment)

    @cached_property
    def forms(self) -> dict[str, list[Character]]:
        """Each character that can be in a pool, with itself and its other forms that are owned."""
        bases = (each for each in self.characters if each.form_of is None)
        return {
            base.id: [base, *(f for f in self.at_hand if f.form_of == base.id)] for base in bases
        }
