"""How Anno Domini 1666's content is laid out in a pack."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar

from content.ad1666 import fight_tables, house_values, map_file, pack_tables
from content.ad1666.scenario_schema import EVENT_CARDS, roman
from content.ad1666.schema import MOST_CHARACTERS, MOST_WEAPONS, TOO_MANY, Ad1666Content
from content.ad1666.shipped import GAME_ID, TITLE, shipped_ad1666
from content.faults import Fault, Faulty, fault
from content.packs.entries import ONLY, Entries, Entry
from content.packs.format import PackFormat
from content.packs.merging import mark_as_owners
from content.schema import Content, Name
from content.translations import N_


def _event_cards(content: Ad1666Content) -> dict[str, Entry]:
    """The event deck as an entry for each card, so that a table can list their faces."""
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


def _event_faces(cards: list[Entry], usual: Entry) -> Entry:
    """The deck from its cards' entries. It has one source, so one owner's card makes it theirs."""
    order = [[card["rank"], card["suit"]] for card in cards]
    counts = Counter(map(tuple, order))
    if twice := [card["name"]["en"] for card in cards if counts[card["rank"], card["suit"]] > 1]:
        told = N_("These event cards share a face: {names}. Each of the 24 faces is used once.")
        raise Faulty(fault(told, names=", ".join(twice)))
    is_owned = any(card["owner"] for card in cards)
    return usual | {"order": order, "owner": ["ranks", "suits"]} if is_owned else usual


def _with_stand_ins(card: Entry) -> Entry:
    """A character whose house values suit its rank, which an owner may have corrected."""
    profile = house_values.profile_for(card)
    return card | {key: value for key, value in profile.items() if key not in card.get("owner", ())}


def _match_kinds_to_weapons(old: Entry, new: Entry, weapons: dict[str, Entry]) -> None:
    """Let a character's kinds of weapon follow its weapons, keeping any that its row gives."""
    if "armament" not in new["owner"] or new["armament"] == old.get("armament"):
        return
    is_given = "weapons" in new["owner"] and (
        new["weapons"] != old.get("weapons") or "weapons" not in old["owner"]
    )
    kinds = [*(new["weapons"] if is_given else ()), *(weapons[k]["kind"] for k in new["armament"])]
    if set(kinds) != set(new["weapons"]):
        new["weapons"] = list(dict.fromkeys(kinds))
        mark_as_owners(new, ["weapons"], even_from_the_book=True)


def _require_known_faces(before: Entries, after: Entries) -> None:
    """Refuse new values for faces that are not in the deck, unless the deck is changing too."""
    ranks = after["player_deck"][ONLY]["ranks"]
    old, new = (
        {face for face, _ in e["fight_rules"][ONLY]["face_values"]} for e in (before, after)
    )
    unknown = sorted(face for face in new - old if face.upper() not in map(str.upper, ranks))
    if unknown and ranks == before["player_deck"][ONLY]["ranks"]:
        told = N_("The player deck has no such faces: {names}. It has: {faces}.")
        found = fault(told, names=", ".join(unknown), faces=", ".join(ranks))
        raise Faulty(found.at(key="face_values"))


class Ad1666PackFormat(PackFormat):
    """Cards are in tables. Scenarios and maps are in YAML only."""

    game = GAME_ID
    title = TITLE
    model = Ad1666Content
    tables = pack_tables.TABLES
    csv_table = pack_tables.CHARACTERS
    # The characters, and room for every other kind.
    most_rows = MOST_CHARACTERS + MOST_WEAPONS + 150
    too_many = TOO_MANY
    plain_fields = ("format", "story", "drawn_battles", "rematches")
    block_fields = ("grid",)
    # House values for fights may be retuned, which must not change what an owner has typed.
    confirmed_by_typing = frozenset(
        (
            *fight_tables.PROFILE,
            *fight_tables.EFFECT,
            *fight_tables.WEAPONS.values,
            *fight_tables.RULES.values,
        )
    )
    # Saved bands and campaigns name these.
    retired_values: ClassVar[Mapping[str, Entry]] = {
        "characters": {"owned": False},
        "expansions": {"owned": False},
        "scenarios": {"owned": False},
        "archenemy_scenarios": {"owned": False},
        "extra_equipment": {"copies": 0, "made_by": None},
        "factions": {},
        "story_scenarios": {},
        "extra_weapons": {},
        "weapon_cards": {},
    }

    def shipped(self) -> Ad1666Content:
        return shipped_ad1666()

    def field_as_section(self, content: Content, field: str, value: Any) -> Entries:
        if field != "event_faces":
            return super().field_as_section(content, field, value)
        assert isinstance(content, Ad1666Content)
        return {"event_cards": _event_cards(content)}

    def section_as_field(self, base: Content, section: str, listed: dict[str, Entry]) -> Entry:
        if section == "characters":
            return {section: [_with_stand_ins(card) for card in listed.values()]}
        if section != "event_cards":
            return super().section_as_field(base, section, listed)
        assert isinstance(base, Ad1666Content)
        usual = base.event_faces.model_dump(mode="json", include={"ranks", "suits"})
        return {"event_faces": _event_faces(list(listed.values()), usual)}

    def without_defaults(self, content: Content) -> Entry:
        assert isinstance(content, Ad1666Content)
        cards = [
            {key: card[key] for key in ("id", "rank", "suit", "owner") if card[key]}
            for card in _event_cards(content).values()
        ]
        weapons = [w.model_dump(mode="json", exclude_defaults=True) for w in content.weapon_cards]
        return super().without_defaults(content) | {"event_cards": cards, "weapon_cards": weapons}

    def tidy_yaml_entry(self, section: str, given: Entry) -> Entry:
        is_map = section == "maps"
        tidied = map_file.tidied(given) if is_map else super().tidy_yaml_entry(section, given)
        # A photo is uploaded by itself, so a pack cannot say that a map has one.
        return {key: value for key, value in tidied.items() if key != "photo"}

    def fields_made_own(self, section: str, changed: list[str]) -> list[str]:
        fields = [field for field in changed if field != "owned"]
        return [*fields, "grid"] if section == "maps" and fields else fields

    def stand_ins(self, section: str, entry: Entry) -> Entry:
        if section == "characters":
            return house_values.profile_for(entry)
        return house_values.effect_for(entry) if section == "extra_equipment" else {}

    def reconcile(self, section: str, key: str, before: Entries, after: Entries) -> None:
        if section == "characters":
            old, new = before[section].get(key, {}), after[section][key]
            _match_kinds_to_weapons(old, new, after["weapon_cards"])
        elif section == "fight_rules":
            _require_known_faces(before, after)

    def row_notes(self, entry: Entry, cells: Mapping[str, str], name: str) -> list[Fault]:
        if entry.get("owned") is not False or cells.get("owned"):
            return []
        told = N_(
            "“{name}” is marked as not owned, so drafts leave it out. To change that, write "
            "yes under We own it."
        )
        return [fault(told, name=name)]
