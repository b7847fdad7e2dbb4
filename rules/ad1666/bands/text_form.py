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

from content.folding import fold
from content.schema.ad1666 import Ad1666Content, Character, Faction
from content.schema.base import EntryT
from content.schema.scenario import Scenario, Side
from rules.ad1666.bands.brief import Brief, Member, Roster
from rules.ad1666.bands.equipment import MOST_CARDS
from rules.core import names
from rules.core.refusal import Reason, Refusal, reason

LONGEST = 2000
MOST_MEMBERS = 25
_MOST_ERRORS = 8
# Low enough for a plural, such as Henchmen or dragonów.
_NEAR_ENOUGH = 80
_SIDES: dict[str, Side] = {
    **dict.fromkeys(("red", "czerwony", "czerwoni", "czerwona", "vermelho"), "red"),
    **dict.fromkeys(("blue", "niebieski", "niebiescy", "niebieska", "azul"), "blue"),
}
_GOLD = re.compile(r"(?:(?:gold|zloto|ouro) )?(\d{1,3})(?: ?(?:gold|zlota|zl|(?:de )?ouro))?")
_BULLET = re.compile(r"^(?:[-*•–>`\s]|\d{1,2}[.)]\s)+")
_COUNT = re.compile(r"^(\d{1,2})(?:\s*[x×*]\s+|\s*[×*]|x|\s+)|(?:\s+x|\s*[×*])\s*(\d{1,2})$", re.I)


@dataclass(slots=True)
class Pasted:
    roster: Roster = ()
    faction: str | None = None
    scenario: str | None = None
    side: Side | None = None
    gold: int | None = None


def _find(typed: str, entries: list[EntryT]) -> EntryT:
    try:
        return names.find(typed, entries, nearness=_NEAR_ENOUGH)
    except Refusal as refusal:
        if refusal.reasons[0].code != "name.unknown":
            raise
        if fold(typed) and (near := names.suggest(typed, entries)):
            raise Refusal.because("band.misspelt", typed=typed, name=near[0].name) from None
        raise Refusal.because("band.unread", typed=typed) from None


def _counted(typed: str) -> tuple[int, str]:
    found = _COUNT.search(typed := typed.strip())
    return (int(found[1] or found[2]), _COUNT.sub("", typed, 1)) if found else (1, typed)


def _read_piece(content: Ad1666Content, pasted: Pasted, piece: str) -> None:
    folded = fold(piece)
    if gold := _GOLD.fullmatch(folded):
        pasted.gold = int(gold[1])
    elif folded in _SIDES:
        pasted.side = _SIDES[folded]
    else:
        head, *cards = piece.split("+")
        count, name = _counted(head)
        # "Musketeers" is a faction, but not with a number, with equipment or after another faction.
        is_member = name != head.strip() or cards
        headings = [*content.scenarios, *content.factions * (pasted.faction is None)]
        entry = _find(name, [*content.characters, *headings * (not is_member)])
        if isinstance(entry, Faction):
            pasted.faction = entry.id
        elif isinstance(entry, Scenario):
            pasted.scenario = entry.id
        else:
            assert isinstance(entry, Character)
            kit = [
                _find(card, list(content.extra_equipment)).id
                for copies, card in map(_counted, filter(fold, cards))
                for _ in range(min(copies, MOST_CARDS + 1))
            ]
            pasted.roster += (Member(entry.id, tuple(kit)),) * count


def read(content: Ad1666Content, text: str) -> Pasted:
    """Everything that cannot be read is refused together."""
    pasted = Pasted()
    errors: list[Reason] = []
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    for piece in re.split(r"[;,·|\t\r\n]", unicodedata.normalize("NFKC", visible)):
        try:
            if fold(piece):
                _read_piece(content, pasted, _BULLET.sub("", piece).strip("`*_. "))
        except Refusal as refusal:
            errors += refusal.reasons
    if len(pasted.roster) > MOST_MEMBERS:
        errors.append(reason("band.too_many", count=len(pasted.roster), limit=MOST_MEMBERS))
    if errors or not pasted.roster:
        raise Refusal(*errors[:_MOST_ERRORS] or [reason("band.empty")])
    return pasted


def fitted(content: Ad1666Content, brief: Brief, roster: Roster) -> Roster:
    """The roster with exactly this brief's free characters, in the forms that it names."""
    missing, chosen, free = Counter(brief.joins), [], []
    for member in roster:
        base = content.character[member.character].base
        if missing[base]:
            missing[base] -= 1
            free.append(replace(member, free=True))
        elif not member.free:
            chosen.append(member)
    return (*chosen, *free, *(Member(key, free=True) for key in missing.elements()))


def as_ids(roster: Roster) -> str:
    """The chosen members, in a text that reads back the same whatever they are called."""
    return "; ".join(" + ".join((m.character, *m.kit)) for m in roster if not m.free)
