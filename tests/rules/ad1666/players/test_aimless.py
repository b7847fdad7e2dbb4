"""The levels that others are measured against."""

import pytest

from rules.ad1666.games import computer_games, simulation
from tests.support.scenarios import CONTENT


@pytest.mark.parametrize(("level", "summons"), [("idle", False), ("random", True)])
def test_an_idle_archenemy_summons_nobody(level, summons):
    game, verbs = simulation.game_for(CONTENT, "eskorta-posla"), set()

    def archenemy(view, seed):
        action = game.computer_move(view, level, seed)
        verbs.add(action.verb)
        return action

    players = {"red": archenemy, "blue": computer_games.computer(game, "idle")}
    assert computer_games.play(game, "eskorta-posla", players, seed=0, number=0).result
    assert ("summon" in verbs, "complicate" in verbs) == (summons, True)
