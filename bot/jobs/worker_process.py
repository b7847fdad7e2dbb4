"""Starting, asking and ending one worker process. `worker_loop.py` is its other end."""

import asyncio
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

# Room for a whole picture, so that the painter need not wait for it to be read.
_PIPE_BYTES = 256 << 10


class WorkerDied(Exception):
    """The job's process was killed, or ran out of memory."""


def _end(process: subprocess.Popen[bytes]) -> None:
    """Kill a process, close its pipes, and wait for it."""
    with suppress(OSError), process:
        process.kill()


class WorkerProcess:
    """A fresh Python, which does jobs in the order in which they are handed to it."""

    def __init__(self, *, is_low_priority: bool, most_mib: int | None) -> None:
        program = (
            "import sys; sys.path[:] = sys.argv[1:]; from bot.jobs.worker_loop import serve; "
            f"serve({is_low_priority=}, {most_mib=})"
        )
        self._process = subprocess.Popen(
            [sys.executable, "-c", program, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pipesize=_PIPE_BYTES,
        )
        # Called by itself when the bot exits.
        self._end = weakref.finalize(self, _end, self._process)
        # One waits for an answer while the other hands over the next job.
        self._threads = ThreadPoolExecutor(2)
        self._sending, self._receiving = threading.Lock(), threading.Lock()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    async def ask(self, job: Callable[..., object], arguments: tuple[object, ...]) -> object:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._exchange, job, arguments)

    def _exchange(self, job: Callable[..., object], arguments: tuple[object, ...]) -> object:
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs
        assert answers
        pickled = pickle.dumps((job, arguments))
        try:
            with ExitStack() as turn:
                with self._sending:
                    # Wrapped again, so that the worker can queue a job without unpacking it.
                    pickle.dump(pickled, jobs)
                    jobs.flush()
                    turn.enter_context(self._receiving)
                return pickle.load(answers)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise WorkerDied from None

    def kill(self) -> None:
        """End the process. Any job that it still has raises `WorkerDied`."""
        self._process.kill()
        self._threads.submit(self._close)
        self._threads.shutdown(wait=False)

    def _close(self) -> None:
        with self._sending, self._receiving:
            self._end()
