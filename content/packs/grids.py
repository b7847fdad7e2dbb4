"""A CSV file or a workbook as grids of text."""

import csv
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from io import BytesIO, StringIO
from typing import Any

from content.faults import Fault, Faulty, fault
from content.packs.values import tidy
from content.translations import N_

MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 2000, 200, 40
MOST_UNPACKED = 20 * 1024 * 1024
DELIMITERS = ",;\t|"
# What a spreadsheet would take for the start of a formula. An export puts an apostrophe before it.
FORMULA_STARTS = tuple("=+-@'")


@dataclass(frozen=True, slots=True)
class Grid:
    title: str
    # Those with anything in them, by their numbers in the file.
    rows: dict[int, list[str]]
    faults: Sequence[Fault] = ()


def letter_of(index: int) -> str:
    first, last = divmod(index, 26)
    return (chr(64 + first) if first else "") + chr(65 + last)


def _grid(title: str, rows: Iterable[tuple[int, Sequence[str]]]) -> Grid:
    kept: dict[int, list[str]] = {}
    for number, row in rows:
        if not any(row):
            continue
        cells = [tidy(cell) for cell in row]
        if any(cells[MOST_COLUMNS:]) or len(kept) >= MOST_ROWS:
            told = N_("A sheet has at most {rows} rows and {columns} columns.")
            raise Faulty(fault(told, rows=MOST_ROWS, columns=MOST_COLUMNS).at(sheet=title))
        if any(cells):
            kept[number] = cells[:MOST_COLUMNS]
    return Grid(title, kept)


def _unescaped(cell: str) -> str:
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def csv_grid(text: str, delimiter: str) -> Grid:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [
            (number, [_unescaped(cell) for cell in row]) for number, row in enumerate(reader, 1)
        ]
    except csv.Error:
        told = N_("A cell is far too long. Look for a quotation mark that is never closed.")
        raise Faulty(fault(told).at(line=reader.line_num)) from None
    # An open quotation mark makes one cell of the rest of the file.
    if rows and text.count('"') % 2 and "\n" in "".join(rows[-1][1][-1:]):
        told = N_("A quotation mark is never closed. Close it, or remove it.")
        raise Faulty(fault(told).at(row=rows[-1][0]))
    return _grid("", rows)


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.strftime("%Y-%m-%d")
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{value:.10g}" if isinstance(value, float) else str(value)


def _require_small(raw: bytes) -> None:
    """By the archive's own list, which Python holds each part to as it is unpacked."""
    with zipfile.ZipFile(BytesIO(raw)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            told = N_("Unpacked, this is over {most} MiB, which no pack needs.")
            raise Faulty(fault(told, most=MOST_UNPACKED >> 20))


def _sheet(values: Any, formulas: Any) -> Grid:
    for sheet in (values, formulas):
        # Some programs note a wrong size, and rows beyond it would be lost.
        sheet.reset_dimensions()
    rows, faults = [], []
    for number, (row, written) in enumerate(
        zip(values.iter_rows(), formulas.iter_rows(), strict=False), 1
    ):
        for index, (cell, source) in enumerate(zip(row, written, strict=False)):
            is_unsaved = source.data_type == "f" and cell.value is None and cell.data_type == "n"
            if is_unsaved or cell.data_type == "e":
                told = N_("This formula has no saved result. Type the value instead.")
                faults.append(
                    fault(told).at(sheet=values.title, row=number, column=letter_of(index))
                )
        if row:
            rows.append((number, [_text(cell.value) * (cell.data_type != "e") for cell in row]))
    return Grid(values.title, _grid(values.title, rows).rows, faults)


def workbook_grids(raw: bytes) -> list[Grid]:
    # Imported here because it is slow to load, and the bot's own process never needs it.
    from openpyxl import load_workbook

    try:
        _require_small(raw)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            books = [
                load_workbook(BytesIO(raw), read_only=True, data_only=only, keep_links=False)
                for only in (True, False)
            ]
            if len(books[0].worksheets) > MOST_SHEETS:
                raise Faulty(fault(N_("A workbook has at most {most} sheets."), most=MOST_SHEETS))
            return [
                _sheet(*pair) for pair in zip(*(book.worksheets for book in books), strict=True)
            ]
    except Faulty:
        raise
    except Exception as error:
        # A damaged workbook can fail anywhere in the zip, the XML or openpyxl.
        raise Faulty(
            fault(N_("This is not a workbook that I can open. Save it as XLSX or CSV."))
        ) from error
