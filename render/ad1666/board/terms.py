"""The names of terrain, marks, cards and tests."""

from collections.abc import Iterable

from content.ad1666.map_schema import Edge, Terrain
from content.ad1666.schema import Ad1666Content
from content.ad1666.squares import edge_span, sides_of, square_at
from content.translations import N_, Translator
from render.ad1666.archenemy.summons import SYMBOLS
from render.ad1666.event_cards.card_text import TRAITS
from render.markup import (
    dotted,
    tally,
)
from rules.ad1666.fight.cards import JOKER, is_fumble, suit_of, value_of
from rules.ad1666.model.board_state import MAGIC, TOP

TERRAIN: dict[Terrain, str] = {
    "water": N_("water"),
    "shallows": N_("shallows"),
    "height": N_("raised ground"),
    "scaffold": N_("scaffold"),
    "table": N_("table"),
    "stall": N_("stall"),
    "crate": N_("crate"),
    "stack": N_("stack"),
    "boat": N_("boat"),
    "rock": N_("rock"),
    "tree": N_("tree"),
    "barrel": N_("barrel"),
}
EDGES: dict[Edge, str] = {
    "wall": N_("wall"),
    "open-door": N_("open door"),
    "shut-door": N_("shut door"),
    "barred-door": N_("barred door"),
    "weakened-wall": N_("weakened wall"),
    "broken-wall": N_("broken wall"),
    "window": N_("window"),
    "ledge": N_("high edge"),
    "planks": N_("planks"),
    "stairs": N_("stairs"),
    "balustrade": N_("balustrade"),
    "ladder": N_("ladder"),
}
PURPOSES: dict[str, str] = {
    **{str(trait): name for trait, name in TRAITS.items()},
    "initiative": N_("Initiative"),
    "complication": N_("Complication"),
    "melee": N_("Melee"),
    "shot": N_("Shot"),
    "spell": N_("Spell"),
    "morale": N_("Morale"),
    "leaving": N_("Leaving a melee"),
    "climbing": N_("Climbing"),
    "running": N_("Running in the dark"),
    "sneaking": N_("Staying unnoticed"),
    "forcing": N_("Forcing a way"),
    "picking": N_("Picking a lock"),
    "stealing": N_("Picking a pocket"),
    "other": N_("Another test"),
}
_COUNTERS = {
    "parries": N_("parries"),
    "reloads": N_("must reload"),
    "prone": N_("knocked down"),
    "stunned": N_("stunned"),
    "unconscious": N_("unconscious"),
}


def counter_name(tr: Translator, name: str) -> str:
    return tr(_COUNTERS[name]) if name in _COUNTERS else name


def card_text(tr: Translator, card: str) -> str:
    if card == TOP:
        return tr("the top card of the deck")
    if card == MAGIC:
        return tr("the top card of the magic deck")
    rank, suit, *_ = card.split("-")
    if suit == JOKER:
        return tr("Joker (fumble)") if is_fumble(card) else tr("Joker (sure success)")
    symbols = {str(each): symbol for each, symbol in SYMBOLS.items()}
    return tr("magic {number}", number=rank) if suit == MAGIC else rank + symbols[suit]


def cards_text(tr: Translator, cards: Iterable[str], joint: str = " ") -> str:
    return joint.join(card_text(tr, card) for card in cards)


def faces_text(tr: Translator, cards: Iterable[str], joint: str = " ") -> str:
    """Cards with no house meaning, for what players may have judged by their own rulebook."""
    faces = (tr("Joker") if card.endswith(JOKER) else card_text(tr, card) for card in cards)
    return joint.join(faces)


def valued(tr: Translator, content: Ad1666Content, card: str) -> str:
    """A card with what it is worth, as in K♥ (6). A joker or a magic card says that itself."""
    if card in (TOP, MAGIC) or suit_of(card) in (JOKER, MAGIC):
        return card_text(tr, card)
    return f"{card_text(tr, card)} ({value_of(content, card)})"


def valued_cards(
    tr: Translator, content: Ad1666Content, cards: Iterable[str], joint: str = ", "
) -> str:
    return joint.join(valued(tr, content, card) for card in cards)


def edge_text(name: str) -> str:
    """An edge named by the squares on its two sides, as in F7/F8."""
    return "/".join(
        square_at(side) for side in sides_of(edge_span(name)[0]) if min(side) >= 0 and side[0] < 26
    )


def deck_text(tr: Translator, deck: str) -> str:
    if deck == MAGIC:
        return tr("the magic deck")
    return tr("red's deck") if deck == "red" else tr("blue's deck")


def way_text(tr: Translator, points: int, crossed: Iterable[Edge]) -> str:
    cost = tr("{points} MP", points=points)
    return dotted(cost, tally(tr(EDGES[kind]) for kind in crossed))
