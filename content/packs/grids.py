"""A sheet as a grid of text, and a CSV file as one."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from io import StringIO

from content.faults import Faulty, fault
from content.packs.values import tidy
from content.translations import N_

MOST_ROWS, MOST_COLUMNS = 2000, 200
# How an XLS file begins, and so does an XLSX file with a password.
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
# What a workbook's error cell is read as.
ERROR = "#N/A"
# In any language: #NAME?, #DZIEL/0!, #NÚM!, #N/D, or LibreOffice's Err:502.
_ERRORS = re.compile(
    r"#[A-ZÀ-Þ][A-ZÀ-ÞĄĆĘŁŃŚŹŻ_ /.0]+[!?]|#N/[A-Z]+|#GETTING_DATA|(Err|Erro|Błąd): ?\d{3}"
)
DELIMITERS = ",;\t|"
# What a spreadsheet would take for the start of a formula. An export puts an apostrophe before it.
FORMULA_STARTS = tuple("=+-@'")


@dataclass(frozen=True, slots=True)
class Grid:
    """A sheet's cells as text."""

    title: str
    # Those with anything in them, by their numbers in the file.
    rows: dict[int, list[str]]
    # By row, the columns of each merged cell. Its value is in the first of them.
    spans: Mapping[int, Sequence[range]] = field(default_factory=dict)
    is_hidden: bool = False


def is_error(cell: str) -> bool:
    return bool(_ERRORS.fullmatch(cell))


def letter_of(index: int) -> str:
    first, last = divmod(index, 26)
    return (chr(64 + first) if first else "") + chr(65 + last)


def sheet_too_large(title: str) -> Faulty:
    told = N_("A sheet has at most {rows} rows and {columns} columns.")
    return Faulty(fault(told, rows=MOST_ROWS, columns=MOST_COLUMNS).at(sheet=title))


def grid_of(title: str, rows: Iterable[tuple[int, Sequence[str]]]) -> Grid:
    kept: dict[int, list[str]] = {}
    for number, row in rows:
        if not any(map(str.strip, row)):
            continue
        cells = [cell and tidy(cell) for cell in row]
        if any(cells[MOST_COLUMNS:]) or len(kept) >= MOST_ROWS:
            raise sheet_too_large(title)
        if any(cells):
            kept[number] = cells[:MOST_COLUMNS]
    return Grid(title, kept)


def _unescaped(cell: str) -> str:
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def csv_grid(text: str, delimiter: str) -> Grid:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = enumerate(([*map(_unescaped, row)] if any(row) else [] for row in reader), 1)
    try:
        grid = grid_of("", rows)
    except csv.Error:
        told = N_("A cell is far too long. Look for a quotation mark that is never closed.")
        raise Faulty(fault(told).at(line=reader.line_num)) from None
    _require_closed_quotes(text, delimiter)
    return grid


def _require_closed_quotes(text: str, delimiter: str) -> None:
    """Refuse an open quotation mark, which would make one cell of the rest of the file."""
    if text.count('"') % 2:
        reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
        ((number, last),) = deque(enumerate(reader, 1), maxlen=1)
        if "\n" in "".join(last[-1:]):
            told = N_("A quotation mark is never closed. Close it, or remove it.")
            raise Faulty(fault(told).at(row=number))
