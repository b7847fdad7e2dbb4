"""Timing what a command does to the event loop."""

import asyncio
import gc
import threading
import time
from contextlib import contextmanager
from unittest import mock

TARGET_MS = 50
HEADING = f"{'Milliseconds of CPU':56}{'Turn':>8}{'Locked':>8}{'Garbage':>8}{'In all':>8}"
missed = []


class Watch:
    """Times each turn of the loop, and each stretch in which no other thread could run.

    The longest garbage collection is part of one of those, and is also given by itself.
    """

    def __init__(self):
        self.turn = self.locked = self.garbage = self.total = 0.0
        self._is_over = threading.Event()

    def _collecting(self, phase, _):
        if phase == "start":
            self._collecting_since = time.thread_time()
        else:
            self.garbage = max(self.garbage, time.thread_time() - self._collecting_since)

    def _probe(self):
        last = time.process_time()
        while not self._is_over.wait(0.002):
            now = time.process_time()
            self.locked, last = max(self.locked, now - last), now
        self._own = time.thread_time()

    @contextmanager
    def watching(self):
        run, probe = asyncio.Handle._run, threading.Thread(target=self._probe)

        def timed(handle):
            began = time.thread_time()
            run(handle)
            self.turn = max(self.turn, time.thread_time() - began)

        began = time.process_time()
        probe.start()
        gc.callbacks.append(self._collecting)
        try:
            with mock.patch.object(asyncio.Handle, "_run", timed):
                yield
        finally:
            gc.callbacks.remove(self._collecting)
            self._is_over.set()
            probe.join()
        self.total = time.process_time() - began - self._own


async def watched(command):
    # As a task, so that its first turn is timed too.
    with (watch := Watch()).watching():
        return await asyncio.create_task(command), watch


def report(name, watch):
    times = (watch.turn, watch.locked, watch.garbage, watch.total)
    is_missed = 1000 * max(watch.turn, watch.locked) > TARGET_MS
    missed.extend([name] if is_missed else [])
    columns = "".join(f"{1000 * each:8.0f}" for each in times)
    print(f"{name:56}{columns}{'  over' if is_missed else ''}", flush=True)


async def measure(name, command):
    answer, watch = await watched(command)
    report(name, watch)
    return answer


async def measure_commands(person, *commands, **options):
    for command in commands:
        await measure(f"/{command}", person.slash(command, **options))
