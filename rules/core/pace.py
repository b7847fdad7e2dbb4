"""When a waiting game reminds a player, and when their time is up. Times are in seconds."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from rules.core.reasons import LobbyOptionUnavailable
from rules.core.refusal import Refusal

HOUR = 3600
DAY = 24 * HOUR
LOBBY_DAYS = 7
MOST_REMINDERS = 4
# How long the other side has to dispute a result.
HOURS_TO_DISPUTE = 48
# How often the same ping reaches somebody who does not react, and within how long.
MOST_REPEATED_PINGS, REPEATED_PINGS_SECONDS = 3, HOUR


class OnDeadline(StrEnum):
    """What happens to a seat whose deadline has passed. Stored games hold the values."""

    OPEN_SEAT = "open"
    COMPUTER = "computer"
    FORFEIT = "concede"


@dataclass(frozen=True, slots=True)
class SeatClock:
    """When an awaited seat is next reminded, warned and timed out."""

    remind_at: int | None = None
    reminders: int = 0
    deadline_at: int | None = None
    # When to see to the deadline's one warning, which no choice of reminders turns off.
    warn_at: int | None = None
    # How far the game had come when the deadline was set. Only going further renews it.
    progress: int = 0
    # While talk has set the seat aside: the seconds that were left until its deadline.
    time_left: int | None = None

    @property
    def has_been_reminded(self) -> bool:
        """Whether a reminder or the warning has fallen due, and no move has been made since."""
        return bool(self.reminders or (self.deadline_at and not self.warn_at))

    def without_deadline(self) -> "SeatClock":
        return replace(self, deadline_at=None, warn_at=None)

    def set_aside(self, now: int) -> "SeatClock":
        """Stop the clock while others talk. It will go on with the time that is left."""
        time_left = self.deadline_at and max(self.deadline_at - now, 1)
        return replace(self, remind_at=None, time_left=time_left)

    def postponed(self, seconds: int) -> "SeatClock":
        """The same clock, with everything due this much later."""
        return replace(
            self,
            remind_at=self.remind_at and self.remind_at + seconds,
            deadline_at=self.deadline_at and self.deadline_at + seconds,
            warn_at=self.warn_at and self.warn_at + seconds,
        )


@dataclass(frozen=True, slots=True)
class Pace:
    """A game's reminders and its deadline for a turn. Zero hours means never."""

    reminder_hours: int = 24
    deadline_hours: int = 0
    on_deadline: OnDeadline = OnDeadline.OPEN_SEAT

    def offered(self, *, has_computers: bool, is_lobby: bool) -> dict[str, tuple[Any, ...]]:
        """The values that each field may be changed to.

        A deadline is agreed in the lobby, so only the reminders can change afterwards.
        """
        choices: dict[str, tuple[Any, ...]] = {"reminder_hours": (6, 12, 24, 72, 0)}
        if is_lobby:
            choices["deadline_hours"] = (0, 24, 48, 72, 168)
        if is_lobby and self.deadline_hours:
            choices["on_deadline"] = (
                tuple(OnDeadline) if has_computers else (OnDeadline.OPEN_SEAT, OnDeadline.FORFEIT)
            )
        return choices

    def changed(self, offered: dict[str, tuple[Any, ...]], name: str, typed: str) -> "Pace":
        """The pace with one field set to a value that is offered. Any other is refused."""
        for value in offered.get(name, ()):
            if str(value) == typed:
                return replace(self, **{name: value})
        raise Refusal(LobbyOptionUnavailable())

    @property
    def quarter(self) -> int:
        """A quarter of the time for a turn. The warning is due with this much left."""
        return self.deadline_hours * HOUR // 4

    def started(self, now: int, *, has_deadline: bool) -> SeatClock:
        """The clock of a seat that is awaited from now on.

        The warning is first looked at early, since quiet hours can bring it forward.
        """
        clock = SeatClock(deadline_at=now + 4 * self.quarter, warn_at=now + self.quarter)
        is_timed = has_deadline and self.deadline_hours
        return self.reminding(clock if is_timed else SeatClock(), now, 0)

    def resumed(self, clock: SeatClock, now: int) -> SeatClock:
        """Go on with a deadline that was set aside. One that has passed leaves an hour."""
        if clock.deadline_at is not None and clock.time_left is not None:
            stood_for = now + clock.time_left - clock.deadline_at
            clock = replace(clock.postponed(stood_for), time_left=None)
        elif clock.deadline_at is not None and clock.deadline_at <= now:
            clock = replace(clock, deadline_at=now + HOUR, warn_at=now)
        return self.reminding(clock, now, 0)

    def reminding(self, clock: SeatClock, now: int, sent: int) -> SeatClock:
        """Set a clock's next reminder, after `sent` of them. Each wait is twice the last."""
        is_over = not self.reminder_hours or sent >= MOST_REMINDERS
        remind_at = None if is_over else now + self.reminder_hours * HOUR * 2**sent
        return replace(clock, remind_at=remind_at, reminders=sent)
