"""A band in words, with the lines that make up each of its totals."""

from collections import Counter
from collections.abc import Iterable

from content.ad1666.schema import Character
from content.schema import Sourced
from content.translations import Translator
from render.ad1666.characters import SIDES, character_text, faction_limits
from render.markup import (
    HOUSE_MARK,
    bold,
    bullets,
    code_block,
    dotted,
    house_legend,
    lines,
    marked,
    one_line,
    plain,
    small,
    tally,
    times,
)
from render.refusals import cause_text, reason_text
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.spec import BandMember
from rules.ad1666.model.carry_over import RETURNING_WOUNDS


def _total(value: int, sources: Iterable[Sourced], *fields: str) -> str:
    """A total, with the house mark if any value that goes into it is a stand-in."""
    is_house = any(source.is_house(field) for source in sources for field in fields)
    return f"{value}{HOUSE_MARK}" if is_house else str(value)


def member_text(tr: Translator, band: Band, character: Character) -> str:
    hired = band.slots is None and band.faction.id not in character.arms
    return character_text(tr, character, hired=hired)


def kit_text(tr: Translator, band: Band, member: BandMember) -> str:
    return " + ".join(tr.name(band.content.equipment[key].name) for key in member.kit)


def soldier_text(tr: Translator, band: Band, key: str) -> str:
    """What a campaign has made of one soldier: name, experience, wounds and weapons."""
    soldier = band.spec.carry_over.soldiers.get(key) if band.spec.carry_over else None
    if soldier is None:
        return ""
    return dotted(
        one_line(soldier.name),
        tr("experience {count}", count=soldier.experience) if soldier.experience else None,
        tr.plural("{n} wound", "{n} wounds", RETURNING_WOUNDS) if soldier.has_fallen else None,
        *(tr.name(band.content.weapon[weapon].name) for weapon in soldier.weapons),
    )


def roster(tr: Translator, band: Band) -> str:
    def line(member: BandMember, count: int) -> str:
        name = bold(times(tr.name(band.content.character[member.character].name), count))
        kit = kit_text(tr, band, member)
        free = tr("added by the scenario") if member.free else None
        soldier = plain(soldier_text(tr, band, member.soldier))
        return dotted(f"{name} + {plain(kit)}" if kit else name, free, soldier)

    return bullets(line(member, count) for member, count in Counter(band.roster).items())


def totals(tr: Translator, band: Band) -> list[tuple[str, str]]:
    """Each limit's name, and how much of it is used."""
    faction, equipment = band.faction, band.equipment
    if slots := band.slots:
        commoners = len(band.commoners)
        found = [(tr("Heroes"), f"{len(band.heroes)}/{slots.heroes}")]
        if slots.commoners or commoners:
            used = f"{commoners}" if slots.or_more else f"{commoners}/{slots.commoners}"
            found.append((tr("Commoners"), used))
    else:
        needed = _total(band.contacts_needed, band.hired, "contacts_cost")
        found = [
            (tr("Gold"), f"{_total(band.gold, band.members, 'cost')}/{band.spec.gold}"),
            (tr("Size"), f"{len(band.members)}/{marked(faction.max_size, faction, 'max_size')}"),
            (tr("Contacts"), f"{needed}/{_total(band.contacts, band.members, 'contacts')}"),
            (tr("Cards a turn"), _total(band.card_halves // 2, band.members, "card_halves")),
        ]
    bonus_is_house = any(c.is_house("rich" if c.rich else "gambler") for c, _ in equipment.bonuses)
    is_house = equipment.faction.is_house("kreuzers") or bonus_is_house
    purse = f"{equipment.kreuzers}{HOUSE_MARK if is_house else ''}"
    return [*found, (tr("Kreuzers"), f"{_total(equipment.spent, equipment.cards, 'cost')}/{purse}")]


def budget(tr: Translator, band: Band) -> str:
    """The band's totals against its limits, and where its kreuzers come from."""
    faction, bid = band.equipment.faction, band.spec.kreuzers_bid
    sources = [
        marked(f"{tr.name(c.name)} +{amount}", c, "rich" if c.rich else "gambler")
        for c, amount in band.equipment.bonuses
    ]
    won = band.spec.carry_over.kreuzers if band.spec.carry_over else 0
    if won:
        sources.append(tr("winnings {count}", count=f"{won:+}"))
    if bid:
        sources.append(tr("auction −{count}", count=bid))
    base = tr("Kreuzers: faction {count}", count=marked(faction.kreuzers, faction, "kreuzers"))
    stock = band.equipment.stock
    bought = tally(tr.name(band.content.equipment[key].name) for key in stock or ()) or "—"
    return lines(
        dotted(*(f"{label} {bold(used)}" for label, used in totals(tr, band))),
        small(plain(", ".join([base, *sources]))) if sources and stock is None else None,
        None
        if stock is None
        else small(tr("Equipment for this Act: {names}.", names=plain(bought))),
    )


def advice(tr: Translator, band: Band) -> str:
    """What is legal, but probably not meant."""
    slots = band.slots
    has_room = slots and 0 < len(band.members) < slots.heroes + slots.commoners
    doubled = any(
        member.kit[1:] == member.kit[:1] and band.content.equipment[member.kit[0]].lasts == "always"
        for member in band.roster
        if member.kit
    )
    return lines(
        tr("You have slots to spare. A smaller band is legal, but weaker.") if has_room else None,
        tr("Two of the same card on one figure do not add up.") if doubled else None,
        tr("⚠️ Nobody here may search: the lawful and those with Faith will not.")
        if band.members and band.lacks_searcher
        else None,
    )


def setting_text(tr: Translator, band: Band) -> str:
    """The scenario, side and gold that a band is for."""
    spec = band.spec
    gold = None if spec.gold is None else tr("{gold} gold", gold=spec.gold)
    return dotted(
        tr.name(band.content.every_scenario[spec.scenario].name), tr(SIDES[spec.side]), gold
    )


def requirements(tr: Translator, band: Band) -> str:
    """What the faction's card demands of this band."""
    faction, required = band.faction, ""
    if band.spec.is_archenemy:
        return bold(tr.name(faction.name))
    if band.required:
        names = tally(tr.name(band.content.character[key].name) for key in band.required)
        required = marked(tr("required: {names}", names=names), faction, "leader", "obligatory")
    return dotted(bold(tr.name(faction.name)), plain(dotted(required, faction_limits(tr, faction))))


def faults(tr: Translator, band: Band) -> str:
    found = band.faults()
    firm = bullets(reason_text(tr, fault.reason) for fault in found if fault.firm)
    doubtful = bullets(reason_text(tr, fault.reason) for fault in found if not fault.firm)
    if not band.members:
        return tr("Tick characters below, or have a band suggested.")
    return lines(
        None if found else tr("✅ This band is legal."),
        firm and tr("**Against the rules**"),
        firm,
        doubtful and tr("**Against our house values** (your real cards may differ)"),
        doubtful,
    )


def summary(tr: Translator, band: Band) -> str:
    return lines(
        plain(setting_text(tr, band)),
        requirements(tr, band),
        budget(tr, band),
        advice(tr, band),
        faults(tr, band),
        small(plain(house_legend(tr))),
    )


def as_text(tr: Translator, band: Band) -> str:
    """The form that `text_form` reads back, in a block that is easy to copy."""
    if not band.roster:
        return ""
    listed = [f"{tr.name(band.faction.name)}; {setting_text(tr, band).replace(' · ', '; ')};"]
    for member, count in Counter(band.roster).items():
        name = tr.name(band.content.character[member.character].name)
        named = " + ".join(filter(None, (name, kit_text(tr, band, member))))
        listed.append(f"{count}x {named};" if count > 1 else f"{named};")
    return code_block("\n".join(listed))


def overruled(tr: Translator, band: Band) -> str:
    """The record of the house checks that a locked band was let past."""
    found = bullets(cause_text(tr, fault.reason) for fault in band.faults())
    return found and lines(tr("Allowed by the player's real cards, despite:"), found)
