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
# A bit for each square, by column and then FRONT, BACK or BOTH. A set of them is a quick cache key.
_BITS = [[bits << 2 * column for bits in (0b01, 0b10, 0b11)] for column in range(len(_COLUMNS))]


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

    def rested(self) -> "Unit":
        """The unit after its owner's turn: ready to attack, and with its tokens wearing off."""
        card, owner, column, row, size, _, shielded, _, silenced = self
        return Unit(card, owner, column, row, size, 0, shielded, False, silenced and silenced - 1)

    def joined_by(self, other: "Unit") -> "Unit":
        """The stack with another on top, whose shield covers them all."""
        card, owner, column, row, size, waiting, shielded, stunned, silenced = self
        size, waiting = size + other.size, waiting + other.waiting
        shielded = shielded or other.shielded
        return Unit(card, owner, column, row, size, waiting, shielded, stunned, silenced)


Field = tuple[Unit, ...]
_square_of = attrgetter("column", "row")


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
        if unit.column == column and unit.row in (row, BOTH):
            return unit
    return None


def replaced(field: Field, old: Unit | None, new: Unit | None) -> Field:
    """The field without `old` and with `new`, in column order so that equal fields are equal."""
    units = list(field)
    if old is not None:
        units.remove(old)
    if new is not None:
        units.append(new)
        units.sort(key=_square_of)
    return tuple(units)


def places_for(
    troop: Troop, owner: int, host: int, field: Field, columns: int
) -> tuple[Place, ...]:
    """Every square of `host`'s field where `owner` may put this troop."""
    keywords, taken = troop.keywords, 0
    stacks_on = troop.id if "group" in keywords else None
    for unit in field:
        if unit.card != stacks_on or unit.owner != owner or unit.silenced:
            taken |= _BITS[unit.column][unit.row]
    rows = (FRONT, BACK) if "infiltrator" in keywords else _ROWS_OF_CLASS[troop.troop_class]
    return _free_places(host, (BOTH,) if "colossus" in keywords else rows, taken, columns)


@lru_cache(maxsize=4096)
def _free_places(host: int, rows: tuple[int, ...], taken: int, columns: int) -> tuple[Place, ...]:
    return tuple(
        Place(host, column, FRONT if row == BOTH else row)
        for column, row in product(range(columns), rows)
        if not taken & _BITS[column][row]
    )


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
    """The sum of `attack_of`, in one pass, since searches and every turn ask for it."""
    total, attack, last_column = 0, content.attack, None
    for card, owner, column, _, size, waiting, _, stunned, _ in field:
        # A field is in order, so the second unit of a column is one that is blocked.
        if owner == seat and not stunned and column != last_column:
            total += attack[card] * (size - waiting)
        last_column = column
    return total
