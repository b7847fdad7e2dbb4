"""The entries of a game's log."""

from dataclasses import dataclass, field

from rules.core.draws import Draw
from rules.core.events import StoredEvent
from rules.core.prompts import Action

# Verbs and events of the table itself begin with this. A game's own have no dot.
TABLE_PREFIX = "table."
SET_UP = "table.set_up"
UNDO = "table.undo"
CONCEDE = "table.concede"
ABORT = "table.abort"
CORRECT = "table.correct"
PAUSE = "table.pause"
RESUME = "table.resume"
SEAT_OPENED = "table.seat_opened"
SEAT_KEPT = "table.seat_kept"
SEAT_PASSED = "table.seat_passed"
SECOND_CALLED = "table.second_called"
SECOND_DISMISSED = "table.second_dismissed"
# The database was restored, and the game goes on from a fresh seed.
RESTORED = "table.restored"
# Stands in for a stored entry that can no longer be read.
DAMAGED = "table.damaged"
# The other side agrees to a result, disputes it, or has let the time for that pass.
RESULT_AGREED = "table.result_agreed"
RESULT_DISPUTED = "table.result_disputed"
RESULT_UNCONTESTED = "table.result_uncontested"
ABOUT_THE_RESULT = (RESULT_AGREED, RESULT_DISPUTED, RESULT_UNCONTESTED)


@dataclass(slots=True)
class LogEntry:
    """One action and all that it caused. Entry 0 is the set-up."""

    number: int
    seat: int | None
    action: Action
    events: list[StoredEvent] = field(default_factory=list)
    draws: list[Draw] = field(default_factory=list)
    barrier: bool = False
    undone: bool = False
    # Made in private while the game waited for somebody else, like looking at one's next hand.
    aside: bool = False

    @property
    def is_private(self) -> bool:
        """Whether it told something, and none of that to everybody."""
        return bool(self.events) and all(event.audience is not None for event in self.events)

    @property
    def is_move_in_force(self) -> bool:
        """Whether it is one of the game's own moves, and has not been undone."""
        return not self.undone and not self.action.verb.startswith(TABLE_PREFIX)
