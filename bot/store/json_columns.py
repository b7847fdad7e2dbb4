"""Typed values to and from the JSON in which columns hold them. None is SQL's NULL."""

from typing import Any

from rules.core.adapters import adapter


def to_json(shape: Any, value: object) -> str | None:
    return None if value is None else adapter(shape).dump_json(value).decode()


def from_json(shape: Any, text: str | None) -> Any:
    return None if text is None else adapter(shape).validate_json(text)
