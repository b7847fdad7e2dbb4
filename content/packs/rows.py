"""Finding the table in a grid: which kind it is, where its header is, and its rows."""

import re
from dataclasses import dataclass, field
from itertools import islice

from content.faults import Fault, fault
from content.folding import fold, nearest
from content.packs.format import PackFormat
from content.packs.grids import Grid, is_error, letter_of
from content.packs.tables import ID, NAME, Column, PackTable
from content.packs.values import Context, spellings
from content.translations import N_

_HEADER_WITHIN = 30
_LONGEST_HEADER, LONGEST_CELL = 80, 2000
_BRACKETS = re.compile(r"[(\[](.*)[)\]]")
HELP = N_("Help")
LISTS = N_("Lists")


@dataclass(slots=True)
class Row:
    """One card's cells, with where each came from, for placing a fault."""

    table: PackTable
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
    """What reading a file has gathered so far. Faults refuse it, and notes do not."""

    rows: list[Row] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)


def column_for(table: PackTable, header: str) -> Column | None:
    """The column that a header means. Words in brackets count only if they name another column."""
    if len(header) > _LONGEST_HEADER:
        return None
    if (column := table.by_header.get(fold(header))) or not (bracket := _BRACKETS.search(header)):
        return column
    column = table.by_header.get(fold(header.replace(bracket[0], "")))
    return column if table.by_header.get(fold(bracket[1])) in (None, column) else None


def _has_remark(column: Column, header: str) -> bool:
    """Whether a header's brackets hold words that were not understood."""
    bracket = _BRACKETS.search(header)
    return bool(bracket and column.headers.isdisjoint(map(fold, (header, bracket[1]))))


@dataclass(frozen=True, slots=True)
class Header:
    """A row that may be the header of one of a game's tables."""

    pack_format: PackFormat
    table: PackTable
    number: int
    columns: dict[int, Column]
    # The more, the likelier that this is the table.
    fit: tuple[int, ...]


def _header(
    grid: Grid, pack_format: PackFormat, table: PackTable, number: int, context: Context
) -> Header | None:
    """Read one row as this table's header, if it can be one."""
    columns = {
        n: c for n, cell in enumerate(grid.rows[number]) if cell and (c := column_for(table, cell))
    }
    keys = [n for n, column in columns.items() if column.field.partition(".")[0] in (ID, NAME)]
    fewest = 1 if table.is_single else 2
    if len(columns) < fewest or not (keys or table.is_single):
        return None
    if table.is_single and all(column.source is None for column in columns.values()):
        return None
    named = (context.names[part.section].items() for part in table.stored_tables)
    known = {fold(each) for listed in named for key, names in listed for each in (key, *names)}
    below = (row for n, row in grid.rows.items() if n > number)
    matched = sum(any(fold(row[n]) in known for n in keys if row[n:] and row[n]) for row in below)
    is_titled = fold(grid.title) in (*spellings(table.title), fold(table.section))
    return Header(
        pack_format,
        table,
        number,
        columns,
        (is_titled, len(columns) + matched, matched, not table.parts),
    )


def find_header(grid: Grid, contexts: dict[PackFormat, Context]) -> Header | None:
    """The likeliest header among a grid's first rows, of any table of these games."""
    headers = (
        _header(grid, pack_format, table, number, context)
        for number in islice(grid.rows, _HEADER_WITHIN)
        for pack_format, context in contexts.items()
        for table in pack_format.readable_tables
    )
    return max(filter(None, headers), key=lambda header: header.fit, default=None)


def is_guide(grid: Grid) -> bool:
    """Whether this is an exported workbook's help sheet, or its lists for drop-downs."""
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
            if _has_remark(column, cell):
                told = N_("I read “{typed}” as “{name}”. If it is not that, rename the column.")
                name = context.tr(column.header)
                found.notes.append(fault(told, typed=cell, name=name).at(**place))
        elif cell:
            unused = (c for c in header.table.columns if c not in header.columns.values())
            close = nearest(cell, (context.tr(each.header) for each in unused))
            told = N_(
                "“{typed}” is no column that I know, so it is left out. Did you mean “{name}”?"
            )
            told = told if close else N_("“{typed}” is no column that I know, so it is left out.")
            found.notes.append(fault(told, typed=cell, name=close).at(**place))


def _spread(grid: Grid, header: Header, number: int) -> list[str]:
    """A row, with each merged value in all its columns. One across the names is a caption."""
    cells = list(grid.rows[number])
    for span in grid.spans.get(number, ()):
        columns = {n: header.columns[n] for n in span if n in header.columns}
        if not any(column.field.startswith((ID, NAME)) for column in columns.values()):
            for n in columns:
                cells[n] = cells[span.start]
    return cells


def _cell_faults(grid: Grid, header: Header, cells: list[str], row: Row) -> list[Fault]:
    found = []
    for key, text in row.cells.items():
        if is_error(text):
            told = N_(
                "This formula gives an error, or has no saved result. Type the value instead."
            )
            found.append(row.at(fault(told), key))
        elif len(text) > LONGEST_CELL:
            told = N_("A cell has at most {most} characters.")
            found.append(row.at(fault(told, most=LONGEST_CELL), key))
    for span in grid.spans.get(header.number, ()):
        if span.start in header.columns and any(cells[n] for n in span[1:]):
            told = N_("This header is merged over several columns. Keep its values in the first.")
            found.append(row.at(fault(told), header.columns[span.start].field))
    return found


def read_rows(grid: Grid, header: Header, context: Context, found: Found) -> None:
    """Add the rows below a header to `found`, or their faults."""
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
        spread = _spread(grid, header, number)
        given = {
            column.field: spread[n] if spread[n:] else "" for n, column in header.columns.items()
        }
        row = Row(header.table, given, place, places, len(filled) == 1)
        # A remark, unless an id shows that it is a card's name that begins so.
        is_marked = filled[0].startswith("#") and not is_error(filled[0])
        if is_marked and given.get(ID, "")[:1] in ("", "#"):
            told = N_("“{typed}” names no card, so this row is left out.")
            found.notes += [fault(told, typed=filled[0]).at(**place)] if filled[1:] else []
            continue
        # A workbook's cells cannot slip, so there it is only somebody's remark.
        if len(cells) > len(titles) and any(cells[width:]) and not grid.title:
            told = N_(
                "This row has more cells than the header. Put quotation marks round any value "
                "with a comma, such as 7,0."
            )
            found.faults.append(fault(told).at(**place))
        elif faults := _cell_faults(grid, header, cells, row):
            found.faults += faults
        elif any(given.values()):
            found.rows.append(row)
