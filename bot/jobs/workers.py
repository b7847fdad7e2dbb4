"""Running jobs in worker processes, so that none can stall the games or keep its memory.

A lane is one process with a queue of its own, in which servers take turns. Its process starts with
the first job, and again after it has died or been idle. A job is a module's function; it, its
arguments and its result are pickled.
"""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from bot.jobs.fair_queue import FairQueue
from bot.jobs.worker_loop import JobFailed as JobFailed
from bot.jobs.worker_process import WorkerDied as WorkerDied
from bot.jobs.worker_process import WorkerProcess

ResultT = TypeVar("ResultT")
Arguments = TypeVarTuple("Arguments")


@dataclass(frozen=True, slots=True)
class Lane:
    """One worker process, and its limits."""

    name: str
    most_seconds: float
    # None keeps the process for as long as the bot runs.
    idle_seconds: float | None
    is_low_priority: bool = False
    # Only Linux enforces this. It counts all that the process allocates, but not its code.
    # Such a lane starts afresh for another module's job, so that each has all of the room.
    most_mib: int | None = None
    # Jobs that are handed over at once, so that the process need not wait for a busy event loop
    # between them. They share its death, so a caller of such a lane should try again.
    places: int = 1


# Pictures, which somebody is waiting to see. No other job may go here.
PAINTING = Lane("painting", most_seconds=15, idle_seconds=None, places=4)
# Short jobs on what users send, which may be built to swell.
FILES = Lane("files", most_seconds=20, idle_seconds=60, most_mib=180)
# A computer's move that takes a moment, which somebody at a panel is waiting for.
THINKING = Lane("thinking", most_seconds=15, idle_seconds=300)
# Playing by the rules at length: the hard computer's search, and a pack's trial games.
SLOW = Lane("slow", most_seconds=30, idle_seconds=300, is_low_priority=True)
# Going over a whole game: its animated replay, and the past positions of an old one.
REPLAYS = Lane("replays", most_seconds=120, idle_seconds=20, is_low_priority=True)


class TookTooLong(WorkerDied):
    """The job's process was killed at its lane's time limit."""


@dataclass(frozen=True, slots=True)
class FileBytes:
    """An argument that reaches its job as the file's bytes, which the bot need not hold or copy."""

    path: Path

    def __reduce__(self) -> tuple[Callable[[Path], bytes], tuple[Path]]:
        return Path.read_bytes, (self.path,)


class _Worker:
    """A lane's process, which does one job at a time."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        # A process outlives an event loop, as in the tests, but a queue cannot.
        self._queues = WeakKeyDictionary[asyncio.AbstractEventLoop, FairQueue]()
        self._process: WorkerProcess | None = None
        self._last_module = ""
        self._idle_timer: threading.Timer | None = None

    async def run(
        self, guild_id: int, job: Callable[..., object], arguments: tuple[object, ...]
    ) -> object:
        loop, lane = asyncio.get_running_loop(), self._lane
        async with self._queues.setdefault(loop, FairQueue(lane.places)).take(guild_id):
            if self._idle_timer:
                self._idle_timer.cancel()
                self._idle_timer = None
            if lane.most_mib and job.__module__ != self._last_module:
                self._stop()
            self._last_module = job.__module__
            try:
                result = await self._run_within_limits(job, arguments)
            except TimeoutError:
                raise TookTooLong from None
            if lane.idle_seconds is not None:
                self._stop_after(lane.idle_seconds, loop)
            return result

    def _stop_after(self, seconds: float, loop: asyncio.AbstractEventLoop) -> None:
        """End the process if no job comes in this time. The demo would wait for a loop's timer."""

        def stop_if_still_idle() -> None:
            if self._idle_timer is timer:
                self._stop()

        def time_is_up() -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(stop_if_still_idle)

        timer = self._idle_timer = threading.Timer(seconds, time_is_up)
        timer.daemon = True
        timer.start()

    async def _run_within_limits(
        self, job: Callable[..., object], arguments: tuple[object, ...]
    ) -> object:
        lane = self._lane
        if self._process is None or not self._process.is_alive:
            # A process that died between jobs is no fault of the next one.
            self._stop()
            self._process = WorkerProcess(
                is_low_priority=lane.is_low_priority, most_mib=lane.most_mib
            )
        process = self._process
        try:
            async with asyncio.timeout(lane.most_seconds):
                return await process.ask(job, arguments)
        except BaseException:
            # Another job that shared the process may have replaced it already.
            if self._process is process:
                self._stop()
            raise

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
        self._process = None


_worker_of = cache(_Worker)


async def run_in_worker(
    lane: Lane, guild_id: int, job: Callable[[*Arguments], ResultT], *arguments: *Arguments
) -> ResultT:
    """Run `job(*arguments)` in the lane's process, when it is this server's turn.

    A job's `Refusal` or `Faulty` is raised here as it is. Cancelling this ends the job.
    """
    result = await _worker_of(lane).run(guild_id, job, arguments)
    if isinstance(result, Exception):
        raise result
    return result  # type: ignore[return-value]
