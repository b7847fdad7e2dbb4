"""A pack's values and changes in words. Only what says so is markdown."""

from collections import Counter
from collections.abc import Collection
from enum import StrEnum
from itertools import groupby

from content.packs.changes import Change, ChangeKind
from content.packs.entries import Entries, Entry, context_of, name_of, value_at
from content.packs.format import PackFormat
from content.packs.tables import COST, Column, PackTable
from content.packs.values import NOTHING, Context
from content.translations import N_, Translator
from render.markup import HOUSE_MARK, dotted, lines, one_line, plain


class Source(StrEnum):
    """Where a card's value comes from. An entry lists its fields under the first two."""

    BOOK = "book"
    OWNER = "owner"
    HOUSE = "house"


_COUNTS = {
    ChangeKind.CHANGED: N_("changed: {count}"),
    ChangeKind.ADDED: N_("added: {count}"),
    ChangeKind.REMOVED: N_("removed: {count}"),
    ChangeKind.CONFIRMED: N_("confirmed: {count}"),
    ChangeKind.UNCONFIRMED: N_("house again: {count}"),
}
_SOURCES = {
    Source.BOOK: N_("From the rulebook"),
    Source.OWNER: N_("From this server's own cards"),
    Source.HOUSE: N_("House values, which are our stand-ins"),
}


def value_text(column: Column, value: object, context: Context) -> str:
    return one_line(dotted(*str(column.kind.write(value, context)).splitlines()), 600)


def tally(tr: Translator, changes: list[Change]) -> str:
    """How many changes there are of each kind, in one line."""
    counts = Counter(change.kind for change in changes)
    told = dotted(*(tr(text, count=counts[kind]) for kind, text in _COUNTS.items() if counts[kind]))
    return told[:1].upper() + told[1:] or tr("Nothing would change.")


def _change_text(table: PackTable | None, change: Change, context: Context) -> str:
    tr = context.tr
    if (column := table.column(change.field) if table else None) is None:
        return change.field
    old, new = (one_line(value_text(column, v, context), 60) for v in (change.old, change.new))
    warning = f" ({tr('the rulebook says otherwise')})" if change.was_book else ""
    return f"{tr(column.header)} {old} → {new}{warning}"


def _values(table: PackTable, entry: Entry, context: Context) -> str:
    told = (
        f"{context.tr(c.header)} {value_text(c, value_at(entry, c.field), context)}"
        for c in table.values
    )
    return "; ".join(told)


def change_lines(
    tr: Translator, pack_format: PackFormat, changes: list[Change], old: Entries, new: Entries
) -> list[str]:
    """A line for each entry that has changed."""
    context, told = context_of(tr, old, new), []
    for (section, key), group in groupby(changes, key=lambda each: (each.section, each.id)):
        own, table = list(group), pack_format.table(section)
        entry = new[section][key] if key in new[section] else old[section][key]
        if own[0].kind is ChangeKind.ADDED:
            parts = [dotted(tr("new"), _values(table, entry, context) if table else None)]
        else:
            parts = [_change_text(table, c, context) for c in own if c.kind is ChangeKind.CHANGED]
            if rest := [c for c in own if c.kind is not ChangeKind.CHANGED]:
                parts.append(tally(tr, rest).lower())
        title = name_of(entry, tr) or (tr(table.title) if table else section)
        told.append(f"{one_line(title)}: {'; '.join(parts)}")
    return told


def entry_lines(
    tr: Translator, pack_format: PackFormat, entries: Entries, named: list[tuple[str, str]]
) -> list[str]:
    """A line with all its values for each entry that a file names, to show how it was read."""
    context, told = context_of(tr, entries), []
    for section, listed in entries.items():
        table = pack_format.table(section)
        for key, entry in ((k, e) for k, e in listed.items() if (section, k) in named):
            values = _values(table, entry, context) if table else ""
            told.append(dotted(f"{section}/{key}", name_of(entry, tr), values))
    return told


def source_of(entry: Entry, column: Column) -> Source:
    listed = (each for each in (Source.BOOK, Source.OWNER) if column.source in entry[each])
    return next(listed, Source.HOUSE)


def card_sheet(
    table: PackTable, entry: Entry, context: Context, shown_above: Collection[str] = ()
) -> str:
    """A card's values in markdown, grouped by source. Noughts are mostly left out.

    So are the house values among the fields `shown_above`, whose mark there tells their source.
    """
    tr, groups = context.tr, []
    for source, heading in _SOURCES.items():
        columns = (c for c in table.values if c.source and source_of(entry, c) is source)
        values = {c: value_text(c, value_at(entry, c.field), context) for c in columns}
        mark = HOUSE_MARK if source is Source.HOUSE else ""
        shown = [
            f"{tr(column.header)}: {value}{mark}"
            for column, value in values.items()
            if source is Source.BOOK or column is COST or value not in ("0", NOTHING)
            if not (mark and column.field in shown_above)
        ]
        if shown:
            groups.append(lines(f"**{tr(heading)}**", plain(dotted(*shown))))
    return lines(*groups)
