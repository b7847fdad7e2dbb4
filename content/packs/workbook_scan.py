"""Finding what calamine does not tell of a workbook, before calamine opens it.

That is which cells hold errors (it gives them as empty), which are merged in an ODS file, and
whether a sheet is too large (it allocates the whole rectangle round a sheet's values).
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO, StringIO
from itertools import product
from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

import xlrd

from content.faults import Faulty, fault
from content.packs.archives import require_small_unpacked
from content.packs.grids import MOST_COLUMNS, MOST_ROWS, OLD_EXCEL, sheet_too_large
from content.translations import N_

MOST_SHEETS, MOST_CELLS = 40, 100_000

# Row and column, from 0.
Point = tuple[int, int]


@dataclass(slots=True)
class Sheet:
    """What scanning has found out about one sheet."""

    title: str
    height: int = 0
    width: int = 0
    errors: list[Point] = field(default_factory=list)
    # Each by its first and its last cell.
    merged: list[tuple[Point, Point]] = field(default_factory=list)


class _Scan:
    """The sheets scanned so far, which are held to the limits as they grow."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []

    def add(self, title: str) -> Sheet:
        if len(self.sheets) == MOST_SHEETS:
            raise Faulty(fault(N_("A workbook has at most {most} sheets."), most=MOST_SHEETS))
        self.sheets.append(Sheet(title))
        return self.sheets[-1]

    def reach(self, height: int, width: int) -> None:
        """Note that the last sheet has a value this far down and across."""
        sheet = self.sheets[-1]
        if height <= sheet.height and width <= sheet.width:
            return
        sheet.height, sheet.width = max(height, sheet.height), max(width, sheet.width)
        if height > MOST_ROWS or width > MOST_COLUMNS:
            raise sheet_too_large(sheet.title)
        if sum(each.height * each.width for each in self.sheets) > MOST_CELLS:
            told = N_("A workbook has at most {most} cells, with the empty ones between values.")
            raise Faulty(fault(told, most=MOST_CELLS))


def _name(tag: str) -> str:
    """An XML name without its namespace, which differs between programs."""
    return tag.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_name(key): value for key, value in element.items()}


def _rows(archive: ZipFile, part: str, row: str) -> Iterator[Element]:
    with archive.open(part) as xml:
        for _, element in ElementTree.iterparse(xml):
            if _name(element.tag) == row:
                yield element
                element.clear()


def _xlsx_sheet(archive: ZipFile, part: str, sheet: Sheet, scan: _Scan) -> None:
    number = 0
    for row in _rows(archive, part, "row"):
        number, column = int(row.get("r", number + 1)), 0
        for cell in row:
            if address := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper()):
                column = sum(26**n * (ord(c) - 64) for n, c in enumerate(address[1][::-1]))
                number = int(address[2])
            else:
                column += 1
            if len(cell):
                scan.reach(number, column)
                parts, kind = {_name(each.tag): each.text for each in cell}, cell.get("t", "n")
                if kind == "e" or (kind == "n" and "f" in parts and not parts.get("v")):
                    sheet.errors.append((number - 1, column - 1))


def _xlsx(archive: ZipFile, scan: _Scan) -> None:
    parts = {name.lower(): name for name in archive.namelist()}
    links = _rows(archive, parts["xl/_rels/workbook.xml.rels"], "Relationship")
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for listed in map(_attributes, _rows(archive, parts["xl/workbook.xml"], "sheet")):
        path = str(PurePosixPath("/xl", targets[listed["id"]])).lstrip("/").lower()
        _xlsx_sheet(archive, parts[path], scan.add(listed["name"]), scan)


def _ods_row(row: Element, rows: range, scan: _Scan) -> None:
    sheet, columns = scan.sheets[-1], range(0)
    for cell in row:
        given = _attributes(cell)
        columns = range(columns.stop, columns.stop + int(given.get("number-columns-repeated", 1)))
        down, across = (int(given.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if "value-type" in given or "formula" in given:
            scan.reach(rows.stop, columns.stop)
            # A formula with a saved result shows it, even if that is an empty text.
            if given.get("value-type") == "error" or not ("value-type" in given or len(cell)):
                sheet.errors += product(rows, columns)
            if down * across > 1:
                cells = product(rows, columns)
                sheet.merged += [((y, x), (y + down - 1, x + across - 1)) for y, x in cells]


def _ods(archive: ZipFile, scan: _Scan) -> None:
    rows = range(0)
    with archive.open("content.xml") as xml:
        for event, element in ElementTree.iterparse(xml, ("start", "end")):
            if event == "start" and _name(element.tag) == "table":
                scan.add(_attributes(element).get("name", ""))
                rows = range(0)
            elif event == "end" and _name(element.tag) == "table-row":
                repeats = int(_attributes(element).get("number-rows-repeated", 1))
                rows = range(rows.stop, rows.stop + repeats)
                _ods_row(element, rows, scan)
                element.clear()


def _xls(raw: bytes, scan: _Scan) -> None:
    with xlrd.open_workbook(
        file_contents=raw, logfile=StringIO(), on_demand=True, ragged_rows=True
    ) as book:
        for read in book:
            sheet = scan.add(read.name)
            scan.reach(read.nrows, read.ncols)
            sheet.errors = [
                (y, x)
                for y in range(read.nrows)
                for x, kind in enumerate(read.row_types(y))
                if kind == xlrd.XL_CELL_ERROR
            ]


def scanned(raw: bytes) -> dict[str, Sheet]:
    """Each sheet by its title. A workbook that is past a limit is refused."""
    scan = _Scan()
    if raw.startswith(OLD_EXCEL):
        _xls(raw, scan)
    else:
        with ZipFile(BytesIO(raw)) as archive:
            require_small_unpacked(archive)
            (_ods if "content.xml" in archive.namelist() else _xlsx)(archive, scan)
    return {sheet.title: sheet for sheet in scan.sheets}
