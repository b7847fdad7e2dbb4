"""A person's coming days and hours, for proposing a time."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

# Clubs meet in the evening, so that has half hours. All of them fit one menu.
_TIMES = (
    *(time(hour) for hour in range(7, 16)),
    *(time(hour, minute) for hour in range(16, 23) for minute in (0, 30)),
    time(23),
)


@dataclass(frozen=True, slots=True)
class LocalCalendar:
    """The `Calendar` of a time zone, at one moment."""

    now: int
    zone: str

    def days(self, count: int) -> list[str]:
        today = datetime.fromtimestamp(self.now, ZoneInfo(self.zone)).date()
        first = 0 if self.times(today.isoformat()) else 1
        return [(today + timedelta(days=first + n)).isoformat() for n in range(count)]

    def times(self, day: str) -> list[int]:
        on, zone = date.fromisoformat(day), ZoneInfo(self.zone)
        moments = (int(datetime.combine(on, each, zone).timestamp()) for each in _TIMES)
        return [moment for moment in moments if moment > self.now]
