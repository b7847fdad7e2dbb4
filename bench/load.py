"""The real bot under load: python -m bench.load [--stored N] [--rate N ...] [--runs N] [--packs]"""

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
# Moves a second.
_CALM, _BUSY, _FLOOD = 5, 30, 60


def run(stocked, rate, seconds, seed, rate_limits):
    with TemporaryDirectory(dir=stocked.parent) as folder:
        discord = LoopbackDiscord(Path(folder), latency=LATENCY)
        if not rate_limits:
            discord.rate_limits.lift()
        # As the service file and the Docker image set it.
        discord.bot.env["MALLOC_ARENA_MAX"] = "1"
        shutil.copy(stocked, discord.bot.database)
        os.sync()
        return asyncio.run(measure(discord, rate, seconds, seed))


def medians(stocked, rate, given):
    """Print each figure of several runs at one rate, and give their medians."""
    runs = [run(stocked, rate, given.seconds, n, given.rate_limits) for n in range(given.runs)]
    print(f"{stocked.stem} stored ({stocked.stat().st_size >> 20} MiB), {rate} moves a second")
    figures = {name: [each[name] for each in runs] for name in runs[0]}
    for name, values in figures.items():
        print(f"  {name}: {median(values):g} ({min(values)} to {max(values)})", flush=True)
    return {name: median(values) for name, values in figures.items()}


def targets(by_rate, packed):
    """A line for each target that these runs can judge. `packed` is without and with packs."""
    if _CALM in by_rate and _BUSY in by_rate:
        ratio = by_rate[_BUSY]["reply, p99 ms"] / by_rate[_CALM]["reply, p99 ms"]
        yield f"reply p99 at {_BUSY} over that at {_CALM}: {ratio:.2f} (at most 2)"
    if flood := by_rate.get(_FLOOD):
        replies = flood["reply, last third over first"]
        posts = flood["outbox, last third"] / max(flood["outbox, first third"], 1)
        yield f"growth at {_FLOOD}: replies {replies:.2f}, outbox {posts:.2f} (about 1)"
    yield f"peak MiB: {max(each['peak MiB'] for each in by_rate.values()):g} (under 250)"
    if packed:
        plain, with_packs = (each["peak MiB"] for each in packed)
        yield f"peak MiB with packs over that without: {with_packs / plain:.2f} (about 1)"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=10_000)
    parser.add_argument(
        "--rate", type=int, nargs="+", default=[_CALM, _BUSY, _FLOOD], help="moves a second"
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--folder", type=Path, help="keep the stocked databases here")
    parser.add_argument("--rate-limits", action="store_true", help="enforce Discord's limits")
    parser.add_argument("--packs", action="store_true", help="also 500 servers, each with a pack")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = given.folder or Path(scratch)
        stocked = stock(folder, given.stored)
        by_rate = {rate: medians(stocked, rate, given) for rate in given.rate}
        packed = None
        if given.packs:
            rate = _BUSY if _BUSY in by_rate else given.rate[0]
            with_packs = medians(stock(folder, given.stored, with_packs=True), rate, given)
            packed = by_rate[rate], with_packs
        print("Targets", *targets(by_rate, packed), sep="\n  ")
