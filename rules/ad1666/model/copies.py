"""Telling copies of a card apart in a list of ticks: thug, thug.2, thug.3."""

from collections import Counter
from collections.abc import Iterable


def numbered(keys: Iterable[str]) -> tuple[str, ...]:
    seen: Counter[str] = Counter()
    copies = []
    for key in keys:
        seen[key] += 1
        copies.append(key if seen[key] == 1 else f"{key}.{seen[key]}")
    return tuple(copies)


def plain_key(copy: str) -> str:
    return copy.partition(".")[0]


def plain_keys(copies: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(plain_key, copies))
