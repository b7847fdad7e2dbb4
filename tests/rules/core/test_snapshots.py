import json

import pytest

from content.ad1666.shipped import shipped_ad1666
from rules.ad1666.games.draft import Draft, handed_on
from rules.core import snapshots
from rules.core.contract import SetUp
from rules.core.journal import Journal
from tests.support.scenarios import Match

STATE = {"scenario": "zasadzka", "gold": None, "drafters": [], "acting": 0}


class TwiceRenamed(Draft):
    upgrades = (
        lambda state: {("title" if key == "name" else key): v for key, v in state.items()},
        lambda state: {("scenario" if key == "title" else key): v for key, v in state.items()},
        lambda state: {"draft": state},
    )


@pytest.mark.parametrize(("stored_format", "key"), [(2, "name"), (3, "title"), (4, "scenario")])
def test_an_old_format_is_upgraded_in_steps(stored_format, key):
    state = {key if name == "scenario" else name: value for name, value in STATE.items()}
    stored = json.dumps({"format": stored_format, "state": state})
    assert snapshots.load(TwiceRenamed(shipped_ad1666()), stored).draft.scenario == "zasadzka"


@pytest.mark.parametrize("stored_format", [1, 3])
def test_an_unreleased_or_newer_format_is_not_guessed_at(stored_format):
    with pytest.raises(ValueError, match=f"cannot read draft snapshot format {stored_format}"):
        snapshots.load(
            Draft(shipped_ad1666()), json.dumps({"format": stored_format, "state": STATE})
        )


def rename_players(state):
    """A toy upgrade, from a format that called the drafters players."""
    state["draft"]["drafters"] = state["draft"].pop("players")
    return state


def as_older_format(state):
    state["draft"]["players"] = state["draft"].pop("drafters")


@pytest.mark.parametrize("is_marked", [True, False], ids=["marked", "as released"])
def test_a_scenario_runs_the_upgrades_of_the_draft_that_it_holds(monkeypatch, is_marked):
    match = Match("zasadzka").begin()
    stored = json.loads(snapshots.dump(match.game, match.state))
    assert stored["state"]["draft"]["format"] == 2
    as_older_format(stored["state"]["draft"])
    if not is_marked:
        del stored["state"]["draft"]["format"]
    monkeypatch.setattr(Draft, "upgrades", (rename_players,))

    upgraded = snapshots.load(match.game, json.dumps(stored))
    assert upgraded == match.state
    # Stored again, it is not upgraded twice.
    assert snapshots.load(match.game, snapshots.dump(match.game, upgraded)) == match.state


def test_a_draft_that_is_handed_on_is_upgraded(monkeypatch):
    match = Match("zasadzka")
    stored = json.loads(handed_on(match.state.draft.draft))
    as_older_format(stored["state"])
    monkeypatch.setattr(Draft, "upgrades", (rename_players,))

    set_up = SetUp(2, match.state.options, handed_on=json.dumps(stored))
    assert match.game.set_up(set_up, Journal(b"")).draft.draft == match.state.draft.draft
