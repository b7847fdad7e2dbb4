"""Anno Domini 1666's characters, factions and scenarios in words."""

from content.schema.ad1666 import Ad1666Content, Character, Faction, Scenario, Side, Slots
from content.translations import N_, Translator
from render.text.markup import HOUSE_MARK, dotted, marked, tally

SIDES: dict[Side, str] = {"red": N_("Red"), "blue": N_("Blue")}
RANKS = {"hero": N_("hero"), "commoner": N_("commoner")}
_ALIGNMENTS = {
    "good": N_("good"),
    "evil": N_("evil"),
    "lawful": N_("lawful"),
    "chaotic": N_("chaotic"),
}


def character_text(tr: Translator, character: Character, *, hired: bool = True) -> str:
    """What bears on building a band. Only a hired character costs Contacts."""
    parts = [
        marked(tr(RANKS[character.rank]), character, "rank"),
        tr("{gold} gold", gold=marked(character.cost, character, "cost")),
    ]
    if character.alignment:
        alignment = ", ".join(tr(_ALIGNMENTS[each]) for each in character.alignment)
        parts.append(marked(alignment, character, "alignment"))
    if character.contacts:
        contacts = marked(character.contacts, character, "contacts")
        parts.append(tr("gives Contacts: {count}", count=contacts))
    if character.contacts_cost and hired:
        cost = marked(character.contacts_cost, character, "contacts_cost")
        parts.append(tr("needs Contacts: {count}", count=cost))
    return dotted(*parts)


def faction_limits(tr: Translator, faction: Faction) -> str:
    limits = []
    if faction.bans:
        banned = ", ".join(tr(_ALIGNMENTS[each]) for each in faction.bans)
        limits.append(marked(tr("not allowed: {alignments}", alignments=banned), faction, "bans"))
    if faction.half_outsiders:
        limits.append(marked(tr("at most half outsiders"), faction, "half_outsiders"))
    return dotted(*limits)


def faction_members(content: Ad1666Content, tr: Translator, faction: Faction) -> str:
    members = [each for each in content.characters if faction.id in each.arms]
    is_house = any(member.is_house("arms") for member in members)
    return tally(tr.name(member.name) for member in members) + (HOUSE_MARK if is_house else "")


def slots_text(tr: Translator, slots: Slots) -> str:
    heroes = tr.plural("{n} hero", "{n} heroes", slots.heroes)
    return f"{heroes} + {tr.plural('{n} commoner', '{n} commoners', slots.commoners)}"


def scenario_style(tr: Translator, scenario: Scenario) -> str:
    return tr("Battle") if scenario.is_battle else tr("Adventure")


def band_limits(tr: Translator, scenario: Scenario, side: Side, gold: int | None) -> str:
    if scenario.slots is None:
        return tr("up to {gold} gold", gold=gold)
    return slots_text(tr, scenario.slots[side])
