"""An owner's further columns, which are kept on a card as names and values."""

from collections.abc import Iterable
from typing import Any

from content.faults import Fault, Faulty, fault
from content.folding import fold
from content.packs.entries import Entry
from content.packs.grids import is_error
from content.packs.rows_found import Row
from content.packs.tables import NAMED_VALUES, OWN_COLUMN, Column
from content.packs.values import NOTHING, Cell, CellType, Context, Text, is_dash
from content.schema import LONGEST_VALUE, LONGEST_VALUE_NAME, MOST_NAMED_VALUES
from content.translations import N_

_LIMITS = N_(
    "Columns of your own are limited to {count}, with {header} characters in a header and {cell} "
    "in a cell."
)


def _key(name: str) -> str:
    return fold(name) or name


def _in_order(pairs: Iterable[list[str]]) -> list[list[str]]:
    return sorted(pairs, key=lambda pair: _key(pair[0]))


def _over_the_limits(told: str) -> Fault:
    return fault(told, count=MOST_NAMED_VALUES, header=LONGEST_VALUE_NAME, cell=LONGEST_VALUE)


def own_column(header: str) -> Column:
    """The column for a header that a table does not know. A colon would end its name."""
    name = " ".join(header.replace(":", " ").split())
    return Column(OWN_COLUMN + _key(name), name, Text(), has_source=False)


def own_columns(entries: Iterable[Entry]) -> list[Column]:
    """A column for each name that any of these entries has a value for."""
    names = {_key(name): name for entry in entries for name, _ in entry.get(NAMED_VALUES, ())}
    return [own_column(names[key]) for key in sorted(names)]


def value_under(column: Column, entry: Entry) -> str:
    pairs = entry[NAMED_VALUES]
    return next((value for name, value in pairs if OWN_COLUMN + _key(name) == column.field), "")


class NamedValues(CellType):
    """All of a card's named values at once, each on a line such as `Height: 3`."""

    def read(self, text: str, context: Context) -> list[list[str]]:
        found: dict[str, list[str]] = {}
        for line in [] if is_dash(text) else text.splitlines():
            name, _, value = (part.strip() for part in line.partition(":"))
            if not (name and value):
                told = N_("“{typed}” needs a name, a colon and a value, such as Height: 3.")
                raise Faulty(fault(told, typed=line))
            if _key(name) in found:
                raise Faulty(fault(N_("“{name}” is given twice. Keep one."), name=name))
            found[_key(name)] = [name, value]
        return _in_order(pair for pair in found.values() if not is_dash(pair[1]))

    def write(self, value: list[list[str]], context: Context) -> Cell:
        return "\n".join(f"{name}: {text}" for name, text in value) or NOTHING

    def yaml_as_text(self, value: Any) -> str | None:
        pairs = value.items() if isinstance(value, dict) else value
        if not isinstance(value, dict | list) or not all(_is_pair(each) for each in pairs):
            return None
        return "\n".join(f"{name}: {' '.join(text.split())}" for name, text in pairs) or NOTHING


def _is_pair(item: object) -> bool:
    return isinstance(item, list | tuple) and [type(each) for each in item] == [str, str]


class NamesInUse:
    """The named values of one kind of card, which share their spellings and their limit."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._spelt = {column.field: column.header for column in own_columns(entries)}
        self._left_out: set[str] = set()

    def _admit(self, column: Column) -> str | None:
        """A column's name as the other cards spell it, or None if there is no room for it."""
        if 0 < len(column.header) <= LONGEST_VALUE_NAME and len(self._spelt) < MOST_NAMED_VALUES:
            self._spelt.setdefault(column.field, column.header)
        return self._spelt.get(column.field)

    def checked(self, pairs: list[list[str]], row: Row) -> list[list[str]]:
        """A card's whole list in the usual spellings. Whatever does not fit is refused."""
        found = []
        for typed, value in pairs:
            if row.table.column_for(typed):
                told = N_("“{typed}” has a column of its own. Enter it there.")
                raise Faulty(fault(told, typed=typed))
            if not (name := self._admit(own_column(typed))) or len(value) > LONGEST_VALUE:
                raise Faulty(_over_the_limits(_LIMITS))
            found.append([name, value])
        return found

    def merge(self, entry: Entry, row: Row) -> list[Fault]:
        """Apply a row's own columns. What does not fit is only noted, as it may be a remark."""
        notes = []
        for column, cell in row.own_cells.items():
            kept = {_key(pair[0]): pair for pair in entry.get(NAMED_VALUES, ())}
            text, key = " ".join(cell.split()), column.field.removeprefix(OWN_COLUMN)
            if is_dash(text):
                kept.pop(key, None)
            elif is_error(text):
                told = N_("This formula gives an error, so it is left out.")
                notes.append(row.at(fault(told), column.field))
            elif len(text) <= LONGEST_VALUE and (name := self._admit(column)):
                kept[key] = [name, text]
            elif len(text) > LONGEST_VALUE:
                told = N_("This is over {most} characters, so it is left out. Card text has room.")
                notes.append(row.at(fault(told, most=LONGEST_VALUE), column.field))
            elif column.field not in self._left_out:
                self._left_out.add(column.field)
                told = N_(
                    "This column is left out. You can have {count} of your own, with up to "
                    "{header} characters in each header."
                )
                notes.append(row.at(_over_the_limits(told), column.field))
            entry[NAMED_VALUES] = _in_order(kept.values())
        return notes
