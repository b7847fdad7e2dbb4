"""Whether any card is a game by itself: one-card strategies against the normal computer.

Run from the project's folder: python -m bench.one_card [duels]
Every strategy is screened over a twentieth of the duels, and the three best play them all.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product

from bench.duels import GAME, score
from rules.core.prompts import Action
from rules.imperium.players.normal import NormalPlayer
from rules.imperium.simulation import computer


class OneCard(NormalPlayer):
    """Plays as the normal computer does, but buys only one card, and its best coins."""

    def __init__(self, card, most_coins):
        super().__init__(GAME.content)
        self.card, self.most_coins = GAME.content.card[card], most_coins
        self.coins = sorted((c for c in GAME.content.coins if c.cost), key=lambda coin: -coin.value)

    def buys(self, values):
        view = values.view
        saves = sum(view.me.deck.count(coin.id) for coin in self.coins) < self.most_coins
        wanted = [self.card, *self.coins * saves]
        within_reach = [c for c in wanted if c.cost <= view.money and view.supply[c.id]]
        return [(1.0, Action("buy", {"card": card.id})) for card in within_reach[:1]]


def share_won(duels, strategy):
    player, rival = OneCard(*strategy), computer(GAME, "normal")
    return sum(score(lambda view, _: player.move(view), rival, n) for n in range(duels)) / duels


if __name__ == "__main__":
    duels = int(sys.argv[1]) if sys.argv[1:] else 1000
    strategies = list(product([*GAME.content.troop, *GAME.content.effect], (0, 2, 40)))
    with ProcessPoolExecutor() as pool:
        screened = dict(
            zip(strategies, pool.map(partial(share_won, duels // 20), strategies), strict=True)
        )
        best = sorted(strategies, key=screened.get)[-3:]
        for (card, coins), share in zip(
            best, pool.map(partial(share_won, duels), best), strict=True
        ):
            print(f"{card} with up to {coins} bought coins wins {share:.1%} of {duels} duels")
