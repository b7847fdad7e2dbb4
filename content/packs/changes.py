"""What differs between two versions of a game's content."""

from dataclasses import dataclass
from typing import Any, Literal

from content.packs.entries import Entries, Entry, name_of, value_at
from content.packs.tables import BY_SECTION
from content.translations import Translator

_SOURCES = ("book", "owner")
# What the sections that games and bands refer to get, in place of being removed.
_SHELVED: dict[str, Entry] = {
    **{
        s: {"owned": False}
        for s in ("characters", "expansions", "scenarios", "archenemy_scenarios")
    },
    **{section: {} for section in ("factions", "story_scenarios", "extra_weapons")},
    "extra_equipment": {"copies": 0, "made_by": None},
}


@dataclass(frozen=True, slots=True)
class Change:
    kind: Literal["added", "removed", "changed", "confirmed", "unconfirmed"]
    section: str
    id: str
    field: str = ""
    old: Any = None
    new: Any = None
    # The rulebook gives the old value.
    was_book: bool = False


def _fields(section: str, old: Entry) -> list[str]:
    table = BY_SECTION.get(section)
    nested = [each.field for each in table.columns if "." in each.field] if table else []
    tops = {field.partition(".")[0] for field in nested}
    return [field for field in old if field not in (*_SOURCES, *tops)] + nested


def _changes_to(section: str, key: str, old: Entry, new: Entry) -> list[Change]:
    found = [
        Change(
            "changed", section, key, field, *values, field.partition(".")[0] in old.get("book", ())
        )
        for field in _fields(section, old)
        if (values := (value_at(old, field), value_at(new, field)))[0] != values[1]
    ]
    changed = {each.field.partition(".")[0] for each in found}
    before, after = (set(entry.get("owner", ())) - changed for entry in (old, new))
    found += [Change("confirmed", section, key, field) for field in sorted(after - before)]
    return found + [Change("unconfirmed", section, key, field) for field in sorted(before - after)]


def changes(old: Entries, new: Entries) -> list[Change]:
    found = []
    for section, listed in new.items():
        for key, entry in listed.items():
            before = old[section].get(key)
            found += (
                [Change("added", section, key)]
                if before is None
                else _changes_to(section, key, before, entry)
            )
        found += [Change("removed", section, key) for key in old[section] if key not in listed]
    return found


def title_of(change: Change, tr: Translator, *versions: Entries) -> str:
    entry = next(v[change.section][change.id] for v in versions if change.id in v[change.section])
    table = BY_SECTION.get(change.section)
    return name_of(entry, tr) or (tr(table.title) if table else change.section)


def restored(then: Entries, now: Entries) -> Entries:
    """An older version, with what was added since kept on the shelf: saved bands and campaigns name
    it.
    """
    return {
        section: listed
        | {
            key: entry | _SHELVED[section]
            for key, entry in now[section].items()
            if key not in listed and section in _SHELVED
        }
        for section, listed in then.items()
    }
