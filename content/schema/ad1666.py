"""Anno Domini 1666: factions, characters, scenarios and the event deck."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from content.schema.base import Content, Entry, Id, Model, Name, Sourced, by_id, require_known

MERCENARY = "mercenary"
VIENNESE = "viennese"
EVENT_CARDS = 24

Alignment = Literal["good", "evil", "lawful", "chaotic"]
Rank = Literal["hero", "commoner"]
Side = Literal["red", "blue"]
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


class Character(Entry):
    # The coat of arms: a faction, `mercenary` or `viennese`. When split, the main half is first.
    arms: Annotated[tuple[Id, ...], Field(min_length=1, max_length=2)]
    rank: Rank
    cost: NonNegativeInt
    copies: PositiveInt = 1
    alignment: tuple[Alignment, ...] = ()
    contacts: NonNegativeInt = 0
    contacts_cost: NonNegativeInt = 0


class Slots(Model):
    heroes: NonNegativeInt
    commoners: NonNegativeInt


class Scenario(Entry):
    """A two-player scenario. An adventure has slots for each side; a battle is built with gold."""

    slots: dict[Side, Slots] | None = None
    # Characters that the scenario itself uses, and so keeps out of the draft.
    reserved: tuple[Id, ...] = ()
    # Those of them who join a side's band, outside all its limits.
    joins: dict[Side, tuple[Id, ...]] = Field(default_factory=dict)

    @property
    def is_battle(self) -> bool:
        return self.slots is None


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


class ArchenemyScenario(Entry):
    # The figure that may not be named as a complication's target.
    exempt: Id | None = None
    complications: tuple[Complication, ...]

    @model_validator(mode="after")
    def _table_covers_the_deck(self) -> Self:
        covered = [n for row in self.complications for n in range(row.cards[0], row.cards[1] + 1)]
        if covered != list(range(1, EVENT_CARDS + 1)):
            raise ValueError(f"the table must cover cards 1 to {EVENT_CARDS} once each, in order")
        return self


class EventFaces(Sourced):
    """Which numeral is on which face: card I is the first rank in the first suit, and so on."""

    ranks: Annotated[tuple[str, ...], Field(min_length=6, max_length=6)]
    suits: Annotated[tuple[Suit, ...], Field(min_length=4, max_length=4)]


class Ad1666Content(Content):
    factions: tuple[Faction, ...]
    characters: tuple[Character, ...]
    scenarios: tuple[Scenario, ...]
    archenemy_scenarios: tuple[ArchenemyScenario, ...]
    event_faces: EventFaces

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        arms = [half for character in self.characters for half in character.arms]
        require_known("faction", arms, [*self.faction, MERCENARY, VIENNESE])
        named = [key for faction in self.factions for key in (faction.leader, *faction.obligatory)]
        named += [key for scenario in self.scenario.values() for key in scenario.reserved]
        named += [key for each in self.scenarios for keys in each.joins.values() for key in keys]
        named += [scenario.exempt for scenario in self.archenemy_scenarios if scenario.exempt]
        require_known("character", named, self.character)
        return self

    @cached_property
    def faction(self) -> dict[str, Faction]:
        return by_id(self.factions)

    @cached_property
    def character(self) -> dict[str, Character]:
        return by_id(self.characters)

    @cached_property
    def scenario(self) -> dict[str, Scenario]:
        return by_id(self.scenarios)
