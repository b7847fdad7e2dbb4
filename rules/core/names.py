"""Finding content by what somebody typed, in any of the three languages."""

from collections.abc import Iterable

from rapidfuzz import fuzz

from content.folding import fold
from content.schema.base import Entry, EntryT
from rules.core.refusal import Refusal

_SUGGESTED_FROM = 70
_ACCEPTED_FROM = 88


def _spellings(entry: Entry) -> list[str]:
    return [fold(text) for text in (entry.id, entry.name.en, entry.name.pl, entry.name.pt)]


def suggest(typed: str, entries: Iterable[EntryT]) -> list[EntryT]:
    """The entries that fit what has been typed so far, best first."""
    query = fold(typed)
    if not query:
        return list(entries)
    scored = [
        (
            max((fuzz.partial_ratio(query, s), fuzz.ratio(query, s)) for s in _spellings(entry)),
            entry,
        )
        for entry in entries
    ]
    scored.sort(key=lambda pair: pair[0], reverse=True)
    return [entry for score, entry in scored if score[0] >= _SUGGESTED_FROM]


def find(typed: str, entries: Iterable[EntryT], nearness: int = _ACCEPTED_FROM) -> EntryT:
    """The one entry meant: by its whole name, else a part of it, else a near miss."""
    query = fold(typed)
    spelt = [(entry, _spellings(entry)) for entry in entries]
    near = [(max(fuzz.ratio(query, name) for name in names), entry) for entry, names in spelt]
    nearest = max([nearness, *(score for score, _ in near)])
    matches = (
        [entry for entry, names in spelt if query in names]
        or [entry for entry, names in spelt if query and any(query in name for name in names)]
        or [entry for score, entry in near if score == nearest]
    )
    if len(matches) > 1:
        raise Refusal.because("name.ambiguous", typed=typed, names=[e.name for e in matches])
    if not matches:
        raise Refusal.because("name.unknown", typed=typed, names=[e.name for e, _ in spelt])
    return matches[0]
