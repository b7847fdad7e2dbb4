"""Writes any of `tests/fixtures/recorded/*.json` that is missing: computer games, move by move.

Each holds its own cards, so retuning the house set leaves it valid. Run it as a module.
"""

import json
from itertools import product
from pathlib import Path

from content.imperium.shipped import shipped_imperium
from rules.core.contract import SetUp
from rules.core.journal import Journal
from rules.core.log import CONCEDE
from rules.core.prompts import Action
from rules.imperium.game import Imperium
from rules.imperium.simulation import table_for

RECORDED = Path(__file__).parents[1] / "fixtures" / "recorded"
MODES = {"duel": "2", "ffa": "3", "coop": "4"}
# The round limit that brings each ending about.
ENDINGS = {"last-standing": 60, "conceded": 60, "round-limit": 7, "draw": 1}


class Replay:
    def __init__(self, record):
        self.game = Imperium(Imperium.content_type.model_validate(record["content"]))
        self.journal = Journal(record["seed"].encode())
        set_up = SetUp(int(record["options"]["players"]), record["options"])
        self.match = self.game.set_up(set_up, self.journal)

    def act(self, seat, verb, answers):
        if verb == CONCEDE:
            self.game.concede(self.match, seat, self.journal)
        else:
            answers = {name: a if isinstance(a, str) else tuple(a) for name, a in answers.items()}
            self.game.apply(self.match, seat, Action(verb, answers), self.journal)


def _record(mode, ending):
    content = shipped_imperium().model_dump(mode="json")
    content["measures"]["round_limit"] = ENDINGS[ending]
    chosen = {"mode": mode, "players": MODES[mode], "late": "off"}
    options = table_for(Imperium(shipped_imperium()), chosen).options
    record = {"seed": f"{mode} {ending}", "options": options, "moves": [], "content": content}
    replay = Replay(record)
    while replay.match.result is None:
        seat = replay.match.turn.seat
        action = replay.game.computer_move(
            replay.game.view(replay.match, seat), "normal", str(record["moves"]).encode()
        )
        if ending == "conceded" and replay.match.round > 5 and action.verb == "end":
            action = Action(CONCEDE)
        record["moves"].append([seat, action.verb, action.answers])
        replay.act(*record["moves"][-1])
    return record | {"lives": [player.life for player in replay.match.players]}


if __name__ == "__main__":
    for mode, ending in product(MODES, ENDINGS):
        if not (path := RECORDED / f"{mode}-{ending}.json").exists():
            path.write_text(json.dumps(_record(mode, ending), separators=(",", ":")) + "\n")
