"""A sheet that lists settings downwards, each with its value beside it."""

from dataclasses import dataclass

from content.faults import Fault, fault
from content.folding import fold
from content.packs.format import PackFormat
from content.packs.grids import Grid, letter_of
from content.packs.rows import cell_faults
from content.packs.rows_found import Found, Row
from content.packs.tables import CONFIRMED, Column, PackTable
from content.packs.values import Context, Flag, not_among, spellings
from content.translations import N_

SETTING, VALUE, ABOUT = N_("Setting"), N_("Value"), N_("What it means")


def _cell(cells: list[str], index: int) -> str:
    return cells[index] if cells[index:] else ""


def _place_of(header: list[str], title: str) -> int | None:
    return next((n for n, cell in enumerate(header) if fold(cell) in spellings(title)), None)


@dataclass(frozen=True, slots=True)
class _Line:
    """One row of the sheet, and which of its cells hold a name and a value."""

    cells: list[str]
    name_at: int
    value_at: int

    @property
    def name(self) -> str:
        return _cell(self.cells, self.name_at)

    @property
    def value(self) -> str:
        return _cell(self.cells, self.value_at)


class SettingsList:
    """A sheet, read as a list of one game's settings."""

    def __init__(self, grid: Grid, pack_format: PackFormat) -> None:
        self.pack_format, self._grid = pack_format, grid
        headers = (c for c in grid.rows.values() if _place_of(c, SETTING) is not None)
        header = next(headers, [])
        name_at, value_at = _place_of(header, SETTING), _place_of(header, VALUE)
        self._lines: dict[int, _Line] = {}
        for number, cells in grid.rows.items():
            first = next(n for n, cell in enumerate(cells) if cell)
            is_titled = name_at is not None and value_at is not None
            places = (name_at or 0, value_at or 0) if is_titled else (first, first + 1)
            self._lines[number] = _Line(cells, *places)
        # The rows that are a setting and its value. A header across a sheet is none of them.
        self.settings: dict[int, tuple[PackTable, Column]] = {
            number: (table, column)
            for table in pack_format.tables
            if table.is_single
            for number, line in self._lines.items()
            if (column := table.column_for(line.name)) and column in table.values
            if line.value and not table.column_for(line.value)
        }

    def read(self, context: Context, found: Found) -> None:
        """Add a row to `found` for each table that has settings here, or their faults."""
        sheet = self._grid.title
        rows = {table: Row(table, {}, {"sheet": sheet}) for table, _ in self.settings.values()}
        header: list[str] = []
        for number, line in self._lines.items():
            faults: list[Fault] = []
            if number in self.settings:
                table, column = self.settings[number]
                faults = self._add(rows[table], column, number, header)
                faults += _confirm(rows[table], column, line, header)
            elif not line.value or line.cells == header or line.name.startswith("#"):
                continue
            elif number < min(self.settings) and not any(map(str.isdigit, line.value)):
                header = line.cells
            else:
                known = [context.tr(each.header) for table in rows for each in table.values]
                unknown = not_among(line.name, known).faults
                faults = [each.at(column=letter_of(line.name_at)) for each in unknown]
            found.faults += [each.at(sheet=sheet, row=number) for each in faults]
        for row in rows.values():
            faults = cell_faults(row)
            found.faults += faults
            found.rows += [] if faults else [row]

    def _add(self, row: Row, column: Column, number: int, header: list[str]) -> list[Fault]:
        line = self._lines[number]
        if column.field in row.cells:
            return [fault(N_("“{name}” is given twice. Keep one."), name=line.name)]
        # A workbook's cells cannot slip, so there it is only somebody's remark.
        if not self._grid.title and any(line.cells[max(len(header), line.value_at + 1) :]):
            return [
                fault(N_("This row has more than one value. Put quotation marks round a list."))
            ]
        row.cells[column.field] = line.value
        row.is_typed = row.table.column(CONFIRMED) not in map(row.table.column_for, header)
        cell = f"{letter_of(line.value_at)} ({line.name})"
        row.places[column.field] = {"row": number, "column": cell}
        return []


def _confirm(row: Row, column: Column, line: _Line, header: list[str]) -> list[Fault]:
    """Add a setting to its row's Confirmed cell, if its line says yes."""
    for index, title in enumerate(header):
        text = _cell(line.cells, index)
        if text and row.table.column_for(title) is row.table.column(CONFIRMED):
            if (is_confirmed := Flag.of(text)) is None:
                told = N_("Write yes here, or leave it empty.")
                return [fault(told).at(column=f"{letter_of(index)} ({title})")]
            if is_confirmed:
                row.cells[CONFIRMED] = f"{row.cells.get(CONFIRMED, '')}{column.field},"
    return []
