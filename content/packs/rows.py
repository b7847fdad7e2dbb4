"""Finding the table in a grid: which kind it is, where its header is, and its rows."""

from dataclasses import dataclass, replace
from itertools import islice

from content.faults import Fault, fault
from content.folding import fold, nearest
from content.packs.format import PackFormat
from content.packs.grids import Grid, is_error, letter_of
from content.packs.named_values import own_column
from content.packs.rows_found import Found, Row
from content.packs.tables import BRACKETS, CONFIRMED, ID, NAME, Column, PackTable
from content.packs.values import Context, spellings
from content.translations import N_

_HEADER_WITHIN = 30
LONGEST_CELL = 2000
HELP = N_("Help")
LISTS = N_("Lists")


def _has_remark(column: Column, header: str) -> bool:
    """Whether a header's brackets hold words that were not understood."""
    bracket = BRACKETS.search(header)
    return bool(bracket and column.headers.isdisjoint(map(fold, (header, bracket[1]))))


@dataclass(frozen=True, slots=True)
class Header:
    """A row that may be the header of one of a game's tables."""

    pack_format: PackFormat
    table: PackTable
    number: int
    columns: dict[int, Column]
    # How many of the rows below it name a known card.
    matched: int
    # The more, the likelier that this is the table.
    fit: tuple[int, ...]


def _header(
    grid: Grid, pack_format: PackFormat, table: PackTable, number: int, context: Context
) -> Header | None:
    """Read one row as this table's header, if it can be one."""
    columns = {
        n: c for n, cell in enumerate(grid.rows[number]) if cell and (c := table.column_for(cell))
    }
    keys = [n for n, column in columns.items() if column.field.partition(".")[0] in (ID, NAME)]
    has_others = table.keeps_other_columns and sum(map(bool, grid.rows[number])) > len(columns)
    is_enough = len(columns) >= (1 if table.is_single else 2)
    if not (is_enough or has_others) or not (keys or table.is_single):
        return None
    if table.is_single and all(column.source is None for column in columns.values()):
        return None
    named = (context.names[part.section].items() for part in table.stored_tables)
    known = {fold(each) for listed in named for key, names in listed for each in (key, *names)}
    below = (row for n, row in grid.rows.items() if n > number)
    matched = sum(any(fold(row[n]) in known for n in keys if row[n:] and row[n]) for row in below)
    if not (is_enough or matched):
        return None
    telling = sum(column.identifies_table for column in columns.values())
    is_titled = fold(grid.title) in table.titles
    return Header(
        pack_format,
        table,
        number,
        columns,
        matched,
        (is_titled, telling + matched, matched, not table.parts),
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


def _nearly_known(typed: str, header: Header, context: Context) -> str | None:
    """The header of an unused column that this is close to, in any language."""
    unused = [c for c in header.table.columns if c not in header.columns.values()]
    spelt = {spelling: column for column in unused for spelling in column.headers}
    # With so many spellings, only a close likeness to one of them means anything.
    if close := nearest(typed, spelt, 80):
        return context.tr(spelt[close].header)
    return nearest(typed, (context.tr(column.header) for column in unused))


def _check_header(grid: Grid, header: Header, context: Context, found: Found) -> dict[int, Column]:
    """Note what is wrong with a header, and give the columns that are the owner's own."""
    seen: dict[Column, int] = {}
    own: dict[int, Column] = {}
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
        elif cell and header.table.keeps_other_columns:
            column = own_column(cell)
            if twin := [n for n, each in own.items() if each.field == column.field]:
                told = N_("“{typed}” says the same as column {other}, so it is left out.")
                found.notes.append(fault(told, typed=cell, other=letter_of(twin[0])).at(**place))
                continue
            own[index] = column
            if close := _nearly_known(cell, header, context):
                told = N_(
                    "“{typed}” is kept as a value of your own, which no rule reads. Did you mean "
                    "“{name}”?"
                )
                found.notes.append(fault(told, typed=cell, name=close).at(**place))
        elif cell:
            close = _nearly_known(cell, header, context)
            told = N_(
                "“{typed}” is no column that I know, so it is left out. Did you mean “{name}”?"
            )
            told = told if close else N_("“{typed}” is no column that I know, so it is left out.")
            found.notes.append(fault(told, typed=cell, name=close).at(**place))
    return own


def _spread(grid: Grid, header: Header, number: int) -> list[str]:
    """A row, with each merged value in all its columns. One across the names is a caption."""
    cells = list(grid.rows[number])
    for span in grid.spans.get(number, ()):
        columns = {n: header.columns[n] for n in span if n in header.columns}
        if not any(column.field.startswith((ID, NAME)) for column in columns.values()):
            for n in columns:
                cells[n] = cells[span.start]
    return cells


def cell_faults(row: Row) -> list[Fault]:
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
    return found


def _merged_header_faults(grid: Grid, header: Header, cells: list[str], row: Row) -> list[Fault]:
    found = []
    for span in grid.spans.get(header.number, ()):
        if span.start in header.columns and any(cells[n] for n in span[1:]):
            told = N_("This header is merged over several columns. Keep its values in the first.")
            found.append(row.at(fault(told), header.columns[span.start].field))
    return found


def read_rows(grid: Grid, header: Header, context: Context, found: Found) -> None:
    """Add the rows below a header to `found`, or their faults."""
    own = _check_header(grid, header, context, found)
    with_own = replace(header, columns=header.columns | own)
    titles = grid.rows[header.number]
    width = max(n for n, cell in enumerate(titles) if cell) + 1
    places: dict[str, dict[str, object]] = {
        column.field: {"column": f"{letter_of(n)} ({titles[n]})"}
        for n, column in with_own.columns.items()
    }
    for number, cells in grid.rows.items():
        filled = [cell for cell in cells if cell]
        if number <= header.number or cells == titles:
            continue
        place: dict[str, object] = {"sheet": grid.title, "row": number}
        spread = _spread(grid, with_own, number)
        given = {
            column.field: spread[n] if spread[n:] else "" for n, column in header.columns.items()
        }
        own_cells = {column: spread[n] for n, column in own.items() if any(spread[n : n + 1])}
        row = Row(
            header.table, given, place, places, len(filled) == 1, own_cells, CONFIRMED not in given
        )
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
        elif faults := cell_faults(row) + _merged_header_faults(grid, header, cells, row):
            found.faults += faults
        elif any(given.values()):
            found.rows.append(row)
