"""The content that comes with Tablewarden, read once from `data/`."""

from functools import cache
from importlib import resources
from typing import Any

import yaml

from content.ad1666.schema import Ad1666Content
from content.imperium.schema import ImperiumContent
from content.rule_summaries import Summary
from content.schema import Content


def _load(path: str) -> Any:
    text = resources.files("content").joinpath(f"data/{path}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.CSafeLoader)


@cache
def imperium() -> ImperiumContent:
    return ImperiumContent.model_validate(_load("imperium"))


def _scenario(key: str) -> dict[str, Any]:
    own: dict[str, Any] = _load(f"ad1666/scenarios/{key}")
    if "extends" not in own:
        return own
    base = _scenario(own.pop("extends"))
    return base | own | {"briefing": base["briefing"] | own["briefing"]}


def _layouts(key: str) -> list[dict[str, Any]]:
    """A board's file holds a layout for each scenario, and each becomes a map of its own."""
    board: dict[str, Any] = _load(f"ad1666/maps/{key}")
    return [board | each | {"id": each["scenarios"][0]} for each in board.pop("layouts")]


@cache
def ad1666() -> Ad1666Content:
    merged: dict[str, Any] = {}
    for part in ("factions", "characters", "equipment", "scenarios", "decks", "campaigns"):
        merged |= _load(f"ad1666/{part}")
    for listed in ("scenarios", "archenemy_scenarios", "story_scenarios"):
        merged[listed] = [_scenario(key) for key in merged[listed]]
    merged["maps"] = [each for key in merged.pop("boards") for each in _layouts(key)]
    return Ad1666Content.model_validate(merged)


def of(game: str) -> Content:
    return imperium() if game == "imperium" else ad1666()


@cache
def summaries() -> list[Summary]:
    files = ("ad1666", "imperium")
    return [Summary(**each, game=game) for game in files for each in _load(f"rules/{game}")]
