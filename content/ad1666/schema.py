"""Anno Domini 1666: factions, characters, equipment, complications and the event deck."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from content.ad1666.map_schema import Map
from content.ad1666.scenario_schema import Scenario, Side, Slots, require_whole_deck
from content.faults import Faulty, fault
from content.schema import (
    Content,
    ContentEntry,
    Count,
    Id,
    Model,
    Name,
    Positive,
    Sourced,
    by_id,
    require_known,
)
from content.translations import N_

MERCENARY = "mercenary"
VIENNESE = "viennese"
EVENT_RANKS = ("9", "10", "J", "Q", "K", "A")
MOST_CHARACTERS, _MOST_IN_A_MENU = 400, 25
TOO_MANY = N_(
    "There can be at most 400 characters, and 25 each of factions, equipment, expansions and "
    "scenarios."
)

Level = Annotated[int, Field(ge=-9, le=9)]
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
    weapons: tuple[Weapon, ...] = ("melee",)
    senses: Level = 0
    intelligence: Level = 0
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
    owned: bool = True
    expansion: Id | None = None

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

    ranks: Annotated[
        tuple[Annotated[str, Field(pattern=r"^[A-Za-z0-9]{1,3}$")], ...], Field(max_length=20)
    ] = ()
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
        """Whether whatever names a character, a faction or equipment of `other` can use this."""
        forms = all(
            k in self.character and self.character[k].base == c.base
            for k, c in other.character.items()
        )
        return (
            forms
            and other.faction.keys() <= self.faction.keys()
            and other.equipment.keys() <= self.equipment.keys()
        )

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
        """Each character that can be in a pool, with itself and its other forms that are owned."""
        bases = (each for each in self.characters if each.form_of is None)
        return {
            base.id: [base, *(f for f in self.at_hand if f.form_of == base.id)] for base in bases
        }
