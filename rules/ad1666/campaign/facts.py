"""What a campaign's ledger records. Stored ledgers hold these, so no kind or field is removed.

A player, an Act and a result are each known by the number of the line that made them.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, Discriminator

from content.ad1666.scenario_schema import Side
from rules.ad1666.model.carry_over import RosterEntry
from rules.league.line import Line as LedgerLine
from rules.league.rounds import Nudged, RoundExtended, RoundOpened, RoundTakenBack

MOST_PLAYERS = 32
LONGEST_NAME = 40
LONGEST_REASON = 200


@dataclass(frozen=True, slots=True)
class Terms:
    """What a campaign was created with. It never changes."""

    name: str
    kind: Literal["story", "open"] = "open"
    # None goes on until an organiser ends it.
    acts: int | None = None
    gold: int = 45
    weapons: bool = False
    # The days that an Act may take.
    days: int | None = None
    # The points for a bye, or for an Act that the opponent forfeits.
    walkover: int = 2
    # The level of the computer that takes on the first person to join, if one does.
    computer: str | None = None
    # Its drafts are auctions.
    auction: bool = False
    # The days that a turn may take in a game with the bot.
    turn_days: int | None = field(default=None, kw_only=True)
    # Whether each round after the first pairs itself, until an organiser says otherwise.
    pairs_itself: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Joined:
    """A player joins, or comes back."""

    # None for the computer, and for a guest until the service has made them a member key.
    member: int | None
    faction: str
    # The level, if it is the computer that joins.
    computer: str | None = None
    kind: Literal["joined"] = "joined"


@dataclass(frozen=True, slots=True)
class Left:
    """A player leaves."""

    player: int
    kind: Literal["left"] = "left"


@dataclass(frozen=True, slots=True)
class Linked:
    """A guest's place is given to a member."""

    player: int
    member: int
    kind: Literal["linked"] = "linked"


@dataclass(frozen=True, slots=True)
class Paired:
    """An Act opens between two players, or one gets a bye."""

    first: int
    # None is a bye.
    second: int | None
    keeps_bands: bool = False
    kind: Literal["paired"] = "paired"
    # The round that it belongs to. It is left out of the repr, which posted buttons have hashed.
    round: int | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class ActExtended:
    """One Act's date is put off by so many seconds. One that has passed is put off from now."""

    act: int
    seconds: int
    kind: Literal["act_extended"] = "act_extended"


@dataclass(frozen=True, slots=True)
class Opened:
    """A player's balance from a campaign begun on paper."""

    player: int
    faction: str
    points: int = 0
    kreuzers: int = 0
    act: int = 1
    acts_won: int = 0
    pool: tuple[str, ...] | None = None
    soldiers: dict[str, RosterEntry] = field(default_factory=dict)
    opponent: int | None = None
    # The Act's games so far: an `Outcome`'s letter for each. In the story, also their points.
    results: str = ""
    act_points: int = 0
    thief_died: bool = False
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Challenged:
    """A player challenges another to an Act, or that challenge is declined."""

    player: int
    other: int
    is_withdrawn: bool = False
    kind: Literal["challenged"] = "challenged"


@dataclass(frozen=True, slots=True)
class Launched:
    """The bot begins a game for an Act."""

    act: int
    game: int
    kind: Literal["launched"] = "launched"


@dataclass(frozen=True, slots=True)
class Drafted:
    """An Act's draft is complete."""

    act: int
    # Each player's drafted characters, without their faction's.
    pools: dict[int, tuple[str, ...]]
    # What each player paid at auction: gold before a battle, kreuzers before an adventure.
    gold_paid: dict[int, int] = field(default_factory=dict)
    kreuzers_paid: dict[int, int] = field(default_factory=dict)
    kind: Literal["drafted"] = "drafted"


@dataclass(frozen=True, slots=True)
class Decided:
    """A player says yes or no to a rematch, a decider, or keeping the bands."""

    act: int
    player: int
    question: Literal["rematch", "decider", "keep"]
    agrees: bool
    kind: Literal["decided"] = "decided"


@dataclass(frozen=True, slots=True)
class Chose:
    """A player chooses an Act's next scenario."""

    act: int
    player: int
    scenario: str
    kind: Literal["chose"] = "chose"


@dataclass(frozen=True, slots=True)
class Served:
    """One life of one figure. A neutral has no side, and one that the scenario adds no soldier."""

    figure: str
    character: str
    side: Side | None
    soldier: str = ""
    died: bool = False
    killer: str | None = None


@lru_cache(maxsize=4096)
def _shared(served: Served) -> Served:
    """One object for all that are alike, as most in a long ledger are."""
    return served


@dataclass(frozen=True, slots=True)
class Played:
    """The result of one game."""

    act: int
    scenario: str
    players: dict[Side, int]
    points: dict[Side, int]
    winner: Side | None
    figures: tuple[Annotated[Served, AfterValidator(_shared)], ...] = ()
    thief_died: bool = False
    # An entered game may have it for one side, or for neither.
    equipment: dict[Side, tuple[str, ...]] | None = None
    game: int | None = None
    # The player who must confirm it before it counts.
    awaits: int | None = None
    # The sides that gave it up, or forfeited in the middle of it.
    conceded: tuple[Side, ...] = ()
    kind: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class Confirmed:
    """The result or proposal on an earlier line is agreed to."""

    line: int
    kind: Literal["confirmed"] = "confirmed"


@dataclass(frozen=True, slots=True)
class Amended:
    """The result on an earlier line is replaced."""

    line: int
    result: Played
    # Its Act was over, and is not reopened by this.
    stays_closed: bool = False
    kind: Literal["amended"] = "amended"


@dataclass(frozen=True, slots=True)
class Voided:
    """An earlier line no longer counts."""

    line: int
    stays_closed: bool = False
    kind: Literal["voided"] = "voided"


@dataclass(frozen=True, slots=True)
class Accepted:
    """An organiser lets a flagged line stand, despite the faults with these codes."""

    line: int
    faults: tuple[str, ...]
    kind: Literal["accepted"] = "accepted"


@dataclass(frozen=True, slots=True)
class Forfeited:
    """One or both players give up an Act."""

    act: int
    losers: tuple[int, ...]
    kind: Literal["forfeited"] = "forfeited"


@dataclass(frozen=True, slots=True)
class Promoted:
    """A soldier becomes a veteran or a sergeant."""

    player: int
    soldier: str
    form: str
    kind: Literal["promoted"] = "promoted"


@dataclass(frozen=True, slots=True)
class Named:
    """A player gives a soldier a name."""

    player: int
    soldier: str
    name: str
    kind: Literal["named"] = "named"


@dataclass(frozen=True, slots=True)
class Armed:
    """A player buys a hero an extra weapon."""

    player: int
    soldier: str
    weapon: str
    kind: Literal["armed"] = "armed"


@dataclass(frozen=True, slots=True)
class Adjusted:
    """An organiser adds to, or takes from, a player's points, kreuzers or experience."""

    player: int
    what: Literal["points", "kreuzers", "experience"]
    amount: int
    soldier: str = ""
    kind: Literal["adjusted"] = "adjusted"


@dataclass(frozen=True, slots=True)
class Ended:
    """An organiser ends the campaign."""

    kind: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class ContentUpdated:
    """Acts that begin from here on use other content, by its hash."""

    content: str
    version: int
    # An organiser has moved the Acts that are open to it too.
    moves_acts: bool = False
    kind: Literal["restocked"] = "restocked"


@dataclass(frozen=True, slots=True)
class Reseeded:
    """After a restore, an open Act's further draws come from this line's seed."""

    act: int
    # How many draws it had made.
    position: int
    kind: Literal["reseeded"] = "reseeded"


ArrangingStep = Literal["proposes", "agrees", "waited"]


@dataclass(frozen=True, slots=True)
class Arranged:
    """A player proposes a time for their next game, agrees to it, or waited then in vain."""

    act: int
    player: int
    what: ArrangingStep
    # Seconds since 1970.
    time: int
    kind: Literal["arranged"] = "arranged"


@dataclass(frozen=True, slots=True)
class Lapsed:
    """An Act's time is up, and neither player alone is to blame, so it ends as it stands."""

    act: int
    kind: Literal["lapsed"] = "lapsed"


@dataclass(frozen=True, slots=True)
class PairingSet:
    """An organiser says whether the next rounds pair themselves."""

    pairs_itself: bool
    kind: Literal["pairing_set"] = "pairing_set"


Ruling = Amended | Voided | Forfeited | Adjusted | Paired | Opened | Ended | Left | ActExtended


@dataclass(frozen=True, slots=True)
class Proposed:
    """An organiser's ruling in their own cause. It is written as a line once somebody agrees."""

    ruling: Annotated[Ruling, Discriminator("kind")]
    # The players of whom any one may agree.
    awaits: tuple[int, ...]
    kind: Literal["proposed"] = "proposed"


Fact = (
    Joined | Left | Linked | Paired | Opened | Challenged | Launched | Drafted | Decided | Chose
    | Played | Confirmed | Amended | Voided | Forfeited | Promoted | Named | Armed | Adjusted
    | Ended | ContentUpdated | Accepted | Proposed | Reseeded
    | RoundOpened | RoundExtended | RoundTakenBack | ActExtended | Nudged
    | Arranged | Lapsed | PairingSet
)  # fmt: skip
StoredFact = Annotated[Fact, Discriminator("kind")]
Line = LedgerLine[Fact]
