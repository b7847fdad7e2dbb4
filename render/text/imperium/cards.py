"""An Imperium card's text, generated from its data so that the two cannot disagree."""

from content.schema.imperium import Card, Coin, Troop
from content.translations import N_, Translator
from render.text.markup import dotted, marked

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


def card_text(tr: Translator, card: Card) -> str:
    if isinstance(card, Coin):
        return tr("Coin worth {value}", value=marked(card.value, card, "value"))
    troop_class = marked(tr(CLASSES[card.troop_class][0]), card, "troop_class")
    attack = tr("attack {attack}", attack=marked(card.attack, card, "attack"))
    return dotted(troop_class, attack, *abilities(tr, card))
