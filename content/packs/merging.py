"""Laying rows over a game's entries. What a row changes or confirms becomes the owner's."""

import re
from copy import deepcopy
from typing import Any

from pydantic import ValidationError

from content.ad1666 import schema as ad1666
from content.faults import Fault, Faulty, fault
from content.folding import fold, nearest, one_slip_from
from content.imperium import schema as imperium
from content.packs.entries import ONLY, Entries, Entry, context_of, name_of, set_value, value_at
from content.packs.rows import Found, Row, column_for
from content.packs.tables import (
    AD1666,
    BY_SECTION,
    CARD_KINDS,
    CARDS,
    CONFIRMED,
    EFFECTS,
    ID,
    KIND,
    NAME,
    Column,
    PackTable,
    parts_of,
    tables_of,
)
from content.packs.values import NOTHING, Context, Flag, Several, is_nothing, not_among
from content.packs.yaml_file import faults_of
from content.schema import Name
from content.translations import N_, Translator

_LONGEST_ID = 32
# The characters, and room for every other kind.
_MOST_CARDS = ad1666.MOST_CHARACTERS + 150
_NAMES = tuple(f"{NAME}.{language}" for language in Name.model_fields)


def claim(entry: Entry, fields: list[str], *, even_from_the_book: bool) -> None:
    if even_from_the_book:
        entry["book"] = [field for field in entry.get("book", ()) if field not in fields]
    entry["owner"] = sorted({*entry.get("owner", ()), *fields} - set(entry.get("book", ())))


def _is_same(column: Column, old: Any, new: Any) -> bool:
    is_a_set = isinstance(column.kind, Several) and not column.kind.is_sequence
    if is_a_set and old is not None and column.field not in ("arms", "ranks"):
        return set(old) == set(new)
    return bool(old == new)


def _slug(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", fold(text)))[:_LONGEST_ID].strip("-")


def _require_few(rows: list[Row]) -> None:
    """Each row is compared with every card, so more than any game can hold are refused first."""
    if len({tuple(row.cells.items()) for row in rows if not row.is_bare}) > _MOST_CARDS:
        raise Faulty(fault(ad1666.TOO_MANY if rows[0].table.game == AD1666 else imperium.TOO_MANY))


class Merge:
    def __init__(self, before: Entries, tr: Translator, found: Found) -> None:
        self._before, self._tr, self._found = before, tr, found
        self.entries = deepcopy(before)
        # The row that each entry came from, by its section and id.
        self.rows: dict[tuple[str, str], Row] = {}

    def lay(self, rows: list[Row]) -> None:
        """Every row is identified first, so that one may name a card that a later one adds."""
        _require_few(rows)
        for row in rows:
            try:
                self._identify(row)
            except Faulty as faulty:
                self._found.faults += [
                    row.at(each, NAME if row.cells.get(NAME) else ID) for each in faulty.faults
                ]
        context, kept = context_of(self._tr, self._before, self.entries), list[Fault]()
        for (section, key), row in self.rows.items():
            kept += self._fill(BY_SECTION[section], key, row, context)
        if kept:
            told = N_(
                "Empty cells, like this one, leave a value as it was ({count} in all). To clear "
                "one, write {sign}."
            )
            self._found.notes.append(
                Fault(told, {"count": len(kept), "sign": NOTHING}, kept[0].place)
            )

    def _listed(self, row: Row) -> dict[tuple[str, str], Entry]:
        parts = parts_of(CARDS if row.table in parts_of(CARDS) else row.table)
        return {
            (p.section, key): entry for p in parts for key, entry in self.entries[p.section].items()
        }

    def _match(self, row: Row, typed: list[str]) -> tuple[str, str] | None:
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
        for table in (each for each in tables_of(part.game) if each.model and not each.is_single):
            names = (
                n for entry in self.entries[table.section].values() for n in entry[NAME].values()
            )
            if table is not part and fold(name) in map(fold, names):
                told = N_(
                    "“{typed}” belongs under {kind}. Give each kind a sheet or a file of its own."
                )
                raise Faulty(fault(told, typed=name, kind=self._tr(table.title)))

    def _part_for_new(self, row: Row) -> PackTable:
        if row.table is not CARDS:
            return row.table
        if kind := row.cells.get(KIND):
            return BY_SECTION[CARD_KINDS.kind.read(kind, context_of(self._tr))]
        filled = {field for field, text in row.cells.items() if text and not is_nothing(text)}
        return max(
            parts_of(CARDS), key=lambda part: sum(each.field in filled for each in part.values)
        )

    def _add(self, row: Row, typed: list[str]) -> tuple[str, str]:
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
        if part is EFFECTS:
            self.entries[part.section][key]["seals"] = {}
        words = "" if row.cells.get(ID) else f" {fold(name)} "
        if within := [each for each in spelt if words and f" {fold(each)} " in words]:
            told = N_("“{typed}” is added as a new card, beside “{name}”.")
            self._found.notes.append(row.at(fault(told, typed=name, name=within[0])))
        return part.section, key

    def _identify(self, row: Row) -> None:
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
            if first.cells == row.cells:
                return
            told = N_("This card is in row {other} too, with other values. Keep one.")
            raise Faulty(fault(told, other=first.place.get("row") or first.place.get("line")))
        self.rows[at] = row
        if not row.table.is_single and BY_SECTION[at[0]].model:
            self._rename(self.entries[at[0]][at[1]], row)
        entry = self.entries[at[0]][at[1]]
        if entry.get("owned") is False and not row.cells.get("owned"):
            told = N_(
                "“{name}” is marked as not owned, so drafts leave it out. To change that, write "
                "yes under We own it."
            )
            self._found.notes.append(row.at(fault(told, name=name_of(entry, self._tr))))

    def _rename(self, entry: Entry, row: Row) -> None:
        """A name that only finds its card, in another case or without accents, changes nothing."""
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

    def _confirmed(self, table: PackTable, text: str) -> list[str]:
        if (flag := Flag.of(text)) is not None:
            return list(table.sources) if flag else []
        found = []
        for word in (each.strip() for each in re.split("[,;\n]", text) if each.strip()):
            column = column_for(table, word)
            source = column.source if column else word if word in table.sources else None
            if source is None:
                raise not_among(word, Flag().choices(context_of(self._tr)))
            found.append(source)
        return found

    def _set(self, table: PackTable, entry: Entry, field: str, text: str, context: Context) -> None:
        if field == CONFIRMED:
            claim(entry, self._confirmed(table, text), even_from_the_book=False)
        elif field == KIND and CARD_KINDS.kind.read(text, context) != table.section:
            raise Faulty(
                fault(N_("A card cannot change its kind. Add a new card with another name and id."))
            )
        elif column := next((each for each in table.values if each.field == field), None):
            value = column.kind.read(text, context)
            if not _is_same(column, value_at(entry, field), value) or (
                field not in entry and "." not in field
            ):
                set_value(entry, field, value)
                claim(entry, [column.source] if column.source else [], even_from_the_book=True)
        elif field not in (ID, NAME, KIND, *_NAMES) and not is_nothing(text) and text != "0":
            raise Faulty(fault(N_("This kind of card has no such value. Leave the cell empty.")))

    def _fill(self, table: PackTable, key: str, row: Row, context: Context) -> list[Fault]:
        """Gives the places of empty cells that somebody may have meant to clear a value."""
        entry, kept, faults = self.entries[table.section][key], [], list[Fault]()
        is_new = key not in self._before[table.section]
        for field, text in row.cells.items():
            try:
                if text:
                    self._set(table, entry, field, text, context)
                elif (
                    field in table.sources
                    and isinstance(entry.get(field), list | str)
                    and entry[field]
                ):
                    kept.append(row.at(fault(""), field))
            except Faulty as faulty:
                faults += [row.at(each, field) for each in faulty.faults]
        if is_new:
            claim(entry, table.sources, even_from_the_book=False)
        self._found.faults += faults + self._validate(table, key, row, is_whole=not faults)
        return kept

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
