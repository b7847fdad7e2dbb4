"""`tablewarden simulate`, and the packs that it takes."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from content import shipped
from content.packs.imperium_yaml import read_pack
from tests.support.messages import ROOT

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
    assert first["bought"].keys() == shipped.imperium().card.keys()
    assert "Median rounds" in simulate("--level", "easy").stdout


def test_a_pack_in_which_nothing_attacks_hits_the_round_limit(tmp_path):
    harmless = "".join(f"  - {{id: {troop}, attack: 0}}\n" for troop in shipped.imperium().troop)
    (tmp_path / "pack.yaml").write_text(f"measures: {{round_limit: 3}}\ntroops:\n{harmless}")
    played = report("--pack", "pack.yaml", "--level", "easy", "--no-late-life")
    assert (played["hit_round_limit"], played["draws"], played["median_rounds"]) == (6, 6, 3)
    assert played["player_turns"] == 6 * 3 * 2


def test_the_computer_sees_the_worth_of_an_owners_card(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK, encoding="utf-8")
    assert report("--pack", "pack.yaml")["bought"]["tanque"] == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("change", [("\n", "\r\n"), (": ", ":\u00a0"), ("tanque", "TANQUE")])
def test_a_pack_however_it_was_saved(tmp_path, encoding, change):
    path = tmp_path / "pack.yaml"
    path.write_bytes(PACK.replace(*change).encode(encoding))
    tank = read_pack(path, shipped.imperium()).troop["tanque"]
    assert (tank.cost, tank.attack, tank.name.pl, tank.keywords) == (1, 9, "Czołg", ("armoured",))


def test_the_shipped_file_is_a_pack_and_a_changed_value_is_not_the_books(tmp_path):
    content = shipped.imperium()
    assert (
        read_pack(ROOT / "content/data/imperium.yaml", content).canonical() == content.canonical()
    )
    (tmp_path / "pack.yaml").write_text("coins: [{id: tampinha, cost: 1}]")
    assert read_pack(tmp_path / "pack.yaml", content).coin["tampinha"].book == ("value",)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "should have some of these sections"),
        (
            "troops: [{id: tanque, cost: many}]",
            "troops, tanque, cost: Input should be a valid integer",
        ),
        ("troops: [{id: tanque, kost: 1}]", "troops, tanque, kost"),
        ("troops: [{id: tanque}, {id: tanque}]", "tanque is listed twice"),
        ("troops: [{cost: 1}]", "each with an id"),
        ("troops:\n\t- id: tanque", "line 2: indent with spaces"),
        ("effects: [{id: epidemia, does: [{verb: explode}]}]", "unknown verb: explode"),
        ("effects: [{id: epidemia, seals: {}}]", "at least one seal"),
        ("effects: [{id: epidemia, does: [{verb: gain, card: nuke}]}]", "unknown card: nuke"),
        ("measures: {supply: 10}", "too small"),
        ("#" * 300_000, "over 256 KiB"),
        ("- " * 5000, "nested more than"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_pack_is_refused_with_its_cause(tmp_path, text, said):
    (tmp_path / "pack.yaml").write_text(text)
    result = simulate("--pack", "pack.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr
