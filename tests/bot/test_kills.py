import os

import pytest

from tools.kills import survive


@pytest.mark.soak
@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")
async def test_a_killed_bot_loses_nothing(tmp_path, rng):
    """`bench.kills` does the same at length."""
    counts = await survive(tmp_path, kills=5, games=6, rng=rng)
    assert counts["posts sent"] == counts["posts owed"] > 0
    assert min(counts["entered results"], counts["booked games"], counts["moves by computers"]) > 0
