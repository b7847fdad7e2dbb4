"""The days and hours on offer to somebody who proposes a time. Rules have no clock of their own."""

from typing import Protocol


class Calendar(Protocol):
    """One person's coming days, in their own time zone."""

    @property
    def now(self) -> int: ...

    @property
    def zone(self) -> str: ...

    def days(self, count: int) -> list[str]:
        """The next days that still have a time to offer, as ISO dates."""

    def times(self, day: str) -> list[int]:
        """The times of a day that are still to come, in seconds since 1970."""
