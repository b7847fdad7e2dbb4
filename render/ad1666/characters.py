"""Anno Domini 1666's characters, factions and scenarios in words."""

from collections.abc import Collection

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.card_schema import Character, Equipment, Faction
from content.ad1666.pack_tables import SKILLS
from content.ad1666.scenario_schema import Scenario, Side, Slots
from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666 import profiles
from render.markup import dotted, house_mark, marked, one_line, tally

_LONGEST_DESCRIPTION = 100
SIDES: dict[Side, str] = {"red": N_("Red"), "blue": N_("Blue")}
RANKS = {"hero": N_("hero"), "commoner": N_("commoner")}
_ALIGNMENTS = {
    "good": N_("good"),
    "evil": N_("evil"),
    "lawful": N_("lawful"),
    "chaotic": N_("chaotic"),
}
_WEAPONS = {
    "melee": N_("for a melee weapon"),
    "firearm": N_("for a firearm"),
    "ranged": N_("for a thrown weapon or a bow"),
}
_LASTS = {"once": N_("one use"), "until_reshuffle": N_("lasts until your deck is reshuffled")}


def skills_text(tr: Translator, character: Character, without: Collection[str] = ()) -> str:
    levels = {skill: getattr(character, skill) for skill in SKILLS if skill not in without}
    return dotted(
        *(marked(f"{tr(SKILLS[s])} {level}", character, s) for s, level in levels.items() if level)
    )


def alignment_text(tr: Translator, character: Character) -> str:
    alignment = ", ".join(tr(_ALIGNMENTS[each]) for each in character.alignment)
    return alignment and marked(alignment, character, "alignment")


def equipment_text(tr: Translator, card: Equipment) -> str:
    cost = marked(tr.plural("{n} kreuzer", "{n} kreuzers", card.cost), card, "cost")
    weapons = " / ".join(tr(_WEAPONS[kind]) for kind in card.weapons)
    return dotted(
        profiles.effect_text(tr, card),
        tr("made with: {skill}", skill=tr(SKILLS[card.made_by])) if card.made_by else cost,
        marked(tr("ammunition"), card, "ammunition") if card.ammunition else None,
        marked(tr(_LASTS[card.lasts]), card, "lasts") if card.lasts != "always" else None,
        weapons and marked(weapons, card, "weapons"),
    )


def character_text(
    tr: Translator,
    content: Ad1666Content,
    character: Character,
    *,
    hired: bool = True,
    shows_cost: bool = True,
) -> str:
    """What bears on choosing a character. It fits a menu, and what matters least is cut first.

    Only a hired character costs Contacts.
    """
    gold = tr("{gold} gold", gold=marked(character.cost, character, "cost"))
    parts = [
        marked(tr(RANKS[character.rank]), character, "rank"),
        gold if shows_cost else None,
    ]
    if character.contacts:
        contacts = marked(character.contacts, character, "contacts")
        parts.append(tr("gives Contacts: {count}", count=contacts))
    if character.contacts_cost and hired:
        cost = marked(character.contacts_cost, character, "contacts_cost")
        parts.append(tr("needs Contacts: {count}", count=cost))
    alignment = alignment_text(tr, character)
    whole = dotted(*parts, profiles.profile_line(tr, content, character), alignment)
    if len(whole) <= _LONGEST_DESCRIPTION:
        return whole
    brief = profiles.profile_line(tr, content, character, is_brief=True)
    return one_line(dotted(*parts, brief, alignment), _LONGEST_DESCRIPTION)


def faction_limits(tr: Translator, faction: Faction) -> str:
    limits = []
    if faction.bans:
        banned = ", ".join(tr(_ALIGNMENTS[each]) for each in faction.bans)
        limits.append(marked(tr("not allowed: {alignments}", alignments=banned), faction, "bans"))
    if faction.half_outsiders:
        limits.append(marked(tr("at most half outsiders"), faction, "half_outsiders"))
    return dotted(*limits)


def faction_members(content: Ad1666Content, tr: Translator, faction: Faction) -> str:
    members = [each for each in content.at_hand if faction.id in each.arms and not each.form_of]
    is_house = any(member.is_house("arms") for member in members)
    return tally(tr.name(member.name) for member in members) + (house_mark() if is_house else "")


def slots_text(tr: Translator, slots: Slots) -> str:
    heroes = tr.plural("{n} hero", "{n} heroes", slots.heroes)
    if slots.or_more:
        return f"{heroes} + {tr('any number of commoners')}"
    commoners = tr.plural("{n} commoner", "{n} commoners", slots.commoners)
    return f"{heroes} + {commoners}" if slots.commoners else heroes


def scenario_style(tr: Translator, scenario: Scenario) -> str:
    if isinstance(scenario, ArchenemyScenario):
        return tr("Archenemy")
    return tr("Battle") if scenario.is_battle else tr("Adventure")


def band_limits(tr: Translator, slots: Slots | None, gold: int | None) -> str:
    return slots_text(tr, slots) if slots else tr("up to {gold} gold", gold=gold)
