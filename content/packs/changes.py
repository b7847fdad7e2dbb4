"""What differs between two versions of a game's content."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from content.packs.entries import Entries, Entry, value_at
from content.packs.format import PackFormat
from content.packs.tables import PackTable

_SOURCES = ("book", "owner")


class ChangeKind(StrEnum):
    """How an entry or a value differs, in the order in which a summary counts them."""

    CHANGED = "changed"
    ADDED = "added"
    REMOVED = "removed"
    # The value is the same, and has become the owner's, or a house value again.
    CONFIRMED = "confirmed"
    UNCONFIRMED = "unconfirmed"


@dataclass(frozen=True, slots=True)
class Change:
    """One difference: a whole entry, or one of its fields."""

    kind: ChangeKind
    section: str
    id: str
    field: str = ""
    old: Any = None
    new: Any = None
    # The rulebook gives the old value.
    was_book: bool = False


def _fields(table: PackTable | None, old: Entry) -> list[str]:
    """The fields to compare. Nested ones that have columns are compared one by one."""
    nested = [each.field for each in table.columns if "." in each.field] if table else []
    tops = {field.partition(".")[0] for field in nested}
    return [field for field in old if field not in (*_SOURCES, *tops)] + nested


def _changes_to(
    pack_format: PackFormat, section: str, key: str, old: Entry, new: Entry
) -> list[Change]:
    found = [
        Change(
            ChangeKind.CHANGED,
            section,
            key,
            field,
            *values,
            field.partition(".")[0] in old.get("book", ()),
        )
        for field in _fields(pack_format.table(section), old)
        if (values := (value_at(old, field), value_at(new, field)))[0] != values[1]
    ]
    changed = {each.field.partition(".")[0] for each in found}
    before, after = (set(entry.get("owner", ())) - changed for entry in (old, new))
    found += [Change(ChangeKind.CONFIRMED, section, key, field) for field in sorted(after - before)]
    return found + [
        Change(ChangeKind.UNCONFIRMED, section, key, field) for field in sorted(before - after)
    ]


def changes(pack_format: PackFormat, old: Entries, new: Entries) -> list[Change]:
    """Every difference between two versions, grouped by entry."""
    found = []
    for section, listed in new.items():
        for key, entry in listed.items():
            before = old[section].get(key)
            found += (
                [Change(ChangeKind.ADDED, section, key)]
                if before is None
                else _changes_to(pack_format, section, key, before, entry)
            )
        found += [
            Change(ChangeKind.REMOVED, section, key) for key in old[section] if key not in listed
        ]
    return found


def restored(pack_format: PackFormat, then: Entries, now: Entries) -> Entries:
    """An older version. What was added since is kept out of play, if stored data may name it."""
    retired = pack_format.retired_values
    return {
        section: listed
        | {
            key: entry | retired[section]
            for key, entry in now[section].items()
            if key not in listed and section in retired
        }
        for section, listed in then.items()
    }
