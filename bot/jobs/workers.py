"""Running jobs in worker processes, so that none can stall the games or keep its memory.

A lane is one process with a queue of its own, in which servers take turns. Its process starts with
the first job, and again after it has died or been idle. A job is a module's function; it, its
arguments and its result are pickled.
"""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from bot.jobs.fair_queue import FairQueue
from content.faults import Faulty
from rules.core.refusal import Refusal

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


class WorkerDied(Exception):
    """The job's process was killed, or ran out of memory."""


class TookTooLong(WorkerDied):
    """The job's process was killed at its lane's time limit."""


class JobFailed(Exception):
    """A bug in a job. It tells the kind of error and its place, but no value, such as a hand."""


def _end_with_the_bot() -> None:
    bot = multiprocessing.parent_process()
    assert bot is not None
    bot.join()
    os._exit(1)


def collect_less_often() -> None:
    """Let most of the objects made for a tap or a picture die before the collector walks them."""
    gc.set_threshold(10_000, 3, 10)


def _prepare(lane: Lane) -> None:
    """Put a new worker process under its lane's limits."""
    # Ctrl+C reaches the workers too, but it is for the bot to end them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    if not lane.most_mib:
        collect_less_often()
    if sys.platform != "win32" and lane.is_low_priority:
        os.nice(10)
    if sys.platform == "linux" and lane.most_mib:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (lane.most_mib << 20,) * 2)


def _attempt(job: Callable[..., object], arguments: tuple[object, ...]) -> object:
    """Run a job, and return any error: the pool would send a raised one with its traceback."""
    try:
        return job(*arguments)
    except (Faulty, Refusal) as refused:
        return refused
    except MemoryError:
        os._exit(1)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = ", ".join(f"{frame.filename}:{frame.lineno}" for frame in frames[1:])
        return JobFailed(f"{type(error).__name__} at {places}")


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
        self._handing_over = WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock]()
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None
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
            except BrokenExecutor:
                raise WorkerDied from None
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
        async with self._handing_over.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
            try:
                running = await self._submit(job, arguments)
            except BaseException:
                self._stop()
                raise
        pool = self._pool
        try:
            return await asyncio.wait_for(running, self._lane.most_seconds)
        except BaseException:
            # Another job that shared the process may have replaced it already.
            if self._pool is pool:
                self._stop()
            raise

    async def _submit(
        self, job: Callable[..., object], arguments: tuple[object, ...]
    ) -> asyncio.Future[object]:
        """Hand a job to the process, which is started first if there is none alive."""
        loop = asyncio.get_running_loop()
        if self._pool:
            # A process that died between jobs is no fault of the next one.
            with suppress(BrokenExecutor):
                return loop.run_in_executor(self._pool, _attempt, job, arguments)
            self._stop()
        # A fork would copy the bot's threads' locks, and Windows has none.
        spawning = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, spawning, _prepare, (self._lane,))
        self._pid = await loop.run_in_executor(self._pool, os.getpid)
        return loop.run_in_executor(self._pool, _attempt, job, arguments)

    def _stop(self) -> None:
        for process in multiprocessing.active_children():
            if process.pid == self._pid:
                process.kill()
        if self._pool:
            self._pool.shutdown(wait=False)
        self._pool = self._pid = None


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
