"""Combinations of event cards, and what they summon."""

from collections.abc import Callable, Iterable

from content.ad1666.deck_schema import EventFaces, Suit
from content.translations import N_, Translator
from render.markup import bold, bullets, lines, plain, small
from rules.ad1666.archenemy import summoning
from rules.ad1666.archenemy.combinations import GOLD, Combination
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.event_deck import EventCard

KINDS = {
    "straight_flush": N_("Straight flush"),
    "four_of_a_kind": N_("Four of a kind"),
    "full_house": N_("Full house"),
    "straight": N_("Straight"),
    "flush": N_("Flush"),
    "three_of_a_kind": N_("Three of a kind"),
    "four_of_a_suit": N_("Four of one suit"),
    "two_pairs": N_("Two pairs"),
    "three_of_a_suit": N_("Three of one suit"),
    "pair": N_("Pair"),
}
# As text and not as emoji, whose black suits vanish on Discord's dark theme.
SYMBOLS: dict[Suit, str] = {"clubs": "♧", "diamonds": "♢", "hearts": "♡", "spades": "♤"}
_MOST_SHOWN, _MOST_NAMED = 6, 4


def cards_text(cards: Iterable[EventCard]) -> str:
    return " ".join(card.rank + SYMBOLS[card.suit] for card in cards)


def numbered_text(faces: EventFaces, numbers: Iterable[int]) -> str:
    return cards_text(EventCard.numbered(number, faces) for number in numbers)


def limit_text(tr: Translator, kind: str) -> str:
    return tr("up to {gold} gold", gold=GOLD[kind]) if GOLD[kind] else tr("any Thug")


def _listed(tr: Translator, found: dict[str, list[Combination]], buys: Callable[[str], str]) -> str:
    told = []
    for kind, sets in found.items():
        shown = " / ".join(cards_text(each.cards) for each in sets[:_MOST_SHOWN])
        more = tr("and {count} more", count=len(sets) - _MOST_SHOWN) if sets[_MOST_SHOWN:] else ""
        told.append(
            f"{bold(tr(KINDS[kind]))} ({' '.join(filter(None, (shown, more)))}): {buys(kind)}"
        )
    return bullets(told) or tr("These cards make no combination.")


def table_rows(tr: Translator) -> list[str]:
    return [f"{bold(tr(KINDS[kind]))}: {limit_text(tr, kind)}" for kind in reversed(GOLD)]


def table_rules(tr: Translator) -> str:
    return tr(
        "From turn 2, after discarding to nine. A card serves one combination, and several "
        "can be played in a turn. Any cheaper minion may be taken. Straights are 9–K and 10–A."
    )


def table_text(tr: Translator) -> str:
    return lines(bullets(table_rows(tr)), small(table_rules(tr)))


def reading_text(tr: Translator, hand: list[EventCard], found: dict[str, list[Combination]]) -> str:
    return lines(
        tr("Cards: {cards}", cards=bold(cards_text(hand))),
        _listed(tr, found, lambda kind: limit_text(tr, kind)),
        small(table_rules(tr)),
    )


def buys_text(tr: Translator, context: PlayContext, kind: str) -> str:
    """What a combination can summon.

    It names the costliest few, since any cheaper one will do too.
    """
    minions = list(dict.fromkeys(summoning.affordable(context, kind)))
    names = ", ".join(tr.name(each.name) for each in minions[:_MOST_NAMED])
    more = tr("and {count} more", count=len(minions) - _MOST_NAMED) if minions[_MOST_NAMED:] else ""
    return f"{limit_text(tr, kind)} → {names or tr('nobody in the pool')} {more}".strip()


def hand_text(tr: Translator, context: PlayContext) -> str:
    held = numbered_text(context.content.event_faces, context.known.hand)
    return tr("🔒 Your event cards: {cards}", cards=bold(held))


def hand_in_full(tr: Translator, context: PlayContext) -> str:
    """The hand, with every combination in it and what that can summon."""
    listed = _listed(
        tr, summoning.in_hand(context), lambda kind: plain(buys_text(tr, context, kind))
    )
    return lines(hand_text(tr, context), listed)
