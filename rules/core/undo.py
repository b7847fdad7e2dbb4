"""What taking back a move involves, and whether the others must agree."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.core.log import Entry
from rules.core.refusal import Refusal

SNAPSHOTS_KEPT = 20


@dataclass(frozen=True, slots=True)
class UndoPlan:
    """Go back to before entry `first`, which takes back `moves` standing moves."""

    first: int
    moves: int
    needs_consent: bool
    draws_afresh: bool


def plan(recent: Sequence[Entry], seat: int) -> UndoPlan:
    """Plan to take back the seat's last move and all since. `recent` ends with the newest entry."""
    standing = [entry for entry in recent[-SNAPSHOTS_KEPT:] if entry.is_standing_move]
    first = max((entry.number for entry in standing if entry.seat == seat), default=None)
    if first is None:
        raise Refusal.because("undo.nothing", kept=SNAPSHOTS_KEPT)
    crossed = [entry for entry in standing if entry.number >= first]
    return UndoPlan(
        first=first,
        moves=len(crossed),
        needs_consent=any(entry.barrier or entry.seat != seat for entry in crossed),
        draws_afresh=any(entry.draws for entry in crossed),
    )
