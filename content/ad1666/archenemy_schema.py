"""What an Archenemy scenario adds: its bands, and its table of complications."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from content.ad1666.scenario_schema import Scenario, Slots, require_whole_deck
from content.schema import (
    Count,
    Id,
    Model,
    Name,
    Positive,
)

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
