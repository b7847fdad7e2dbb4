"""Player turns a second, beside pyminion's. Needs `pip install pyminion==0.4.0`.

Run from the project's folder: python -m bench.speed
"""

import logging
import statistics
import time

from pyminion.bots.examples import BigMoney, BigMoneySmithy
from pyminion.expansions.base import base_set, smithy
from pyminion.game import Game

from content.imperium.shipped import shipped_imperium
from rules.imperium import simulation
from rules.imperium.game import Imperium

GAMES, RUNS = 400, 5


def dominion_turns():
    players = [BigMoney(), BigMoneySmithy()]
    game = Game(players, expansions=[base_set], kingdom_cards=[smithy], log_stdout=False)
    return sum(summary.turns for _ in range(GAMES) for summary in game.play().player_summaries)


def imperium_turns():
    game = Imperium(shipped_imperium())
    table, players = simulation.table_for(game, {}), [simulation.computer(game, "easy")] * 2
    return sum(simulation.play(game, table, players, str(n)).turns for n in range(GAMES))


def rate(play):
    started = time.process_time()
    return play() / (time.process_time() - started)


if __name__ == "__main__":
    logging.disable()
    shipped_imperium()
    # The two alternate, so that a change in the machine's load falls on both.
    runs = [(rate(imperium_turns), rate(dominion_turns)) for _ in range(RUNS)]
    ours, theirs = (statistics.median(rates) for rates in zip(*runs, strict=True))
    print(
        f"Imperium {ours:,.0f} turns/s, pyminion {theirs:,.0f} turns/s, ratio {ours / theirs:.2f}"
    )
