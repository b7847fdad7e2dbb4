"""One player's field: its squares, where a troop may stand, and who can attack."""

from collections.abc import Sequence
from typing import NamedTuple

from content.schema.imperium import ImperiumContent, Troop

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

    def covers(self, row: int) -> bool:
        return self.row in (row, BOTH)


Field = tuple[Unit, ...]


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
        return f"{self.seat}.{self.square}"

    @classmethod
    def of_key(cls, key: str) -> "Place":
        seat, square = key.split(".")
        return cls(int(seat), _COLUMNS.index(square[0]), int(square[1]) - 1)

    @classmethod
    def of_unit(cls, seat: int, unit: Unit) -> "Place":
        return cls(seat, unit.column, BACK if unit.row == BACK else FRONT)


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
        units.sort(key=lambda unit: (unit.column, unit.row))
    return tuple(units)


def places_for(
    troop: Troop, seat: int, foes: Sequence[int], fields: Sequence[Field], columns: int
) -> list[Place]:
    """Every square where `seat` may summon this troop."""
    infiltrates = "infiltrator" in troop.keywords
    rows = (FRONT, BACK) if infiltrates else _ROWS_OF_CLASS[troop.troop_class]
    colossal = "colossus" in troop.keywords
    places = []
    for host in foes if infiltrates else (seat,):
        for column in range(columns):
            there = [unit for unit in fields[host] if unit.column == column]
            if colossal:
                rows_open = [FRONT] if all(_joins(troop, seat, unit) for unit in there) else []
            else:
                rows_open = [
                    row
                    for row in rows
                    if all(_joins(troop, seat, unit) for unit in there if unit.covers(row))
                ]
            places += [Place(host, column, row) for row in rows_open]
    return places


def _joins(troop: Troop, seat: int, unit: Unit) -> bool:
    return "group" in troop.keywords and unit.card == troop.id and unit.owner == seat


def is_blocked(field: Field, unit: Unit) -> bool:
    return unit.row == BACK and unit_at(field, unit.column, FRONT) is not None


def attack_of(content: ImperiumContent, seat: int, field: Field, unit: Unit) -> int:
    """What this unit of `seat`'s field would deal if that seat's turn ended now."""
    if unit.owner != seat or is_blocked(field, unit):
        return 0
    return content.troop[unit.card].attack * (unit.size - unit.waiting)


def attack_of_field(content: ImperiumContent, seat: int, field: Field) -> int:
    return sum(attack_of(content, seat, field, unit) for unit in field)


def strike_targets(foes: Sequence[int], fields: Sequence[Field]) -> list[Place]:
    """What Alvejar can hit: any enemy's troop on an enemy's field, so never one's own spies."""
    return [
        Place.of_unit(host, unit) for host in foes for unit in fields[host] if unit.owner in foes
    ]
