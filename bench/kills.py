"""SIGKILL at 200 random moments in live games: python -m bench.kills"""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.kills import survive

KILLS, GAMES = 200, 100

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        counts = survive(Path(folder), KILLS, GAMES, random.Random(1666))
    print(f"{KILLS} kills, nothing lost:", ", ".join(f"{n} {what}" for what, n in counts.items()))
