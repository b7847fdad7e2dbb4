"""What play by post adds. A `BoardState` is public, and the `SeatSecrets` of a seat are not."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, with_config

from content.ad1666.map_schema import Edge, Terrain
from content.ad1666.scenario_schema import Side
from rules.ad1666.model.sums import Outcome, Term

Phase = Literal["deployment", "arrivals", "initiative", "complication", "actions", "melee", "end"]

# Where a test's first card comes from: the hand, the top of the side's deck, or the magic deck.
CardSource = Literal["hand", "top", "magic"]
TOP: CardSource = "top"
MAGIC: CardSource = "magic"
# Why an order stops. A queued move's square is `taken`, or an `enemy` has come near. Any other
# order's figure is `engaged` in a melee, or its way is `blocked`, or the order is `done`.
Obstacle = Literal["enemy", "taken", "engaged", "blocked", "done"]
# The purposes of tests that the rules tell apart, and what a card can be set aside for.
INITIATIVE, COMPLICATION, MELEE, DEFENCE = "initiative", "complication", "melee", "defence"


@dataclass(slots=True)
class Stake:
    """One side of a test."""

    side: Side
    seat: int
    figure: str | None = None
    # None until the first card is down.
    source: CardSource | None = None
    # Face up, the first card first.
    cards: list[str] = field(default_factory=list)
    modifier: int = 0
    experience: bool = False
    # Will not reinforce, unless the other side does.
    stands: bool = False
    # The attribute and then each modifier, as they were when the test was called.
    terms: list[Term] = field(default_factory=list)


@dataclass(slots=True)
class Proposal:
    """An outcome that waits for one side to accept it, where the players decide."""

    outcome: Outcome
    awaits: Side
    # The players have put it in the place of what the totals give.
    is_changed: bool = False


@dataclass(slots=True)
class CardTest:
    """A test, of one figure or of two against each other."""

    id: int
    purpose: str
    stakes: list[Stake]
    # The seat that called for it. None for those that the turn itself brings.
    caller: int | None = None
    is_shown: bool = False
    # The name of the `TestRule` that applies its outcome. With none, the players declare it.
    rule: str | None = None
    # What one tester must reach. It is empty where two test against each other.
    difficulty: list[Term] = field(default_factory=list)
    # The ids that its rule needs, such as its target, weapon, edge or square.
    subject: dict[str, str] = field(default_factory=dict)
    proposal: Proposal | None = None


@dataclass(slots=True)
class Activation:
    """The activation that is under way."""

    figure: str
    # Usually its own player, but the opponent moves a guard who strays.
    seat: int
    points: int = 0
    # The movement points that a guard's card gave.
    allowance: int | None = None
    # The partial actions spent, the moves among them, and the points left of the last move.
    actions: int = 0
    moves: int = 0
    spare_points: int = 0
    # Where the players have said that its captive goes, once the move is made.
    captive_to: str | None = None
    began_stunned: bool = False
    # It has taken its one test to stay Inconspicuous.
    has_sneaked: bool = False


@dataclass(slots=True)
class OwedChoice:
    """A choice about a figure that a test or a death has brought, by the verb of its move."""

    verb: str
    seat: int
    figure: str


@dataclass(slots=True)
class Trail:
    """A recent move, which the picture shows as an arrow."""

    figure: str
    squares: list[str]


@dataclass(slots=True)
class Query:
    """An open question to the other side."""

    seat: int
    text: str
    # The game waits for the answer only until somebody plays on.
    holds_play: bool = True


@with_config(serialize_by_alias=True)
@dataclass(slots=True)
class BoardState:
    """The public state of a game by post: positions, the turn's phase, tests and discards."""

    map: str
    # The size of each seat's hand.
    held: list[int]
    # The side that places or activates next.
    acting: Side
    phase: Phase = "deployment"
    # Limits refuse and outcomes are applied at once. Otherwise they warn, and are proposed.
    bot_decides: bool = False
    # Whoever last moved in person. Steps that anybody could take wait for them, as they are here.
    last_mover: Annotated[int | None, Field(alias="clerk")] = None

    at: dict[str, str] = field(default_factory=dict)
    lying: dict[str, str] = field(default_factory=dict)
    # For the marks that play uses up, the squares that are left.
    marks_left: Annotated[dict[str, list[str]], Field(alias="sites")] = field(default_factory=dict)
    squares: dict[str, Terrain] = field(default_factory=dict)
    edges: dict[str, Edge] = field(default_factory=dict)
    terrain_left: dict[Side, list[Terrain]] = field(default_factory=dict)
    counters: dict[str, dict[str, int]] = field(default_factory=dict)
    # The weapons that each figure has fired, last first. Its `reloads` says how many are empty.
    fired: dict[str, list[str]] = field(default_factory=dict)
    trails: list[Trail] = field(default_factory=list)

    active: Activation | None = None
    activated: list[str] = field(default_factory=list)
    # Those whose activation has ended this turn, even if a correction has since given it back.
    finished: list[str] = field(default_factory=list)
    has_ceded: bool = False
    melees_are_named: bool = False
    # Those who have had this turn's melee, whether they led it or supported.
    fought: list[str] = field(default_factory=list)
    # The side that had the initiative when the last activations began. It loses a tie.
    had_initiative: Side | None = None
    # By the map Peace may have ended, and blue has not been here since.
    peace_in_doubt: bool = False
    query: Query | None = None
    owed: list[OwedChoice] = field(default_factory=list)

    tests: Annotated[list[CardTest], Field(alias="contests")] = field(default_factory=list)
    tests_begun: Annotated[int, Field(alias="contests_begun")] = 0
    # By deck: a side's, or the magic one.
    discards: dict[str, list[str]] = field(default_factory=dict)
    over_limit: list[int] = field(default_factory=list)
    # From the deal until the first card is played for the initiative.
    is_card_phase: bool = False

    def begin_turn(self) -> None:
        self.phase, self.active, self.activated, self.has_ceded = "arrivals", None, [], False
        self.melees_are_named, self.finished, self.fought = False, [], []


@dataclass(slots=True)
class QueuedMove:
    """A move that a player has ordered for a later activation."""

    figure: str
    to: str
    # The enemies that were already near when it was queued, and where.
    near: dict[str, str] = field(default_factory=dict)


def _as_dict(stored: object) -> object:
    return dict([stored]) if isinstance(stored, list) else stored or {}


@dataclass(slots=True)
class StandingOrders:
    """What the bot is to do for a player who is away."""

    # For initiative and for defence, the cards to play in turn. `top` is never used up.
    aside: dict[str, list[str]] = field(default_factory=dict)
    never_reinforces: bool = False
    # The cards that reinforce a teammate's test whenever they would turn it.
    lent: list[str] = field(default_factory=list)
    # Figures and squares, best first.
    deployment: list[tuple[str, str]] = field(default_factory=list)
    deploys_the_rest: bool = False
    queue: list[QueuedMove] = field(default_factory=list)
    # By figure, the order that it follows whenever it has no queued move. See `band_orders.py`.
    lasting: dict[str, str] = field(default_factory=dict)
    # How near an enemy must come to cancel a figure's queued moves.
    alarm: int = 2
    # The figures whose orders have stopped, and why. The first release stored one pair, or None.
    cancelled: Annotated[dict[str, Obstacle], BeforeValidator(_as_dict)] = field(
        default_factory=dict
    )


@dataclass(slots=True)
class Underway:
    """The intention that a seat's active figure is carrying out."""

    figure: str
    to: str
    # The deed that is still to be done there.
    verb: str | None
    answers: dict[str, str]
    # The activation ends with it, even if an action is left.
    is_whole_activation: bool
    is_ordered: bool


@dataclass(slots=True)
class SeatSecrets:
    """One seat's player cards and standing orders."""

    hand: list[str] = field(default_factory=list)
    # By the test's id.
    face_down: dict[int, str] = field(default_factory=dict)
    # The cards that will reinforce those. They count as held until shown, which hides how many.
    backing: dict[int, list[str]] = field(default_factory=dict)
    orders: StandingOrders = field(default_factory=StandingOrders)
    underway: Underway | None = None
