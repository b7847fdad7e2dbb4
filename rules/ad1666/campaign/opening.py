"""Reading a player's pool from paper: `Wołodyjowski 3 wounded; Veteran Dragoon 1; Kmicic`."""

import re
from collections import Counter

from content.schema.ad1666 import Ad1666Content
from rules.ad1666.bands import text_form
from rules.ad1666.copies import numbered
from rules.ad1666.service import Soldier
from rules.core.asking import require
from rules.core.names import fold
from rules.core.refusal import Reason, Refusal, reason

_WOUNDED = re.compile(r"\b(?:wounded|rann[ya]|ferid[oa])\b", re.IGNORECASE)
_EXPERIENCE = re.compile(r"(?<![x×\d])(\d{1,2})\s*(?:xp|zd|exp)?[\s)]*$", re.IGNORECASE)
_OUTCOMES = {
    **dict.fromkeys(("w", "win", "won", "z", "wygrana", "v", "vitoria"), "W"),
    **dict.fromkeys(("l", "loss", "lost", "p", "przegrana", "derrota"), "L"),
    **dict.fromkeys(("d", "draw", "r", "remis", "e", "empate"), "D"),
}


def read_pool(
    content: Ad1666Content, faction: str, text: str
) -> tuple[tuple[str, ...], dict[str, Soldier]]:
    """Those drafted, and what is known of each individual. A number at the end is experience."""
    read: list[tuple[str, Soldier]] = []
    errors: list[Reason] = []
    for piece in filter(fold, re.split(r"[;,\n]", text)):
        bare = _WOUNDED.sub("", piece).strip()
        found = _EXPERIENCE.search(bare)
        try:
            members = text_form.read(content, bare[: found.start()] if found else bare).roster
        except Refusal as refusal:
            errors += refusal.reasons
            continue
        for character in (content.character[member.character] for member in members):
            form = character.id if character.promotion else None
            fallen = bool(_WOUNDED.search(piece)) and character.rank == "hero"
            read.append((character.base, Soldier(int(found[1]) if found else 0, fallen, form)))
    for key, count in Counter(key for key, _ in read).items():
        if count > (character := content.character[key]).copies:
            errors.append(
                reason("band.pool", name=character.name, wanted=count, held=character.copies)
            )
    if errors:
        raise Refusal(*errors[:8])
    keys = [key for key, _ in read]
    drafted = tuple(key for key in keys if faction not in content.character[key].arms)
    return drafted, dict(zip(numbered(keys), (soldier for _, soldier in read), strict=True))


def read_results(typed: str) -> str:
    words = fold(typed).split()
    words = words if all(word in _OUTCOMES for word in words) else list("".join(words))
    require(
        len(words) < 3 and all(word in _OUTCOMES for word in words),
        reason("campaign.opening_results"),
    )
    return "".join(_OUTCOMES[word] for word in words)
