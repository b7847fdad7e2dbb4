"""Writing CSV that a spreadsheet opens rightly, and in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from content.languages import Language

# What a spreadsheet would take for a formula, a number or a date.
_LIVE = re.compile(r"[=+\-@＝＋－＠]|[\d\s.,/:%eE-]+$")


def _cell(language: Language, value: object) -> object:
    """Escape text that a spreadsheet would take for a formula, a number or a date."""
    if isinstance(value, Decimal) and language is not Language.EN:
        return str(value).replace(".", ",")
    return f"'{value}" if isinstance(value, str) and _LIVE.match(value) else value


def csv_file(language: Language, rows: Iterable[Sequence[object]]) -> bytes:
    """Write CSV with the byte-order mark and separator that Excel expects in this language."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if language is Language.EN else ";")
    writer.writerows([_cell(language, value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
