"""The events of the table itself, which are the same in every game: seats, pauses, undo.

A member is named by their key in the store. A computer's seat has no member, and so None.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from rules.core import log
from rules.core.events import Event, StoredEvent, parse
from rules.core.seconds import Span


class _TableEvent(Event):
    @property
    def members(self) -> tuple[int | None, ...]:
        """The members whom it names, so that their names can be loaded with the log."""
        return ()


class _ByMember(_TableEvent):
    member: int | None

    @property
    def members(self) -> tuple[int | None, ...]:
        return (self.member,)


class _AboutHeldSeat(_TableEvent):
    seat: int
    holder: int | None

    @property
    def members(self) -> tuple[int | None, ...]:
        return (self.holder,)


class Aborted(_ByMember, kind=log.ABORT):
    """The member is the organiser who aborted the game, or None if the players agreed to."""


class Conceded(_TableEvent, kind=log.CONCEDE):
    seat: int


class ContentUpdated(_TableEvent, kind="table.restocked"):
    """An organiser has moved the game to this version of the server's cards."""

    version: int


class Corrected(_ByMember, kind=log.CORRECT):
    """An organiser corrects the game. The events after this one say how."""


class EntryDamaged(_TableEvent, kind=log.DAMAGED):
    """Stands in for the events of a log entry that can no longer be read."""


class Paused(_ByMember, kind=log.PAUSE): ...


class Restored(_TableEvent, kind=log.RESTORED):
    """The database was restored, and the game goes on from a fresh seed with this hash."""

    hash: str


class ResultAgreed(_ByMember, kind=log.RESULT_AGREED): ...


class ResultDisputed(_ByMember, kind=log.RESULT_DISPUTED): ...


class ResultDropped(_ByMember, kind="table.result_dropped"):
    """A player who had not lost a disputed result has aborted the game."""


class ResultUncontested(_ByMember, kind=log.RESULT_UNCONTESTED):
    """The result counts, because nobody disputed it in time."""


class Resumed(_ByMember, kind=log.RESUME): ...


class SeatKept(_AboutHeldSeat, kind=log.SEAT_KEPT):
    """A seat is no longer on offer, and its holder stays."""


class SeatOpened(_AboutHeldSeat, kind=log.SEAT_OPENED):
    """A seat is offered to others."""


class SeatPassed(_TableEvent, kind=log.SEAT_PASSED):
    """A seat goes from the member `before` to `member`."""

    seat: int
    member: int | None
    before: int | None

    @property
    def members(self) -> tuple[int | None, ...]:
        return (self.member, self.before)


class SecondCalled(_TableEvent, kind=log.SECOND_CALLED):
    """A player leaves a span of the game to the computer."""

    seat: int
    span: Span


class SecondDismissed(_TableEvent, kind=log.SECOND_DISMISSED):
    """A player takes over from their second before its span has ended."""

    seat: int


class TimedOut(_AboutHeldSeat, kind="table.timed_out"):
    """A seat's deadline has passed."""


class Undone(_TableEvent, kind=log.UNDO):
    seat: int
    moves: int
    # Whether the other players were asked.
    agreed: bool


TableEvent = (
    Aborted
    | Conceded
    | ContentUpdated
    | Corrected
    | EntryDamaged
    | Paused
    | Restored
    | ResultAgreed
    | ResultDisputed
    | ResultDropped
    | ResultUncontested
    | Resumed
    | SeatKept
    | SeatOpened
    | SeatPassed
    | SecondCalled
    | SecondDismissed
    | TimedOut
    | Undone
)


def is_table_event(stored: StoredEvent) -> bool:
    return stored.kind.startswith(log.TABLE_PREFIX)


def table_events_in(events: Iterable[StoredEvent]) -> Iterator[TableEvent]:
    """Pick out the table's own events. A damaged one is skipped, so that the game still opens."""
    for stored in filter(is_table_event, events):
        with suppress(KeyError, ValueError):
            yield parse(TableEvent, stored)
