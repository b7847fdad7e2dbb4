"""The real bot under load: python -m bench.load [--stored N] [--rate N ...] [--runs N]"""

import argparse
import asyncio
import os
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.stock import stock
from bench.traffic import measure
from tools.loopback import LoopbackDiscord

# What a request to Discord is taken to last.
LATENCY = 0.08


def run(stocked, rate, seconds, seed, rate_limits):
    with TemporaryDirectory(dir=stocked.parent) as folder:
        discord = LoopbackDiscord(Path(folder), latency=LATENCY)
        if not rate_limits:
            discord.rate_limits.lift()
        shutil.copy(stocked, discord.bot.database)
        os.sync()
        return asyncio.run(measure(discord, rate, seconds, seed))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=10_000)
    parser.add_argument("--rate", type=int, nargs="+", default=[30], help="moves a second")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--folder", type=Path, help="keep the stocked databases here")
    parser.add_argument("--rate-limits", action="store_true", help="enforce Discord's limits")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        stocked = stock(given.folder or Path(scratch), given.stored)
        for rate in given.rate:
            runs = [
                run(stocked, rate, given.seconds, seed, given.rate_limits)
                for seed in range(given.runs)
            ]
            print(
                f"{given.stored} stored ({stocked.stat().st_size >> 20} MiB), {rate} moves a second"
            )
            for name in runs[0]:
                values = [each[name] for each in runs]
                print(f"  {name}: {median(values)} ({min(values)} to {max(values)})", flush=True)
