"""A list and a dictionary whose copies share all but their latest items.

Every write to a campaign copies its state, and must take no longer as the campaign grows.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Generic, Self, TypeVar, overload

T = TypeVar("T")

# A copy that would have more items of its own than this shares them from then on.
_MOST_OWN = 512


class SharingList(Sequence[T]):
    """A list that grows at its end. Changing an item that is shared copies them all."""

    __slots__ = ("_own", "_shared")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._shared: tuple[T, ...]
        self._own: list[T]
        if isinstance(items, SharingList) and len(items._own) <= _MOST_OWN:
            self._shared, self._own = items._shared, items._own.copy()
        else:
            self._shared, self._own = tuple(items), []

    def copy(self) -> Self:
        return type(self)(self)

    def append(self, item: T) -> None:
        self._own.append(item)

    def extend(self, items: Iterable[T]) -> None:
        self._own.extend(items)

    def __setitem__(self, at: int, item: T) -> None:
        if at < len(self._shared):
            self._shared = (*self._shared[:at], item, *self._shared[at + 1 :])
        else:
            self._own[at - len(self._shared)] = item

    @overload
    def __getitem__(self, at: int) -> T: ...

    @overload
    def __getitem__(self, at: slice) -> list[T]: ...

    def __getitem__(self, at: int | slice) -> T | list[T]:
        shared, places = len(self._shared), range(len(self))[at]
        if isinstance(places, int):
            return self._shared[places] if places < shared else self._own[places - shared]
        if places.step != 1:
            return list(self)[at]
        start, stop = places.start, places.stop
        return [
            *self._shared[start:stop],
            *self._own[max(start - shared, 0) : max(stop - shared, 0)],
        ]

    def __len__(self) -> int:
        return len(self._shared) + len(self._own)

    def __iter__(self) -> Iterator[T]:
        return chain(self._shared, self._own)

    def __reversed__(self) -> Iterator[T]:
        return chain(reversed(self._own), reversed(self._shared))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | SharingList) and list(self) == list(other)


class SharingDict(Generic[T]):
    """Values by number. None is ever removed."""

    __slots__ = ("_own", "_shared")

    def __init__(self) -> None:
        self._shared: dict[int, T] = {}
        self._own: dict[int, T] = {}

    def copy(self) -> Self:
        new = type(self)()
        if len(self._own) > _MOST_OWN:
            new._shared = self._shared | self._own
        else:
            new._shared, new._own = self._shared, self._own.copy()
        return new

    def get(self, key: int) -> T | None:
        return self._own[key] if key in self._own else self._shared.get(key)

    def keys(self) -> set[int]:
        return self._shared.keys() | self._own.keys()

    def __contains__(self, key: object) -> bool:
        return key in self._own or key in self._shared

    def __getitem__(self, key: int) -> T:
        return self._own[key] if key in self._own else self._shared[key]

    def __setitem__(self, key: int, value: T) -> None:
        self._own[key] = value
