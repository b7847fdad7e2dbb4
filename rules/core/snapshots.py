"""A state as stored text, and back. Games resume from these, so a rules fix cannot strand one."""

import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from rules.core.contract import AnyGame


@cache
def _adapter(state_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(state_type)


def current_format(game: AnyGame) -> int:
    return len(game.upgrades) + 1


def dump(game: AnyGame, state: object) -> str:
    body = _adapter(game.state_type).dump_json(state).decode()
    return f'{{"format":{current_format(game)},"state":{body}}}'


def load(game: AnyGame, snapshot: str) -> Any:
    stored = json.loads(snapshot)
    if not 1 <= stored["format"] <= current_format(game):
        raise ValueError(f"this version cannot read {game.kind} snapshot format {stored['format']}")
    state = stored["state"]
    for upgrade in game.upgrades[stored["format"] - 1 :]:
        state = upgrade(state)
    return _adapter(game.state_type).validate_python(state)
