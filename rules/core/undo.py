"""What taking back a move involves, and whether the others must agree."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.core.contract import AnyGame
from rules.core.journal import Journal
from rules.core.log import CONCEDE, CORRECT, DAMAGED, RESTORED, LogEntry
from rules.core.reasons import NothingToUndo
from rules.core.refusal import Refusal

SNAPSHOTS_KEPT = 20
# Nothing before one of these can be taken back.
_FINAL = (CONCEDE, CORRECT, DAMAGED, RESTORED)


@dataclass(frozen=True, slots=True)
class UndoPlan:
    """What an undo does: go back to before the first of `undone`, and redo the `kept` asides."""

    undone: list[LogEntry]
    kept: list[LogEntry]
    needs_consent: bool

    @property
    def first(self) -> int:
        """The number of the first log entry that is taken back."""
        return self.undone[0].number

    @property
    def moves(self) -> int:
        """How many public moves are taken back."""
        return sum(not entry.is_private for entry in self.undone)

    @property
    def crosses_barrier(self) -> bool:
        return any(entry.barrier for entry in self.undone)

    @property
    def draws_afresh(self) -> bool:
        return any(entry.draws for entry in self.undone)


def plan(recent: Sequence[LogEntry], seat: int, *, anybodys: bool = False) -> UndoPlan:
    """Plan to take back the seat's last public move and all since. `recent` ends with the newest.

    With `anybodys` it is the last public move, whoever made it.
    Looking at a hand is never the move meant, and another's aside does not stand in the way.
    """
    beyond_reach = [entry.number for entry in recent if not entry.aside][:-SNAPSHOTS_KEPT]
    beyond_reach += [entry.number for entry in recent if entry.action.verb in _FINAL]
    floor = max(beyond_reach, default=0)
    standing = [entry for entry in recent if entry.is_move_in_force and entry.number > floor]
    public = [entry for entry in standing if not entry.is_private]
    own = [entry.number for entry in public if anybodys or entry.seat == seat]
    if not own:
        raise Refusal(NothingToUndo(kept=SNAPSHOTS_KEPT))
    crossed = [entry for entry in standing if entry.number >= own[-1]]
    involved = {entry.seat for entry in crossed if not entry.aside}
    undone = [entry for entry in crossed if entry.seat in involved]
    kept = [entry for entry in crossed if entry.seat not in involved]
    return UndoPlan(undone, kept, involved != {seat} or any(entry.barrier for entry in undone))


def repeat_asides(
    game: AnyGame, state: object, seed: bytes, asides: Sequence[LogEntry]
) -> list[LogEntry]:
    """Do kept asides again at their old places in the stream, so that they draw what they drew.

    Returns those lost: any that is now refused, and the same seat's later ones, which built on it.
    """
    lost: list[LogEntry] = []
    for aside in asides:
        assert aside.seat is not None
        if any(each.seat == aside.seat for each in lost):
            lost.append(aside)
            continue
        journal = Journal(seed, aside.draws[0].position if aside.draws else 0)
        try:
            game.apply(state, aside.seat, aside.action, journal)
        except Refusal:
            lost.append(aside)
        else:
            assert journal.draws == aside.draws, "an aside may draw only from its own seat's cards"
    return lost
