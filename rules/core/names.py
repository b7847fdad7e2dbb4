"""Finding content by what somebody typed, in any of the three languages."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Generic

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from content.folding import fold
from content.schema import ContentEntry, EntryT
from rules.core.reasons import NameAmbiguous, NameUnknown
from rules.core.refusal import Refusal

_SUGGESTED_FROM = 70
_SHORTEST_START, _SHORTEST_WITH_A_SLIP = 3, 6
# As in Thugs, Janissaries, Dragões, Zbiry, Janczarzy and dragonów.
_PLURALS = ("s", "es", "ies", "oes", "y", "i", "e", "zy", "ow", "owie", "ych")

# Whether a typed word stands for a word of a name.
Alike = Callable[[str, str], bool]


def _spellings(entry: ContentEntry) -> list[str]:
    texts = dict.fromkeys((entry.id, entry.name.en, entry.name.pl, entry.name.pt))
    return list(map(fold, texts))


def suggest(typed: str, entries: Iterable[EntryT]) -> list[EntryT]:
    """The entries that fit what has been typed so far, best first."""
    query = fold(typed)
    if not query:
        return list(entries)
    among = list(entries)
    spelt = [(at, each) for at, entry in enumerate(among) for each in _spellings(entry)]
    near = process.extract(
        query,
        [spelling for _, spelling in spelt],
        scorer=fuzz.partial_ratio,
        score_cutoff=_SUGGESTED_FROM,
        limit=None,
    )
    best: dict[int, tuple[float, float]] = {}
    for spelling, score, index in near:
        at = spelt[index][0]
        best[at] = max(best.get(at, (0, 0)), (score, fuzz.ratio(query, spelling)))
    return [among[at] for at in sorted(sorted(best), key=best.__getitem__, reverse=True)]


def _is_plural(typed: str, word: str) -> bool:
    stems = (word, word.rstrip("aeiouy"))
    regular = any(typed == stem + end for stem in stems if len(stem) > 3 for end in _PLURALS)
    return typed != word and (regular or typed == word.replace("man", "men"))


def _is_inflected(typed: str, word: str) -> bool:
    return typed == word or _is_plural(typed, word)


def _is_begun(typed: str, word: str) -> bool:
    is_start = len(typed) >= _SHORTEST_START and typed.isalpha() and word.startswith(typed)
    return is_start or _is_inflected(typed, word)


def _is_mistyped(typed: str, word: str) -> bool:
    is_long = max(len(typed), len(word)) >= _SHORTEST_WITH_A_SLIP and (typed + word).isalpha()
    return (is_long and OSA.distance(typed, word) == 1) or _is_inflected(typed, word)


def _is_whole(alike: Alike, typed: list[str], name: list[str]) -> bool:
    return len(typed) == len(name) and all(map(alike, typed, name))


def _is_part(alike: Alike, typed: list[str], name: list[str]) -> bool:
    """Whether every typed word is one of the name's, in order."""
    rest = iter(name)
    is_enough = any(len(word) >= _SHORTEST_START for word in typed)
    return is_enough and all(any(alike(word, each) for each in rest) for word in typed)


# Surest first. None leaves a typed word unexplained, and none alters a number or a numeral.
_READINGS: tuple[Callable[[list[str], list[str]], bool], ...] = (
    lambda typed, name: "".join(typed) == "".join(name),
    # The book calls a basic version Thief I.
    lambda typed, name: typed == [*name, "i"],
    partial(_is_whole, _is_inflected),
    partial(_is_part, str.__eq__),
    partial(_is_part, _is_begun),
    partial(_is_whole, _is_mistyped),
    partial(_is_part, _is_mistyped),
)


def _marks(words: list[str]) -> set[str]:
    """How words begin and end. Whatever a reading accepts shares one of these with the name."""
    starts = (*words, "".join(words), *(word.replace("men", "man") for word in words))
    return {word[:2] for word in starts} | {f"-{word[-2:]}" for word in words}


@lru_cache(maxsize=2048)
def _spelt(*texts: str) -> tuple[list[list[str]], set[str]]:
    """Each of an entry's names as words, and the marks of them all."""
    names = [words.split() for words in dict.fromkeys(map(fold, texts))]
    return names, set().union(*map(_marks, names))


class NameIndex(Generic[EntryT]):
    """Entries, made ready for looking up many names among them."""

    def __init__(self, entries: Iterable[EntryT]) -> None:
        self.entries = list(entries)
        self._names: list[list[list[str]]] = []
        # The entries' places, by each mark that they have, and by each name without its spaces.
        self._marked: dict[str, list[int]] = {}
        self._named: dict[str, list[int]] = {}
        for at, each in enumerate(self.entries):
            names, marks = _spelt(each.id, each.name.en, each.name.pl, each.name.pt)
            self._names.append(names)
            for mark in marks:
                self._marked.setdefault(mark, []).append(at)
            for name in set(map("".join, names)):
                self._named.setdefault(name, []).append(at)

    def matches(self, typed: str) -> list[EntryT]:
        """The entries that account for all that was typed, by the surest reading that any does."""
        words = fold(typed).split()
        places = self._named.get("".join(words)) if words else None
        near = places or sorted({at for mark in _marks(words) for at in self._marked.get(mark, ())})
        return _best_read(words, [(self.entries[at], self._names[at]) for at in near])


def _best_read(words: list[str], spelt: list[tuple[EntryT, list[list[str]]]]) -> list[EntryT]:
    for reading in _READINGS if words else ():
        if found := [entry for entry, names in spelt if any(reading(words, n) for n in names)]:
            return found
    return []


def matches(typed: str, entries: Iterable[EntryT]) -> list[EntryT]:
    """Like `NameIndex.matches`, for a single name."""
    words = fold(typed).split()
    every = ((e, *_spelt(e.id, e.name.en, e.name.pl, e.name.pt)) for e in entries)
    typed_marks = _marks(words)
    spelt = [(entry, names) for entry, names, marks in every if not marks.isdisjoint(typed_marks)]
    return _best_read(words, spelt)


def names_several(typed: str, entry: ContentEntry) -> bool:
    """Whether what was typed is the entry's name in the plural."""
    words, spellings = fold(typed).split(), [name.split() for name in _spellings(entry)]
    return words not in spellings and any(_is_whole(_is_inflected, words, n) for n in spellings)


def find(typed: str, entries: Iterable[EntryT]) -> EntryT:
    """The one entry meant, or a refusal that names those that could be."""
    among = list(entries)
    found = matches(typed, among)
    if len(found) > 1:
        raise Refusal(NameAmbiguous(typed=typed, names=[e.name for e in found]))
    if not found:
        raise Refusal(NameUnknown(typed=typed, names=[e.name for e in among]))
    return found[0]
