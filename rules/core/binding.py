"""Binding a kind's rules to the content that a game has pinned."""

from functools import lru_cache

from content.pinned import read_pinned
from rules.core.contract import AnyGame


@lru_cache(maxsize=32)
def bind(rules: type[AnyGame], content: str) -> AnyGame:
    """These rules with this content, given as canonical JSON. Parsing is slow, so it is cached."""
    return rules(read_pinned(rules.content_type, content))
