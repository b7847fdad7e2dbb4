"""An Imperium card's text, generated from its data so that the two cannot disagree."""

from content.imperium.schema import Card, Coin, Effect, ImperiumContent, Instruction, Troop
from content.translations import N_, Translator
from render.markup import dotted, marked

CLASSES = {
    "air": (N_("Air"), N_("front row only; attacks at once")),
    "land": (N_("Land"), N_("either row; attacks from the next turn")),
    "sea": (N_("Sea"), N_("back row only; attacks from the next turn")),
}
KEYWORDS = {
    "agile": (N_("Agile"), N_("returns to the deck at the end of the turn")),
    "armoured": (N_("Armoured"), N_("ignores the next harmful effect")),
    "colossus": (N_("Colossus"), N_("fills both rows of an empty column")),
    "group": (N_("Group"), N_("stacks on a troop of the same name")),
    "infiltrator": (N_("Infiltrator"), N_("takes up a square of an enemy field")),
    "reinforce": (N_("Reinforce"), N_("brings another troop from your hand")),
}
SEALS = {
    "money": (N_("Yellow seal"), N_("money +{n}"), N_("more money to spend this turn")),
    "buys": (N_("Red seal"), N_("buys +{n}"), N_("more buys this turn")),
    "summons": (N_("Green seal"), N_("summons +{n}"), N_("more summons this turn")),
    "effects": (N_("Blue seal"), N_("effects +{n}"), N_("more effects can be played this turn")),
}
# By verb, or by verb and target where the target changes the words.
_INSTRUCTIONS = {
    "boost": N_("attack +{n} if your troops attack"),
    "copy": N_("copy another effect in hand, but no trap or copier"),
    "damage each_opponent": N_("{n} damage to each opponent"),
    "damage": N_("{n} damage to an opponent"),
    "destroy enemy_front": N_("destroy an enemy front-row troop"),
    "destroy sea_or_spy": N_("destroy an enemy sea troop or spy"),
    "destroy": N_("destroy an enemy troop"),
    "draw": N_("draw {n}"),
    "gain": N_("gain to your hand: {card}"),
    "heal": N_("gain {n} life"),
    "move": N_("you may move your troop"),
    "plague": N_("each opponent loses {n} life per troop or stack"),
    "rescue": N_("bring back up to {n} from your graveyard"),
    "sacrifice": N_("sacrifice a troop: damage equal to its attack +{n}"),
    "shield": N_("shield your troop"),
    "silence enemy_troop": N_("you may silence an enemy troop"),
    "silence": N_("you may silence any troop"),
    "stun enemy_row": N_("stun an enemy row"),
    "stun": N_("stun an enemy troop"),
    "trap air": N_("trap: destroys the next enemy air troop summoned"),
    "trap land": N_("trap: destroys the next enemy land troop summoned"),
    "trap sea": N_("trap: destroys the next enemy sea troop summoned"),
    "trash": N_("trash up to {n} from your hand"),
}
_FATES = {
    "deck": ("", N_("Returns to the deck at the end of the turn.")),
    "discard": ("", N_("Goes to the discard pile, and is back for your next hand.")),
    "graveyard": (N_("one use"), N_("Goes to the graveyard after use.")),
}


def price(tr: Translator, card: Card) -> str:
    return tr("cost {cost}", cost=marked(card.cost, card, "cost"))


def abilities(tr: Translator, troop: Troop) -> list[str]:
    """Each keyword with what it does."""
    described = [
        f"{marked(tr(KEYWORDS[key][0]), troop, 'keywords')}: {tr(KEYWORDS[key][1])}"
        for key in troop.keywords
    ]
    if troop.strike:
        name = marked(tr("Strike {count}", count=troop.strike), troop, "strike")
        does = tr.plural("removes {n} enemy troop", "removes {n} enemy troops", troop.strike)
        described.append(f"{name}: {does}")
    return described


def seals_of(effect: Effect) -> dict[str, int]:
    return {seal: amount for seal, amount in effect.seals if amount}


def instruction_text(content: ImperiumContent, tr: Translator, instruction: Instruction) -> str:
    wording = (
        _INSTRUCTIONS.get(f"{instruction.verb} {instruction.aim}")
        or _INSTRUCTIONS[instruction.verb]
    )
    card = tr.name(content.card[instruction.card].name) if instruction.card else ""
    return tr(wording, n=instruction.amount, card=card)


def _effect_parts(content: ImperiumContent, tr: Translator, effect: Effect) -> list[str]:
    seals = ", ".join(tr(SEALS[seal][1], n=amount) for seal, amount in seals_of(effect).items())
    does = ", ".join(instruction_text(content, tr, each) for each in effect.does)
    return [marked(seals, effect, "seals"), *([marked(does, effect, "does")] if does else [])]


def _troop_parts(tr: Translator, troop: Troop) -> list[str]:
    troop_class = marked(tr(CLASSES[troop.troop_class][0]), troop, "troop_class")
    return [troop_class, tr("attack {attack}", attack=marked(troop.attack, troop, "attack"))]


def card_text(content: ImperiumContent, tr: Translator, card: Card) -> str:
    """One line, short enough for a menu."""
    if isinstance(card, Coin):
        return tr("Coin worth {value}", value=marked(card.value, card, "value"))
    if isinstance(card, Troop):
        return dotted(*_troop_parts(tr, card), *abilities(tr, card))
    fate = _FATES[card.goes_to][0]
    return dotted(*_effect_parts(content, tr, card), fate and marked(tr(fate), card, "goes_to"))


def full_text(content: ImperiumContent, tr: Translator, card: Card) -> list[str]:
    """Everything about a card, a line for each thing."""
    if isinstance(card, Coin):
        parts = [card_text(content, tr, card)]
    elif isinstance(card, Troop):
        troop_class, attack = _troop_parts(tr, card)
        parts = [attack, f"{troop_class}: {tr(CLASSES[card.troop_class][1])}", *abilities(tr, card)]
    else:
        parts = [
            *_effect_parts(content, tr, card),
            marked(tr(_FATES[card.goes_to][1]), card, "goes_to"),
        ]
    return [part[0].upper() + part[1:] for part in (price(tr, card), *parts)]
