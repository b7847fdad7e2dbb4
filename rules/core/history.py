"""A game's past positions, and working them out for a game that was stored without them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Any

from rules.core import snapshots
from rules.core.binding import bind
from rules.core.contract import AnyGame, SetUp
from rules.core.events import StoredEvent
from rules.core.journal import Journal
from rules.core.log import CONCEDE, CORRECT, DAMAGED, RESTORED, LogEntry
from rules.core.refusal import Refusal
from rules.core.table_events import ContentUpdated

# What a stored move or state raises if today's rules can make nothing of it.
_UNREADABLE = (Refusal, ValueError, LookupError, TypeError, AssertionError)
# These change the state in ways that their entries do not spell out.
_NOT_REPEATABLE = (CONCEDE, CORRECT, DAMAGED, RESTORED)


@dataclass(frozen=True, slots=True)
class PastPosition:
    """The state, secrets and all, after the log entry with this number."""

    number: int
    # See `Game.round_of`.
    round: int
    snapshot: str


def _tells_the_same(stored: StoredEvent, told: StoredEvent) -> bool:
    """Whether an event is as it was stored, apart from fields that it has gained since."""
    return stored.kind == told.kind and all(told.data.get(k) == v for k, v in stored.data.items())


def _repeats(entry: LogEntry, journal: Journal[Any]) -> bool:
    told = journal.events
    is_alike = len(told) == len(entry.events) and all(map(_tells_the_same, entry.events, told))
    return is_alike and [each.drawn for each in journal.draws] == [d.drawn for d in entry.draws]


def _replayed(
    game: AnyGame, set_up: SetUp, seed: bytes, entries: Sequence[LogEntry]
) -> Iterator[tuple[int, Any]]:
    """The state after each move, for as long as today's rules tell and draw what the log has."""
    state = None
    with suppress(*_UNREADABLE):
        for entry in entries:
            journal: Journal[Any] = Journal(seed, entry.draws[0].position if entry.draws else 0)
            if entry.action.verb in _NOT_REPEATABLE:
                return
            if entry.number == 0:
                state = game.set_up(set_up, journal)
            elif entry.is_move_in_force and entry.seat is not None and state is not None:
                game.apply(state, entry.seat, entry.action, journal)
            else:
                continue
            if not _repeats(entry, journal):
                return
            yield entry.number, state


def _still_stored(
    game: AnyGame, entries: Sequence[LogEntry], stored: Mapping[int, str]
) -> Iterator[tuple[int, Any]]:
    for entry in entries:
        if entry.number in stored and not entry.undone:
            with suppress(*_UNREADABLE):
                yield entry.number, snapshots.load(game, stored[entry.number])


def rebuilt(
    rules: type[AnyGame],
    content: str,
    set_up: SetUp,
    seed: bytes,
    entries: Sequence[LogEntry],
    stored: Mapping[int, str],
) -> list[PastPosition]:
    """Past positions from a game's log and from the undo snapshots that it has left, by entry.

    The snapshots are the surer, so only what came before them is played again.
    """
    game, first_stored = bind(rules, content), min(stored, default=len(entries))
    earlier = [entry for entry in entries if entry.number < first_stored]
    if any(event.kind == ContentUpdated.kind for entry in entries for event in entry.events):
        # Its earlier moves were made with other cards than it has now.
        earlier = []
    positions: list[PastPosition] = []
    reached = None
    for number, state in chain(
        _replayed(game, set_up, seed, earlier), _still_stored(game, entries, stored)
    ):
        # The round too, since an older state may not have counted its progress.
        if (now := (game.progress(state), game.round_of(state))) != reached:
            reached = now
            positions.append(
                PastPosition(number, game.round_of(state), snapshots.dump(game, state))
            )
    return positions
