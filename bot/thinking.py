"""A worker process for computers that search. In a thread, a search would stall every commit."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from rules.core.prompts import Action
from rules.kinds import rules_for


def _leave_with_parent() -> None:
    """A killed bot cannot stop its worker, so the worker watches for it."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _think(kind: str, content: str, view: object, level: str, seed: bytes) -> Action:
    return rules_for(kind, content).computer_move(view, level, seed)


class Thinker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, kind: str, content: str, view: object, level: str, seed: bytes) -> Action:
        if self._pool is None:
            # Started on first use, and spawned: a fork would copy the bot's threads' locks.
            self._pool = ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), _leave_with_parent
            )
        try:
            return await asyncio.wrap_future(
                self._pool.submit(_think, kind, content, view, level, seed)
            )
        except BrokenProcessPool:
            self.stop()
            raise

    def stop(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
