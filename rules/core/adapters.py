"""Typed values to and from JSON, through pydantic."""

from typing import Any

from pydantic import TypeAdapter

_adapters: dict[object, TypeAdapter[Any]] = {}


def adapter(shape: Any) -> TypeAdapter[Any]:
    """Pydantic's reader and writer for a type. Making one is slow, so each is kept."""
    if shape not in _adapters:
        _adapters[shape] = TypeAdapter(shape)
    return _adapters[shape]
