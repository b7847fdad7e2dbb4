"""A game's content as plain entries by section and id, which is the form that a pack changes."""

from typing import Any

from content.packs.values import Context
from content.schema import Name
from content.translations import Translator

Entry = dict[str, Any]
Entries = dict[str, dict[str, Entry]]

# The id of a section's only entry, and the section for whatever is no list of entries.
ONLY, REST = "only", "rest"


def value_at(entry: Entry, field: str) -> Any:
    """An entry's value for a column's field, which may be nested, as `name.en` is."""
    top, _, inner = field.partition(".")
    return entry.get(top, {}).get(inner) if inner else entry.get(top)


def set_value(entry: Entry, field: str, value: Any) -> None:
    top, _, inner = field.partition(".")
    entry[top] = {**entry.get(top, {}), inner: value} if inner else value


def name_of(entry: Entry, tr: Translator) -> str:
    return tr.name(Name(**entry["name"])) if "name" in entry else ""


def context_of(tr: Translator, *versions: Entries) -> Context:
    """The context for reading cells, in which an entry answers to its names in any version."""
    names: dict[str, dict[str, list[str]]] = {}
    for entries in versions:
        for section, listed in entries.items():
            for key, entry in listed.items():
                known = names.setdefault(section, {}).setdefault(key, [])
                known += [*entry.get("name", {}).values(), name_of(entry, tr)]
            names.setdefault(section, {})
    return Context(tr, names)


def overlay(shipped: Entries, own: Entries) -> Entries:
    """The values that a server has made its own. The rest go on following the shipped content."""
    found: Entries = {}
    for section, listed in own.items():
        for key, entry in listed.items():
            ours, kept = shipped[section].get(key, {}), entry.get("owner", ())
            if differs := {
                k: v for k, v in entry.items() if k in kept or k not in ours or ours[k] != v
            }:
                found.setdefault(section, {})[key] = differs
    return found


def overlaid(shipped: Entries, changes: Entries) -> Entries:
    """The shipped entries with a server's overlay applied."""
    return {
        section: listed | {k: listed.get(k, {}) | v for k, v in changes.get(section, {}).items()}
        for section, listed in shipped.items()
    }
