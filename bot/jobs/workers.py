"""Running jobs in worker processes, so that none can stall the games or keep its memory.

A lane is one process with a queue of its own, in which servers take turns. Its process starts with
the first job, and again after it has died or been idle. A job is a module's function; it, its
arguments and its result are pickled.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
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
    name: str
    most_seconds: float
    idle_seconds: float
    is_low_priority: bool = False
    # Only Linux enforces this. It counts all that the process allocates, but not its code.
    # Such a lane starts afresh for another module's job, so that each has all of the room.
    most_mib: int | None = None


# Short jobs on what users send, which may be built to swell.
FILES = Lane("files", most_seconds=20, idle_seconds=60, most_mib=180)
# Playing by the rules at length: the hard computer's search, and a pack's trial games.
SLOW = Lane("slow", most_seconds=30, idle_seconds=300, is_low_priority=True)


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


def _prepare(lane: Lane) -> None:
    # Ctrl+C reaches the workers too, but it is for the bot to end them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    if sys.platform != "win32" and lane.is_low_priority:
        os.nice(10)
    if sys.platform == "linux" and lane.most_mib:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (lane.most_mib << 20,) * 2)


def _attempt(job: Callable[..., object], arguments: tuple[object, ...]) -> object:
    """An error is returned, because the pool would send a raised one with its whole traceback."""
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
    """A lane's process. One thread starts it, waits for it and ends it, so those never overlap."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self.thread = ThreadPoolExecutor(1, thread_name_prefix=lane.name)
        self.turns = WeakKeyDictionary[asyncio.AbstractEventLoop, FairQueue]()
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None
        self._module = ""
        self._idle: threading.Timer | None = None

    def run(
        self, job: Callable[..., object], arguments: tuple[object, ...], abandoned: threading.Event
    ) -> object:
        if self._idle:
            self._idle.cancel()
        if self._lane.most_mib and job.__module__ != self._module:
            self._end()
        self._module = job.__module__
        try:
            pool = self._living_pool()
            if abandoned.is_set():
                raise WorkerDied
            return pool.submit(_attempt, job, arguments).result(self._lane.most_seconds)
        except TimeoutError:
            self.kill()
            self._end()
            raise TookTooLong from None
        except BrokenExecutor:
            self._end()
            raise WorkerDied from None
        finally:
            self._idle = threading.Timer(self._lane.idle_seconds, self.thread.submit, [self._end])
            self._idle.daemon = True
            self._idle.start()

    def _living_pool(self) -> ProcessPoolExecutor:
        if self._pool:
            # A process that died between jobs is no fault of the next one.
            with suppress(BrokenExecutor):
                self._pool.submit(os.getpid).result()
                return self._pool
            self._end()
        # A fork would copy the bot's threads' locks, and Windows has none.
        spawning = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, spawning, _prepare, (self._lane,))
        self._pid = self._pool.submit(os.getpid).result()
        return self._pool

    def kill(self) -> None:
        for process in multiprocessing.active_children():
            if process.pid == self._pid:
                process.kill()

    def _end(self) -> None:
        pool, self._pool, self._pid = self._pool, None, None
        if pool:
            pool.shutdown()


_worker_of = cache(_Worker)


async def run_in_worker(
    lane: Lane, guild_id: int, job: Callable[[*Arguments], ResultT], *arguments: *Arguments
) -> ResultT:
    """Run `job(*arguments)` in the lane's process, when it is this server's turn.

    A job's `Refusal` or `Faulty` is raised here as it is. Cancelling this ends the job.
    """
    worker, loop, abandoned = _worker_of(lane), asyncio.get_running_loop(), threading.Event()
    async with worker.turns.setdefault(loop, FairQueue(1)).take(guild_id):
        try:
            result = await loop.run_in_executor(
                worker.thread, worker.run, job, arguments, abandoned
            )
        except asyncio.CancelledError:
            abandoned.set()
            worker.kill()
            raise
    if isinstance(result, Exception):
        raise result
    return result  # type: ignore[return-value]
