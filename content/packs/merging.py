"""Merging rows into a game's entries. What a row changes or confirms becomes the owner's."""

import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from content.faults import Fault, Faulty, fault
from content.folding import fold, nearest, one_slip_from
from content.packs.entries import ONLY, Entries, Entry, context_of, name_of, set_value, value_at
from content.packs.format import PackFormat
from content.packs.named_values import NamesInUse
from content.packs.rows_found import Found, Row
from content.packs.tables import (
    CONFIRMED,
    ID,
    KIND,
    NAME,
    NAMED_VALUES,
    Column,
    PackTable,
)
from content.packs.values import NOTHING, Context, Flag, is_nothing, not_among
from content.packs.yaml_file import faults_of
from content.schema import Name
from content.translations import N_, Translator

_LONGEST_ID = 32
_NAMES = tuple(f"{NAME}.{language}" for language in Name.model_fields)


def mark_as_owners(entry: Entry, fields: list[str], *, even_from_the_book: bool) -> None:
    """Record these fields as values from the owner's real card."""
    if even_from_the_book:
        entry["book"] = [field for field in entry.get("book", ()) if field not in fields]
    entry["owner"] = sorted({*entry.get("owner", ()), *fields} - set(entry.get("book", ())))


def _is_same(column: Column, old: Any, new: Any) -> bool:
    if column.is_a_set and old is not None:
        return set(old) == set(new)
    return bool(old == new)


def _read_cell(table: PackTable, column: Column, row: Row, context: Context) -> tuple[Column, Any]:
    """A cell's value, with the column that it belongs in."""
    text = row.cells[column.field]
    try:
        return column, column.kind.read(text, context)
    except Faulty:
        if (other := table.column(column.or_else)) and other.field not in row.cells:
            with suppress(Faulty):
                return other, other.kind.read(text, context)
        raise


def _slug(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", fold(text)))[:_LONGEST_ID].strip("-")


def _require_few(pack_format: PackFormat, rows: list[Row]) -> None:
    """Refuse more rows than the game can hold, before each is compared with every card."""
    if len({tuple(row.cells.items()) for row in rows if not row.is_bare}) > pack_format.most_rows:
        raise Faulty(fault(pack_format.too_many))


class Merge:
    """A copy of a game's entries, into which rows are merged. Faults and notes go to `found`."""

    def __init__(
        self, pack_format: PackFormat, before: Entries, tr: Translator, found: Found
    ) -> None:
        self._format = pack_format
        self._tables = {table.section: table for table in pack_format.tables}
        self._before, self._tr, self._found = before, tr, found
        self.entries = deepcopy(before)
        # The row that each entry came from, by its section and id.
        self.rows: dict[tuple[str, str], Row] = {}
        self._names = {section: NamesInUse(before[section].values()) for section in self._tables}

    def add_rows(self, rows: list[Row]) -> None:
        """Merge rows. All are identified first, so one may name a card that a later one adds."""
        _require_few(self._format, rows)
        for row in rows:
            try:
                self._identify(row)
            except Faulty as faulty:
                self._found.faults += [
                    row.at(each, NAME if row.cells.get(NAME) else ID) for each in faulty.faults
                ]
        context, kept = context_of(self._tr, self._before, self.entries), list[Fault]()
        for (section, key), row in self.rows.items():
            kept += self._fill(self._tables[section], key, row, context)
        for (section, key), row in [] if self._found.faults else self.rows.items():
            try:
                self._format.reconcile(section, key, self._before, self.entries)
            except Faulty as faulty:
                self._found.faults += [
                    row.at(replace(each, place={}), str(each.place["key"]))
                    for each in faulty.faults
                ]
        if kept:
            told = N_(
                "Empty cells, like this one, leave a value as it was ({count} in all). To clear "
                "one, write {sign}."
            )
            self._found.notes.append(
                Fault(told, {"count": len(kept), "sign": NOTHING}, kept[0].place)
            )

    def _listed(self, row: Row) -> dict[tuple[str, str], Entry]:
        """The entries that a row may be about, by section and id."""
        combined = self._format.csv_table.parts
        parts = combined if row.table in combined else row.table.stored_tables
        return {
            (p.section, key): entry for p in parts for key, entry in self.entries[p.section].items()
        }

    def _match(self, row: Row, typed: list[str]) -> tuple[str, str] | None:
        """The section and id of the entry that a row names, by its id or else by a name."""
        listed, folded = self._listed(row), set(map(fold, typed)) - {""}
        if key := row.cells.get(ID):
            key = key.removesuffix(".0").removesuffix(",0")
            by_id = [at for at in listed if at[1] == key] or [
                at for at in listed if fold(at[1]) == fold(key)
            ]
            if by_id or (typed and not key.isdecimal()):
                return next(iter(by_id), None)
            folded = folded or {fold(key)}
        fitting = [
            at for at, e in listed.items() if folded & {*map(fold, (at[1], *e[NAME].values()))}
        ]
        if fitting[1:]:
            told = N_("“{typed}” could be any of these: {names}. Add an id column to say which.")
            raise Faulty(
                fault(told, typed=next(iter(typed), key), names=", ".join(at[1] for at in fitting))
            )
        if fitting and typed:
            self._check_found_by_name(row, listed[fitting[0]], folded)
        return next(iter(fitting), None)

    def _check_found_by_name(self, row: Row, entry: Entry, folded: set[str]) -> None:
        if row.cells.get(ID) == "" and folded - {*map(fold, (entry[ID], *entry[NAME].values()))}:
            told = N_(
                "This row still has a name of “{name}”. For a new card, change or empty its other "
                "names. To rename that one, keep its id."
            )
            raise Faulty(fault(told, name=name_of(entry, self._tr)))
        # Any id here is somebody's own numbering of the rows.
        row.cells.pop(ID, None)

    def _require_no_other_kind(self, name: str, part: PackTable) -> None:
        for table in (each for each in self._format.tables if each.model and not each.is_single):
            names = (
                n for entry in self.entries[table.section].values() for n in entry[NAME].values()
            )
            if table is not part and fold(name) in map(fold, names):
                told = N_(
                    "“{typed}” belongs under {kind}. Give each kind a sheet or a file of its own."
                )
                raise Faulty(fault(told, typed=name, kind=self._tr(table.title)))

    def _table_named(self, kind: str) -> PackTable:
        """The table that a cell in a combined table's `KIND` column names."""
        column = self._format.csv_table.column(KIND)
        assert column is not None
        return self._tables[column.kind.read(kind, context_of(self._tr))]

    def _part_for_new(self, row: Row) -> PackTable:
        """The table that a new card goes into: the one named, or the one whose cells it fills."""
        if not row.table.parts:
            return row.table
        if kind := row.cells.get(KIND):
            return self._table_named(kind)
        filled = {field for field, text in row.cells.items() if text and not is_nothing(text)}
        return max(
            row.table.parts, key=lambda part: sum(each.field in filled for each in part.values)
        )

    def _add(self, row: Row, typed: list[str]) -> tuple[str, str]:
        """Add an entry for a row that names none, and give its section and id."""
        part, listed = self._part_for_new(row), self._listed(row)
        wanted = part.model.model_fields.items() if part.model else ()
        required = [c for c in part.values for k, f in wanted if f.is_required() and c.field == k]
        missing = [
            self._tr(column.header) for column in required if not row.cells.get(column.field)
        ]
        name = typed[0] if typed else row.cells.get(ID, "")
        spelt = {each: entry for entry in listed.values() for each in entry[NAME].values()}
        if part.model is None:
            raise not_among(name, [name_of(entry, self._tr) for entry in listed.values()])
        if not name:
            raise Faulty(fault(N_("This row has no name. Give it one, or remove the row.")))
        # Otherwise a slip of the finger would quietly make a second card.
        close = (
            None
            if row.cells.get(ID) and typed and not missing
            else nearest(name, spelt, 75 if missing else 88) or one_slip_from(name, spelt)
        )
        if missing:
            self._require_no_other_kind(name, part)
        if close:
            told = N_(
                "“{typed}” is not known here. Did you mean “{name}”? For a new card, fill in an "
                "id and all its values."
            )
            raise Faulty(fault(told, typed=name, name=name_of(spelt[close], self._tr)))
        if missing:
            told = N_("“{typed}” is not known here, and a new card also needs: {names}.")
            raise Faulty(fault(told, typed=name, names=", ".join(missing)))
        key = stem = _slug(row.cells.get(ID) or name) or "card"
        taken, number = {at[1] for at in listed}, 1
        while key in taken:
            number += 1
            key = f"{stem[: _LONGEST_ID - 4]}-{number}"
        self.entries[part.section][key] = {ID: key, NAME: dict.fromkeys(Name.model_fields, name)}
        for nested in (column.field for column in part.values if "." in column.field):
            self.entries[part.section][key][nested.partition(".")[0]] = {}
        words = "" if row.cells.get(ID) else f" {fold(name)} "
        if within := [each for each in spelt if words and f" {fold(each)} " in words]:
            told = N_("“{typed}” is added as a new card, beside “{name}”.")
            self._found.notes.append(row.at(fault(told, typed=name, name=within[0])))
        return part.section, key

    def _identify(self, row: Row) -> None:
        """Find or add the entry that a row is about, and apply its names."""
        typed = [
            " ".join(text.split()) for field in (NAME, *_NAMES) if (text := row.cells.get(field))
        ]
        at = (row.table.section, ONLY) if row.table.is_single else self._match(row, typed)
        if at is None and row.is_bare:
            note = fault(
                N_("“{typed}” names no card, so this row is left out."),
                typed=max(row.cells.values()),
            )
            self._found.notes.append(row.at(note))
            return
        at = at or self._add(row, typed)
        if first := self.rows.get(at):
            if (first.cells, [*first.own_cells.values()]) == (row.cells, [*row.own_cells.values()]):
                return
            told = N_("This card is in row {other} too, with other values. Keep one.")
            raise Faulty(fault(told, other=first.place.get("row") or first.place.get("line")))
        self.rows[at] = row
        if not row.table.is_single and self._tables[at[0]].model:
            self._rename(self.entries[at[0]][at[1]], row)
        entry = self.entries[at[0]][at[1]]
        notes = self._format.row_notes(entry, row.cells, name_of(entry, self._tr))
        self._found.notes += map(row.at, notes)

    def _rename(self, entry: Entry, row: Row) -> None:
        """Apply a row's names. One that differs only in case or accents changes nothing."""
        old, by_id = dict(entry[NAME]), bool(row.cells.get(ID))
        is_new = "book" not in entry
        typed = " ".join(row.cells.get(NAME, "").split())
        if (
            typed
            and by_id
            and fold(typed) not in map(fold, (entry[ID], *old.values()))
            and typed not in old.values()
        ):
            # Its translations stay, if it has any.
            own = old[self._tr.language[:2]]
            entry[NAME] = {key: typed if name == own else name for key, name in old.items()}
        for language, field in zip(old, _NAMES, strict=True):
            typed = " ".join(row.cells.get(field, "").split())
            if typed and (
                is_new or (fold(typed) or typed) != (fold(old[language]) or old[language])
            ):
                set_value(entry, field, typed)

    def _confirmed(self, table: PackTable, entry: Entry, row: Row) -> list[str]:
        """The fields that a row's Confirmed cell vouches for."""
        text = row.cells.get(CONFIRMED, "")
        if (flag := Flag.of(text)) is not None:
            # A sheet without the profile's columns says nothing about the stand-ins for them.
            is_sheet = any(field in table.sources for field in row.cells)
            unseen = self._format.stand_ins(table.section, entry).keys() - row.cells.keys()
            return [each for each in table.sources if flag and not (is_sheet and each in unseen)]
        found = []
        for word in (each.strip() for each in re.split("[,;\n]", text) if each.strip()):
            column = table.column_for(word)
            source = column.source if column else word if word in table.sources else None
            if source is None:
                raise not_among(word, Flag().choices(context_of(self._tr)))
            found.append(source)
        return found

    def _set(self, table: PackTable, entry: Entry, field: str, row: Row, context: Context) -> None:
        text = row.cells[field]
        if field == CONFIRMED:
            mark_as_owners(entry, self._confirmed(table, entry, row), even_from_the_book=False)
        elif column := next((each for each in table.values if each.field == field), None):
            column, value = _read_cell(table, column, row, context)
            if field == NAMED_VALUES:
                value = self._names[table.section].checked(value, row)
            if not _is_same(column, value_at(entry, column.field), value) or (
                column.field not in entry and "." not in field
            ):
                set_value(entry, column.field, value)
                mark_as_owners(
                    entry, [column.source] if column.source else [], even_from_the_book=True
                )
            elif row.is_typed and column in self._format.confirmed_by_typing:
                mark_as_owners(entry, [column.field], even_from_the_book=False)
        elif field == KIND and self._table_named(text) is not table:
            raise Faulty(
                fault(N_("A card cannot change its kind. Add a new card with another name and id."))
            )
        elif field not in (ID, NAME, KIND, *_NAMES) and not is_nothing(text) and text != "0":
            raise Faulty(fault(N_("This kind of card has no such value. Leave the cell empty.")))

    def _fill(self, table: PackTable, key: str, row: Row, context: Context) -> list[Fault]:
        """Apply a row's values, and give the places of empty cells that left a value as it was."""
        entry, kept, faults = self.entries[table.section][key], [], list[Fault]()
        is_new = key not in self._before[table.section]
        for field, text in row.cells.items():
            try:
                if text:
                    self._set(table, entry, field, row, context)
                elif (
                    field in table.sources
                    and isinstance(entry.get(field), list | str)
                    and entry[field]
                ):
                    kept.append(row.at(fault(""), field))
            except Faulty as faulty:
                faults += [row.at(each, field) for each in faulty.faults]
        self._found.notes += self._names[table.section].merge(entry, row)
        if is_new and not faults:
            entry["owner"] = self._owners_of_new(table, entry, row)
        self._found.faults += faults + self._validate(table, key, row, is_whole=not faults)
        return kept

    def _owners_of_new(self, table: PackTable, entry: Entry, row: Row) -> list[str]:
        """All of a new card is the owner's, except stand-ins that it lacks or was exported with."""
        stand_ins = self._format.stand_ins(table.section, entry)
        is_export = bool(row.cells.get(CONFIRMED))
        house = {k for k, v in stand_ins.items() if k not in entry or (is_export and entry[k] == v)}
        return sorted(set(table.sources) - house | set(self._confirmed(table, entry, row)))

    def _validate(self, table: PackTable, key: str, row: Row, *, is_whole: bool) -> list[Fault]:
        if table.model is None:
            return []
        try:
            valid = table.model.model_validate(self.entries[table.section][key])
        except ValidationError as error:
            return [
                row.at(
                    each,
                    path
                    if (path := ".".join(map(str, found["loc"][:2]))) in row.places
                    else path.partition(".")[0],
                )
                for found in error.errors()
                if is_whole or (found["loc"] and found["type"] != "missing")
                for each in faults_of(found)
            ]
        self.entries[table.section][key] = valid.model_dump(mode="json")
        return []
