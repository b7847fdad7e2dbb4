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
from render.png import encoded_jpeg, encoded_png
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


def walked(scenario, picture_of, **photos):
    """Boards of Anno Domini 1666, on which a figure goes to a new square between pictures."""
    match, rng = BoardMatch(scenario).deployed().give_go_to("red"), random.Random(0)
    presenter = registry.kinds()["scenario"].presenter(match.game.content, TR, PLAYERS, **photos)
    at = match.board_state.at
    for _ in range(12):
        moved = rng.choice(sorted(at))
        at[moved] = rng.choice(sorted(set(match.board.ground.standing_room) - set(at.values())))
        view = match.view("red")
        yield picture_of(presenter.by_post(view), view.board(match.game.content).figure[moved])


def boards(picture_of, **photos):
    for scenario in list(shipped_ad1666().scenario)[:4]:
        yield from walked(scenario, picture_of, **photos)


def whole(presenter, figure):
    return presenter.picture()


def with_costs(presenter, figure):
    return presenter.picture(figure)


def with_intentions(presenter, figure):
    return presenter.picture(figure, with_intentions=True)


def photo(size):
    """Something with as much detail as a photo."""
    return encoded_jpeg(Image.effect_noise((size // 4,) * 2, 40).resize((size,) * 2).convert("RGB"))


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
            encoded = encoded_png if image.format == "PNG" else encoded_jpeg
            floor, _ = timed(lambda image=image, encoded=encoded: encoded(image.copy()))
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
    report("Anno Domini 1666", boards(whole))
    report("A close-up with movement costs", boards(with_costs))
    report("A close-up with intentions", boards(with_intentions))
    portraits = dict.fromkeys(shipped_ad1666().character, photo(88))
    report("Photos on the tokens", boards(whole, portraits=portraits))
    report("A photo as the board", boards(whole, photo=photo(1400)))
    report("A close-up of a photo", boards(with_costs, photo=photo(1400)))
