"""When a waiting game reminds a player, and when their time is up. Times are in seconds."""

from dataclasses import dataclass, replace
from typing import Any

from rules.core.refusal import Refusal

HOUR = 3600
DAY = 24 * HOUR
LOBBY_DAYS = 7
MOST_REMINDERS = 4
# What can happen at a deadline.
OPEN_SEAT, COMPUTER, FORFEIT = "open", "computer", "concede"


@dataclass(frozen=True, slots=True)
class Clock:
    remind_at: int | None = None
    reminders: int = 0
    deadline_at: int | None = None


@dataclass(frozen=True, slots=True)
class Pace:
    """No hours means never."""

    reminder_hours: int = 24
    deadline_hours: int = 0
    on_deadline: str = OPEN_SEAT

    def offered(self, *, has_computers: bool, is_lobby: bool) -> dict[str, tuple[Any, ...]]:
        """A deadline is agreed in the lobby, so only the reminders can change afterwards."""
        choices: dict[str, tuple[Any, ...]] = {"reminder_hours": (6, 12, 24, 72, 0)}
        if is_lobby:
            choices["deadline_hours"] = (0, 24, 48, 72, 168)
        if is_lobby and self.deadline_hours:
            choices["on_deadline"] = (OPEN_SEAT, *[COMPUTER] * has_computers, FORFEIT)
        return choices

    def changed(self, offered: dict[str, tuple[Any, ...]], name: str, typed: str) -> "Pace":
        for value in offered.get(name, ()):
            if str(value) == typed:
                return replace(self, **{name: value})
        raise Refusal.because("lobby.option")

    def started(self, now: int, *, has_deadline: bool) -> Clock:
        hours = self.deadline_hours * has_deadline
        return self.reminding(Clock(deadline_at=now + hours * HOUR if hours else None), now, 0)

    def reminding(self, clock: Clock, now: int, sent: int) -> Clock:
        """Each wait is twice the last, but one reminder comes with a quarter of the time left."""
        if not self.reminder_hours or sent >= MOST_REMINDERS:
            return Clock(None, sent, clock.deadline_at)
        remind_at = now + self.reminder_hours * HOUR * 2**sent
        if clock.deadline_at is not None:
            last_call = clock.deadline_at - self.deadline_hours * HOUR // 4
            remind_at = min(remind_at, last_call) if last_call > now else remind_at
        return Clock(remind_at, sent, clock.deadline_at)
