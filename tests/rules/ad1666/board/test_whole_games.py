"""Random legal play finishes every scenario by post, whoever decides."""

from itertools import product

import pytest

from rules.ad1666.games import simulation
from tests.support.board_matches import BoardMatch
from tests.support.scenarios import CONTENT
from tests.support.soaks import sample


def games(scenarios):
    """Four games of each. `make test` plays one, and the bot and the players decide by turns."""
    for number, scenario in enumerate(scenarios):
        deciders = ("players", "bot") if number % 2 else ("bot", "players")
        yield from sample(product([scenario.id], deciders, range(2)), every=4)


@pytest.mark.parametrize(("scenario", "decides", "seed"), list(games(CONTENT.standalone_scenarios)))
def test_a_scenario_is_played_to_its_score(scenario, decides, seed):
    game = simulation.game_for(CONTENT, scenario)
    assert simulation.play(game, scenario, str(seed), by_post=True, decides=decides).result


@pytest.mark.parametrize(("variant", "decides", "seed"), list(games(CONTENT.story_scenarios)))
def test_a_story_variant_is_played_to_its_score(variant, decides, seed):
    match = BoardMatch(variant, decides=decides, seed=bytes([seed]))
    chance = simulation.Chance(bytes([seed]))
    assert simulation.play_on(match.game, match.state, match.journal, chance, by_post=True).result
