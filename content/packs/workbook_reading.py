"""An XLSX, ODS or XLS workbook as grids of text."""

from dataclasses import replace
from datetime import date
from io import BytesIO

from python_calamine import CalamineSheet, SheetTypeEnum, SheetVisibleEnum, load_workbook

from content.faults import Faulty, fault
from content.packs.grids import ERROR, Grid, grid_of
from content.packs.workbook_scan import Sheet, scanned
from content.translations import N_


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.strftime("%Y-%m-%d")
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.10g}" if isinstance(value, float) else str(value)


def _grid(sheet: CalamineSheet, scan: Sheet) -> Grid:
    rows = [[""] * scan.width for _ in range(scan.height)]
    for row, values in zip(rows, sheet.to_python(skip_empty_area=False), strict=False):
        row[: len(values)] = map(_text, values)
    for y, x in scan.errors:
        rows[y][x] = ERROR
    spans: dict[int, list[range]] = {}
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or scan.merged:
        if top < scan.height and left < scan.width:
            columns = range(left, min(right + 1, scan.width))
            # Each row gets the value, and loses whatever the merged cell has hidden.
            shown = [rows[top][left]] + [""] * (len(columns) - 1)
            for y in range(top, min(bottom + 1, scan.height)):
                rows[y][left : columns.stop] = shown
                spans.setdefault(y + 1, []).append(columns)
    return replace(grid_of(sheet.name, enumerate(rows, 1)), spans=spans)


def workbook_grids(raw: bytes) -> list[Grid]:
    """Read a workbook, with a grid for each sheet."""
    try:
        scans = scanned(raw)
        with load_workbook(BytesIO(raw)) as book:
            return [
                _grid(book.get_sheet_by_name(each.name), scans[each.name])
                if each.visible == SheetVisibleEnum.Visible
                else Grid(each.name, {}, is_hidden=True)
                for each in book.sheets_metadata
                if each.typ == SheetTypeEnum.WorkSheet
            ]
    except (Faulty, MemoryError):
        raise
    except Exception as error:
        # A damaged workbook can fail anywhere in the zip, the XML or the libraries.
        told = N_(
            "This is not a workbook that I can open. Save it as XLSX, ODS or CSV, with no password."
        )
        raise Faulty(fault(told)) from error
