"""Running a job in a process of its own, so that no file can stall the games or keep memory.

Only our own objects are pickled. A user's file travels inside them as bytes.
"""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from content.faults import Faulty
from rules.core.refusal import Refusal

MOST_SECONDS = 90

ResultT = TypeVar("ResultT")

# One job at a time, which leaves the other core to the games.
_waiter = ThreadPoolExecutor(1, thread_name_prefix="packs")


def _run(job: bytes) -> bytes:
    command = [sys.executable, "-m", __name__]
    try:
        done = subprocess.run(
            command,
            input=job,
            capture_output=True,
            timeout=MOST_SECONDS,
            cwd=Path(__file__).parents[2],
        )
    except subprocess.TimeoutExpired:
        raise Refusal.because("pack.too_slow", limit=MOST_SECONDS) from None
    if done.returncode:
        raise RuntimeError(done.stderr.decode(errors="replace")[-2000:])
    return done.stdout


async def apart(job: Callable[..., ResultT], *arguments: object) -> ResultT:
    answer = await asyncio.get_running_loop().run_in_executor(
        _waiter, _run, pickle.dumps((job, arguments))
    )
    result: ResultT | Exception = pickle.loads(answer)
    if isinstance(result, Exception):
        raise result
    return result


if __name__ == "__main__":
    work, given = pickle.load(sys.stdin.buffer)
    try:
        outcome = work(*given)
    except (Faulty, Refusal) as refused:
        outcome = refused
    pickle.dump(outcome, sys.stdout.buffer)
