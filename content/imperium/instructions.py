"""An Imperium effect's steps in a cell, as in: damage 2 each opponent; draw 1."""

import re
from typing import Any

from content.faults import Faulty, fault
from content.folding import fold
from content.imperium.schema import COUNTED, TARGETS_OF_VERB
from content.packs.values import (
    NOTHING,
    Cell,
    CellType,
    Context,
    Reference,
    Word,
    is_nothing,
    not_among,
)
from content.translations import N_

CLASSES = {"land": N_("Land"), "sea": N_("Sea"), "air": N_("Air")}
VERBS = Word(
    {
        "boost": N_("boost"),
        "copy": N_("copy"),
        "damage": N_("damage"),
        "destroy": N_("destroy"),
        "draw": N_("draw cards"),
        "gain": N_("gain"),
        "heal": N_("heal"),
        "move": N_("move a troop"),
        "plague": N_("plague"),
        "rescue": N_("rescue"),
        "sacrifice": N_("sacrifice"),
        "shield": N_("shield"),
        "silence": N_("silence"),
        "stun": N_("stun"),
        "trap": N_("trap"),
        "trash": N_("trash"),
    }
)
TARGETS = Word(
    {
        **CLASSES,
        "opponent": N_("opponent"),
        "each_opponent": N_("each opponent"),
        "enemy_troop": N_("enemy troop"),
        "enemy_front": N_("enemy front"),
        "enemy_row": N_("enemy row"),
        "sea_or_spy": N_("sea or spy"),
        "own_troop": N_("own troop"),
        "any_troop": N_("any troop"),
    }
)
_CARDS = {"card", "cards", "karte", "karty", "kart", "carta", "cartas"}
_LIFE = {"life", "zycia", "vida"}
# The words that may follow a verb's number and add nothing.
_UNITS = {
    **dict.fromkeys(("draw", "trash", "rescue", "copy"), _CARDS),
    **dict.fromkeys(("damage", "heal", "plague"), _LIFE),
}
_STEP_KEYS = ["verb", "amount", "target", "card"]
_DEAL = re.compile(r"deals? (\d+) damage", re.IGNORECASE)
_CARD = Reference(("coins", "troops", "effects"))


def _verb_and_rest(words: list[str], context: Context) -> tuple[str, list[str]]:
    for count in range(len(words), 0, -1):
        if verb := VERBS.find(" ".join(words[:count])):
            return verb, words[count:]
    raise not_among(words[0], VERBS.choices(context))


def _step(text: str, context: Context) -> dict[str, Any]:
    verb, rest = _verb_and_rest(_DEAL.sub(r"damage \1", text).replace(":", " ").split(), context)
    step: dict[str, Any] = {"verb": verb, "amount": 1, "target": "", "card": None}
    if verb == "gain":
        return step | {"card": _CARD.read(" ".join(rest).strip("()"), context) if rest else None}
    if sign := re.search(r"[^\w\s():.+-]|(?<![^\W\d])-|\d\+", text):
        told = N_("I do not understand the “{sign}” in “{typed}”. Write a step such as: draw 2.")
        raise Faulty(fault(told, sign=sign[0], typed=text.strip()))
    fillers = {"to", *_UNITS.get(verb, ())}
    numbers = [word for word in rest if re.fullmatch(r"\+?[0-9]{1,4}", word)]
    if numbers[1:]:
        raise Faulty(
            fault(N_("“{typed}” has two numbers. Put a semicolon between steps."), typed=text)
        )
    if aim := fold(" ".join(w for w in rest if w not in numbers and fold(w) not in fillers)):
        allowed = [each for each in TARGETS_OF_VERB[verb] if each]
        if (target := TARGETS.find(aim)) not in allowed:
            raise not_among(
                aim, [str(TARGETS.write(each, context)) for each in allowed] or [NOTHING]
            )
        step["target"] = target
    return step | {"amount": int(numbers[0]) if numbers else 1}


class Instructions(CellType):
    """The steps of an effect."""

    def read(self, text: str, context: Context) -> list[dict[str, Any]]:
        steps = [] if is_nothing(text) else re.split(r"[;,\n]", text)
        return [_step(step, context) for step in steps if step.strip(" .:")]

    def write(self, value: list[dict[str, Any]], context: Context) -> Cell:
        told = []
        for step in value:
            words = [
                VERBS.write(step["verb"], context),
                *([step["amount"]] if step["verb"] in COUNTED else []),
            ]
            words += [f"({TARGETS.write(step['target'], context)})"] if step["target"] else []
            words += [_CARD.write(step["card"], context)] if step["card"] else []
            told.append(" ".join(map(str, words)))
        return "; ".join(told) or NOTHING

    def vocabulary(self, context: Context) -> list[list[Cell]]:
        return [
            [
                "",
                VERBS.write(verb, context),
                ", ".join(str(TARGETS.write(target, context)) for target in targets if target),
            ]
            for verb, targets in TARGETS_OF_VERB.items()
        ]

    def mapping_as_text(self, item: dict[str, Any]) -> str:
        parts = {fold(key): value for key, value in item.items()}
        if unknown := parts.keys() - set(_STEP_KEYS):
            raise not_among(min(unknown), _STEP_KEYS)
        return " ".join(str(parts[key]) for key in _STEP_KEYS if parts.get(key))
