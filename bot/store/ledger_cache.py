"""Keeping what ledgers add up to between transactions, so that only new lines are read."""

import asyncio
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

# A line takes about 2 KiB. The ledger that was used last is kept whatever its size.
_MOST_LINES, _MOST_LEDGERS = 50_000, 64
# A reader may have begun before the last write or two.
_STATES_OF_EACH = 3
_FREED_AT_ONCE = 2000


@dataclass(frozen=True, slots=True)
class KnownLedger:
    """What the first `lines` lines of one edition of a ledger add up to."""

    edition: int
    lines: int
    state: Any
    # The keys of the members whom those lines name.
    named: frozenset[int] = frozenset()


def _free_gradually(dropped: KnownLedger) -> None:
    """Have a long ledger's parts outlive it. Freeing them all at once would hold the event loop."""

    def free_some(parts: list[object]) -> None:
        del parts[-_FREED_AT_ONCE:]
        if parts:
            asyncio.get_running_loop().call_soon(free_some, parts)

    if dropped.lines > _FREED_AT_ONCE:
        asyncio.get_running_loop().call_soon(free_some, dropped.state.parts)


class LedgerCache:
    """The states of committed lines only, by ledger, with the one used last at the end."""

    def __init__(self) -> None:
        self._known: dict[int, list[KnownLedger]] = {}
        self._reading = WeakValueDictionary[int, asyncio.Lock]()

    def reading(self, ledger_id: int) -> asyncio.Lock:
        """Held while lines are read, so that taps which come together replay them only once."""
        return self._reading.setdefault(ledger_id, asyncio.Lock())

    def nearest(self, ledger_id: int, edition: int, lines: int) -> KnownLedger | None:
        """The longest known beginning of a ledger that now has so many lines."""
        known = reversed(self._known.get(ledger_id, ()))
        return next((k for k in known if k.edition == edition and k.lines <= lines), None)

    def drop_other_editions(self, ledger_id: int, edition: int) -> None:
        if (known := self._known.get(ledger_id)) and known[-1].edition != edition:
            _free_gradually(self._known.pop(ledger_id)[-1])

    def keep(self, ledger_id: int, new: KnownLedger) -> None:
        self.drop_other_editions(ledger_id, new.edition)
        same = {k.lines: k for k in self._known.pop(ledger_id, ())}
        same[new.lines] = new
        self._known[ledger_id] = [same[lines] for lines in sorted(same)[-_STATES_OF_EACH:]]
        while len(self._known) > 1 and self._is_too_full():
            _free_gradually(self._known.pop(next(iter(self._known)))[-1])

    def _is_too_full(self) -> bool:
        lines = sum(known[-1].lines for known in self._known.values())
        return lines > _MOST_LINES or len(self._known) > _MOST_LEDGERS


class KnownLedgers:
    """One transaction's use of the cache. What it has written is its own until it commits."""

    def __init__(self, cache: LedgerCache) -> None:
        self._cache = cache
        self._written: dict[int, KnownLedger] = {}
        self.reading, self.drop_other_editions = cache.reading, cache.drop_other_editions

    def nearest(self, ledger_id: int, edition: int, lines: int) -> KnownLedger | None:
        own = self._written.get(ledger_id)
        if own and own.edition == edition:
            return own
        return self._cache.nearest(ledger_id, edition, lines)

    def note_read(self, ledger_id: int, known: KnownLedger) -> None:
        if ledger_id in self._written:
            self.note_written(ledger_id, known)
        else:
            self._cache.keep(ledger_id, known)

    def note_written(self, ledger_id: int, known: KnownLedger) -> None:
        self._written[ledger_id] = known

    def note_committed(self) -> None:
        for ledger_id, known in self._written.items():
            self._cache.keep(ledger_id, known)
