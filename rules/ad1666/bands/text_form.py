"""Reading a band that was pasted as text, in any of the three languages.

    Defenders of the Crown; Attack at Dawn; Red; 45 gold;
    Wołodyjowski + Disguise;
    2x Dragoon;

Lines end in semicolons because Discord turns line breaks in a command's option into spaces.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace

from content.ad1666.card_schema import Character, Equipment, Faction
from content.ad1666.scenario_schema import Side
from content.ad1666.schema import Ad1666Content
from content.folding import fold
from content.schema import ContentEntry, EntryT
from rules.ad1666.bands.equipment import MOST_CARDS
from rules.ad1666.bands.spec import BandMember, BandSpec, Roster
from rules.ad1666.reasons.bands import (
    BandCountMissing,
    BandEmpty,
    BandEquipmentFull,
    BandEquipmentWithoutCarrier,
    BandLinesContradict,
    BandNameMisspelt,
    BandStrayNumber,
    BandTextUnreadable,
    BandTooManyCharacters,
)
from rules.core import names
from rules.core.asking import require
from rules.core.caches import once_for_each
from rules.core.names import NameIndex
from rules.core.reasons import NameAmbiguous
from rules.core.refusal import Reason, Refusal

LONGEST = 2000
MOST_MEMBERS = 25
_MOST_ERRORS = 8
# A bare number below this is more likely a count that has come adrift than a gold limit.
_LEAST_BARE_GOLD = 20
_SEPARATOR = re.compile(r"[;,·|\t\r\n]")
_SIDES: dict[str, Side] = {
    **dict.fromkeys(("red", "czerwony", "czerwoni", "czerwona", "vermelho"), "red"),
    **dict.fromkeys(("blue", "niebieski", "niebiescy", "niebieska", "azul"), "blue"),
}
_GOLD = re.compile(r"(?:(?:gold|zloto|ouro) )?(\d{1,3})(?: ?(?:gold|zlota|zl|(?:de )?ouro))?")
_BULLET = re.compile(r"^(?:[-*•–>`\s]|\d{1,2}[.)]\s)+")
_COUNT = re.compile(r"^(\d{1,2})(?:\s*[x×*]\s+|\s*[×*]|x|\s+)|(?:\s+x|\s*[×*])\s*(\d{1,2})$", re.I)


@dataclass(slots=True)
class Pasted:
    """What a pasted text says. A heading that it leaves out is None."""

    roster: Roster = ()
    faction: str | None = None
    scenario: str | None = None
    side: Side | None = None
    gold: int | None = None


class _Names:
    """All that a pasted band can name."""

    def __init__(self, content: Ad1666Content) -> None:
        headings: list[ContentEntry] = [*content.factions, *content.scenarios]
        self.characters = NameIndex[ContentEntry](content.characters)
        self.characters_or_headings = NameIndex([*content.characters, *headings])
        self.equipment = NameIndex[Equipment](content.extra_equipment)
        entries = (*content.characters, *content.extra_equipment, *headings)
        ids = {name: each.id for each in entries for name in each.name.model_dump().values()}
        cut = (name for name in ids if _SEPARATOR.search(name) or "+" in name)
        # The ids of the names that a separator or a plus would cut in two, the longest first.
        self.fragile = {name: ids[name] for name in sorted(cut, key=len, reverse=True)}


_names_in = once_for_each(_Names)


def _find(typed: str, among: NameIndex[EntryT]) -> EntryT:
    found = among.matches(typed)
    if len(found) > 1:
        raise Refusal(NameAmbiguous(typed=typed, names=[each.name for each in found]))
    if found:
        return found[0]
    if fold(typed) and (near := names.suggest(typed, among.entries)):
        raise Refusal(BandNameMisspelt(typed=typed, name=near[0].name))
    raise Refusal(BandTextUnreadable(typed=typed))


def _counted(typed: str, among: NameIndex[EntryT]) -> tuple[int | None, str]:
    """The count, if one is given, and the name. A name may itself begin with a number."""
    found = _COUNT.search(typed := typed.strip())
    if not found or among.matches(typed):
        return None, typed
    return int(found[1] or found[2]), _COUNT.sub("", typed, 1)


def _say(pasted: Pasted, heading: str, value: object, typed: str) -> None:
    """Set a heading, such as the faction, and refuse a line that contradicts an earlier one."""
    require(getattr(pasted, heading) in (None, value), BandLinesContradict(typed=typed))
    setattr(pasted, heading, value)


def _read_kit(known: _Names, bearer: Character, cards: list[str]) -> tuple[str, ...]:
    kit: list[str] = []
    for typed in filter(fold, cards):
        count, name = _counted(typed, known.equipment)
        require((count or 0) <= MOST_CARDS, BandEquipmentFull(name=bearer.name))
        kit += [_find(name, known.equipment).id] * (1 if count is None else count)
    return tuple(kit)


def _read_named(known: _Names, pasted: Pasted, piece: str) -> None:
    """Read a piece that names a member with its equipment, a faction or a scenario."""
    head, *cards = piece.split("+")
    count, name = _counted(head, known.characters)
    fitting = known.characters.matches(name)
    # "Musketeers" is a faction only before any other, before any member, and with no count or kit.
    is_member = count is not None or cards or (fitting and (pasted.roster or pasted.faction))
    among = known.characters if is_member else known.characters_or_headings
    if not fitting and not among.matches(name):
        require(not known.equipment.matches(name), BandEquipmentWithoutCarrier(typed=name))
    entry = _find(name, among)
    if not isinstance(entry, Character):
        _say(pasted, "faction" if isinstance(entry, Faction) else "scenario", entry.id, piece)
        return
    is_vague = count is None and entry.copies > 1 and names.names_several(name, entry)
    require(not is_vague, BandCountMissing(typed=name, name=entry.name))
    member = BandMember(entry.id, _read_kit(known, entry, cards))
    pasted.roster += (member,) * (1 if count is None else count)


def _read_piece(known: _Names, pasted: Pasted, piece: str) -> None:
    folded = fold(piece)
    if gold := _GOLD.fullmatch(folded):
        is_stray = folded.isdecimal() and (pasted.roster or int(folded) < _LEAST_BARE_GOLD)
        require(not is_stray, BandStrayNumber(typed=piece))
        _say(pasted, "gold", int(gold[1]), piece)
    elif folded in _SIDES:
        _say(pasted, "side", _SIDES[folded], piece)
    else:
        _read_named(known, pasted, piece)


def read(content: Ad1666Content, text: str) -> Pasted:
    """Read a pasted band. Everything that cannot be read is refused together."""
    pasted, known = Pasted(), _names_in(content)
    errors: list[Reason] = []
    for name, key in known.fragile.items():
        text = re.sub(re.escape(name), key, text, flags=re.IGNORECASE)
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    for piece in _SEPARATOR.split(unicodedata.normalize("NFKC", visible)):
        try:
            if fold(piece):
                _read_piece(known, pasted, _BULLET.sub("", piece).strip("`*_. "))
        except Refusal as refusal:
            errors += refusal.reasons
        if len(errors) >= _MOST_ERRORS:
            break
    if len(pasted.roster) > MOST_MEMBERS:
        errors.append(BandTooManyCharacters(count=len(pasted.roster), limit=MOST_MEMBERS))
    if errors or not pasted.roster:
        raise Refusal(*errors[:_MOST_ERRORS] or [BandEmpty()])
    return pasted


def fitted(content: Ad1666Content, spec: BandSpec, roster: Roster) -> Roster:
    """The roster with exactly this spec's free characters, in the forms that it names."""
    missing, chosen, free = Counter(spec.joins), [], []
    for member in roster:
        base = content.character[member.character].base
        if missing[base]:
            missing[base] -= 1
            free.append(replace(member, free=True))
        elif not member.free:
            chosen.append(member)
    return (*chosen, *free, *(BandMember(key, free=True) for key in missing.elements()))


def as_ids(roster: Roster) -> str:
    """The chosen members, in a text that reads back the same whatever they are called."""
    return "; ".join(" + ".join((m.character, *m.kit)) for m in roster if not m.free)
