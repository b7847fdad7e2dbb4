"""What a picture costs, beside only copying and encoding it: python -m bench.pictures

Both are CPU time in one run, so their ratio does not depend on the machine.
"""

import random
import time
from io import BytesIO
from statistics import median

from PIL import Image

from bench.board import full_board
from bot import registry
from content.ad1666.shipped import shipped_ad1666
from content.imperium.shipped import shipped_imperium
from content.languages import Language
from content.translations import translator
from render.imperium.presenter import ImperiumPresenter
from render.players import Players
from render.png import encoded_png
from rules.imperium import simulation
from rules.imperium.game import Imperium
from tests.support.board_matches import BoardMatch

GAME, TR = Imperium(shipped_imperium()), translator(Language.PL)
PLAYERS = Players(TR, [f"Gracz {seat}" for seat in range(6)])
PRESENTER = ImperiumPresenter(GAME.content, TR, PLAYERS)


def played(options, picture_of, matches):
    """A picture before each move of some matches between computers."""
    pictures, table = [], simulation.table_for(GAME, options)

    def player(view, seed):
        pictures.append(picture_of(view))
        return GAME.computer_move(view, "easy", seed)

    for number in range(matches):
        simulation.play(GAME, table, [player] * int(options.get("players", 2)), str(number))
    return pictures


def panel(view):
    return PRESENTER.panel_picture(view, None)


def walked(scenario):
    """A board of Anno Domini 1666, on which one figure moves between pictures."""
    match, rng = BoardMatch(scenario).deployed(), random.Random(0)
    presenter = registry.kinds()["scenario"].presenter(match.game.content, TR, PLAYERS)
    at = match.board_state.at
    for _ in range(12):
        one, other = rng.sample(sorted(at), 2)
        at[one], at[other] = at[other], at[one]
        yield presenter.table_picture(match.view("red"))


def timed(work):
    started = time.process_time()
    result = work()
    return 1000 * (time.process_time() - started), result


def report(name, pictures):
    """Repeats, which are not painted again, are counted but not timed."""
    seen, rows, count = set(), [], 0
    for picture in pictures:
        count += 1
        cost, png = timed(picture.painted)
        if png not in seen:
            seen.add(png)
            image = Image.open(BytesIO(png))
            image.load()
            floor, _ = timed(lambda image=image: encoded_png(image.copy()))
            rows.append((cost, floor, cost / floor, len(png) / 1024))
    cost, floor, ratio, size = map(median, zip(*rows[1:], strict=True))
    print(
        f"{name}: {cost:.1f} ms, {ratio:.1f} times the {floor:.1f} ms of encoding;"
        f" {size:.0f} KiB; {len(rows)} of {count} differ"
    )


if __name__ == "__main__":
    six = {"mode": "ffa", "players": "6"}
    report("Duel", played({}, PRESENTER.table_picture, 2))
    report("Duel's panel", played({}, panel, 2))
    report("Six players", played(six, PRESENTER.table_picture, 1)[:150])
    report("Six players' panel", played(six, panel, 1)[:150])
    report("Six full fields", (full_board(GAME, number) for number in range(30)))
    scenarios = list(shipped_ad1666().scenario)[:4]
    report("Anno Domini 1666", (picture for each in scenarios for picture in walked(each)))
