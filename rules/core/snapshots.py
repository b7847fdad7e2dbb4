"""A state as stored text, and back. Games resume from these, so a rules fix cannot strand one."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    GetCoreSchemaHandler,
    SerializerFunctionWrapHandler,
    WrapSerializer,
)

from rules.core.adapters import adapter
from rules.core.contract import AnyGame

# A game's class will do, since formats and upgrades belong to the class.
GameOrClass = AnyGame | type[AnyGame]


def current_format(game: GameOrClass) -> int:
    return game.oldest_format + len(game.upgrades)


def _opening(game: GameOrClass) -> str:
    return f'{{"format":{current_format(game)},"state":'


def dump(game: GameOrClass, state: object) -> str:
    return f"{_opening(game)}{adapter(game.state_type).dump_json(state).decode()}}}"


def _upgraded(game: GameOrClass, stored_format: int, state: dict[str, Any]) -> dict[str, Any]:
    """Bring a stored state up to the game's current format."""
    if not game.oldest_format <= stored_format <= current_format(game):
        raise ValueError(f"this version cannot read {game.kind} snapshot format {stored_format}")
    for upgrade in game.upgrades[stored_format - game.oldest_format :]:
        state = upgrade(state)
    return state


def load(game: AnyGame, snapshot: str) -> Any:
    if snapshot.startswith(opening := _opening(game)):
        return adapter(game.state_type).validate_json(snapshot[len(opening) : -1])
    stored = json.loads(snapshot)
    state = _upgraded(game, stored["format"], stored["state"])
    return adapter(game.state_type).validate_python(state)


@dataclass(frozen=True, slots=True)
class Embedded:
    """Marks a field that holds another game's state, as `Annotated[ItsState, Embedded(...)]`.

    That state is stored with its own format, and goes through that game's upgrades when read.
    """

    game: type[AnyGame]
    # The format of a state that was stored before such fields said theirs.
    unmarked_format: int

    def _read(self, stored: dict[str, Any]) -> dict[str, Any]:
        state = dict(stored)
        return _upgraded(self.game, state.pop("format", self.unmarked_format), state)

    def _write(self, state: object, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {"format": current_format(self.game), **dump(state)}

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return handler.generate_schema(
            Annotated[source, BeforeValidator(self._read), WrapSerializer(self._write)]
        )
