"""The parts of a message that show an event card and its deck."""

from content.ad1666.scenario_schema import roman
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render import proof
from render.ad1666.event_cards.card_picture import card_picture
from render.canvas import Picture
from render.markup import lines
from rules.ad1666.model.event_deck import EventCard, EventDeck


def drawn_card(tr: Translator, content: Ad1666Content, number: int) -> Picture:
    """The picture of the event card with this number."""
    return card_picture(tr, EventCard.numbered(number, content.event_faces))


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
