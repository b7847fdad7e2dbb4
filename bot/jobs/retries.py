"""The one retry policy for background work: pauses that double, up to ten minutes."""

from bot import clock

_FIRST_PAUSE = 5
LONGEST_PAUSE = 600


def pause_after(failures: int) -> int:
    """The seconds to wait after this many failures in a row."""
    return min(_FIRST_PAUSE << (failures - 1), LONGEST_PAUSE)


def is_due(retry_at: float) -> bool:
    """Whether a pause is over. One that is longer than any can be was set by a wrong clock."""
    return not clock.is_ahead(int(retry_at), LONGEST_PAUSE)
