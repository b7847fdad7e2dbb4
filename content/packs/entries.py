"""A game's content as plain entries by section and id, which is the form that a pack changes."""

from collections import Counter
from typing import Any

from content.ad1666.scenario_schema import EVENT_CARDS, roman
from content.ad1666.schema import Ad1666Content
from content.faults import Faulty, fault
from content.imperium.schema import ImperiumContent
from content.packs.tables import AD1666, IMPERIUM
from content.packs.values import Context
from content.schema import Content, Name
from content.translations import N_, Translator

Entry = dict[str, Any]
Entries = dict[str, dict[str, Entry]]

MODELS: dict[str, type[Content]] = {AD1666: Ad1666Content, IMPERIUM: ImperiumContent}
# The id of a section's only entry, and the section for whatever is no list of entries.
ONLY, REST = "only", "rest"
_SINGLE = ("player_deck", "magic_deck", "measures")
_LOOSE = ("format", "story", "drawn_battles", "rematches")


def game_of(content: Content) -> str:
    return AD1666 if isinstance(content, Ad1666Content) else IMPERIUM


def _event_cards(content: Ad1666Content) -> dict[str, Entry]:
    faces = content.event_faces
    owner = [] if faces.is_house("suits") else ["rank", "suit"]
    return {
        str(n): {
            "id": str(n),
            "name": dict.fromkeys(Name.model_fields, roman(n)),
            "book": [],
            "owner": list(owner),
        }
        | dict(zip(("rank", "suit"), faces.face(n), strict=True))
        for n in range(1, EVENT_CARDS + 1)
    }


def entries_of(content: Content) -> Entries:
    entries: Entries = {REST: {ONLY: {}}}
    for section, value in content.model_dump(mode="json").items():
        if section in _LOOSE:
            entries[REST][ONLY][section] = value
        elif section in _SINGLE:
            entries[section] = {ONLY: value}
        elif section == "event_faces":
            assert isinstance(content, Ad1666Content)
            entries["event_cards"] = _event_cards(content)
        else:
            entries[section] = {each["id"]: each for each in value}
    return entries


def _event_faces(cards: list[Entry], usual: Entry) -> Entry:
    """The deck has one source, so any card that is the owner's makes all of it so."""
    order = [[card["rank"], card["suit"]] for card in cards]
    counts = Counter(map(tuple, order))
    if twice := [card["name"]["en"] for card in cards if counts[card["rank"], card["suit"]] > 1]:
        told = N_("These event cards share a face: {names}. Each of the 24 faces is used once.")
        raise Faulty(fault(told, names=", ".join(twice)))
    is_owned = any(card["owner"] for card in cards)
    return usual | {"order": order, "owner": ["ranks", "suits"]} if is_owned else usual


def data_of(entries: Entries, shipped: Content) -> Entry:
    """Ready for the game's model."""
    data = dict(entries[REST][ONLY])
    for section, listed in entries.items():
        if section in _SINGLE:
            data[section] = listed[ONLY]
        elif section == "event_cards":
            assert isinstance(shipped, Ad1666Content)
            usual = shipped.event_faces.model_dump(mode="json", include={"ranks", "suits"})
            data["event_faces"] = _event_faces(list(listed.values()), usual)
        elif section != REST:
            data[section] = list(listed.values())
    return data


def value_at(entry: Entry, field: str) -> Any:
    top, _, inner = field.partition(".")
    return entry.get(top, {}).get(inner) if inner else entry.get(top)


def set_value(entry: Entry, field: str, value: Any) -> None:
    top, _, inner = field.partition(".")
    entry[top] = {**entry.get(top, {}), inner: value} if inner else value


def name_of(entry: Entry, tr: Translator) -> str:
    return tr.name(Name(**entry["name"])) if "name" in entry else ""


def context_of(tr: Translator, *versions: Entries) -> Context:
    """With several versions, an entry answers to its names in any of them."""
    names: dict[str, dict[str, list[str]]] = {}
    for entries in versions:
        for section, listed in entries.items():
            for key, entry in listed.items():
                known = names.setdefault(section, {}).setdefault(key, [])
                known += [*entry.get("name", {}).values(), name_of(entry, tr)]
            names.setdefault(section, {})
    return Context(tr, names)


def overlay(shipped: Entries, own: Entries) -> Entries:
    """What a server has made its own. The rest goes on following the shipped content."""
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
    return {
        section: listed | {k: listed.get(k, {}) | v for k, v in changes.get(section, {}).items()}
        for section, listed in shipped.items()
    }
