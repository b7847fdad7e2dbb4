"""Keeping what a function has drawn, within a number of bytes."""

from collections import OrderedDict
from collections.abc import Callable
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
        # By the arguments' hash, which for a whole drawing is too slow to work out twice.
        kept: OrderedDict[int, tuple[object, ResultT, int]] = OrderedDict()
        held = 0

        @wraps(make)
        def cached(*arguments: *ArgumentsT) -> ResultT:
            nonlocal held
            key = hash(arguments)
            if (entry := kept.get(key)) and entry[0] == arguments:
                kept.move_to_end(key)
                return entry[1]
            result = make(*arguments)
            weight = weigh(result) + _ENTRY_BYTES
            held += weight - (kept.pop(key)[2] if entry else 0)
            kept[key] = arguments, result, weight
            while held > most_bytes:
                held -= kept.popitem(last=False)[1][2]
            return result

        return cached

    return decorate
