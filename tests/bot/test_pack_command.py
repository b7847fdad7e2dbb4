"""`tablewarden pack export` and `tablewarden pack check`."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app


def pack(*arguments):
    return CliRunner().invoke(app, ["pack", *arguments])


@pytest.mark.parametrize("game", ["ad1666", "imperium"])
@pytest.mark.parametrize("name", ["a.xlsx", "a.CSV", "a.yml"])
def test_an_export_checks_clean(game, name):
    assert pack("export", game, name, "--language", "pl").exit_code == 0
    checked = json.loads(pack("check", name, "--json").stdout)
    assert (checked["game"], checked["changes"]) == (game, [])


def test_it_prints_what_it_understood(tmp_path):
    (tmp_path / "a.csv").write_text("nazwa;koszt\nAtos;2,0\n")
    assert "Athos: Cost 6 → 2" in pack("check", "a.csv").stdout
    characters = json.loads(pack("check", "a.csv", "--json").stdout)["content"]["characters"]
    assert [each["cost"] for each in characters if each["id"] == "athos"] == [2]


def test_errors_exit_with_one(tmp_path):
    (tmp_path / "a.csv").write_text("Name,Cost\nAthos,x\nAramis,y\n")
    result = pack("check", "a.csv", "--json")
    assert result.exit_code == 1
    assert [each["row"] for each in json.loads(result.stdout)["errors"]] == [2, 3]
    assert "cannot read absent.csv" in pack("check", "absent.csv").stderr
    assert "cannot write" in pack("export", "imperium", "no/such.csv").stderr
    assert "must end in" in pack("export", "imperium", "a.pdf").stderr


def test_a_scenario_whose_parts_do_not_fit_is_refused(tmp_path):
    (tmp_path / "a.yaml").write_text("scenarios: [{id: morderstwo-w-tawernie, items: []}]")
    result = pack("check", "a.yaml")
    assert result.exit_code == 1
    assert "morderstwo-w-tawernie" in result.stderr
