"""The latest events of a game as a digest, for a table or a panel."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cogs.ui.display import GameDisplay
from render.markup import lines, small
from rules.core.events import StoredEvent
from rules.core.log import UNDO, LogEntry
from rules.core.table_events import Undone, is_table_event, table_events_in

# Older turns are left to the log once the news is this many characters long.
_LONGEST_NEWS = 900
_MOST_TAKEN_BACK = 3


def _taken_back(recent: Sequence[LogEntry], undo: LogEntry) -> list[LogEntry]:
    """The public moves that this undo took back. Each undo takes the newest that are left."""
    left: list[LogEntry] = []
    for entry in recent:
        if entry.undone and not entry.is_private:
            left.append(entry)
        for event in table_events_in(entry.events):
            if isinstance(event, Undone):
                kept = max(len(left) - event.moves, 0)
                if entry.number == undo.number:
                    return left[kept:]
                del left[kept:]
    return []


def _in_full(display: GameDisplay, entry: LogEntry, event: StoredEvent) -> str:
    """An event in words. An undo is followed by how what it took back began, struck out."""
    if event.kind != UNDO:
        return display.event(entry, event)
    moves = _taken_back(display.loaded.recent, entry)
    told = [display.event(move, e) for move in moves for e in move.events if e.is_known_to(None)]
    said = [line.lstrip("->#").strip() for line in lines(*told).splitlines() if line]
    rest = " …" if said[_MOST_TAKEN_BACK:] else ""
    struck = f"~~{' '.join(said[:_MOST_TAKEN_BACK])}{rest}~~"
    # Named in words too, since notifications and screen readers drop the strike.
    undone = small(display.tr("Undone: {moves}", moves=struck)) if said else None
    return lines(display.event(entry, event), undone)


class _Turn(NamedTuple):
    text: str
    events: list[StoredEvent]


def _turns(display: GameDisplay, entries: Sequence[LogEntry], seat: int | None) -> Iterator[_Turn]:
    """A digest of each run of one player's moves, and whatever else happened in full."""
    known = [
        (entry, event)
        for entry in entries
        if not entry.undone
        for event in entry.events
        if event.is_known_to(seat)
    ]
    for (_, is_a_move), group in groupby(
        known, lambda each: (each[0].seat, each[0].is_move_in_force and not is_table_event(each[1]))
    ):
        run = list(group)
        first, events = run[0][0], [event for _, event in run]
        if is_a_move or (first.number == 0 and not any(map(is_table_event, events))):
            yield _Turn(display.digest(first, events), events)
        else:
            yield _Turn(lines(*(_in_full(display, entry, event) for entry, event in run)), [])


def news_text(
    display: GameDisplay,
    entries: Sequence[LogEntry],
    seat: int | None,
    longest: int = _LONGEST_NEWS,
    *,
    with_headlines: bool = False,
) -> str:
    """The newest turns among these entries, as a seat, or with None anybody, may know them."""
    shown = [turn for turn in _turns(display, entries, seat) if turn.text]
    left_out = []
    while len(shown) > 1 and sum(len(turn.text) for turn in shown) > longest:
        left_out.append(shown.pop(0))
    earlier = small(display.tr("Earlier moves are in the log, under More…")) if left_out else None
    missed = [event for turn in left_out for event in turn.events] if with_headlines else []
    headlines = display.presenter.headlines(missed) if missed else None
    return lines(earlier, headlines, *(turn.text for turn in shown))
