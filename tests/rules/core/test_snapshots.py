import json

import pytest

from content.ad1666.shipped import shipped_ad1666
from rules.ad1666.draft.game import Draft
from rules.core import snapshots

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
