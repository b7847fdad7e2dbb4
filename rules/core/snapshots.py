"""A state as stored text, and back. Games resume from these, so a rules fix cannot strand one."""

import json
from typing import Any

from rules.core.adapters import adapter
from rules.core.contract import AnyGame


def current_format(game: AnyGame) -> int:
    return game.oldest_format + len(game.upgrades)


def dump(game: AnyGame, state: object) -> str:
    body = adapter(game.state_type).dump_json(state).decode()
    return f'{{"format":{current_format(game)},"state":{body}}}'


def load(game: AnyGame, snapshot: str) -> Any:
    """Read a stored state, upgrading it from an older format if need be."""
    stored = json.loads(snapshot)
    if not game.oldest_format <= stored["format"] <= current_format(game):
        raise ValueError(f"this version cannot read {game.kind} snapshot format {stored['format']}")
    state = stored["state"]
    for upgrade in game.upgrades[stored["format"] - game.oldest_format :]:
        state = upgrade(state)
    return adapter(game.state_type).validate_python(state)
