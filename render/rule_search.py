"""Finding a topic of /rules by a player's words, and knowing when the find is only a guess."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from content.folding import fold
from content.word_forms import meaningful_words, stems
from render.rulebook import Topic

# What a typed word is worth: in a name typed whole, in a name typed in part, or in the text.
_NAMES, _IN_A_NAME, _IN_THE_TEXT = 1.0, 0.55, 0.3
# What is left of that if the word had to be completed or respelt.
_GUESSED = 0.6
# A rival with this share of the best score makes the best a guess. One with less than the second
# share is not offered.
_RIVAL, _WORTH_OFFERING = 0.75, 0.3
# One slip turns a short word into another word: "horse" is no misspelt "house".
_SHORTEST_RESPELT, _SHORTEST_SURELY_RESPELT = 5, 7

Stems = frozenset[str]


@dataclass(frozen=True, slots=True)
class Found:
    """The topics that fit, best first. Unless `is_sure`, the reader must be left to choose."""

    topics: list[Topic]
    is_sure: bool = False


@dataclass(frozen=True, slots=True)
class _Index:
    """The stems of one topic's words."""

    titles: frozenset[str]
    names: tuple[tuple[Stems, ...], ...]
    in_names: Stems
    in_text: Stems


@dataclass(frozen=True, slots=True)
class _Term:
    """One typed word, as the stems that it may stand for."""

    stems: Stems
    is_guessed: bool = False


@lru_cache(maxsize=1024)
def _index(titles: tuple[str, ...], also: tuple[str, ...], body: str) -> _Index:
    names = {tuple(map(stems, meaningful_words(name))) for name in (*titles, *also)} - {()}
    return _Index(
        frozenset(map(fold, titles)),
        tuple(names),
        frozenset(stem for name in names for word in name for stem in word),
        frozenset(stem for word in meaningful_words(body) for stem in stems(word)),
    )


def _term(word: str, indexes: list[_Index]) -> _Term:
    """Take a word as typed if any topic has it, and else as misspelt or unfinished."""
    own = stems(word)
    if any(own & each.in_names or own & each.in_text for each in indexes):
        return _Term(own)
    known = {stem for each in indexes for stem in each.in_names}
    respelt = frozenset(
        stem for stem in known if len(word) >= _SHORTEST_RESPELT and OSA.distance(word, stem) == 1
    )
    if respelt and len(word) >= _SHORTEST_SURELY_RESPELT:
        return _Term(respelt)
    return _Term(respelt | {stem for stem in known if stem.startswith(word)}, is_guessed=True)


def _worths(terms: list[_Term], index: _Index) -> list[float]:
    """What each term is worth to one topic."""
    typed = frozenset(stem for term in terms for stem in term.stems)
    whole_names = [name for name in index.names if all(word & typed for word in name)]
    places = (
        (_NAMES, frozenset(stem for name in whole_names for word in name for stem in word)),
        (_IN_A_NAME, index.in_names),
        (_IN_THE_TEXT, index.in_text),
    )
    return [
        next((worth for worth, place in places if term.stems & place), 0)
        * (_GUESSED if term.is_guessed else 1)
        for term in terms
    ]


def search(among: Sequence[Topic], typed: str) -> Found:
    """Find the topics that fit what was typed, in any of the three languages.

    The best is sure only if it alone has that title, or else if the words include one of its
    names, it has every other word too, and no other topic comes close.
    """
    indexes = [_index(topic.titles, topic.also, topic.body) for topic in among]
    terms = [_term(word, indexes) for word in meaningful_words(typed)]
    worths = [_worths(terms, index) for index in indexes]
    # A word that few topics have says more than one that many have.
    rarities = [math.log(1 + len(among) / (1 + sum(each))) for each in zip(*worths, strict=True)]
    scores = [sum(w * rarity for w, rarity in zip(row, rarities, strict=True)) for row in worths]
    # One word out of several, met somewhere in a text, is no reason to offer it.
    scores = [
        score if all(row) or max(row) > _IN_THE_TEXT else 0
        for score, row in zip(scores, worths, strict=True)
    ]
    titled = [at for at, index in enumerate(indexes) if fold(typed) in index.titles - {""}]
    least = _WORTH_OFFERING * max(scores, default=0)
    fitting = [at for at, score in enumerate(scores) if score > least or at in titled]
    if not fitting:
        return Found([])
    best, *rivals = ranked = sorted(fitting, key=lambda at: (at not in titled, -scores[at]))
    is_clear = (
        _NAMES in worths[best]
        and all(worths[best])
        and not any(term.is_guessed for term in terms)
        and all(scores[at] < _RIVAL * scores[best] for at in rivals)
    )
    return Found([among[at] for at in ranked], len(titled) == 1 if titled else is_clear)
