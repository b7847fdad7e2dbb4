"""A game's past positions, and working them out for a game that was stored without them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rules.core import snapshots
from rules.core.binding import bind
from rules.core.contract import AnyGame, SetUp
from rules.core.events import StoredEvent
from rules.core.journal import Journal
from rules.core.log import CONCEDE, CORRECT, DAMAGED, RESTORED, LogEntry
from rules.core.table_events import Conceded, ContentUpdated, is_table_event, table_events_in

# These change the state in ways that their entries do not spell out.
_NOT_REPEATABLE = (CORRECT, DAMAGED, RESTORED)


@dataclass(frozen=True, slots=True)
class PastPosition:
    """The state, secrets and all, after the log entry with this number."""

    number: int
    # See `Game.round_of`.
    round: int
    snapshot: str
    # Whether positions are missing before it, which could not be worked out or read.
    follows_gap: bool = False


def _tells_the_same(stored: StoredEvent, told: StoredEvent) -> bool:
    """Whether an event is as it was stored, apart from fields that it has gained since."""
    return stored.kind == told.kind and all(told.data.get(k) == v for k, v in stored.data.items())


def _repeats(entry: LogEntry, journal: Journal[Any]) -> bool:
    stored, told = (
        [event for event in each.events if not is_table_event(event)] for each in (entry, journal)
    )
    is_alike = len(told) == len(stored) and all(map(_tells_the_same, stored, told))
    return is_alike and [each.drawn for each in journal.draws] == [d.drawn for d in entry.draws]


@dataclass(slots=True)
class _Replay:
    """A game being played again from its log. It has no state while it has lost the thread."""

    game: AnyGame
    set_up: SetUp
    seed: bytes
    state: Any = None

    @property
    def reached(self) -> tuple[int, int] | None:
        """The progress, and the round too, since an older state may not have counted the first."""
        if self.state is None:
            return None
        return self.game.progress(self.state), self.game.round_of(self.state)

    def _play(self, entry: LogEntry, journal: Journal[Any]) -> None:
        if entry.number == 0:
            self.state = self.game.set_up(self.set_up, journal)
        elif entry.is_move_in_force and entry.seat is not None:
            self.game.apply(self.state, entry.seat, entry.action, journal)
        # A game for two is conceded without its rules.
        elif entry.action.verb == CONCEDE and self.set_up.seats > 2:
            for event in table_events_in(entry.events):
                if isinstance(event, Conceded):
                    self.game.concede(self.state, event.seat, journal)

    def repeat(self, entry: LogEntry) -> bool:
        """Play an entry, and say whether today's rules tell and draw what the log has."""
        if entry.action.verb in _NOT_REPEATABLE or (entry.number and self.state is None):
            return False
        journal: Journal[Any] = Journal(self.seed, entry.draws[0].position if entry.draws else 0)
        # Today's rules may raise anything at a move that was not made for them.
        with suppress(Exception):
            self._play(entry, journal)
            return _repeats(entry, journal)
        return False

    def resume(self, snapshot: str) -> bool:
        """Go on from a stored state, and say whether it could be read."""
        with suppress(ValueError, LookupError, TypeError):
            self.state = snapshots.load(self.game, snapshot)
            return True
        return False


def rebuilt(
    rules: type[AnyGame],
    content: str,
    set_up: SetUp,
    seed: bytes,
    entries: Sequence[LogEntry],
    stored: Mapping[int, str],
) -> list[PastPosition]:
    """Past positions from a game's log and from the undo snapshots that it has left, by entry.

    A snapshot is the surer, so where there is one, playing the move only tells if it ended a step.
    """
    game = bind(rules, content)
    replay = _Replay(game, set_up, seed)
    # If so, its earlier moves were made with other cards than it has now.
    has_new_cards = any(e.kind == ContentUpdated.kind for entry in entries for e in entry.events)
    positions: list[PastPosition] = []
    has_gap = False
    for entry in (each for each in entries if not each.undone):
        before, snapshot = replay.reached, stored.get(entry.number)
        is_known = replay.repeat(entry) and not has_new_cards
        is_left = entry.action.verb == CONCEDE and set_up.seats > 2
        is_step = replay.reached != before or is_left
        if snapshot and entry.aside:
            # It ends no step, and its snapshot may hold a move that was taken back after it.
            continue
        if snapshot and replay.resume(snapshot):
            is_step = is_step or (not is_known and replay.reached != before)
        elif not is_known:
            replay.state, has_gap = None, True
            continue
        if is_step:
            state = replay.state
            positions.append(
                PastPosition(
                    entry.number, game.round_of(state), snapshots.dump(game, state), has_gap
                )
            )
            has_gap = False
    return positions
