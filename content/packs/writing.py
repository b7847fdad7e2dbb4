"""A game's content as rows, and as a CSV file."""

import csv
from io import StringIO

from content.languages import Language
from content.packs.entries import Entries, Entry, context_of, value_at
from content.packs.format import PackFormat
from content.packs.grids import FORMULA_STARTS
from content.packs.named_values import own_columns, value_under
from content.packs.tables import (
    CONFIRMED,
    ID,
    KIND,
    NAME,
    NAMED_VALUES,
    Column,
    PackTable,
)
from content.packs.values import Cell, Context, Flag
from content.schema import Content
from content.translations import Translator


def columns_of(table: PackTable, entries: Entries, tr: Translator) -> list[Column]:
    """The columns to export: the reader's name for a card first, other names and the id last."""
    if table.model is None and not table.parts:
        return [each for each in table.columns if each.field != ID and "." not in each.field]
    own = f"{NAME}.{tr.language[:2]}"
    last = [
        each
        for each in table.columns
        if each.field.startswith((f"{NAME}.", ID)) and each.field != own
    ]
    first = [c for c in table.columns if c.field not in (NAME, NAMED_VALUES) and c not in last]
    return first + own_columns(entries.get(table.section, {}).values()) + last


def is_house(entry: Entry, column: Column) -> bool:
    return column.source is not None and column.source not in (*entry["book"], *entry["owner"])


def _confirmed(table: PackTable, entry: Entry, context: Context) -> Cell:
    """An entry's Confirmed cell, so that an importing server gets the same owner's values."""
    if entry["owner"] and not any(is_house(entry, column) for column in table.values):
        return Flag().write(True, context)
    owned = {column.source: column for column in table.values if column.source in entry["owner"]}
    return ", ".join(context.tr(column.header) for column in owned.values())


def cell_of(table: PackTable, entry: Entry, column: Column, context: Context) -> Cell:
    if column.field == CONFIRMED:
        return _confirmed(table, entry, context)
    if column.is_own:
        return value_under(column, entry)
    if column.field in (KIND, NAME) and column not in table.values:
        return column.kind.write(
            table.section if column.field == KIND else entry[NAME]["en"], context
        )
    return (
        column.kind.write(value_at(entry, column.field), context) if column in table.columns else ""
    )


def rows_of(table: PackTable, entries: Entries, context: Context) -> list[tuple[Entry, list[Cell]]]:
    columns = columns_of(table, entries, context.tr)
    return [
        (entry, [cell_of(part, entry, column, context) for column in columns])
        for part in table.stored_tables
        for entry in entries[part.section].values()
    ]


def _as_text(cell: Cell, *, has_decimal_comma: bool) -> str:
    if isinstance(cell, str):
        return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell
    return str(cell).replace(".", ",") if has_decimal_comma else str(cell)


def as_csv(pack_format: PackFormat, content: Content, tr: Translator) -> bytes:
    """The game's main table, with the delimiter that the reader's spreadsheet expects."""
    table, entries = pack_format.csv_table, pack_format.entries_of(content)
    written, has_comma = StringIO(), tr.language is not Language.EN
    writer = csv.writer(written, delimiter=";" if has_comma else ",")
    headers = (column.header_in(tr) for column in columns_of(table, entries, tr))
    writer.writerow(_as_text(each, has_decimal_comma=has_comma) for each in headers)
    for _, cells in rows_of(table, entries, context_of(tr, entries)):
        writer.writerow(_as_text(cell, has_decimal_comma=has_comma) for cell in cells)
    return written.getvalue().encode("utf-8-sig")
