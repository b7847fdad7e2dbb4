"""The events that any scenario can tell. Each mechanic has its own, in its own module."""

from typing import Literal

from content.ad1666.scenario_schema import ItemKind, PeaceEnd, Side, Way
from rules.ad1666.model.event_parts import FigureEvent, FigureTag, SeatEvent
from rules.ad1666.model.play_state import ItemPlace, Place
from rules.core.events import Event

# Besides a scenario's own causes, those of the house rules and of a game begun on paper.
PeaceCause = PeaceEnd | Literal["death", "nobody", "paper"]


class PoolsReady(Event, kind="drafted"): ...


class RosterChanged(Event, kind="band_changed"): ...


class RosterLocked(SeatEvent, kind="locked"): ...


class RosterUnlocked(SeatEvent, kind="unlocked"): ...


class RosterShown(SeatEvent, kind="band"):
    """A band is shown. Each row of its roster is a character, and then that one's equipment."""

    roster: tuple[tuple[str, ...], ...]
    overruled: bool


class HouseValueOverruled(Event, kind="overruled"):
    seat: int | None


class VersionDrawn(Event, kind="version"):
    """One version of a neutral character is drawn."""

    character: str


class QuickStarted(Event, kind="quick_started"):
    """The set-up choices that follow are the bot's."""


class FiguresChosen(Event, kind="chosen"):
    """A set-up choice is made. `pick` is its place in the scenario's list."""

    figures: tuple[FigureTag, ...]
    scenario: str
    pick: int


class ObjectiveHeld(Event, kind="objective_held"): ...


class ObjectiveDrawn(Event, kind="objective"):
    """Red alone learns its objective, given by its place in the scenario's list."""

    scenario: str
    objective: int
    card: int


class ObjectiveShown(Event, kind="objective_shown"):
    scenario: str
    objective: int
    card: int | None


class TokensDealt(Event, kind="tokens_placed"): ...


class TrueTokenChosen(FigureEvent, kind="true_token"):
    item: ItemKind


class PlayBegun(Event, kind="begun"):
    scenario: str


class CaughtUp(Event, kind="caught_up"): ...


class TurnBegun(Event, kind="turn"):
    """A turn begins. `cards` to draw and reinforcements `due` are red's, and then blue's."""

    turn: int
    cards: tuple[int, ...]
    initiative: Side | None
    first: bool
    due: tuple[int, ...]


class TurnEnded(Event, kind="turn_ended"):
    turn: int


class InitiativeTaken(Event, kind="initiative"):
    side: Side


class WatchTokensDiscarded(Event, kind="tokens"):
    count: int
    left: int


class PeaceEnded(Event, kind="peace_ended"):
    """Peace ends: whether given `markers` are lost, and whether reinforcements are `coming`."""

    cause: PeaceCause
    cards: int | None
    markers: bool
    coming: bool


class PlayEnded(Event, kind="closing"):
    ending: str


class ScoreCounted(Event, kind="finished"): ...


class EventCardDrawn(Event, kind="event_card"):
    card: int


class EventDeckReshuffled(Event, kind="deck_reshuffled"): ...


class Appeared(FigureEvent, kind="appeared"):
    """A hidden figure is found."""


class Arrived(FigureEvent, kind="arrived"): ...


class ArrivalsDelayed(Event, kind="delayed"):
    side: Side
    count: int


class Wounded(FigureEvent, kind="wounded"):
    count: int
    serious: bool
    # Given where the bot has worked the wounds out.
    health: int = 0


class MoraleTestSpared(FigureEvent, kind="steadfast"): ...


class Killed(FigureEvent, kind="killed"):
    """A figure dies. `other` is the killer."""

    other: FigureTag | None


class LeftBoard(FigureEvent, kind="left"):
    way: Way


class WayCutOff(Event, kind="cut_off"): ...


class Captured(FigureEvent, kind="captured"):
    """A figure is taken captive. `other` is the keeper."""

    other: FigureTag


class Released(FigureEvent, kind="released"): ...


class LedOff(FigureEvent, kind="led_off"): ...


class ItemTaken(FigureEvent, kind="taken"):
    """A figure gets an item. Here and in the next two, `token` means that it is face down."""

    item: ItemKind
    token: bool


class ItemDropped(Event, kind="dropped"):
    item: ItemKind
    token: bool


class ItemCarriedOff(Event, kind="carried_off"):
    item: ItemKind
    token: bool


class TokensTurnedUp(Event, kind="turned_up"):
    item: ItemKind
    figure: FigureTag | None


class DecoyTurnedUp(Event, kind="decoy"): ...


class InconspicuousGained(FigureEvent, kind="masked"): ...


class InconspicuousLost(FigureEvent, kind="unmasked"):
    peace: bool


class EquipmentUsed(FigureEvent, kind="used"):
    equipment: str
    lasts: Literal["always", "once", "until_reshuffle"]


class EquipmentExpired(Event, kind="expired"):
    side: Side
    spent: tuple[str, ...]


class ExperienceSpent(FigureEvent, kind="experience_spent"):
    left: int


class FateCorrected(FigureEvent, kind="fixed_figure"):
    fate: Place | Literal["bound"]


class SideCorrected(FigureEvent, kind="fixed_side"):
    side: Side | Literal["neutral"]


class ItemCorrected(Event, kind="fixed_item"):
    item: ItemKind
    figure: FigureTag | None
    place: ItemPlace


class TurnCorrected(Event, kind="fixed_turn"):
    turn: int


class WatchTokensCorrected(Event, kind="fixed_tokens"):
    left: int


class PeaceCorrected(Event, kind="fixed_peace"):
    holds: bool


class PointsAdjusted(Event, kind="fixed_points"):
    side: Side
    count: int


class PlayResumed(Event, kind="resumed"): ...


ScenarioEvent = (
    PoolsReady
    | RosterChanged
    | RosterLocked
    | RosterUnlocked
    | RosterShown
    | HouseValueOverruled
    | VersionDrawn
    | QuickStarted
    | FiguresChosen
    | ObjectiveHeld
    | ObjectiveDrawn
    | ObjectiveShown
    | TokensDealt
    | TrueTokenChosen
    | PlayBegun
    | CaughtUp
    | TurnBegun
    | TurnEnded
    | InitiativeTaken
    | WatchTokensDiscarded
    | PeaceEnded
    | PlayEnded
    | ScoreCounted
    | EventCardDrawn
    | EventDeckReshuffled
    | Appeared
    | Arrived
    | ArrivalsDelayed
    | Wounded
    | MoraleTestSpared
    | Killed
    | LeftBoard
    | WayCutOff
    | Captured
    | Released
    | LedOff
    | ItemTaken
    | ItemDropped
    | ItemCarriedOff
    | TokensTurnedUp
    | DecoyTurnedUp
    | InconspicuousGained
    | InconspicuousLost
    | EquipmentUsed
    | EquipmentExpired
    | ExperienceSpent
    | FateCorrected
    | SideCorrected
    | ItemCorrected
    | TurnCorrected
    | WatchTokensCorrected
    | PeaceCorrected
    | PointsAdjusted
    | PlayResumed
)
