"""Jobs in worker processes: turns, limits, restarts, and what they leave behind."""

import asyncio
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from bot.jobs.fair_queue import FairQueue
from bot.jobs.workers import (
    FILES,
    PAINTING,
    SLOW,
    JobFailed,
    TookTooLong,
    WorkerDied,
    run_in_worker,
)
from tests.support import worker_jobs
from tools.messages import ROOT


async def test_a_server_with_many_jobs_gives_way_after_each():
    turns, served = FairQueue(1), []

    async def job(server):
        async with turns.take(server):
            served.append(server)
            await asyncio.sleep(0)

    await asyncio.gather(*map(job, [1, 1, 1, 1, 2, 2, 3]))
    assert served == [1, 2, 3, 1, 2, 1, 1]


async def test_a_bug_tells_its_place_and_no_value():
    with pytest.raises(JobFailed, match=r"KeyError at .*worker_jobs.py:\d+$") as caught:
        await run_in_worker(SLOW, 1, worker_jobs.fail, "Tank")
    assert caught.value.__cause__ is None


async def test_a_stuck_job_holds_up_no_other_lane_and_ends_when_cancelled():
    stuck = asyncio.create_task(run_in_worker(SLOW, 1, worker_jobs.hang))
    assert await run_in_worker(FILES, 1, abs, -1) == 1
    assert not stuck.done()
    stuck.cancel()
    assert await run_in_worker(SLOW, 2, abs, -2) == 2


async def test_a_job_is_stopped_at_the_time_limit():
    with pytest.raises(TookTooLong):
        await run_in_worker(replace(FILES, most_seconds=0), 1, worker_jobs.hang)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory")
async def test_a_job_that_swells_dies_alone():
    swollen, after = await asyncio.gather(
        run_in_worker(FILES, 1, bytearray, FILES.most_mib << 20),
        run_in_worker(FILES, 2, abs, -1),
        return_exceptions=True,
    )
    assert (type(swollen), after) == (WorkerDied, 1)


async def test_what_a_job_prints_does_not_spoil_its_answer():
    assert await run_in_worker(FILES, 1, os.write, 1, b"noise\n") == 6


async def test_jobs_that_share_a_process_each_get_their_own_answer():
    sizes = [1 << 20, 0, 300_000, 5] * 5
    jobs = (run_in_worker(PAINTING, n, bytes, bytes([n]) * size) for n, size in enumerate(sizes))
    assert await asyncio.gather(*jobs) == [bytes([n]) * size for n, size in enumerate(sizes)]


async def test_an_idle_worker_ends():
    lane = replace(FILES, idle_seconds=0)
    first = await run_in_worker(lane, 1, os.getpid)
    for _ in range(100):
        await asyncio.sleep(0.01)
        if await run_in_worker(lane, 1, os.getpid) != first:
            return
    pytest.fail("it went on living")


BOT = """
import asyncio, os
from bot.jobs.workers import SLOW, run_in_worker
from tests.support.worker_jobs import hang

async def main():
    print(await run_in_worker(SLOW, 1, os.getpid), flush=True)
    await run_in_worker(SLOW, 1, hang)

asyncio.run(main())
"""


def test_no_worker_outlives_a_killed_bot():
    command = [sys.executable, "-c", BOT]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as bot:
        assert int(bot.stdout.readline())
        bot.kill()
        # A worker shares the bot's output, which therefore ends only when both have.
        bot.communicate(timeout=60)
