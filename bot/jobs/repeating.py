"""A job that repeats at an interval, whatever the machine's clock does."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import datetime, timedelta
from typing import Any

from discord.ext import tasks
from discord.utils import MISSING, utcnow

Job = Callable[[], Coroutine[Any, Any, None]]


class Repeating(tasks.Loop[Job]):
    """A loop that sleeps for the interval after each run.

    discord.py's own keeps to a timetable. It would make up every run that a suspended machine
    missed, and sleep for a year if the clock were put back by one.
    """

    def __init__(self, job: Job, seconds: int) -> None:
        super().__init__(job, seconds, 0, 0, MISSING, count=None, reconnect=False, name=None)
        self._interval = timedelta(seconds=seconds)

    def _try_sleep_until(self, dt: datetime) -> asyncio.Future[Any]:
        rest: asyncio.Future[Any] = super()._try_sleep_until(utcnow() + self._interval)
        return rest
