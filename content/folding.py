"""Comparing words however they were typed."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

_LONGEST_REMEMBERED = 64


def fold(text: str) -> str:
    """Lower case without accents or punctuation."""
    # An import compares each of its rows with every name, so names are folded only once.
    return _fold(text) if len(text) > _LONGEST_REMEMBERED else _fold_name(text)


def _fold(text: str) -> str:
    # Unicode does not decompose the Polish ł.
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    bare = (char if char.isalnum() else " " for char in letters if not unicodedata.combining(char))
    return " ".join("".join(bare).split())


_fold_name = lru_cache(maxsize=4096)(_fold)


def nearest(typed: str, spellings: Iterable[str], least: int = 70) -> str | None:
    query = fold(typed)
    score, best = max(
        ((fuzz.ratio(query, fold(each)), each) for each in spellings), default=(0, "")
    )
    return best if score >= least else None


def one_slip_from(typed: str, spellings: Iterable[str]) -> str | None:
    """Find a name that differs by one letter, which `nearest` would miss in a short name."""
    query = fold(typed)
    close = (each for each in spellings if OSA.distance(query, fold(each)) <= 1)
    return next(close, None) if len(query) > 3 else None
