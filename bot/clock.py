"""The one source of time, and when a person would rather not be disturbed."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.store.people import Preferences
from rules.core.pace import HOUR


def now() -> int:
    # Imported here, so that the host's commands do not wait for discord.py to load.
    from discord.utils import utcnow

    return int(utcnow().timestamp())


def is_ahead(moment: int, by_at_most: int) -> bool:
    """Whether a wait is still on. One that is longer than it can be was set by a wrong clock."""
    return 0 < moment - now() <= by_at_most


def next_welcome(preferences: Preferences, at: int) -> int:
    """The first moment from `at` on when they are neither away nor in their quiet hours."""
    at = max(at, preferences.away_until or 0)
    if preferences.quiet_hours is None:
        return at
    start, end = preferences.quiet_hours
    local = datetime.fromtimestamp(at, ZoneInfo(preferences.time_zone))
    if (local.hour - start) % 24 >= (end - start) % 24:
        return at
    day = local.date() + timedelta(days=local.hour >= end)
    return int(datetime.combine(day, time(end), local.tzinfo).timestamp())


def time_to_warn(preferences: Preferences, at: int, deadline: int) -> int:
    """Once quiet hours are over, or an hour before they begin if that would be too late."""
    welcome = next_welcome(replace(preferences, away_until=None), at)
    if preferences.quiet_hours is None or welcome <= max(at, deadline - HOUR):
        return welcome
    start, end = preferences.quiet_hours
    return welcome - ((end - start) % 24 + 1) * HOUR
