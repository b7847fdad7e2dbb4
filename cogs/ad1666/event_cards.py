"""The parts of a message that show an event card and its deck."""

from cogs.ui.message import Block
from content.ad1666.scenario_schema import roman
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render import proof
from render.ad1666.event_cards.card_picture import card_picture
from render.ad1666.event_cards.card_text import face_text
from render.markup import dotted, house_legend, lines, plain, small
from rules.ad1666.model.event_deck import EventCard, EventDeck


def card_blocks(tr: Translator, content: Ad1666Content, number: int) -> list[Block]:
    """An event card's picture, with its number and face in words."""
    faces = content.event_faces
    card = EventCard.numbered(number, faces)
    legend = house_legend(tr) if faces.is_house("suits") else None
    caption = dotted(f"{roman(number)} ({number})", face_text(tr, card, faces), legend)
    return [card_picture(tr, card, faces), small(plain(caption))]


def deck_status(tr: Translator, deck: EventDeck) -> str:
    """How many cards are left and which are out, with the hash of a seed that is new."""
    left = tr.plural("{n} card is in the deck.", "{n} cards are in the deck.", len(deck.left))
    if deck.drawn:
        left += " " + tr(
            "Out until `/event shuffle`: {cards}.", cards=", ".join(map(roman, deck.drawn))
        )
    sealed_at = max((each.position for each in deck.later_seeds), default=0)
    is_seed_new = len(deck.draws) <= sealed_at + 1
    return lines(left, proof.sealed(tr, deck.seed, deck.later_seeds) if is_seed_new else None)
