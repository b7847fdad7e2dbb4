"""SIGKILL at random moments in live games: python -m bench.kills [--kills N] [--games N]"""

import argparse
import asyncio
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.kills import survive

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--games", type=int, default=100)
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        counts = asyncio.run(survive(Path(folder), given.kills, given.games, random.Random(1666)))
    tried = ", ".join(f"{count} {what}" for what, count in counts.items())
    print(f"{given.kills} kills, nothing lost: {tried}")
