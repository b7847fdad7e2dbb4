"""One player's field: its squares, where a troop may stand, and who can attack."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product, starmap
from operator import attrgetter
from typing import NamedTuple

from content.imperium.schema import MOST_PLAYERS, ImperiumContent, Troop

FRONT, BACK, BOTH = 0, 1, 2
_ROWS_OF_CLASS = {"air": (FRONT,), "land": (FRONT, BACK), "sea": (BACK,)}
_COLUMNS = "abcde"


class Unit(NamedTuple):
    """A troop, or a stack of them, which is one target with one token."""

    card: str
    owner: int
    column: int
    # A Colosso stands in BOTH.
    row: int
    size: int = 1
    # How many of the stack arrived this turn and may not attack yet.
    waiting: int = 0
    shielded: bool = False
    stunned: bool = False
    # How many more ends of its owner's turn it stays silenced for.
    silenced: int = 0

    def covers(self, row: int) -> bool:
        return self.row in (row, BOTH)


Field = tuple[Unit, ...]
Squares = tuple[tuple[int, int], ...]


class Place(NamedTuple):
    """A square of one seat's field. Its key, such as `0.b1`, is what controls and logs hold."""

    seat: int
    column: int
    row: int

    @property
    def square(self) -> str:
        return f"{_COLUMNS[self.column]}{2 if self.row == BACK else 1}"

    @property
    def key(self) -> str:
        return _KEYS[self]

    @classmethod
    def of_key(cls, key: str) -> "Place":
        return PLACES[key]

    @classmethod
    def of_unit(cls, seat: int, unit: Unit) -> "Place":
        return cls(seat, unit.column, BACK if unit.row == BACK else FRONT)


# Looked up, not formatted, because a search asks for very many.
_KEYS = {
    place: f"{place.seat}.{place.square}"
    for place in starmap(Place, product(range(MOST_PLAYERS), range(len(_COLUMNS)), (FRONT, BACK)))
}
PLACES = {key: place for place, key in _KEYS.items()}


def unit_at(field: Field, column: int, row: int) -> Unit | None:
    for unit in field:
        if unit.column == column and unit.covers(row):
            return unit
    return None


def replaced(field: Field, old: Unit | None, new: Unit | None) -> Field:
    """The field without `old` and with `new`, in column order so that equal fields are equal."""
    units = [unit for unit in field if unit is not old]
    if new is not None:
        units.append(new)
        units.sort(key=attrgetter("column", "row"))
    return tuple(units)


def squares_for(troop: Troop, owner: int, field: Field, columns: int) -> Squares:
    """The column and row of every square of this field where `owner` may put this troop."""
    keywords = troop.keywords
    if "group" in keywords:
        field = tuple([u for u in field if u.card != troop.id or u.owner != owner or u.silenced])
    rows = (FRONT, BACK) if "infiltrator" in keywords else _ROWS_OF_CLASS[troop.troop_class]
    taken = tuple([(unit.column, unit.row) for unit in field])
    return _free_squares((BOTH,) if "colossus" in keywords else rows, taken, columns)


@lru_cache(maxsize=4096)
def _free_squares(rows: tuple[int, ...], taken: Squares, columns: int) -> Squares:
    if rows == (BOTH,):
        used = {column for column, _ in taken}
        return tuple((column, FRONT) for column in range(columns) if column not in used)
    squares = product(range(columns), rows)
    return tuple(each for each in squares if each not in taken and (each[0], BOTH) not in taken)


@lru_cache(maxsize=4096)
def places_of(host: int, squares: Squares) -> tuple[Place, ...]:
    return tuple(Place(host, *square) for square in squares)


def hosts_for(troop: Troop, seat: int, foes: Sequence[int]) -> Sequence[int]:
    """The seats on whose fields this troop is summoned."""
    return foes if "infiltrator" in troop.keywords else (seat,)


def is_blocked(field: Field, unit: Unit) -> bool:
    """Whether a unit cannot attack because another stands in front of it."""
    return unit.row == BACK and unit_at(field, unit.column, FRONT) is not None


def attack_of(content: ImperiumContent, seat: int, field: Field, unit: Unit) -> int:
    """What this unit of `seat`'s field would deal if that seat's turn ended now."""
    if unit.owner != seat or unit.stunned or is_blocked(field, unit):
        return 0
    return content.troop[unit.card].attack * (unit.size - unit.waiting)


def attack_of_field(content: ImperiumContent, seat: int, field: Field) -> int:
    return sum([attack_of(content, seat, field, unit) for unit in field])
