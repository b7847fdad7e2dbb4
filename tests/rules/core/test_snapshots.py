import json

import pytest

from content import shipped
from rules.ad1666.draft.game import Draft
from rules.core import snapshots

STATE = {"scenario": "zasadzka", "gold": None, "drafters": [], "acting": 0}


class TwiceRenamed(Draft):
    upgrades = (
        lambda state: {("title" if key == "name" else key): v for key, v in state.items()},
        lambda state: {("scenario" if key == "title" else key): v for key, v in state.items()},
        lambda state: {"draft": state},
    )


@pytest.mark.parametrize(("stored_format", "key"), [(1, "name"), (2, "title"), (3, "scenario")])
def test_an_old_format_is_upgraded_in_steps(stored_format, key):
    state = {key if name == "scenario" else name: value for name, value in STATE.items()}
    stored = json.dumps({"format": stored_format, "state": state})
    assert snapshots.load(TwiceRenamed(shipped.ad1666()), stored).draft.scenario == "zasadzka"


def test_a_newer_format_is_not_guessed_at():
    with pytest.raises(ValueError, match="format 99"):
        snapshots.load(Draft(shipped.ad1666()), json.dumps({"format": 99, "state": STATE}))
