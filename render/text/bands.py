"""A band in words, with the lines that make up each of its totals."""

from collections import Counter
from collections.abc import Iterable

from content.schema.ad1666 import Character
from content.translations import Translator
from render.text.characters import character_text, faction_limits
from render.text.markup import HOUSE_MARK, bold, bullets, dotted, lines, marked, plain, tally, times
from render.text.refusals import cause_text, reason_text
from rules.ad1666.band import Band


def _total(value: int, members: Iterable[Character], field: str) -> str:
    return f"{value}{HOUSE_MARK if any(member.is_house(field) for member in members) else ''}"


def member_text(tr: Translator, band: Band, character: Character) -> str:
    hired = band.slots is None and band.faction.id not in character.arms
    return character_text(tr, character, hired=hired)


def roster(tr: Translator, band: Band) -> str:
    return bullets(
        f"{bold(times(tr.name(member.name), count))}: {plain(member_text(tr, band, member))}"
        for member, count in Counter(band.members).items()
    )


def budget(tr: Translator, band: Band) -> str:
    def used(label: str, spent: object, limit: object) -> str:
        return f"{label} {bold(f'{spent}/{limit}')}"

    if band.slots:
        return dotted(
            used(tr("Heroes"), len(band.heroes), band.slots.heroes),
            used(tr("Commoners"), len(band.commoners), band.slots.commoners),
        )
    faction = band.faction
    return dotted(
        used(tr("Gold"), _total(band.gold, band.members, "cost"), band.brief.gold),
        used(tr("Size"), len(band.members), marked(faction.max_size, faction, "max_size")),
        used(
            tr("Contacts used"),
            _total(band.contacts_needed, band.hired, "contacts_cost"),
            _total(band.contacts, band.members, "contacts"),
        ),
    )


def room_left(tr: Translator, band: Band) -> str | None:
    if band.slots and 0 < len(band.members) < band.slots.heroes + band.slots.commoners:
        return tr("You have slots to spare. A smaller band is legal, but weaker.")
    return None


def free_characters(tr: Translator, band: Band) -> str | None:
    joining = band.content.scenario[band.brief.scenario].joins.get(band.brief.side)
    if not joining:
        return None
    names = tally(plain(tr.name(band.content.character[key].name)) for key in joining)
    return tr("The scenario adds, outside these limits: {names}.", names=names)


def requirements(tr: Translator, band: Band) -> str:
    """What the faction's card demands of this band."""
    faction = band.faction
    required = ""
    if band.slots is None:
        keys = (faction.leader, *faction.obligatory)
        names = tally(tr.name(band.content.character[key].name) for key in keys)
        required = marked(tr("required: {names}", names=names), faction, "leader", "obligatory")
    return dotted(bold(tr.name(faction.name)), plain(dotted(required, faction_limits(tr, faction))))


def faults(tr: Translator, band: Band) -> str:
    found = band.faults()
    firm = bullets(reason_text(tr, fault.reason) for fault in found if fault.firm)
    doubtful = bullets(reason_text(tr, fault.reason) for fault in found if not fault.firm)
    return lines(
        firm and tr("**Against the rules**"),
        firm,
        doubtful and tr("**Against our house values** (your real cards may differ)"),
        doubtful,
    )


def overruled(tr: Translator, band: Band, player: str) -> str:
    """The record of the house checks that a locked band was let past."""
    found = bullets(cause_text(tr, fault.reason) for fault in band.faults())
    heading = tr("{player} says that the real cards allow this band, despite:", player=player)
    return found and lines(heading, found)
