import os

import pytest

from tests.support.kills import survive
from tests.support.messages import ROOT


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")
def test_a_killed_bot_loses_nothing(tmp_path, rng, monkeypatch):
    """`bench.kills` does the same 200 times."""
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    counts = survive(tmp_path, kills=8, games=10, rng=rng)
    assert counts["posts sent"] >= counts["posts owed"] > 0
