"""Telling which campaign, tournament or player was typed into a command."""

from cogs.ui.autocomplete import Suggestions, suggestions
from content.folding import fold


def is_same(typed: str, name: str) -> bool:
    """Whether a typed name is this one. Case, accents and punctuation matter only if it is all."""
    return fold(typed) == fold(name) if fold(name) else typed.strip() == name


def fitting(typed: str, labelled: dict[int, str]) -> list[int]:
    """The keys meant by a suggestion's value, by its whole label, or by a whole name."""
    if chosen := [key for key in labelled if typed.strip() == f"#{key}"]:
        return chosen
    return [
        key
        for key, name in labelled.items()
        if is_same(typed, name) or typed.strip().casefold() == f"{name} #{key}".casefold()
    ]


def suggested(typed: str, labelled: dict[int, str]) -> Suggestions:
    pairs = ((f"{label} #{key}", f"#{key}") for key, label in labelled.items())
    return suggestions(pair for pair in pairs if fold(typed) in fold(pair[0]))
