"""What a mechanic is: the `Mechanic` interface, its moves, its map marks and its saved values."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import ClassVar, Generic, Never, cast

from typing_extensions import TypeVar

from content.ad1666.scenario_schema import Deed, GoalRule, ObjectiveRule, Scenario, Way
from content.ad1666.squares import Point
from rules.ad1666.fight.actions import Cost
from rules.ad1666.fight.calling import TestRule
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.figure_goal import FigureGoal, GoalKind
from rules.ad1666.model.play_state import Figure, PlayState
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.scenario.event_cards import Modifier
from rules.ad1666.scenario.goals import GoalScorer, ObjectiveScorer
from rules.core.asking import Ask, require
from rules.core.contract import Options
from rules.core.events import Event
from rules.core.journal import Journal
from rules.core.reasons import MoveNotOffered
from rules.core.refusal import Refusal

ValueT = TypeVar("ValueT")
EventT = TypeVar("EventT", bound=Event, default=Never)


@dataclass(frozen=True)
class Saved(Generic[ValueT]):
    """A public value that a mechanic keeps in the state of play.

    Snapshots store it as JSON under `key`, so the key never changes, and no `PlayState` field or
    other `Saved` may have it.
    """

    key: str
    default: ValueT

    def get(self, context: PlayContext) -> ValueT:
        value: ValueT = context.play.mechanic_values.get(self.key, self.default)
        return value

    def set(self, referee: Referee, value: ValueT) -> None:
        referee.play.mechanic_values[self.key] = value


class Extent(Enum):
    """How a mark lies on the map."""

    # A figure stands on it.
    SQUARE = auto()
    # It fills its square, and is reached from beside it.
    OBJECT = auto()
    # It only says which squares something applies to.
    AREA = auto()


@dataclass(frozen=True, slots=True)
class Mark:
    """A kind of marked square in a map file."""

    name: str
    extent: Extent = Extent.SQUARE
    # Play takes its squares away, one at a time.
    is_used_up: bool = False
    # The game has as many items or markers as the map has squares, so their number is limited.
    is_counted: bool = False

    def squares(self, board: Board) -> Sequence[str]:
        """Its squares that are still in play."""
        if self.is_used_up:
            return board.state.marks_left.get(self.name, ())
        return board.ground.marked(self.name)


@dataclass(frozen=True, slots=True)
class Need:
    """The squares of one mark that a map must have: at least `count`, or exactly that many."""

    mark: str
    count: int = 1
    is_exact: bool = False
    # Each must be within a room's walls.
    in_room: bool = False


def goal_beside(board: Board, kind: GoalKind, other: Figure, verb: str, serves: str) -> FigureGoal:
    """A goal that is met next to another figure."""
    squares = tuple(board.ground.beside(board.square_of(other)))
    return FigureGoal(kind, other.id, squares, verb, serves)


class PanelSection(Enum):
    """Where a panel offers a mechanic's move."""

    # Ahead of the actions. By post it is not offered, since the board calls for it.
    DUE = auto()
    ACTIONS = auto()
    # Among the seldom needed reports.
    REPORTS = auto()
    FIGURE_CORRECTIONS = auto()
    CORRECTIONS = auto()
    # Asked at once, by post, of the seat that owes it.
    OWED = auto()
    # By post, under More….
    RARE = auto()


class MechanicMove:
    """A move or a correction that a mechanic adds. It is a procedure, as `asking.py` describes."""

    # Its name in logs and controls, which never changes.
    verb: ClassVar[str]
    menu: ClassVar[PanelSection] = PanelSection.ACTIONS
    # Its menu by post, if that is another.
    menu_by_post: ClassVar[PanelSection | None] = None
    # On a drawn map its mechanic makes it by itself, so by post only a photo offers it.
    is_automatic_on_map: ClassVar[bool] = False

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        """Make the move where the players say everything, since the bot knows no positions.

        One that only a board has is refused.
        """
        raise Refusal(MoveNotOffered())

    def on_map(self, board: Board, ask: Ask) -> BoardEffect:
        """Make the move on a drawn map, which knows some of the answers."""
        return self.at_table(board, ask)

    def by_post(self, board: Board, ask: Ask) -> BoardEffect:
        """Make the move on any board. A photo has no marks, so it is played as a table is."""
        if board.ground.is_photo:
            return self.at_table(board, ask)
        require(not self.is_automatic_on_map)
        return self.on_map(board, ask)

    def suits_the_stunned(self, scenario: Scenario) -> bool:
        """Whether a stunned figure may make it."""
        return False

    def cost(self, scenario: Scenario) -> Cost | None:
        """The action that it takes on a drawn map, if any."""
        return None

    def chance(self, board: Board, figure: Figure, subject: str) -> Fraction | None:
        """A figure's chance at it with the top card, if it needs a test. See `FigureGoal`."""
        return None

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        """Where a figure could go to make this move."""
        return []

    def card_modifier(self, context: PlayContext, figure: Figure) -> Modifier:
        """What may be taken off the event card. Only moves that read one need this."""
        raise NotImplementedError


class OwedMove(MechanicMove, ABC):
    """A choice that a test or a death brings by post. Play waits until it is made."""

    menu = PanelSection.OWED

    @abstractmethod
    def choose(self, board: Board, ask: Ask, figure: Figure) -> BoardEffect:
        """Ask what becomes of the figure that it is about."""

    def is_moot(self, board: Board, figure: Figure) -> bool:
        """Whether another test or a correction has since left nothing to choose."""
        return False

    def by_post(self, board: Board, ask: Ask) -> BoardEffect:
        owed = next(iter(board.state.owed), None)
        require(owed and (owed.verb, owed.seat) == (self.verb, board.seat))
        assert owed is not None
        chosen = self.choose(board, ask, board.figure[owed.figure])

        def effect(referee: BoardReferee) -> None:
            referee.state.owed.remove(owed)
            chosen(referee)

        return effect


class Mechanic(Generic[EventT]):
    """A rule that only some scenarios have. A subclass overrides just what it needs.

    It holds no state itself. Its methods are called only in scenarios that use it.
    """

    # A scenario uses it by listing one of these under `deeds`, unless `is_used_in` says otherwise.
    deeds: ClassVar[tuple[Deed, ...]] = ()
    moves: ClassVar[tuple[MechanicMove, ...]] = ()
    marks: ClassVar[tuple[Mark, ...]] = ()
    # The rules of the tests that it calls by post.
    test_rules: ClassVar[tuple[TestRule, ...]] = ()
    # The union of its own events, which is also its type parameter.
    events: ClassVar[object] = None
    # The scoring rules that it adds, by the names that a scenario gives them.
    goals: ClassVar[Mapping[GoalRule, GoalScorer]] = {}
    objectives: ClassVar[Mapping[ObjectiveRule, ObjectiveScorer]] = {}

    @classmethod
    def tell(cls, referee: Referee, event: EventT) -> None:
        """Tell everybody one of its own events. Only those in its union have words."""
        cast("Journal[EventT]", referee.journal).tell(event)

    def is_used_in(self, scenario: Scenario) -> bool:
        return any(deed in scenario.deeds for deed in self.deeds)

    # In any game.

    def set_up(self, play: PlayState, scenario: Scenario, options: Options) -> None:
        """Add to the state that play begins with."""

    def has_set_up_step(self, context: PlayContext) -> bool:
        """Whether the first turn still waits for it. By post, so do the neutral figures."""
        return False

    def start_turn(self, referee: Referee) -> None:
        """Do what it does as each turn begins."""

    def ask_end_of_turn(self, context: PlayContext, ask: Ask) -> Effect | None:
        """Ask what it must know as a turn ends, and return what then happens, if anything."""
        return None

    def needs_more_turns(self, context: PlayContext) -> bool:
        """Whether the clock must not be run out, since the turns to come still matter."""
        return False

    def has_done_harm(self, context: PlayContext) -> bool:
        """Whether wounds that it dealt as the last turn ended may still be reported."""
        return False

    def ways_off(self, context: PlayContext, figure: Figure) -> tuple[Way, ...]:
        """The further ways by which a correction may say that a figure left the board."""
        return ()

    # By post.

    def map_needs(self, scenario: Scenario) -> list[Need]:
        """What a drawn map must have."""
        return [Need(mark.name) for mark in self.marks]

    def finish_deployment(self, referee: BoardReferee) -> None:
        """Take its set-up step, now that the players' figures are placed."""

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        """What it gives a figure to do on a drawn map, by all that the figure's player knows."""
        return [goal for move in self.moves for goal in move.goals_for(board, figure)]

    def perils(self, board: Board, figure: Figure) -> dict[str, float]:
        """The squares on which a figure had better not end the turn, each with a risk up to 1."""
        return {}

    def move_on_activating(self, board: Board, figure: Figure) -> MechanicMove | None:
        """The move that a figure's activation must begin with."""
        return None

    def figure_due_to_act(self, board: Board) -> Figure | None:
        """A figure that must make one of its moves before play goes on."""
        return None

    def door_opened(self, referee: BoardReferee, figure: Figure, edge: Point) -> None:
        """Do what follows from a figure's opening a door."""

    def takes_killing_blow(self, referee: BoardReferee, victim: Figure, winner: Figure) -> bool:
        """Do something else in the place of a melee's killing blow, and say whether it has."""
        return False

    def update_terrain(self, referee: BoardReferee) -> None:
        """Bring the terrain in line with its state. This is called first after every move."""

    def unexplored_squares(self, board: Board) -> set[str]:
        """The squares of the rooms in which something happens as soon as anybody enters."""
        return set()

    def react_to_positions(self, referee: BoardReferee) -> None:
        """Do what follows from where the figures stand. This is called after every move in play."""

    def update_marks(self, referee: BoardReferee) -> None:
        """Bring its marks in line with its state. This is called last after every move."""
