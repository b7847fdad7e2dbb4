"""Random legal play finishes every scenario by post, whoever decides."""

import pytest

from rules.ad1666.games import simulation
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.scenario import ScenarioGame
from tests.support.board_matches import BoardMatch
from tests.support.scenarios import CONTENT
from tests.support.soaks import sample

pytestmark = [
    pytest.mark.parametrize("seed", sample(range(4), every=4)),
    pytest.mark.parametrize("decides", ["bot", "players"]),
]


@pytest.mark.parametrize("scenario", [each.id for each in CONTENT.standalone_scenarios])
def test_a_scenario_is_played_to_its_score(scenario, decides, seed):
    game = (ScenarioGame if scenario in CONTENT.scenario else ArchenemyGame)(CONTENT)
    assert simulation.play(game, scenario, str(seed), by_post=True, decides=decides).result


@pytest.mark.parametrize("variant", [each.id for each in CONTENT.story_scenarios])
def test_a_story_variant_is_played_to_its_score(variant, decides, seed):
    match = BoardMatch(variant, decides=decides, seed=bytes([seed]))
    chance = simulation.Chance(bytes([seed]))
    assert simulation.play_on(match.game, match.state, match.journal, chance, by_post=True).result
