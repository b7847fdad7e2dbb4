"""A sheet that lists settings downwards, each with its value beside it."""

from content.faults import fault
from content.packs.format import PackFormat
from content.packs.grids import Grid, letter_of
from content.packs.rows import cell_faults
from content.packs.rows_found import Found, Row
from content.packs.tables import CONFIRMED, Column, PackTable
from content.packs.values import Context, Flag, not_among
from content.translations import N_

SETTING, VALUE, ABOUT = N_("Setting"), N_("Value"), N_("What it means")
Setting = tuple[PackTable, Column]


def _start(cells: list[str]) -> int:
    return next(n for n, cell in enumerate(cells) if cell)


def _cell(cells: list[str], index: int) -> str:
    return cells[index] if cells[index:] else ""


def settings_in(grid: Grid, pack_format: PackFormat) -> dict[int, Setting]:
    """The rows that are a setting and its value, by number. A header across a sheet is none."""
    found = {}
    for table in (each for each in pack_format.tables if each.is_single):
        for number, cells in grid.rows.items():
            column = table.column_for(cells[_start(cells)])
            beside = _cell(cells, _start(cells) + 1)
            if column in table.values and beside and not table.column_for(beside):
                found[number] = (table, column)
    return found


def read_settings(grid: Grid, settings: dict[int, Setting], context: Context, found: Found) -> None:
    """Add a row to `found` for each table that has settings here, or their faults."""
    rows = {table: Row(table, {}, {"sheet": grid.title}) for table, _ in settings.values()}
    header: list[str] = []
    for number, cells in grid.rows.items():
        start = _start(cells)
        name, value = cells[start], _cell(cells, start + 1)
        place: dict[str, object] = {"sheet": grid.title, "row": number}
        if number in settings:
            table, column = settings[number]
            _read_one(rows[table], column, cells, header, place, found)
        elif number < min(settings) and value and not any(map(str.isdigit, value)):
            header = cells
        elif value and cells != header and not name.startswith("#"):
            known = [context.tr(each.header) for table in rows for each in table.values]
            faults = not_among(name, known).faults
            found.faults += [each.at(**place, column=letter_of(start)) for each in faults]
    for row in rows.values():
        faults = cell_faults(row)
        found.faults += faults
        found.rows += [] if faults else [row]


def _read_one(
    row: Row,
    column: Column,
    cells: list[str],
    header: list[str],
    place: dict[str, object],
    found: Found,
) -> None:
    start = _start(cells)
    if column.field in row.cells:
        told = N_("“{name}” is given twice. Keep one.")
        found.faults.append(fault(told, name=cells[start]).at(**place))
    # A workbook's cells cannot slip, so there it is only somebody's remark.
    if not place["sheet"] and any(cells[max(len(header), start + 2) :]):
        told = N_("This row has more than one value. Put quotation marks round a list.")
        found.faults.append(fault(told).at(**place))
    row.cells[column.field] = _cell(cells, start + 1)
    row.places[column.field] = place | {"column": f"{letter_of(start + 1)} ({cells[start]})"}
    for index, title in enumerate(header):
        text = _cell(cells, index)
        if not text or row.table.column_for(title) is not row.table.column(CONFIRMED):
            continue
        if (is_confirmed := Flag.of(text)) is None:
            told = N_("Write yes here, or leave it empty.")
            found.faults.append(fault(told).at(**place, column=f"{letter_of(index)} ({title})"))
        elif is_confirmed:
            row.cells[CONFIRMED] = f"{row.cells.get(CONFIRMED, '')}{column.field},"
