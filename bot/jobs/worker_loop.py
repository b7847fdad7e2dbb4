"""What runs inside a worker process: it takes pickled jobs from its input, and answers each.

Every worker imports this, so it leaves out asyncio and multiprocessing, which take 8 MiB.
"""

import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue

from content.faults import Faulty
from rules.core.refusal import Refusal


class JobFailed(Exception):
    """A bug in a job. It tells the kind of error and its place, but no value, such as a hand."""


def collect_less_often() -> None:
    """Let most of the objects made for a tap or a picture die before the collector walks them."""
    gc.set_threshold(10_000, 3, 10)


def _limit(*, is_low_priority: bool, most_mib: int | None) -> None:
    if not most_mib:
        collect_less_often()
    if sys.platform != "win32" and is_low_priority:
        os.nice(10)
    if sys.platform == "linux" and most_mib:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (most_mib << 20,) * 2)


def _receive(jobs: SimpleQueue[bytes]) -> None:
    """Queue the jobs as they come. The input closes when the bot ends, however busy this is."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(1)


def _answer(job: Callable[..., object], arguments: tuple[object, ...]) -> bytes:
    """A job's result or its error, pickled."""
    try:
        return pickle.dumps(job(*arguments))
    except (Faulty, Refusal) as refused:
        return pickle.dumps(refused)
    except MemoryError:
        os._exit(1)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = ", ".join(f"{frame.filename}:{frame.lineno}" for frame in frames[1:])
        return pickle.dumps(JobFailed(f"{type(error).__name__} at {places}"))


def serve(*, is_low_priority: bool, most_mib: int | None) -> None:
    """Do jobs under a lane's limits until the bot ends."""
    # Ctrl+C reaches the workers too, but it is for the bot to end them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _limit(is_low_priority=is_low_priority, most_mib=most_mib)
    jobs = SimpleQueue[bytes]()
    threading.Thread(target=_receive, args=[jobs], daemon=True).start()
    with os.fdopen(os.dup(1), "wb") as answers:
        # Whatever a library prints must not get among the answers.
        os.dup2(2, 1)
        while True:
            answers.write(_answer(*pickle.loads(jobs.get())))
            answers.flush()
