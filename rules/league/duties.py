"""Who owes what in a league or a tournament."""

from dataclasses import dataclass
from typing import Literal

# A "game" is yet to be played or entered, and a "move" is owed in one that the bot is running.
# "confirm" answers a result, and "ruling" an organiser's proposal. "choose" picks a scenario.
DutyKind = Literal["draft", "game", "move", "confirm", "ruling", "rematch", "decider", "choose"]
# An unplayed game, told more exactly: a player missed the agreed time, has not answered a proposed
# one, or has agreed one, or a result was rejected.
HoldUpKind = DutyKind | Literal["absent", "time", "meeting", "disputed"]


@dataclass(frozen=True, slots=True)
class Duty:
    """One thing that one player owes. Times are in seconds since 1970."""

    player: int
    kind: DutyKind
    # The id of the Act, or of the tournament's table. A ruling has none.
    table: int | None
    opponent: int | None
    since: int
    # The date of its round or Act, if that has one.
    due: int | None = None
    # The line that waits for the answer.
    line: int | None = None
    # The bot's game that waits for the move.
    game: int | None = None


@dataclass(frozen=True, slots=True)
class RunningGame:
    """A game that the bot is running for a table, of which a ledger knows only the start."""

    game: int
    # The players whose move it is, and since when.
    waits_for: tuple[int, ...]
    since: int
