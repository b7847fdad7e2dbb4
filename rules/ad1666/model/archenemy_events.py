"""The events that only Archenemy mode tells. An event card is given by its number."""

from typing import Literal

from content.ad1666.archenemy_schema import Outcome
from content.ad1666.deck_schema import Suit
from content.ad1666.scenario_schema import Side
from rules.ad1666.model.event_parts import FigureEvent, FigureTag, SeatEvent
from rules.core.events import Event

Direction = Literal["north", "east", "south", "west"]


class ArchenemyNamed(SeatEvent, kind="archenemy"): ...


class LeaderNamed(SeatEvent, kind="leader"): ...


class FirstChooserDrawn(Event, kind="chooses_first"):
    """The lot that says which side takes a faction first."""

    side: Side


class EventHandDrawn(Event, kind="event_cards_drawn"):
    """The Archenemy draws `count` event cards, and then holds `left`."""

    count: int
    left: int


class EventHandDiscarded(Event, kind="discarded"):
    hand: tuple[int, ...]


class MinionSummoned(FigureEvent, kind="summoned"):
    combination: str
    hand: tuple[int, ...]


class ComplicationDrawn(Event, kind="complication"):
    scenario: str
    card: int
    figure: FigureTag | None


class ComplicationTested(FigureEvent, kind="tested"):
    passed: bool


class ComplicationApplied(Event, kind="outcome"):
    outcome: Outcome


class Wandered(FigureEvent, kind="wandered"):
    card: int | None
    suit: Suit
    direction: Direction


class NoThugCame(Event, kind="no_thug"): ...


class RainChanged(Event, kind="rain"):
    falls: bool


class WatchTokenAdded(Event, kind="token_added"):
    left: int


ArchenemyEvent = (
    ArchenemyNamed
    | LeaderNamed
    | FirstChooserDrawn
    | EventHandDrawn
    | EventHandDiscarded
    | MinionSummoned
    | ComplicationDrawn
    | ComplicationTested
    | ComplicationApplied
    | Wandered
    | NoThugCame
    | RainChanged
    | WatchTokenAdded
)
