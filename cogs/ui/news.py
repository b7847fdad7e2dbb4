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
    # Each of the game's own events, with its entry.
    moves: Sequence[tuple[LogEntry, StoredEvent]] = ()

    @property
    def events(self) -> list[StoredEvent]:
        return [event for _, event in self.moves]


def _digested(display: GameDisplay, moves: Sequence[tuple[LogEntry, StoredEvent]]) -> _Turn:
    return _Turn(display.digest(moves[0][0], [event for _, event in moves]), moves)


def _parted(display: GameDisplay, turn: _Turn, longest: int) -> list[_Turn]:
    """A turn that is too long in two parts, of which the second has the moves that fit."""
    parts, moves = [turn], turn.moves
    for index in range(1, len(moves)):
        if len(parts[-1].text) <= longest:
            break
        is_new_move = moves[index][0] is not moves[index - 1][0]
        if is_new_move and (rest := _digested(display, moves[index:])).text:
            parts = [_Turn(turn.text, moves[:index]), rest]
    return parts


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
            yield _digested(display, run)
        else:
            yield _Turn(lines(*(_in_full(display, entry, event) for entry, event in run)))


def news_text(
    display: GameDisplay,
    entries: Sequence[LogEntry],
    seat: int | None,
    longest: int = _LONGEST_NEWS,
    *,
    with_headlines: bool = False,
) -> str:
    """The newest turns among these entries, as a seat, or with None anybody, may know them."""
    turns = [turn for turn in _turns(display, entries, seat) if turn.text]
    may_part = display.presenter.tells_part_of_a_turn and with_headlines
    if turns and may_part and not display.loaded.shares_moves:
        turns[-1:] = _parted(display, turns[-1], longest)
    told = [turn.text for turn in turns]
    cut = 0
    while cut + 1 < len(turns) and sum(map(len, told)) > longest:
        cut += 1
        missed = [event for turn in turns[:cut] for event in turn.events] if with_headlines else []
        later = [event for turn in turns[cut:] for event in turn.events]
        headlines = display.presenter.headlines(missed, later) if missed else ""
        told = [headlines, *(turn.text for turn in turns[cut:])]
    earlier = small(display.tr("Earlier moves are in the log, under More…")) if cut else None
    return lines(earlier, *told)
