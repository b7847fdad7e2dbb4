"""How strong the normal computer is at Anno Domini 1666, and how even the scenarios are.

Run from the project's folder: python -m bench.scenarios [--games N] [--against LEVEL ...]
"""

import argparse
import os
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from math import sqrt
from statistics import median_low
from typing import NamedTuple

from content.ad1666.shipped import shipped_ad1666
from rules.ad1666.games import computer_games, simulation
from rules.ad1666.model.play_state import SIDES, enemy_of

NORMAL = "normal"
RIVALS = ("idle", "random", "easy", NORMAL)
Z = 1.96


class Fixture(NamedTuple):
    """One game to play. The normal computer has `side`, and the `rival` level the other."""

    scenario: str
    rival: str
    side: str
    seed: int
    number: int


class Played(NamedTuple):
    """A fixture with its outcome, and the CPU seconds that it and its normal side took."""

    fixture: Fixture
    outcome: computer_games.ComputerGame
    seconds: float
    thinking: list[float]


@cache
def game_for(scenario):
    return simulation.game_for(shipped_ad1666(), scenario)


def play(fixture):
    """A `Played`, or the text of what went wrong, so that one fault does not cost the whole run."""
    game, thinking, began = game_for(fixture.scenario), [], time.process_time()

    def timed(view, seed):
        started = time.process_time()
        action = game.computer_move(view, NORMAL, seed)
        if view.play and view.play.stage != "set_up":
            thinking.append(time.process_time() - started)
        return action

    rival = computer_games.computer(game, fixture.rival)
    players = {fixture.side: timed, enemy_of(fixture.side): rival}
    try:
        outcome = computer_games.play(game, fixture.scenario, players, fixture.seed, fixture.number)
    except Exception as error:
        return f"{fixture} failed: {error!r}"
    if outcome.result is None:
        return f"{fixture} did not finish"
    return Played(fixture, outcome, time.process_time() - began, thinking)


def share(answers):
    """How many of these are true, with Wilson's 95% interval."""
    answers = list(answers)
    good, count = sum(answers), len(answers)
    if not count:
        return "-"
    middle = (good + Z**2 / 2) / (count + Z**2)
    error = Z * sqrt(good * (count - good) / count + Z**2 / 4) / (count + Z**2)
    return (
        f"{good}/{count} {good / count:.0%} ({abs(middle - error) * 100:.0f}-{middle + error:.0%})"
    )


def show(title, *rows):
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    print(f"\n{title}")
    for row in rows:
        print("  ".join(f"{c!s:{width}}" for c, width in zip(row, widths, strict=True)).rstrip())


def by_scenario(games):
    groups = defaultdict(list)
    for each in games:
        groups[each.fixture.scenario].append(each)
    return {**groups, "all": games}.items()


def wins(games, side=None):
    """The normal computer's wins, on one side or on both. A draw is no win."""
    return share(
        g.outcome.winner == g.fixture.side for g in games if side in (None, g.fixture.side)
    )


def goals(games, side=None):
    mine = (g for g in games if side in (None, g.fixture.side))
    return share(g.fixture.side in g.outcome.met_main_goal for g in mine)


def show_strength(rival, games):
    show(
        f"Normal against {rival}",
        ("", "wins as red", "as blue", "both", "main goal as red", "as blue", "both"),
        *(
            (name, *(count(own, side) for count in (wins, goals) for side in (*SIDES, None)))
            for name, own in by_scenario(games)
        ),
    )


def show_sides(games):
    def row(outcomes):
        return (
            *(share(each.winner == side for each in outcomes) for side in SIDES),
            sum(each.winner is None for each in outcomes),
            *(share(side in each.met_main_goal for each in outcomes) for side in SIDES),
            median_low(each.turns for each in outcomes),
        )

    show(
        "Normal against normal",
        ("", "red wins", "blue wins", "draws", "red's main goal", "blue's", "median turns"),
        *((name, *row([g.outcome for g in own])) for name, own in by_scenario(games)),
    )


def show_factions(games):
    won = defaultdict(lambda: {side: [] for side in SIDES})
    for outcome in (each.outcome for each in games):
        for side, faction in outcome.factions.items():
            won[faction][side].append(outcome.winner == side)
    show(
        "Factions, normal against normal",
        ("", "wins as red", "as blue", "both"),
        *(
            (name, share(own["red"]), share(own["blue"]), share(own["red"] + own["blue"]))
            for name, own in sorted(won.items())
        ),
    )


def show_time(games):
    thinking = [seconds for each in games for seconds in each.thinking]
    activations = sum(each.outcome.activations[each.fixture.side] for each in games)
    print(
        f"\nNormal thinks for {1000 * sum(thinking) / max(activations, 1):.1f} ms an activation,",
        f"and took {1000 * max(thinking, default=0):.0f} ms over its slowest move in play.",
    )
    print(f"{len(games)} games, {len(games) / sum(g.seconds for g in games):.1f} a CPU second.")


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    known = [each.id for each in shipped_ad1666().standalone_scenarios]
    parser.add_argument("--scenarios", nargs="+", choices=known, default=known, metavar="ID")
    parser.add_argument("--against", nargs="+", choices=RIVALS, default=RIVALS)
    parser.add_argument("--games", type=int, default=50, help="for each scenario, rival and side")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    if min(asked.games, asked.processes) < 1:
        parser.error("--games and --processes must be at least 1")
    return asked


def fixtures(asked, rival):
    """The games against one rival. Two normals would repeat a game by changing sides."""
    return [
        Fixture(scenario, rival, side, asked.seed, 2 * n + place if rival == NORMAL else n)
        for scenario in asked.scenarios
        for place, side in enumerate(SIDES)
        for n in range(asked.games)
    ]


def main():
    asked, everything = arguments(), []
    print("Each cell has a count, its share, and a 95% interval.")
    with ProcessPoolExecutor(asked.processes) as pool:
        for rival in asked.against:
            results = list(pool.map(play, fixtures(asked, rival), chunksize=10))
            games = [each for each in results if isinstance(each, Played)]
            if games and rival == NORMAL:
                show_sides(games)
                show_factions(games)
            elif games:
                show_strength(rival, games)
            print(
                *(f"{each}\n" for each in results if isinstance(each, str)),
                sep="",
                end="",
                flush=True,
            )
            everything += results
    if finished := [each for each in everything if isinstance(each, Played)]:
        show_time(finished)
    if len(finished) < len(everything):
        raise SystemExit(f"{len(everything) - len(finished)} games failed, and are in no table.")


if __name__ == "__main__":
    main()
