"""The events that only a game by post tells. `played` is always a list of player cards."""

from dataclasses import dataclass
from typing import Literal

from content.ad1666.map_schema import Edge, Terrain
from content.ad1666.scenario_schema import ItemKind, Side
from rules.ad1666.model.board_state import CardSource, Obstacle
from rules.ad1666.model.event_parts import FigureEvent, FigureTag, SeatEvent
from rules.ad1666.model.sums import Term
from rules.core.events import Event

DoorAction = Literal["opened", "shut", "unlocked", "forced"]
DeclaredResult = Side | Literal["passed", "failed", "tie"]


@dataclass(frozen=True, slots=True)
class StakeSummary:
    """What everybody can see of one side of a test."""

    side: Side
    figure: FigureTag | None
    played: tuple[str, ...]
    modifier: int
    experience: bool
    terms: tuple[Term, ...] = ()


class _TestEvent(Event):
    purpose: str
    stakes: tuple[StakeSummary, ...]


class TerrainLaid(Event, kind="terrain_laid"):
    side: Side
    terrain: Terrain
    square: str


class FigurePut(FigureEvent, kind="put"):
    square: str


class ReservesHeldBack(Event, kind="held_back"):
    side: Side
    count: int


class FirstGoCeded(Event, kind="ceded"):
    side: Side


class Activated(FigureEvent, kind="activated"):
    square: str


class Charged(FigureEvent, kind="charged"):
    """A figure sets out to engage an enemy. A test on the way may yet stop it."""

    other: FigureTag


class ActivationEnded(FigureEvent, kind="activation_ended"): ...


class Walked(FigureEvent, kind="moved"):
    """A figure moves along a route that the map shows."""

    start: str
    square: str
    points: int
    crossed: tuple[Edge, ...]


class Jumped(FigureEvent, kind="jumped"):
    """A figure moves with no route: pushed, on a photo, or where the map shows no way."""

    start: str
    square: str
    has_no_way: bool


class AllowanceExceeded(Event, kind="overreached"):
    count: int


class DoorChanged(Event, kind="door"):
    """A door or a wall changes. Set-up and corrections leave `figure` and `how` out."""

    edge: str
    became: Edge
    figure: FigureTag | None = None
    how: DoorAction | None = None


class WindowClimbed(FigureEvent, kind="climbed_in"): ...


class Spotted(FigureEvent, kind="spotted"):
    other: FigureTag


class Narrated(FigureEvent, kind="narrated"):
    text: str


class HandsDealt(Event, kind="hands_dealt"):
    counts: tuple[int, ...]


class CardsDrawn(Event, kind="cards_drawn"):
    played: tuple[str, ...]


class HandSet(SeatEvent, kind="hand_set"):
    """Cards that a lesson puts in a hand, with no draw."""

    played: tuple[str, ...]


class ExtraCardDrawn(SeatEvent, kind="drew_one"): ...


class CardsThrownAway(SeatEvent, kind="thrown_away"):
    played: tuple[str, ...]


class TopCardFlipped(SeatEvent, kind="flipped"):
    deck: str
    played: tuple[str, ...]


class DeckShuffled(Event, kind="shuffled"):
    deck: str


class MeleesNamed(Event, kind="melees"):
    count: int


class CardTestCalled(Event, kind="test_called"):
    purpose: str
    figure: FigureTag
    other: FigureTag | None


class CardLaidDown(SeatEvent, kind="laid_down"):
    source: CardSource


class CardsShown(_TestEvent, kind="cards_shown"): ...


class Reinforced(SeatEvent, kind="reinforced"):
    figure: FigureTag | None
    played: tuple[str, ...]


class NotReinforced(SeatEvent, kind="stood"): ...


class ModifierSet(Event, kind="modified"):
    figure: FigureTag | None
    side: Side
    count: int


class ResultDeclared(_TestEvent, kind="declared"):
    verdict: DeclaredResult


class CardTestDropped(_TestEvent, kind="test_dropped"): ...


class OrdersChanged(Event, kind="orders_changed"): ...


class QueueCancelled(FigureEvent, kind="queue_cancelled"):
    """Only stored games have this, from when one obstacle cancelled a player's whole queue."""

    why: Obstacle


class OrderStopped(FigureEvent, kind="order_stopped"):
    why: Obstacle


class CounterSet(FigureEvent, kind="counter"):
    text: str
    count: int


class QueryAsked(SeatEvent, kind="asked"):
    text: str


class QueryAnswered(SeatEvent, kind="replied"):
    text: str


class QueryDropped(SeatEvent, kind="query_dropped"): ...


class BoardAmended(SeatEvent, kind="amended"):
    text: str


class ItemSquareCorrected(Event, kind="lies"):
    item: ItemKind
    token: bool
    square: str


class ActivationCorrected(FigureEvent, kind="fixed_activated"):
    has_acted: bool


class ActingSideCorrected(Event, kind="fixed_acting"):
    side: Side


BoardEvent = (
    TerrainLaid
    | FigurePut
    | ReservesHeldBack
    | FirstGoCeded
    | Activated
    | Charged
    | ActivationEnded
    | Walked
    | Jumped
    | AllowanceExceeded
    | DoorChanged
    | WindowClimbed
    | Spotted
    | Narrated
    | HandsDealt
    | CardsDrawn
    | HandSet
    | ExtraCardDrawn
    | CardsThrownAway
    | TopCardFlipped
    | DeckShuffled
    | MeleesNamed
    | CardTestCalled
    | CardLaidDown
    | CardsShown
    | Reinforced
    | NotReinforced
    | ModifierSet
    | ResultDeclared
    | CardTestDropped
    | OrdersChanged
    | QueueCancelled
    | OrderStopped
    | CounterSet
    | QueryAsked
    | QueryAnswered
    | QueryDropped
    | BoardAmended
    | ItemSquareCorrected
    | ActivationCorrected
    | ActingSideCorrected
)
