"""The latest events of a game as a digest, for a table or a panel."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cogs.ui.display import GameDisplay
from render.markup import lines, small
from rules.core.log import LogEntry
from rules.core.table_events import is_table_event

# Older turns are left to the log once the news is this many characters long.
_LONGEST_NEWS = 900


def _turns(display: GameDisplay, entries: Sequence[LogEntry], seat: int | None) -> Iterator[str]:
    """A digest of each run of one player's moves, and whatever else happened in full."""
    known = [
        (entry, event)
        for entry in entries
        if not entry.undone
        for event in entry.events
        if event.is_known_to(seat)
    ]
    for (_, is_a_move), group in groupby(
        known, lambda each: (each[0].seat, each[0].is_standing_move and not is_table_event(each[1]))
    ):
        run = list(group)
        first, events = run[0][0], [event for _, event in run]
        if is_a_move or (first.number == 0 and not any(map(is_table_event, events))):
            yield display.digest(first, events)
        else:
            yield lines(*(display.event(entry, event) for entry, event in run))


def news_text(display: GameDisplay, entries: Sequence[LogEntry], seat: int | None) -> str:
    """The newest turns among these entries, as a seat, or with None anybody, may know them."""
    turns = [turn for turn in _turns(display, entries, seat) if turn]
    shown = list(turns)
    while len(shown) > 1 and sum(map(len, shown)) > _LONGEST_NEWS:
        del shown[0]
    earlier = small(display.tr("Earlier moves are in the log, under More…"))
    return lines(earlier if len(shown) < len(turns) else None, *shown)
