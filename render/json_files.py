"""Writing a large JSON file a piece at a time.

One call of `json.dumps` keeps the interpreter to itself, so even in a thread it stops the bot.
"""

import json
from dataclasses import fields
from typing import Any

# Lists longer than this are written an item at a time.
_LONG = 100


def _fields_of(value: Any) -> dict[str, object]:
    return {each.name: getattr(value, each.name) for each in fields(value)}


_encode = json.JSONEncoder(ensure_ascii=False, default=_fields_of).encode


def _text(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_encode if len(value) > _LONG else _text, value))}]"
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        return (
            "{" + ", ".join(f"{_encode(key)}: {_text(each)}" for key, each in value.items()) + "}"
        )
    return _encode(value)


def json_file(value: object) -> bytes:
    """What `json.dumps` gives, in UTF-8. A dataclass is written as its fields."""
    return _text(value).encode()
