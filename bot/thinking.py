"""A worker process for computers that search. In a thread, a search would stall every commit."""

import asyncio
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from rules.core.prompts import Action


class WorkerDied(Exception):
    pass


class Thinker:
    """Not a multiprocessing pool, whose resource tracker alone would take 12 MiB."""

    def __init__(self) -> None:
        self.worker: subprocess.Popen[bytes] | None = None
        self._queue = ThreadPoolExecutor(1, thread_name_prefix="thinker")

    async def think(self, kind: str, content: str, view: object, level: str, seed: bytes) -> Action:
        question = pickle.dumps((kind, content, view, level, seed))
        return await asyncio.get_running_loop().run_in_executor(self._queue, self._ask, question)

    def _ask(self, question: bytes) -> Action:
        worker = self.worker = self.worker or subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.searching"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert worker.stdin is not None
        assert worker.stdout is not None
        try:
            worker.stdin.write(question)
            worker.stdin.flush()
            action: Action = pickle.load(worker.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self.stop()
            raise WorkerDied from error
        return action

    def stop(self) -> None:
        worker, self.worker = self.worker, None
        if worker is not None:
            with suppress(OSError), worker:
                worker.kill()
