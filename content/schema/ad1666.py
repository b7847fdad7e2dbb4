"""Anno Domini 1666: factions, characters, equipment, complications and the event deck."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from content.schema.base import Content, Entry, Id, Model, Name, Sourced, by_id, require_known
from content.schema.maps import Map
from content.schema.scenario import Scenario, Side, Slots, require_whole_deck

MERCENARY = "mercenary"
VIENNESE = "viennese"

Alignment = Literal["good", "evil", "lawful", "chaotic"]
Rank = Literal["hero", "commoner"]
Weapon = Literal["melee", "firearm", "ranged", "natural"]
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


class Faction(Entry):
    leader: Id
    obligatory: tuple[Id, ...] = ()
    max_size: PositiveInt
    bans: tuple[Alignment, ...] = ()
    half_outsiders: bool = False
    kreuzers: NonNegativeInt = 6


class Character(Entry):
    # The coat of arms: a faction, `mercenary` or `viennese`. When split, the main half is first.
    arms: Annotated[tuple[Id, ...], Field(min_length=1, max_length=2)]
    rank: Rank
    cost: NonNegativeInt
    copies: PositiveInt = 1
    alignment: tuple[Alignment, ...] = ()
    contacts: NonNegativeInt = 0
    contacts_cost: NonNegativeInt = 0
    # A version or a promoted form is fielded in the place of the character that it is a form of.
    form_of: Id | None = None
    promotion: Literal["veteran", "sergeant"] | None = None
    # Half icons beside its portrait. In a battle, two draw a card each turn.
    card_halves: NonNegativeInt = 0
    # Beast, Vampire and the like. A human has none.
    creature: tuple[str, ...] = ()
    weapons: tuple[Weapon, ...] = ("melee",)
    senses: int = 0
    intelligence: int = 0
    rich: NonNegativeInt = 0
    gambler: NonNegativeInt = 0
    faith: NonNegativeInt = 0
    divination: NonNegativeInt = 0
    inconspicuous: NonNegativeInt = 0
    lockpicking: NonNegativeInt = 0
    poisoner: NonNegativeInt = 0
    alchemy: NonNegativeInt = 0
    # The rest of its card, which only an owner fills in.
    text: str = ""

    @property
    def base(self) -> str:
        return self.form_of or self.id


class Equipment(Entry):
    cost: NonNegativeInt
    # In the whole box. Each player gets half.
    copies: NonNegativeInt = 0
    # The kinds of weapon that it attaches to. With none, it is given to the character.
    weapons: tuple[Literal["melee", "firearm", "ranged"], ...] = ()
    lasts: Literal["always", "once", "until_reshuffle"] = "always"
    ammunition: bool = False
    for_any_creature: bool = False
    # A marker, of which a band has one for each level of this skill.
    made_by: Literal["poisoner", "alchemy"] | None = None


class Test(Model):
    traits: tuple[Trait, ...]
    difficulty: PositiveInt
    inconspicuous_difficulty: PositiveInt | None = None


class Complication(Model):
    """One row of a table. With a test, `outcome` is what failing it brings."""

    cards: tuple[int, int]
    name: Name
    outcome: Outcome
    test: Test | None = None
    on_pass: Outcome = "nothing"


class ArchenemyScenario(Scenario):
    """The Archenemy is red, and the Team blue."""

    largest_team: Annotated[int, Field(ge=2, le=4)] = 4
    mini_band: Slots = Slots(heroes=1, commoners=1)
    # How many of a mini-band's heroes must be of its faction.
    own_heroes: NonNegativeInt = 0
    # The Archenemy has a hero for each Team player, and this many commoners more than that.
    more_commoners: Annotated[int, Field(ge=-2)] = -1
    more_event_cards: NonNegativeInt = 0
    # The rooms in one of which the goal's figure is hiding.
    hiding_places: NonNegativeInt = 0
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


class Link(Model):
    """One scenario of the story campaign."""

    scenario: Id
    # Played in its place while the story's Thief is alive.
    with_thief: Id | None = None
    # The side of whoever won the link before. Without it, sides are drawn.
    winner_plays: Side | None = None
    bonus: NonNegativeInt = 0
    text: Name


class ExtraWeapon(Entry):
    cost: NonNegativeInt


class EventFaces(Sourced):
    """Which numeral is on which face: card I is the first rank in the first suit, and so on."""

    ranks: Annotated[tuple[str, ...], Field(min_length=6, max_length=6)]
    suits: Annotated[tuple[Suit, ...], Field(min_length=4, max_length=4)]


class PlayerDeck(Sourced):
    """Each rank in each suit, and the jokers. Each side has one."""

    ranks: tuple[str, ...] = ()
    jokers: NonNegativeInt = 0
    hand_limit: PositiveInt | None = None


class MagicDeck(Sourced):
    numbers: tuple[NonNegativeInt, ...] = ()


class Ad1666Content(Content):
    factions: tuple[Faction, ...]
    characters: tuple[Character, ...]
    scenarios: tuple[Scenario, ...]
    archenemy_scenarios: tuple[ArchenemyScenario, ...]
    event_faces: EventFaces
    extra_equipment: tuple[Equipment, ...] = ()
    story_scenarios: tuple[Scenario, ...] = ()
    story: tuple[tuple[Link, ...], ...] = ()
    drawn_battles: tuple[Id, ...] = ()
    rematches: tuple[Id, ...] = ()
    extra_weapons: tuple[ExtraWeapon, ...] = ()
    player_deck: PlayerDeck = PlayerDeck()
    magic_deck: MagicDeck = MagicDeck()
    maps: tuple[Map, ...] = ()

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        arms = [half for character in self.characters for half in character.arms]
        require_known("faction", arms, [*self.faction, MERCENARY, VIENNESE])
        named = [key for faction in self.factions for key in (faction.leader, *faction.obligatory)]
        named += [key for scenario in self.every_scenario.values() for key in scenario.cast]
        named += [character.base for character in self.characters]
        named += [scenario.exempt for scenario in self.archenemy_scenarios if scenario.exempt]
        require_known("character", named, self.character)
        linked = [
            key for act in self.story for link in act for key in (link.scenario, link.with_thief)
        ]
        drawn = (*filter(None, linked), *self.drawn_battles, *self.rematches)
        mapped = (key for each in self.maps for key in each.scenarios)
        require_known("scenario", (*drawn, *mapped), self.every_scenario)
        return self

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
    def equipment(self) -> dict[str, Equipment]:
        return by_id(self.extra_equipment)

    @cached_property
    def forms(self) -> dict[str, list[Character]]:
        """Each character that can be in a pool, with itself and its other forms."""
        bases = (each.id for each in self.characters if each.form_of is None)
        return {key: [each for each in self.characters if each.base == key] for key in bases}
