"""Finding the table in a grid: which kind it is, where its header is, and its rows."""

import re
from dataclasses import dataclass, field
from itertools import islice

from content.faults import Fault, fault
from content.folding import fold, nearest
from content.packs.grids import Grid, letter_of
from content.packs.tables import CARDS, ID, NAME, TABLES, Column, Table, parts_of
from content.packs.values import Context, spellings
from content.translations import N_

_HEADER_WITHIN = 30
HELP = N_("Help")
LISTS = N_("Lists")


@dataclass(slots=True)
class Row:
    table: Table
    # By field. An empty cell is there too, as "".
    cells: dict[str, str]
    place: dict[str, object]
    # By field, where it is and what it is called there.
    places: dict[str, dict[str, object]] = field(default_factory=dict)
    # It has only one cell filled, as a caption between rows would.
    is_bare: bool = False

    def at(self, found: Fault, column: str = "") -> Fault:
        return found.at(**self.place | self.places.get(column, {}))


@dataclass(slots=True)
class Found:
    rows: list[Row] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)


def column_for(table: Table, header: str) -> Column | None:
    """A unit or a remark in brackets makes no difference, unless it names another column."""
    bracket = re.search(r"[(\[](.*)[)\]]", header)
    spelt = [fold(header)]
    if bracket:
        bare, named = header.replace(bracket[0], ""), column_for(table, bracket[1])
        spelt += [fold(bare)] * (named is None or named is column_for(table, bare))
    for typed in spelt:
        for column in table.columns:
            # Halves are not cards, so that field's own name is no header for this column.
            if typed in column.headers or (typed == fold(column.field) != "card halves"):
                return column
    return None


@dataclass(frozen=True, slots=True)
class Header:
    table: Table
    number: int
    columns: dict[int, Column]
    # The more, the likelier that this is the table.
    fit: tuple[int, ...]


def _header(grid: Grid, table: Table, number: int, context: Context) -> Header | None:
    columns = {
        n: c for n, cell in enumerate(grid.rows[number]) if cell and (c := column_for(table, cell))
    }
    keys = [n for n, column in columns.items() if column.field.partition(".")[0] in (ID, NAME)]
    if len(columns) < 2 - table.is_single or not (keys or table.is_single):
        return None
    if table.is_single and all(column.source is None for column in columns.values()):
        return None
    named = (context.names[part.section].items() for part in parts_of(table))
    known = {fold(each) for listed in named for key, names in listed for each in (key, *names)}
    below = (row for n, row in grid.rows.items() if n > number)
    matched = sum(any(fold(row[n]) in known for n in keys if row[n:] and row[n]) for row in below)
    is_titled = fold(grid.title) in (*spellings(table.title), fold(table.section))
    return Header(
        table, number, columns, (is_titled, len(columns) + matched, matched, table is not CARDS)
    )


def find_header(grid: Grid, contexts: dict[str, Context]) -> Header | None:
    headers = (
        _header(grid, table, number, contexts[table.game])
        for number in islice(grid.rows, _HEADER_WITHIN)
        for table in (*TABLES, CARDS)
        if table.game in contexts
    )
    return max(filter(None, headers), key=lambda header: header.fit, default=None)


def is_guide(grid: Grid) -> bool:
    return fold(grid.title) in spellings(HELP) | spellings(LISTS)


def _check_header(grid: Grid, header: Header, context: Context, found: Found) -> None:
    seen: dict[Column, int] = {}
    for index, cell in enumerate(grid.rows[header.number]):
        place = {"sheet": grid.title, "row": header.number, "column": letter_of(index)}
        if (column := header.columns.get(index)) in seen:
            told = N_("“{typed}” says the same as column {other}. Keep one of them.")
            found.faults.append(fault(told, typed=cell, other=letter_of(seen[column])).at(**place))
        elif column:
            seen[column] = index
        elif cell:
            unused = (c for c in header.table.columns if c not in header.columns.values())
            close = nearest(cell, (context.tr(each.header) for each in unused))
            told = N_(
                "“{typed}” is no column that I know, so it is left out. Did you mean “{name}”?"
            )
            told = told if close else N_("“{typed}” is no column that I know, so it is left out.")
            found.notes.append(fault(told, typed=cell, name=close).at(**place))


def read_rows(grid: Grid, header: Header, context: Context, found: Found) -> None:
    _check_header(grid, header, context, found)
    titles = grid.rows[header.number]
    width = max(n for n, cell in enumerate(titles) if cell) + 1
    places: dict[str, dict[str, object]] = {
        column.field: {"column": f"{letter_of(n)} ({titles[n]})"}
        for n, column in header.columns.items()
    }
    for number, cells in grid.rows.items():
        filled = [cell for cell in cells if cell]
        if number <= header.number or cells == titles:
            continue
        place: dict[str, object] = {"sheet": grid.title, "row": number}
        given = {
            column.field: cells[n] if cells[n:] else "" for n, column in header.columns.items()
        }
        # A remark, unless an id shows that it is a card's name that begins so.
        if filled[0].startswith("#") and given.get(ID, "")[:1] in ("", "#"):
            told = N_("“{typed}” names no card, so this row is left out.")
            found.notes += [fault(told, typed=filled[0]).at(**place)] * (len(filled) > 1)
            continue
        # A workbook's cells cannot slip, so there it is only somebody's remark.
        if len(cells) > len(titles) and any(cells[width:]) and not grid.title:
            told = N_(
                "This row has more cells than the header. Put quotation marks round any value "
                "with a comma, such as 7,0."
            )
            found.faults.append(fault(told).at(**place))
        elif any(given.values()):
            found.rows.append(Row(header.table, given, place, places, len(filled) == 1))
