"""The builder's moves, in a game or outside one. Each gives the roster as it would then be."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from rules.ad1666.bands import text_form
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.equipment import carrying_fault
from rules.ad1666.bands.spec import BandMember, Roster
from rules.ad1666.bands.suggestion import suggest
from rules.ad1666.model.copies import numbered, plain_key
from rules.core.asking import Ask, require
from rules.core.prompts import Prompt
from rules.core.refusal import Reason

Edited = Callable[[], Roster]
Edit = Callable[[Band, Ask], Edited]


def _tick(band: Band, ask: Ask, *, own: bool) -> Edited:
    """The move that ticks the members: the faction's own, or the mercenaries and Viennese."""
    character = band.content.character

    def belongs(key: str) -> bool:
        return (band.faction.id in character[key].arms) == own

    chosen = [m for m in band.roster if not m.free and belongs(character[m.character].base)]
    bases = [character[member.character].base for member in chosen]
    fielded = {m.soldier or key: m for key, m in zip(numbered(bases), chosen, strict=True)}
    # Somebody pasted in who is not in the pool is listed too, so as to be taken out.
    pool = Counter(filter(belongs, band.spec.pool)) | Counter(bases)
    offered = numbered(pool.elements())
    ticked = ask.some("own" if own else "hired", offered, ticked=tuple(fielded))
    group = [
        fielded.get(copy, BandMember(plain_key(copy), soldier=copy if band.spec.carry_over else ""))
        for copy in offered
        if copy in ticked
    ]
    others = [member for member in band.chosen if member not in chosen]
    free = [member for member in band.roster if member.free]
    return lambda: (*group, *others, *free) if own else (*others, *group, *free)


def _with(band: Band, index: int, member: BandMember) -> Roster:
    return (*band.roster[:index], member, *band.roster[index + 1 :])


def _other_forms(band: Band, member: BandMember) -> list[str]:
    """The other versions of its character that a member may be fielded as."""
    forms = band.content.forms[band.content.character[member.character].base]
    promoted = band.spec.promoted and not member.free
    if band.spec.carry_over and band.content.character[member.character].promotion:
        return []
    return [f.id for f in forms if f.id != member.character and (promoted or not f.promotion)]


def change_form(band: Band, ask: Ask) -> Edited:
    """The move that fields a member as another version of its character."""
    able = (str(n) for n, member in enumerate(band.roster) if _other_forms(band, member))
    index = int(ask.one("member", able, always=True))
    form = ask.one("form", _other_forms(band, band.roster[index]), always=True)
    return lambda: _with(band, index, replace(band.roster[index], character=form))


def equip(band: Band, ask: Ask) -> Edited:
    """The move that gives a card to one member, or a copy of it to each of several alike."""
    content = band.content

    def bar(number: str, key: str) -> Reason | None:
        member = band.roster[int(number)]
        character = content.character[member.character]
        fault = carrying_fault(character, member.kit, content.equipment[key])
        return fault.reason if fault and fault.firm else None

    numbers = [str(number) for number in range(len(band.roster))]
    cards = (key for key in content.equipment if any(not bar(n, key) for n in numbers))
    key = ask.one("equipment", cards, always=True)
    able = [number for number in numbers if not bar(number, key)]
    offered = (*_groups_alike(band, able, key), *able)
    chosen = ask.one("member", offered, why_not=lambda n: bar(n, key) if n in numbers else None)
    return lambda: tuple(
        replace(member, kit=(*member.kit, key)) if index in bearers(chosen) else member
        for index, member in enumerate(band.roster)
    )


def bearers(answer: str) -> list[int]:
    """The places in the roster that an answer to "For whom?" names, such as `1+2+3`."""
    return [int(number) for number in answer.split("+")]


def _groups_alike(band: Band, able: list[str], card: str) -> list[str]:
    """An answer for each character of whom several copies could take this card, and lack it."""
    groups: dict[str, list[str]] = {}
    for number in able:
        if card not in (member := band.roster[int(number)]).kit:
            groups.setdefault(member.character, []).append(number)
    return ["+".join(group) for group in groups.values() if len(group) > 1]


def unequip(band: Band, ask: Ask) -> Edited:
    carried = (f"{n}.{at}" for n, member in enumerate(band.roster) for at in range(len(member.kit)))
    index, at = map(int, ask.one("carried", carried, always=True).split("."))
    member = band.roster[index]
    return lambda: _with(band, index, replace(member, kit=member.kit[:at] + member.kit[at + 1 :]))


def take_suggestion(band: Band, ask: Ask) -> Edited:
    require(band.spec.pool)
    return lambda: suggest(band)


def paste(band: Band, ask: Ask) -> Edited:
    pasted = text_form.read(band.content, ask.text("text", text_form.LONGEST))
    return lambda: text_form.fitted(band.content, band.spec, pasted.roster)


SUGGEST = Prompt("suggest", minor=True)
PASTE = Prompt("paste", under_more=True)
EDITS: dict[Prompt, Edit] = {
    Prompt("own"): lambda band, ask: _tick(band, ask, own=True),
    Prompt("hired"): lambda band, ask: _tick(band, ask, own=False),
    Prompt("equip"): equip,
    SUGGEST: take_suggestion,
    Prompt("unequip", under_more=True): unequip,
    Prompt("form", under_more=True): change_form,
    PASTE: paste,
}
