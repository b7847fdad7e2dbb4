"""SIGKILL at random moments in live games and campaigns: python -m bench.kills [--kills N]

The kills are split into rounds, each with a new database, so the games never run out.
"""

import argparse
import asyncio
import random
import shutil
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path
from tempfile import mkdtemp

from tools.kills import survive


def run_round(seed, kills, games):
    """The round's counts. One that fails gives none, and leaves its databases to be looked at."""
    folder = Path(mkdtemp(prefix="kills-"))
    try:
        counts = asyncio.run(survive(folder, kills, games, random.Random(seed)))
    except Exception:
        print(f"Seed {seed} FAILED, in {folder}:\n{traceback.format_exc()}", flush=True)
        return {"failed rounds": 1}
    shutil.rmtree(folder)
    return {"kills": kills} | counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--round", type=int, default=50, help="kills in each round")
    parser.add_argument("--games", type=int, default=6, help="games in each round")
    parser.add_argument("--jobs", type=int, default=1, help="rounds at once")
    parser.add_argument("--seed", type=int, default=1666, help="of the first round")
    given, total = parser.parse_args(), Counter()
    sizes = [min(given.round, given.kills - done) for done in range(0, given.kills, given.round)]
    with ProcessPoolExecutor(given.jobs) as pool:
        rounds = [pool.submit(run_round, *n, given.games) for n in enumerate(sizes, given.seed)]
        for number, finished in enumerate(as_completed(rounds), 1):
            total.update(finished.result())
            tried = ", ".join(f"{count} {what}" for what, count in total.items())
            print(f"After {number} of {len(rounds)} rounds: {tried}", flush=True)
    if total["failed rounds"]:
        sys.exit("Some rounds failed.")
    print(f"{given.kills} kills, nothing lost.")
