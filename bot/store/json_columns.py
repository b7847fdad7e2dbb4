"""Typed values to and from the JSON in which columns hold them. None is SQL's NULL."""

from operator import itemgetter
from typing import Any

import pydantic_core

from rules.core.adapters import adapter


def to_json(shape: Any, value: object) -> str | None:
    return None if value is None else adapter(shape).dump_json(value).decode()


def from_json(shape: Any, text: str | None) -> Any:
    return None if text is None else adapter(shape).validate_json(text)


def json_rows(*columns: str) -> str:
    """SQL that gathers a subquery's rows into one value, so that they need no statement more."""
    pairs = ", ".join(f"'{name}', {name}" for name in columns)
    return f"json_group_array(json_object({pairs}))"


def rows_from(gathered: str) -> list[dict[str, Any]]:
    """The rows that `json_rows` gathered, in the order of their `number` column."""
    return sorted(pydantic_core.from_json(gathered), key=itemgetter("number"))
