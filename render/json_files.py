"""Writing a large JSON file a piece at a time.

One call of `json.dumps` keeps the interpreter to itself, so even in a thread it stops the bot.
"""

import io
from collections.abc import Iterable, Iterator
from dataclasses import fields
from json import JSONEncoder
from typing import Any

# Only in a list that is no longer than this can an item itself be long.
_LONG = 100


def _fields_of(value: Any) -> dict[str, object]:
    return {each.name: getattr(value, each.name) for each in fields(value)}


_PLAIN = JSONEncoder(ensure_ascii=False, default=_fields_of)


def json_pieces(value: object, encoder: JSONEncoder = _PLAIN) -> Iterator[str]:
    """What the encoder writes, in short pieces. Whatever can be iterated is written as a list."""
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        yield "{"
        for at, key in enumerate(sorted(value) if encoder.sort_keys else value):
            comma = encoder.item_separator if at else ""
            yield comma + encoder.encode(key) + encoder.key_separator
            yield from json_pieces(value[key], encoder)
        yield "}"
    elif isinstance(value, Iterable) and not isinstance(value, str | dict):
        is_short = isinstance(value, list) and len(value) <= _LONG
        yield "["
        for at, item in enumerate(value):
            yield encoder.item_separator if at else ""
            yield from json_pieces(item, encoder) if is_short else [encoder.encode(item)]
        yield "]"
    else:
        yield encoder.encode(value)


def json_file(value: object) -> bytes:
    """What `json.dumps` gives, in UTF-8. A dataclass is written as its fields."""
    file = io.BytesIO()
    for piece in json_pieces(value):
        file.write(piece.encode())
    return file.getvalue()
