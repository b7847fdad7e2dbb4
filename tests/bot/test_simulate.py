"""`tablewarden simulate`, and the packs that it takes."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from content.imperium.shipped import shipped_imperium

PACK = "troops:\n  - id: tanque\n    cost: 1\n    attack: 9\n    name: Czołg\n"


def simulate(*arguments):
    return CliRunner().invoke(app, ["simulate", "imperium", "--games", "6", *map(str, arguments)])


def report(*arguments):
    return json.loads(simulate("--json", *arguments).stdout)


def test_the_report_adds_up_and_repeats_from_its_seed():
    first, again, other = (report("--players", 3, "--seed", seed) for seed in (1, 1, 2))
    assert first.pop("cpu_seconds") > 0
    assert first.items() <= again.items()
    assert first["bought"] != other["bought"]
    assert first["games"] == first["finished"] == sum(first["wins_by_seat"]) + first["draws"] == 6
    assert len(first["wins_by_seat"]) == 3
    assert first["bought"].keys() == shipped_imperium().card.keys()
    assert "Median rounds" in simulate("--level", "easy").stdout


def test_a_pack_in_which_nothing_attacks_hits_the_round_limit(tmp_path):
    harmless = "".join(f"  - {{id: {troop}, attack: 0}}\n" for troop in shipped_imperium().troop)
    (tmp_path / "pack.yaml").write_text(f"measures: {{round_limit: 3}}\ntroops:\n{harmless}")
    played = report("--pack", "pack.yaml", "--level", "easy", "--no-late-life")
    assert (played["hit_round_limit"], played["draws"], played["median_rounds"]) == (6, 6, 3)
    assert played["player_turns"] == 6 * 3 * 2


def test_the_computer_sees_the_worth_of_an_owners_card(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK, encoding="utf-8")
    assert report("--pack", "pack.yaml")["bought"]["tanque"] == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("troops: [{id: tanque, cost: many}]", "“many” is not a number"),
        ("characters: [{id: portos, cost: 1}]", "at least one section"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause(tmp_path, text, said):
    (tmp_path / "pack.yaml").write_text(text)
    result = simulate("--pack", "pack.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr


def scenario(arguments):
    return CliRunner().invoke(app, ["simulate", *arguments.split()])


RELEASED_KEYS = {"scenario", "games", "finished", "moves", "wins", "draws", "endings"}


def test_a_scenario_without_levels_has_the_released_keys():
    assert json.loads(scenario("eskorta --games 1 --json").stdout).keys() == RELEASED_KEYS


def test_idle_computers_leave_the_envoy_where_he_stands():
    played = json.loads(scenario("eskorta --red idle --blue idle --games 2 --json").stdout)
    assert played.keys() == RELEASED_KEYS | {"levels", "main_goal", "turns", "activations"}
    assert played["wins"] == played["main_goal"] == {"red": 2, "blue": 0}
    assert played["activations"] > played["turns"]["most"] >= played["turns"]["least"] > 1


def test_an_archenemy_scenario_is_played_by_computers():
    played = json.loads(scenario("eskorta-posla --red random --blue idle --games 1 --json").stdout)
    assert played["levels"] == {"red": "random", "blue": "idle"}
    # A Team that stands still never brings the envoy to the palace.
    assert (played["finished"], played["main_goal"]) == (1, {"red": 1, "blue": 0})


def test_computers_repeat_their_games_from_the_seed():
    command = "morderstwo-w-tawernie --by-post --red normal --blue random --games 1 --seed"
    first, again, other = (scenario(f"{command} {seed}").stdout for seed in (1, 1, 2))
    assert first == again != other
    assert "Main goal met: red" in first


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("eskorta --red easy", "name a level for blue too"),
        ("eskorta --red hard --blue easy", "'hard' is not one of"),
        ("imperium --blue easy", "--blue: imperium is simulated without it"),
    ],
)
def test_bad_levels_are_refused_with_their_cause(arguments, said):
    result = scenario(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr
