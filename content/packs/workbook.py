"""A game's content as an XLSX workbook, ready to fill in."""

from collections.abc import Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.cell import Cell as SheetCell
from openpyxl.cell import MergedCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from content.packs.entries import ONLY, Entries, Entry, context_of
from content.packs.format import PackFormat
from content.packs.grids import letter_of
from content.packs.rows import HELP, LISTS
from content.packs.settings_list import ABOUT, SETTING, VALUE
from content.packs.tables import CONFIRMED, Column, PackTable
from content.packs.values import (
    NOTHING,
    Cell,
    Context,
    Flag,
    Reference,
    Several,
    Text,
)
from content.packs.writing import cell_of, columns_of, is_house, rows_of
from content.schema import Content
from content.translations import N_, Translator

_HOUSE = PatternFill("solid", start_color="FFF2B3")
_HEADER = PatternFill("solid", start_color="D9CFB4")
_SPARE_ROWS = 200
_STEPS = (
    N_(
        "Yellow cells in italics are house values: our stand-ins. Replace each with what your "
        "real card says."
    ),
    N_(
        "A value that you change becomes yours. If ours was right already, write yes under "
        "Confirmed."
    ),
    N_(
        "Add a row for a new card. Rows and columns that you delete or leave empty stay as they "
        "were."
    ),
    N_("Write {sign} for nothing, and commas between several values."),
    N_(
        "Save this, and send it with the pack import command. You see every change before it is "
        "made."
    ),
)


def _append(sheet: Worksheet, cells: Sequence[Cell]) -> int:
    sheet.append([cell if cell != "" else None for cell in cells] or [None])
    for cell in sheet[sheet.max_row]:
        # Otherwise text that begins with = would be stored as a formula.
        if isinstance(cell.value, str):
            cell.data_type = "s"
    return sheet.max_row


def _choices(column: Column, context: Context) -> list[str]:
    return (
        Flag().choices(context)[:1] if column.field == CONFIRMED else column.kind.choices(context)
    )


def _drop_down(
    sheet: Worksheet, cells: str, column: Column, lists: Worksheet, context: Context
) -> None:
    """Give a column a drop-down. Its choices go on a hidden sheet, as only 255 characters fit."""
    if not (choices := _choices(column, context)):
        return
    # Downwards, since a sheet that is read back may have more rows than columns.
    letter = letter_of(lists.max_column if lists["A1"].value else 0)
    for row, choice in enumerate(choices, 1):
        lists[f"{letter}{row}"] = choice
        lists[f"{letter}{row}"].data_type = "s"
    is_open = isinstance(column.kind, Several | Reference | Text)
    source = f"'{lists.title}'!${letter}$1:${letter}${len(choices)}"
    rule = DataValidation(
        type="list", formula1=source, allow_blank=True, showErrorMessage=not is_open
    )
    rule.add(cells)
    sheet.add_data_validation(rule)


def _style(cell: SheetCell | MergedCell, column: Column, entry: Entry) -> None:
    if not column.kind.is_number:
        cell.number_format = "@"
    if is_house(entry, column):
        cell.fill, cell.font = _HOUSE, Font(italic=True)


def _fill_downwards(
    sheet: Worksheet, table: PackTable, entries: Entries, lists: Worksheet, context: Context
) -> None:
    tr, entry, confirmed = context.tr, entries[table.section][ONLY], table.columns[-1]
    _append(sheet, [tr(SETTING), tr(VALUE), tr(confirmed.header), tr(ABOUT)])
    for column in table.values:
        mark = Flag().write(True, context) if column.source in entry["owner"] else ""
        value = cell_of(table, entry, column, context)
        row = _append(sheet, [tr(column.header), value, mark, column.about and tr(column.about)])
        _style(sheet[f"B{row}"], column, entry)
        sheet[f"B{row}"].alignment = Alignment(horizontal="left", wrap_text=True)
        _drop_down(sheet, f"B{row}", column, lists, context)
    _drop_down(sheet, f"C2:C{sheet.max_row}", confirmed, lists, context)
    for letter, cell, width in zip("ABCD", sheet[1], (45, 40, 15, 90), strict=True):
        cell.fill, cell.font = _HEADER, Font(bold=True)
        sheet.column_dimensions[letter].width = width
    sheet.freeze_panes = "B2"


def _fill(
    sheet: Worksheet, table: PackTable, entries: Entries, lists: Worksheet, context: Context
) -> None:
    columns, rows = columns_of(table, entries, context.tr), rows_of(table, entries, context)
    _append(sheet, [column.header_in(context.tr) for column in columns])
    for entry, cells in rows:
        for column, cell in zip(columns, sheet[_append(sheet, cells)], strict=True):
            _style(cell, column, entry)
    for index, (column, cell) in enumerate(zip(columns, sheet[1], strict=True)):
        cell.fill, cell.font, cell.alignment = _HEADER, Font(bold=True), Alignment(wrap_text=True)
        words = (*str(cell.value).split(), *(str(cells[index]) for _, cells in rows))
        is_long_text = isinstance(column.kind, Text) and column.kind.is_long
        widest = 40 if is_long_text else min(max(map(len, words)) + 3, 40)
        letter = letter_of(index)
        sheet.column_dimensions[letter].width = widest
        cells_below = f"{letter}2:{letter}{sheet.max_row + _SPARE_ROWS}"
        _drop_down(sheet, cells_below, column, lists, context)
    sheet.freeze_panes = "B2"


def _help(sheet: Worksheet, tables: Sequence[PackTable], context: Context) -> None:
    tr = context.tr
    for step in _STEPS:
        row = _append(sheet, [tr(step, sign=NOTHING)])
        sheet.merge_cells(f"A{row}:C{row}")
    for table in (each for each in tables if not each.is_upright):
        sheet.cell(_append(sheet, [tr(table.title)]), 1).font = Font(bold=True)
        for column in columns_of(table, {}, tr):
            words = [] if isinstance(column.kind, Reference) else column.kind.choices(context)[:8]
            if told := " ".join(
                filter(None, (column.about and tr(column.about), ", ".join(words)))
            ):
                _append(sheet, ["", tr(column.header), told])
        if table.keeps_other_columns:
            _append(sheet, ["", "…", tr("Any column that you add is kept and shown on the card.")])
        for column in table.values:
            for line in column.kind.vocabulary(context):
                _append(sheet, line)
    for letter, width in zip("ABC", (16, 26, 100), strict=True):
        sheet.column_dimensions[letter].width = width


def as_workbook(pack_format: PackFormat, content: Content, tr: Translator) -> bytes:
    """A help sheet, then a sheet for each of the game's tables."""
    book, tables, entries = Workbook(), pack_format.tables, pack_format.entries_of(content)
    context = context_of(tr, entries)
    guide = book.worksheets[0]
    guide.title = tr(HELP)
    sheets = [book.create_sheet(tr(table.title)) for table in tables]
    lists = book.create_sheet(tr(LISTS))
    lists.sheet_state = "hidden"
    for sheet, table in zip(sheets, tables, strict=True):
        (_fill_downwards if table.is_upright else _fill)(sheet, table, entries, lists, context)
    _help(guide, tables, context)
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()
