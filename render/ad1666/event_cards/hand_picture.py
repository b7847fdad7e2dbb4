"""The Archenemy's hand of event cards."""

from collections.abc import Sequence
from functools import partial

from content.ad1666.scenario_schema import roman
from content.ad1666.schema import EventFaces
from content.translations import Translator
from render.ad1666.event_cards.card_text import face_text
from render.ad1666.parchment import INK, RED, SEPIA, SUITS, VELLUM, sheet
from render.canvas import Picture
from render.fonts import Face
from rules.ad1666.model.event_deck import EventCard

_WIDTH, _MARGIN = 800, 30
_ACROSS, _PITCH, _HEIGHT = 5, 148, 190


def _paint(cards: Sequence[EventCard]) -> bytes:
    canvas = sheet(_WIDTH, 2 * _MARGIN + _HEIGHT * -(-len(cards) // _ACROSS) - 10)
    for index, card in enumerate(cards):
        row, column = divmod(index, _ACROSS)
        in_row = min(len(cards) - row * _ACROSS, _ACROSS)
        left = (_WIDTH - in_row * _PITCH) // 2 + column * _PITCH + 5
        top, centre, colour = _MARGIN + row * _HEIGHT, left + 69, RED if card.is_red else INK
        canvas.box((left, top, left + _PITCH - 10, top + _HEIGHT - 10), VELLUM, INK, 3, 12)
        canvas.text((centre, top + 38), card.rank, Face.ENGRAVED, 54, colour, anchor="mm")
        canvas.shape(SUITS[card.suit], (centre, top + 103), 62, colour)
        canvas.text((centre, top + 157), roman(card.number), Face.ENGRAVED, 26, SEPIA, anchor="mm")
    return canvas.png()


def hand_picture(tr: Translator, faces: EventFaces, numbers: Sequence[int]) -> Picture:
    cards = [EventCard.numbered(number, faces) for number in numbers]
    alt = tr("Cards: {cards}", cards=", ".join(face_text(tr, card) for card in cards))
    return Picture("hand.png", alt, partial(_paint, cards))
