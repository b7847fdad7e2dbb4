"""A pack in YAML: the shipped files' shape, whole or only what differs.

Cards go through the same columns as a spreadsheet's. Scenarios, maps and the rest have no table.
"""

from typing import Any, get_args

from ruamel.yaml.scalarstring import LiteralScalarString

from content.ad1666 import map_file
from content.faults import Faulty, fault
from content.folding import fold
from content.packs import yaml_file
from content.packs.entries import MODELS, ONLY, REST, Entries, Entry, entries_of, game_of
from content.packs.merging import claim
from content.packs.rows import Found, Row, column_for
from content.packs.tables import BY_SECTION, CARDS, CONFIRMED, ID, NAME, PackTable
from content.packs.values import NOTHING, Context, Whole, not_among, spellings, tidy
from content.packs.yaml_file import Document, Path
from content.schema import Content
from content.translations import N_


def section_named(key: str, entries: Entries) -> str | None:
    tables = (
        table for table in (*BY_SECTION.values(), CARDS) if fold(key) in spellings(table.title)
    )
    named = [name for name in (*entries, *entries[REST][ONLY]) if fold(name) == fold(key) != REST]
    known = (*entries, *["cards"] * ("coins" in entries))
    return next(
        (each for each in (*named, *(t.section for t in tables)) if each in known or each in named),
        None,
    )


def _step_text(step: object) -> str:
    if not isinstance(step, dict):
        return str(step)
    parts = {fold(key): value for key, value in step.items()}
    if unknown := parts.keys() - {"verb", "amount", "target", "card"}:
        raise not_among(min(unknown), ["verb", "amount", "target", "card"])
    return " ".join(
        str(parts[key]) for key in ("verb", "amount", "target", "card") if parts.get(key)
    )


def _cells(table: PackTable, key: str, value: Any, context: Context) -> dict[str, str]:
    """One of an entry's keys, as a spreadsheet would have it."""
    name = fold(key).replace(" ", "_")
    if name == "card_halves" and table.column(name):
        return {name: f"{Whole().read(str(value or 0), context)}/2"}
    if name in (NAME, "seals") and isinstance(value, dict):
        blank = {c.field: "0" for c in table.values if c.field.startswith(f"{name}.")}
        inner = (_cells(table, f"{name}.{k}", v, context) for k, v in value.items())
        return blank | {field: text for cells in inner for field, text in cells.items()}
    if (column := column_for(table, key)) is None:
        raise not_among(key, list(dict.fromkeys(c.field.partition(".")[0] for c in table.columns)))
    if isinstance(value, dict):
        raise Faulty(fault(N_("One value or a list belongs here.")))
    if isinstance(value, list):
        value = "; ".join(map(_step_text, value)) or NOTHING
    is_cleared = value == "" or (value is None and getattr(column.kind, "is_optional", False))
    is_naming = column.field.startswith((ID, NAME, CONFIRMED))
    return {column.field: NOTHING if is_cleared and not is_naming else tidy(value or "")}


class Reader:
    def __init__(
        self, document: Document, entries: Entries, context: Context, found: Found
    ) -> None:
        """It changes `entries` for whatever has no table. The rest become rows in `found`."""
        self._document, self._entries, self._context, self._found = (
            document,
            entries,
            context,
            found,
        )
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
        rest, section = self._entries[REST][ONLY], section_named(key, self._entries)
        if section is None:
            raise not_among(key, [each for each in self._entries if each != REST])
        if section == "format" and value != "1":
            raise Faulty(fault(N_("This pack is from a newer version. Update the bot first.")))
        if section in rest:
            rest[section] = rest[section] if section == "format" else value or []
            return
        table = CARDS if section == CARDS.section else BY_SECTION.get(section)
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
            if key == "late_seat_life" and table.is_single:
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
        given = (
            map_file.tidied(given)
            if section == "maps"
            else yaml_file.renamed(given, lambda key: fold(key).replace(" ", "_"))
        )
        key = str(given.get(ID) or "").strip().lower()
        if (section, key) in self.named:
            raise yaml_file.given_twice(key)
        game = next(model for model in MODELS.values() if section in model.model_fields)
        model = get_args(game.model_fields[section].annotation)[0]
        old, confirmed = self._entries[section].get(key, {}), given.pop("owner", None) or []
        data = old | {k: v for k, v in given.items() if k not in ("book", "photo")} | {ID: key}
        new = yaml_file.validated(model, data, self._document, path).model_dump(mode="json")
        changed = [
            k
            for k in new
            if k not in ("book", "owner", "owned", ID, NAME) and new[k] != old.get(k, ...)
        ]
        if section == "maps" and changed:
            changed.append("grid")
        claim(new, changed, even_from_the_book=True)
        claim(new, [each for each in confirmed if each in new], even_from_the_book=False)
        self._entries[section][key] = new
        self.named.append((section, key))


def _lean(entry: Entry, short: Entry) -> Entry:
    """Without its defaults, unless the owner chose them."""
    kept = {
        key: short.get(key, value)
        for key, value in entry.items()
        if key in short or key in entry["owner"]
    }
    if kept.get("grid"):
        kept["grid"] = LiteralScalarString(str(kept["grid"]))
    return {key: kept[key] for key in (ID, NAME, *kept) if key in kept and key != "book"}


def write(content: Content) -> str:
    entries, short = entries_of(content), content.model_dump(mode="json", exclude_defaults=True)
    data: Entry = {"format": content.format}
    for section, listed in entries.items():
        if section == REST:
            continue
        if section == "event_cards":
            data[section] = [
                _lean(
                    each,
                    {k: each[k] for k in (ID, "rank", "suit", *["owner"] * bool(each["owner"]))},
                )
                for each in listed.values()
            ]
        elif ONLY in listed:
            data[section] = _lean(
                listed[ONLY], {k: v for k, v in listed[ONLY].items() if k != "owner" or v}
            )
        else:
            pairs = zip(listed.values(), short.get(section, ()), strict=True)
            data[section] = [_lean(*pair) for pair in pairs]
    return f"# Tablewarden pack: {game_of(content)}\n" + yaml_file.dump(data | entries[REST][ONLY])
