"""The cards, scenarios and maps that come with Tablewarden, read once from `data/`."""

from functools import cache
from typing import Any

from content.ad1666.schema import Ad1666Content
from content.data_files import load_data

GAME_ID, TITLE, PACKAGE = "ad1666", "Anno Domini 1666", "content.ad1666"


def _scenario(key: str) -> dict[str, Any]:
    """A scenario's file, laid over the one that it `extends`, if any."""
    own: dict[str, Any] = load_data(PACKAGE, f"scenarios/{key}")
    if "extends" not in own:
        return own
    base = _scenario(own.pop("extends"))
    return base | own | {"briefing": base["briefing"] | own["briefing"]}


def _layouts(key: str) -> list[dict[str, Any]]:
    """A board's file holds a layout for each scenario, and each becomes a map of its own."""
    board: dict[str, Any] = load_data(PACKAGE, f"maps/{key}")
    return [board | each | {"id": each["scenarios"][0]} for each in board.pop("layouts")]


@cache
def shipped_ad1666() -> Ad1666Content:
    merged: dict[str, Any] = {}
    for part in ("factions", "characters", "equipment", "scenarios", "decks", "campaigns"):
        merged |= load_data(PACKAGE, part)
    for listed in ("scenarios", "archenemy_scenarios", "story_scenarios"):
        merged[listed] = [_scenario(key) for key in merged[listed]]
    merged["maps"] = [each for key in merged.pop("boards") for each in _layouts(key)]
    return Ad1666Content.model_validate(merged)
