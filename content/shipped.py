"""The content that comes with Tablewarden, read once from `data/`."""

from functools import cache
from importlib import resources
from typing import Any

from ruamel.yaml import YAML

from content.schema.ad1666 import Ad1666Content
from content.schema.imperium import ImperiumContent


def _read(*paths: str) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for path in paths:
        text = resources.files("content").joinpath(f"data/{path}.yaml").read_text(encoding="utf-8")
        merged |= YAML(typ="safe").load(text)
    return merged


@cache
def imperium() -> ImperiumContent:
    return ImperiumContent.model_validate(_read("imperium"))


@cache
def ad1666() -> Ad1666Content:
    parts = ("factions", "characters", "scenarios", "archenemy", "decks")
    return Ad1666Content.model_validate(_read(*(f"ad1666/{part}" for part in parts)))
