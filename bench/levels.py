"""How often each computer level beats the one below it.

Run from the project's folder: python -m bench.levels [duels]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt

from bench.duels import GAME, score
from rules.imperium.simulation import computer


def duel(level, rival, number):
    thinking = {"seconds": 0.0, "turns": 0}

    def timed(view, seed):
        started = time.process_time()
        action = GAME.computer_move(view, level, seed)
        thinking["seconds"] += time.process_time() - started
        thinking["turns"] += action.verb == "draw"
        return action

    return score(timed, computer(GAME, rival), number), thinking["seconds"], thinking["turns"]


if __name__ == "__main__":
    duels = int(sys.argv[1]) if sys.argv[1:] else 200
    with ProcessPoolExecutor() as pool:
        for level, rival in (("normal", "easy"), ("hard", "normal")):
            results = pool.map(partial(duel, level, rival), range(duels))
            won, seconds, turns = map(sum, zip(*results, strict=True))
            share = won / duels
            error = 1.96 * sqrt(share * (1 - share) / duels)
            print(f"{level} beats {rival} in {share:.1%} ± {error:.1%} of {duels} duels,", end=" ")
            print(f"thinking {seconds / turns:.3f} s a turn", flush=True)
