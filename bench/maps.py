"""Time and size of every map's snapshot in mid-game: python -m bench.maps"""

import random
import statistics
import time

from bot import registry
from content.ad1666.shipped import shipped_ad1666
from content.languages import Language
from content.translations import translator
from render.players import Players
from rules.core import forms, lobby
from rules.core.contract import SetUp
from rules.core.journal import Journal

ACTIVATIONS = 20
# The moves that are made even where a panel shows them as minor.
ONWARD = ("suggest", "activate", "done")


def pictures(scenario):
    """The table and the mover's own view, during each of the first activations of a random game."""
    content, rng, tr = shipped_ad1666(), random.Random(scenario), translator(Language.PL)
    kind = "scenario" if scenario in content.scenario else "archenemy"
    game, journal = registry.kinds()[kind].rules(content), Journal(b"bench")
    presenter = registry.kinds()[kind].presenter(content, tr, Players(tr, "ABCDE"))
    chosen = {"scenario": scenario, "play": "post", "method": "deal", "gold": "55"}
    options = lobby.options(game, chosen | {"decides": "players"})
    state, shown = game.set_up(SetUp(game.seat_count(options), options), journal), set()
    while len(shown) < ACTIVATIONS and game.result(state) is None:
        seat = rng.choice(game.awaited(state))
        view, active = game.view(state, seat), state.play and state.play.board.active
        # During a test, a panel shows the hand and not the map.
        if active and not state.play.board.tests and (state.play.turn, active.figure) not in shown:
            shown.add((state.play.turn, active.figure))
            yield presenter.table_picture(game.view(state, None))
            yield presenter.panel_picture(view, None)
        verbs = [p.verb for p in game.prompts(view) if not p.minor or p.verb in ONWARD]
        verb = rng.choice([each for each in verbs if each != "leave"])
        for each in ("suggest", "lock") if "suggest" in verbs else (verb,):
            action = forms.fill_by_chance(game, game.view(state, seat), each, rng.choice)
            game.apply(state, seat, action, journal)


if __name__ == "__main__":
    everything = []
    for scenario in shipped_ad1666().standalone_scenarios:
        times, sizes = [], []
        for picture in pictures(scenario.id):
            started = time.perf_counter()
            sizes.append(len(picture.draw()) / 1024)
            times.append(1000 * (time.perf_counter() - started))
        everything += times
        median, first = statistics.median(times), max(times[:2])
        print(f"{scenario.id}: median {median:.0f} ms, first {first:.0f} ms, {max(sizes):.0f} KiB")
    over = sum(each > 75 for each in everything)
    print(f"{len(everything)} pictures, {over} over 75 ms, worst {max(everything):.0f} ms")
