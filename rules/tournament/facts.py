"""What a tournament's ledger records. Stored ledgers hold these, so no kind or field is removed.

A player is known by the number of the line on which they first entered.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Discriminator

from rules.league.rounds import Nudged, RoundExtended, RoundOpened, RoundTakenBack

FEWEST_PLAYERS, MOST_PLAYERS = 4, 64
MOST_ROUNDS = 12
LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Terms:
    """What a tournament was created with. It never changes."""

    name: str
    # The id of the game, and the lobby's options that every table plays with.
    game: str
    options: dict[str, str] = field(default_factory=dict)
    # None leaves it to the size of the field.
    rounds: int | None = None
    # The length of a round. None has no clock.
    minutes: int | None = None
    has_lists: bool = False


@dataclass(frozen=True, slots=True)
class BandList:
    """A band that has been checked. Only its game can read it."""

    faction: str
    members: str
    # It is against the rules by a house value, and its player says that the real cards allow it.
    is_overruled: bool = False


@dataclass(frozen=True, slots=True)
class Score:
    """How a game ended. A seat is 0 or 1, in the order of the table's players."""

    points: tuple[int, int]
    # The winner's seat. None is a draw, or in a forfeit a loss for both.
    winner: int | None
    is_forfeit: bool = False

    @classmethod
    def forfeit(cls, winner: int | None) -> "Score":
        return cls((0, 0), winner, is_forfeit=True)


@dataclass(frozen=True, slots=True)
class Announced:
    """Sign-up opens. It is the first line, whose seed draws the pairings."""

    kind: Literal["announced"] = "announced"


@dataclass(frozen=True, slots=True)
class Entered:
    """A player signs up, or comes back."""

    member: int
    kind: Literal["entered"] = "entered"


@dataclass(frozen=True, slots=True)
class Dropped:
    """A player drops out, or is taken out. A game that they still owe is forfeited."""

    player: int
    kind: Literal["dropped"] = "dropped"


@dataclass(frozen=True, slots=True)
class Listed:
    """A player's band list is handed in, in place of any earlier one."""

    player: int
    band: BandList
    kind: Literal["listed"] = "listed"


@dataclass(frozen=True, slots=True)
class Launched:
    """The bot begins to run a table's game."""

    table: int
    game: int
    kind: Literal["launched"] = "launched"


@dataclass(frozen=True, slots=True)
class Claimed:
    """A player enters a score, which waits for their opponent."""

    table: int
    player: int
    score: Score
    kind: Literal["claimed"] = "claimed"


@dataclass(frozen=True, slots=True)
class Answered:
    """The opponent confirms or disputes the score that waits at a table."""

    table: int
    agrees: bool
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True, slots=True)
class Scored:
    """An organiser, or the bot's own game, gives a table its score, in place of any earlier one."""

    table: int
    score: Score
    game: int | None = None
    kind: Literal["scored"] = "scored"


@dataclass(frozen=True, slots=True)
class TimeCalled:
    """The round's clock warns that time is nearly up, or says that it is."""

    number: int
    is_up: bool
    kind: Literal["time_called"] = "time_called"


@dataclass(frozen=True, slots=True)
class Finished:
    """The last result is in, or an organiser ends the tournament early."""

    kind: Literal["finished"] = "finished"


@dataclass(frozen=True, slots=True)
class Proposed:
    """An organiser who plays asks to take a player out, or with None to end the tournament."""

    player: int | None
    # The players of whom any one may answer.
    awaits: tuple[int, ...]
    kind: Literal["ruling_proposed"] = "ruling_proposed"

    @property
    def ruling(self) -> Dropped | Finished:
        return Finished() if self.player is None else Dropped(self.player)


@dataclass(frozen=True, slots=True)
class Objected:
    """Somebody says no to the proposal about this player, or with None to ending early."""

    player: int | None
    kind: Literal["ruling_refused"] = "ruling_refused"


TableFact = Launched | Claimed | Answered | Scored
Fact = (
    Announced | Entered | Dropped | Listed | RoundOpened | RoundExtended | RoundTakenBack
    | Nudged | TableFact | TimeCalled | Finished | Proposed | Objected
)  # fmt: skip
StoredFact = Annotated[Fact, Discriminator("kind")]
