"""A recorded game for each mode and way of ending still plays as it did."""

import json
from collections import Counter
from itertools import product

import pytest

from tests.support.recorded_games import ENDINGS, MODES, RECORDED, Replay


@pytest.mark.parametrize(("mode", "ending"), list(product(MODES, ENDINGS)))
def test_a_recorded_game(mode, ending):
    record = json.loads((RECORDED / f"{mode}-{ending}.json").read_text())
    replay = Replay(record)
    for move in record["moves"]:
        replay.act(*move)
    match = replay.match
    assert [player.life for player in match.players] == record["lives"]

    # Life and the winners, worked out again from what the table was told.
    lives = [30 if mode == "duel" else 20] * len(match.players)
    for event in replay.journal.events:
        if event.kind in ("attacked", "wounded"):
            lives[event.data["target"]] = max(0, lives[event.data["target"]] - event.data["damage"])
        elif event.kind == "healed":
            lives[event.data["seat"]] += event.data["amount"]
    for seat, verb, _ in record["moves"]:
        if verb == "table.concede":
            lives[seat] = 0
    assert lives == record["lives"]
    totals = Counter()
    for team, life in zip(match.teams, lives, strict=True):
        totals[team] += life
    (leader, most), (_, second) = totals.most_common(2)
    winners = [seat for seat, team in enumerate(match.teams) if team == leader and most > second]
    assert list(match.result.winners) == winners
    assert bool(winners) is (ending != "draw")
    assert match.result.ending == ("round_limit" if second else "last_standing")
    assert bool(second) is (ending in ("round-limit", "draw"))
