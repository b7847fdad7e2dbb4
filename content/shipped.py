"""The content that comes with Tablewarden, read once from `data/`."""

from functools import cache
from importlib import resources
from typing import Any

from ruamel.yaml import YAML

from content.schema.ad1666 import Ad1666Content
from content.schema.imperium import ImperiumContent


def _load(path: str) -> Any:
    text = resources.files("content").joinpath(f"data/{path}.yaml").read_text(encoding="utf-8")
    return YAML(typ="safe").load(text)


@cache
def imperium() -> ImperiumContent:
    return ImperiumContent.model_validate(_load("imperium"))


@cache
def ad1666() -> Ad1666Content:
    merged: dict[str, Any] = {}
    for part in ("factions", "characters", "equipment", "scenarios", "decks"):
        merged |= _load(f"ad1666/{part}")
    for listed in ("scenarios", "archenemy_scenarios"):
        merged[listed] = [_load(f"ad1666/scenarios/{key}") for key in merged[listed]]
    return Ad1666Content.model_validate(merged)
