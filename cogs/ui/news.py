"""The latest events of a game in words, for a table or a panel."""

from collections.abc import Sequence
from itertools import starmap

from cogs.ui.display import GameDisplay
from render.markup import lines
from rules.core.log import LogEntry

_MOST_NEWS = 40


def news_text(
    display: GameDisplay, entries: Sequence[LogEntry], seat: int | None, most: int = _MOST_NEWS
) -> str:
    """The newest events of these entries that a seat, or with None anybody, may know."""
    events = [
        (entry, e)
        for entry in entries
        if not entry.undone
        for e in entry.events
        if e.is_known_to(seat)
    ]
    earlier = display.tr("… and more before that, in `/game log`.") if events[:-most] else None
    return lines(earlier, *starmap(display.event, events[-most:]))
