"""A band in words, with the lines that make up each of its totals."""

from collections import Counter

from content.ad1666.card_schema import Character
from content.translations import Translator
from render.ad1666.characters import SIDES, character_text
from render.markup import (
    bold,
    bullets,
    code_block,
    dotted,
    lines,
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


def member_text(tr: Translator, band: Band, character: Character) -> str:
    hired = band.slots is None and band.faction.id not in character.arms
    # A battle's menus have the cost in the label, and an adventure takes no account of gold.
    return character_text(tr, band.content, character, hired=hired, shows_cost=False)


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


def priced(name: str, cost: int) -> str:
    return f"{name} ({cost})"


def priced_kit(tr: Translator, band: Band, member: BandMember) -> str:
    cards = (band.content.equipment[key] for key in member.kit)
    return " + ".join(priced(tr.name(card.name), card.cost) for card in cards)


def in_full(tr: Translator, band: Band) -> str:
    """All that the band's picture shows. It is not markdown."""

    def line(member: BandMember, count: int) -> str:
        character = band.content.character[member.character]
        name = tr.name(character.name)
        named = times(name if member.free else priced(name, character.cost), count)
        return dotted(
            " + ".join(filter(None, (named, priced_kit(tr, band, member)))),
            tr("added by the scenario") if member.free else None,
            soldier_text(tr, band, member.soldier),
        )

    return lines(
        dotted(tr.name(band.faction.name), setting_text(tr, band)),
        dotted(*(f"{label} {used}" for label, used in totals(tr, band))),
        *(line(member, count) for member, count in Counter(band.roster).items()),
    )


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
        found = [
            (tr("Gold"), f"{band.gold}/{band.spec.gold}"),
            (tr("Size"), f"{len(band.members)}/{faction.max_size}"),
            (tr("Contacts"), f"{band.contacts_needed}/{band.contacts}"),
            (tr("Cards a turn"), f"{band.card_halves // 2}"),
        ]
    return [*found, (tr("Kreuzers"), f"{equipment.spent}/{equipment.kreuzers}")]


def budget(tr: Translator, band: Band) -> str:
    """The band's totals against its limits, and where its kreuzers come from."""
    used = dotted(*(f"{label} {bold(used)}" for label, used in totals(tr, band)))
    return lines(used, _purse_text(tr, band))


def _purse_text(tr: Translator, band: Band) -> str:
    """What makes up the kreuzers, unless they are just the faction's."""
    equipment, carry_over = band.equipment, band.spec.carry_over
    if equipment.stock is not None:
        bought = tally(tr.name(band.content.equipment[key].name) for key in equipment.stock)
        return small(tr("Equipment for this Act: {names}.", names=plain(bought or "—")))
    sources = [f"{tr.name(each.name)} +{amount}" for each, amount in equipment.bonuses]
    if carry_over and carry_over.kreuzers:
        sources.append(tr("winnings {count}", count=f"{carry_over.kreuzers:+}"))
    if band.spec.kreuzers_bid:
        sources.append(tr("auction −{count}", count=band.spec.kreuzers_bid))
    base = tr("Kreuzers: faction {count}", count=equipment.faction.kreuzers)
    return small(plain(", ".join([base, *sources]))) if sources else ""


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


def verdict(tr: Translator, band: Band) -> str:
    """What the band's picture does not say: whether it is legal, and what may not be meant."""
    return lines(_purse_text(tr, band), faults(tr, band), advice(tr, band))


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
