"""How a scenario stands. Everything in a `PlayState` is public; the rest is in `Secrets`."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import (
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
    with_config,
)

from content.ad1666.scenario_schema import ItemKind, Side, Way
from rules.ad1666.model.board_state import BoardState, SeatSecrets
from rules.ad1666.model.event_parts import FigureTag

SIDES: tuple[Side, Side] = ("red", "blue")

Place = Literal["board", "reserve", "hidden", "left", "dead"]
# `off` was carried off the board, `sent` left it with no figure, and `gone` is out of the game.
ItemPlace = Literal["hidden", "ground", "held", "off", "sent", "gone"]
# In `closing` the end has come, and the players may still report or undo before the score.
Stage = Literal["set_up", "play", "closing", "over"]


class Ending(StrEnum):
    """Why play ended, where any scenario may end so. A mechanic can name a further ending."""

    WATCH = "watch"
    TURNS = "turns"
    CARRIED_OFF = "carried_off"
    RUN_OUT = "run_out"
    # No game ends so now, but stored ones have.
    LED_OFF = "led_off"


def enemy_of(side: Side) -> Side:
    return "blue" if side == "red" else "red"


@dataclass(slots=True)
class Kit:
    """A piece of equipment that a figure has."""

    card: str
    state: Literal["ready", "active", "spent"] = "ready"


@dataclass(slots=True)
class Figure:
    """One miniature in a game."""

    id: str
    character: str
    # None for a neutral.
    side: Side | None
    # Tells it from others of the same name; 0 if there are none.
    number: int = 0
    roles: list[str] = field(default_factory=list)
    is_extra: bool = False
    # The seat that fielded it or has been given it. None for one that the scenario adds.
    seat: int | None = None
    kit: list[Kit] = field(default_factory=list)
    place: Place = "board"
    wounds: int = 0
    is_seriously_wounded: bool = False
    # Its Inconspicuous marker. A given one goes when Peace does.
    marker: Literal["own", "given"] | None = None
    is_bound: bool = False
    # The figure that holds it captive.
    keeper: str | None = None
    # The sides that have attacked it while it was neutral.
    provoked_by: list[Side] = field(default_factory=list)
    way: Way | None = None
    left_in_turn: int = 0
    # From a campaign: its key, its name, the experience that it has left to spend, and its weapons.
    soldier: str = ""
    name: str = ""
    experience: int = 0
    weapons: tuple[str, ...] = ()

    @property
    def tag(self) -> FigureTag:
        return FigureTag(self.character, self.side, self.number, self.name)

    @property
    def is_captive(self) -> bool:
        return self.is_bound or self.keeper is not None

    @property
    def can_act(self) -> bool:
        return self.place == "board" and not self.is_captive


@dataclass(slots=True)
class Death:
    """One death of a figure.

    It is kept apart from the figure, which may come back and die again.
    """

    figure: str
    side: Side | None
    turn: int
    killer: str | None = None
    killer_side: Side | None = None
    was_captive: bool = False


@dataclass(slots=True)
class Item:
    """Something that a scenario is played for, or a face-down token that may stand for it."""

    id: str
    kind: ItemKind
    place: ItemPlace
    holder: str | None = None
    # The side that took it off the board.
    taken_by: Side | None = None
    is_token: bool = False
    # Tells one face-down token on the ground from another.
    dropped_by: str | None = None


@dataclass(slots=True)
class ArchenemyProgress:
    """What Archenemy mode adds."""

    # The Team's seats that have not conceded, and how many it began with.
    team: list[int]
    size: int
    leader: int
    minions: list[str]
    # How many event cards the Archenemy holds.
    held: int = 0
    # What this turn's complication waits for. Until its target is named, minions can be summoned.
    step: Literal["target", "test", "thug", "done"] = "target"
    target: str | None = None
    card: int = 1
    # Figures, each with what it suffers until the turn ends.
    effects: list[tuple[str, str]] = field(default_factory=list)
    is_dark: bool = False
    is_raining: bool = False

    def controller(self, figure: Figure) -> int:
        """The seat that plays a Team figure. One that is nobody's own is the leader's."""
        return figure.seat if figure.seat is not None and figure.seat in self.team else self.leader


@with_config(serialize_by_alias=True)
@dataclass(slots=True)
class PlayState:
    """All that is public about a scenario, from the bands' being shown to the score."""

    scenario: str
    # The side of each seat.
    sides: list[Side]
    figures: list[Figure]
    items: list[Item]
    card_halves: dict[Side, int]
    real_cards: bool = False
    archenemy_mode: Annotated[ArchenemyProgress | None, Field(alias="hunt")] = None
    board: Annotated[BoardState | None, Field(alias="post")] = None
    stage: Stage = "set_up"
    # The picks made, by their place in the scenario's list, and the other steps by their verbs.
    steps_done: list[str] = field(default_factory=list)
    # A game begun on paper: reports cost no watch tokens until the players have caught up.
    catching_up: bool = False

    turn: int = 1
    initiative: Side | None = None
    tokens: int | None = None
    in_peace: bool = False
    peace_ended: int | None = None
    # For each figure that is owed an entry, its wave's place in the scenario's list; and the
    # same for each that has entered.
    owed: list[int] = field(default_factory=list)
    entered: list[int] = field(default_factory=list)
    delayed: list[Side] = field(default_factory=list)
    # The event cards that are out of the deck until the turn ends.
    drawn: list[int] = field(default_factory=list)
    # The same for the second deck, which serves the draws that must tell nothing of held cards.
    drawn_freely: list[int] = field(default_factory=list)

    deaths: list[Death] = field(default_factory=list)
    markers: int = 0
    information: dict[Side, int] = field(default_factory=dict)
    # The true token, once everybody knows it.
    true_item: str | None = None
    adjustments: dict[Side, int] = field(default_factory=dict)
    ending: str | None = None
    # The end came as a turn ended, and so interrupted no action.
    turn_is_over: bool = False
    reports: int = 0
    # The placings, activations and turns completed. No correction changes it.
    progress: int = 0

    # What each mechanic keeps, by the key of its `Saved`. Snapshots have these beside the fields.
    mechanic_values: dict[str, Any] = field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _gather_mechanic_values(cls, stored: dict[str, Any]) -> dict[str, Any]:
        own = {*(each.name for each in fields(cls)), "hunt", "post"}
        return stored | {"mechanic_values": {k: v for k, v in stored.items() if k not in own}}

    @model_serializer(mode="wrap")
    def _spread_mechanic_values(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        stored: dict[str, Any] = dump(self)
        stored.update(stored.pop("mechanic_values"))
        return stored


@dataclass(slots=True)
class Secrets:
    """What not everybody knows. In a view, whatever that seat does not know is None or empty."""

    # Red's objective, by its place in the scenario's list, and the card that it keeps for it.
    objective: int | None = None
    card: int | None = None
    true_item: str | None = None
    # The Archenemy's event cards.
    hand: list[int] = field(default_factory=list)
    # By post, each seat's player cards and orders. A view has only its own seat's.
    private: dict[int, SeatSecrets] = field(default_factory=dict)
