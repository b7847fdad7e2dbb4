"""Keeping what a function has drawn, within a number of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from PIL import Image

KIB, MIB = 1 << 10, 1 << 20
# Allowed for each entry's key and bookkeeping, so that empty results are bounded too.
_ENTRY_BYTES = KIB

ArgumentsT = TypeVarTuple("ArgumentsT")
ResultT = TypeVar("ResultT")


def image_bytes(image: Image.Image) -> int:
    """What an image takes in memory. Pillow holds an RGB pixel in four bytes."""
    return image.width * image.height * (4 if image.mode == "RGB" else 1)


def cached_within(
    most_bytes: int, weigh: Callable[[ResultT], int]
) -> Callable[[Callable[[*ArgumentsT], ResultT]], Callable[[*ArgumentsT], ResultT]]:
    """Like `lru_cache`, but bounded by what the results weigh and not by their number."""

    def decorate(make: Callable[[*ArgumentsT], ResultT]) -> Callable[[*ArgumentsT], ResultT]:
        kept: OrderedDict[Hashable, ResultT] = OrderedDict()
        held = 0

        @wraps(make)
        def cached(*arguments: *ArgumentsT) -> ResultT:
            nonlocal held
            result = kept.pop(arguments, None)
            if result is None:
                result = make(*arguments)
                held += weigh(result) + _ENTRY_BYTES
            kept[arguments] = result
            while held > most_bytes:
                held -= weigh(kept.popitem(last=False)[1]) + _ENTRY_BYTES
            return result

        return cached

    return decorate
