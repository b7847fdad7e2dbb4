"""Binding a kind's rules to the content that a game has pinned."""

from functools import lru_cache

from rules.core.contract import AnyGame


@lru_cache(maxsize=64)
def bind(rules: type[AnyGame], content: str) -> AnyGame:
    """These rules with this content, given as canonical JSON. Parsing is slow, so it is cached."""
    return rules(rules.content_type.model_validate_json(content))
