"""A pack in YAML: the shipped files' shape, whole or only what differs.

Cards go through the same columns as a spreadsheet's. Other entries have no table.
"""

from itertools import chain
from typing import Any, get_args

from ruamel.yaml.scalarstring import LiteralScalarString

from content.faults import Faulty, fault
from content.folding import fold
from content.packs import yaml_file
from content.packs.entries import ONLY, REST, Entries, Entry
from content.packs.format import PackFormat
from content.packs.merging import mark_as_owners
from content.packs.rows_found import Found, Row
from content.packs.tables import CONFIRMED, ID, NAME, PackTable
from content.packs.values import NOTHING, Context, not_among, tidy
from content.packs.yaml_file import Document, Path
from content.schema import Content
from content.translations import N_


def section_named(pack_format: PackFormat, key: str, entries: Entries) -> str | None:
    """The section that a top-level key means, by its own name or by its table's title."""
    named = (name for name in (*entries, *entries[REST][ONLY]) if fold(name) == fold(key) != REST)
    titled = (t.section for t in pack_format.readable_tables if fold(key) in t.titles)
    return next(chain(named, titled), None)


def _cells(table: PackTable, key: str, value: Any, context: Context) -> dict[str, str]:
    """Convert one of an entry's keys into cells, as a spreadsheet would have them."""
    name = fold(key).replace(" ", "_")
    if (stored := table.column(name)) and not stored.field_is_a_header:
        return {name: stored.kind.from_stored(value, context)}
    if isinstance(value, dict) and any(c.field.startswith(f"{name}.") for c in table.columns):
        blank = {c.field: "0" for c in table.values if c.field.startswith(f"{name}.")}
        inner = (_cells(table, f"{name}.{k}", v, context) for k, v in value.items())
        return blank | {field: text for cells in inner for field, text in cells.items()}
    if (column := table.column_for(key)) is None:
        raise not_among(key, list(dict.fromkeys(c.field.partition(".")[0] for c in table.columns)))
    value = column.kind.yaml_as_text(value) or value
    if isinstance(value, dict):
        raise Faulty(fault(N_("One value or a list belongs here.")))
    if isinstance(value, list):
        items = (column.kind.mapping_as_text(v) if isinstance(v, dict) else str(v) for v in value)
        value = "; ".join(items) or NOTHING
    is_cleared = value == "" or (value is None and getattr(column.kind, "is_optional", False))
    is_naming = column.field.startswith((ID, NAME, CONFIRMED))
    return {column.field: NOTHING if is_cleared and not is_naming else tidy(value or "")}


class Reader:
    """Reads a YAML pack. Cards become rows in `found`; whatever has no table changes `entries`."""

    def __init__(
        self,
        pack_format: PackFormat,
        document: Document,
        entries: Entries,
        context: Context,
        found: Found,
    ) -> None:
        self._format = pack_format
        self._document = document
        self._entries = entries
        self._context = context
        self._found = found
        # The section and id of each entry without a table that the file gives.
        self.named: list[tuple[str, str]] = []

    def _note(self, faulty: Faulty, path: Path) -> None:
        key = ".".join(str(step) for step in path if isinstance(step, str))
        self._found.faults += [
            each.at(line=self._document.line_of(path), key=key) for each in faulty.faults
        ]

    def read(self) -> None:
        for key, value in self._document.data.items():
            try:
                self._section(key, value)
            except Faulty as faulty:
                self._note(faulty, (key,))

    def _section(self, key: str, value: Any) -> None:
        rest, section = self._entries[REST][ONLY], section_named(self._format, key, self._entries)
        if section is None:
            raise not_among(key, [each for each in self._entries if each != REST])
        if section == "format" and value != "1":
            raise Faulty(fault(N_("This pack is from a newer version. Update the bot first.")))
        if section in rest:
            rest[section] = rest[section] if section == "format" else value or []
            return
        table = next((t for t in self._format.readable_tables if t.section == section), None)
        listed = (
            [((key,), value)]
            if table and table.is_single
            else [
                ((key, n), each)
                for n, each in enumerate(value if isinstance(value, list) else [value])
            ]
        )
        for path, entry in [] if value is None else listed:
            try:
                if not isinstance(entry, dict):
                    raise Faulty(fault(N_("A list of entries belongs here, each with an id.")))
                self._row(table, entry, path) if table else self._whole(section, entry, path)
            except Faulty as faulty:
                self._note(faulty, path)

    def _row(self, table: PackTable, entry: Entry, path: Path) -> None:
        row = Row(table, {}, {"line": self._document.line_of(path)})
        for key, value in entry.items():
            if key in table.yaml_only:
                self._entries[table.section][ONLY][key] = value or {}
            elif fold(key) != "book":
                try:
                    cells = _cells(table, key, value, self._context)
                except Faulty as faulty:
                    self._note(faulty, (*path, key))
                    continue
                place: dict[str, object] = {
                    "line": self._document.line_of((*path, key)),
                    "key": key,
                }
                if twice := cells.keys() & row.cells.keys():
                    self._note(yaml_file.given_twice(min(twice)), (*path, key))
                row.cells |= cells
                row.places |= dict.fromkeys((*cells, key), place)
        self._found.rows.append(row)

    def _whole(self, section: str, given: Entry, path: Path) -> None:
        """Merge an entry that has no table straight into the entries."""
        given = self._format.tidy_yaml_entry(section, given)
        key = str(given.get(ID) or "").strip().lower()
        if (section, key) in self.named:
            raise yaml_file.given_twice(key)
        model = get_args(self._format.model.model_fields[section].annotation)[0]
        old, confirmed = self._entries[section].get(key, {}), given.pop("owner", None) or []
        data = old | {k: v for k, v in given.items() if k != "book"} | {ID: key}
        new = yaml_file.validated(model, data, self._document, path).model_dump(mode="json")
        differing = [
            k for k in new if k not in ("book", "owner", ID, NAME) and new[k] != old.get(k, ...)
        ]
        changed = self._format.fields_made_own(section, differing)
        mark_as_owners(new, changed, even_from_the_book=True)
        mark_as_owners(new, [each for each in confirmed if each in new], even_from_the_book=False)
        self._entries[section][key] = new
        self.named.append((section, key))


def _for_export(pack_format: PackFormat, entry: Entry, short: Entry) -> Entry:
    """An entry as it is exported: without its defaults, unless the owner chose them."""
    kept = {
        key: short.get(key, value)
        for key, value in entry.items()
        if key in short or key in entry["owner"]
    }
    for field in filter(kept.get, pack_format.block_fields):
        kept[field] = LiteralScalarString(str(kept[field]))
    return {key: kept[key] for key in (ID, NAME, *kept) if key in kept and key != "book"}


def write(pack_format: PackFormat, content: Content) -> str:
    """All of a game's content as a YAML pack."""
    entries, short = pack_format.entries_of(content), pack_format.without_defaults(content)
    data: Entry = {"format": content.format}
    for section, listed in entries.items():
        if section == REST:
            continue
        if ONLY in listed:
            data[section] = _for_export(
                pack_format,
                listed[ONLY],
                {k: v for k, v in listed[ONLY].items() if k != "owner" or v},
            )
        else:
            pairs = zip(listed.values(), short.get(section, ()), strict=True)
            data[section] = [_for_export(pack_format, *pair) for pair in pairs]
    return f"# Tablewarden pack: {pack_format.game}\n" + yaml_file.dump(data | entries[REST][ONLY])
