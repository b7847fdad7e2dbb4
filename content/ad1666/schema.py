"""All of Anno Domini 1666's content together, and the checks that its parts fit."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

from pydantic import Field, model_validator

from content.ad1666 import house_values
from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.card_schema import (
    MERCENARY,
    VIENNESE,
    Character,
    Equipment,
    Expansion,
    ExtraWeapon,
    Faction,
)
from content.ad1666.deck_schema import EventFaces, MagicDeck, PlayerDeck
from content.ad1666.fight_schema import (
    BARE_HANDS,
    FightRules,
    WeaponCard,
)
from content.ad1666.map_schema import Map
from content.ad1666.scenario_schema import Scenario, Side
from content.faults import Faulty, fault
from content.schema import (
    Content,
    Count,
    Id,
    Model,
    Name,
    by_id,
    require_known,
)
from content.translations import N_

MOST_CHARACTERS, MOST_WEAPONS, _MOST_IN_A_MENU = 400, 100, 25
TOO_MANY = N_(
    "There can be at most 400 characters, and 25 each of factions, equipment, expansions and "
    "scenarios."
)


class StoryScenario(Model):
    """One scenario of the story campaign."""

    scenario: Id
    # Played in its place while the story's Thief is alive.
    with_thief: Id | None = None
    # The side of whoever won the link before. Without it, sides are drawn.
    winner_plays: Side | None = None
    bonus: Count = 0
    text: Name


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
        forms = {each.id: [each] for each in self.characters if each.form_of is None}
        for each in self.at_hand:
            if each.form_of in forms:
                forms[each.form_of].append(each)
        return forms
