"""Keeping what is worked out from content, which never changes but cannot be hashed."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import finalize

from content.schema import Model

ModelT = TypeVar("ModelT", bound=Model)
ValueT = TypeVar("ValueT")


def once_for_each(work: Callable[[ModelT], ValueT]) -> Callable[[ModelT], ValueT]:
    """Keep a function's value for as long as its argument lives. The value must not refer to it."""
    kept: dict[int, ValueT] = {}

    @wraps(work)
    def cached(model: ModelT) -> ValueT:
        if (key := id(model)) not in kept:
            kept[key] = work(model)
            finalize(model, kept.pop, key, None)
        return kept[key]

    return cached
