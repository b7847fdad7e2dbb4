"""A hand of cards: the Archenemy's event cards, or anybody's player cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from content.ad1666.deck_schema import EventFaces, Suit
from content.ad1666.scenario_schema import roman
from content.translations import Translator
from render.ad1666.event_cards.card_text import face_text
from render.ad1666.parchment import INK, RED, SEPIA, SUITS, VELLUM, sheet
from render.canvas import Picture
from render.fonts import Face
from rules.ad1666.model.event_deck import EventCard

_WIDTH, _MARGIN = 800, 30
_ACROSS, _PITCH, _HEIGHT = 5, 148, 190


@dataclass(frozen=True, slots=True)
class CardFace:
    """What is drawn on a card. One with no suit has a large sign in its place."""

    rank: str
    suit: Suit | None
    footer: str
    sign: str = ""


def paint_hand(cards: Sequence[CardFace], footer_size: int = 26) -> bytes:
    canvas = sheet(_WIDTH, 2 * _MARGIN + _HEIGHT * -(-len(cards) // _ACROSS) - 10)
    for index, card in enumerate(cards):
        row, column = divmod(index, _ACROSS)
        in_row = min(len(cards) - row * _ACROSS, _ACROSS)
        left = (_WIDTH - in_row * _PITCH) // 2 + column * _PITCH + 5
        top, centre = _MARGIN + row * _HEIGHT, left + 69
        colour = RED if card.suit in ("hearts", "diamonds") else INK
        canvas.box((left, top, left + _PITCH - 10, top + _HEIGHT - 10), VELLUM, INK, 3, 12)
        size = 54 if card.suit else 26
        canvas.text((centre, top + 38), card.rank, Face.ENGRAVED, size, colour, anchor="mm")
        if card.suit:
            canvas.shape(SUITS[card.suit], (centre, top + 103), 62, colour)
        else:
            canvas.text((centre, top + 98), card.sign, Face.ENGRAVED, 72, colour, anchor="mm")
        foot, size = (centre, top + 157), footer_size if card.suit else 26
        canvas.text(foot, card.footer, Face.ENGRAVED, size, SEPIA, anchor="mm")
    return canvas.png()


def hand_picture(tr: Translator, faces: EventFaces, numbers: Sequence[int]) -> Picture:
    cards = [EventCard.numbered(number, faces) for number in numbers]
    alt = tr("Cards: {cards}", cards=", ".join(face_text(tr, card) for card in cards))
    drawn = [CardFace(card.rank, card.suit, roman(card.number)) for card in cards]
    return Picture("hand.png", alt, partial(paint_hand, drawn))
