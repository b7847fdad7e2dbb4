"""Time and size of a full six-player board. Run from the project's folder: python -m bench.board"""

import statistics
import time

from content.imperium.shipped import shipped_imperium
from content.languages import Language
from content.translations import translator
from render.imperium.presenter import ImperiumPresenter
from render.players import Players
from rules.core.journal import Journal
from rules.imperium.field import Unit
from rules.imperium.game import Imperium
from rules.imperium.simulation import table_for


def full_board(game, number):
    """Every square taken and every token in use, with new names and lives each time."""
    match = game.set_up(table_for(game, {"mode": "ffa", "players": "6"}), Journal(bytes([number])))
    troops = [card for card in game.content.troop if card != "alabama"]
    for seat, player in enumerate(match.players):
        player.life, player.traps = 1 + (number + seat) % 30, ("campo-minado",)
        player.field = tuple(
            Unit(troops[(seat + n) % 6], seat, n // 2, n % 2, 1 + n % 3, 0, n % 2, n % 3, n % 4)
            for n in range(8)
        )
    tr = translator(Language.PL)
    players = Players(tr, [f"Gracz numer {number}-{seat}" for seat in range(6)])
    return ImperiumPresenter(game.content, tr, players).table_picture(game.view(match, None))


if __name__ == "__main__":
    game, times, sizes = Imperium(shipped_imperium()), [], []
    for number in range(51):
        picture, started = full_board(game, number), time.perf_counter()
        sizes.append(len(picture.draw()) / 1024)
        times.append(1000 * (time.perf_counter() - started))
    print(f"median {statistics.median(times[1:]):.0f} ms, worst {max(times[1:]):.0f} ms,", end=" ")
    print(f"first {times[0]:.0f} ms with empty caches, at most {max(sizes):.0f} KiB")
