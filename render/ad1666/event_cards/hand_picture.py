"""A hand of cards: the Archenemy's event cards, or anybody's player cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from content.ad1666.deck_schema import EventFaces, Suit
from content.translations import Translator
from render.ad1666.event_cards.card_picture import draw_event_card
from render.ad1666.event_cards.card_text import face_text
from render.ad1666.parchment import INK, RED, SEPIA, SUITS, VELLUM, sheet
from render.canvas import Box, Canvas, Picture
from render.fonts import Face
from rules.ad1666.model.event_deck import EventCard

_WIDTH, _MARGIN = 800, 30
_ACROSS, _PITCH, _HEIGHT = 5, 148, 190


@dataclass(frozen=True, slots=True)
class CardFace:
    """What is drawn on a player card. One with no suit has a large sign in its place."""

    rank: str
    suit: Suit | None
    footer: str
    sign: str = ""


def _hand(count: int) -> tuple[Canvas, list[Box]]:
    """A sheet for so many cards, and the place of each."""
    canvas, boxes = sheet(_WIDTH, 2 * _MARGIN + _HEIGHT * -(-count // _ACROSS) - 10), []
    for index in range(count):
        row, column = divmod(index, _ACROSS)
        in_row = min(count - row * _ACROSS, _ACROSS)
        left = (_WIDTH - in_row * _PITCH) // 2 + column * _PITCH + 5
        top = _MARGIN + row * _HEIGHT
        boxes.append((left, top, left + _PITCH - 10, top + _HEIGHT - 10))
    return canvas, boxes


def paint_hand(cards: Sequence[CardFace]) -> bytes:
    """Player cards are pale and rounded, and lead with their rank."""
    canvas, boxes = _hand(len(cards))
    for card, box in zip(cards, boxes, strict=True):
        top, centre = box[1], (box[0] + box[2]) // 2
        colour = RED if card.suit in ("hearts", "diamonds") else INK
        canvas.box(box, VELLUM, INK, 3, 12)
        size = 54 if card.suit else 26
        canvas.text((centre, top + 38), card.rank, Face.ENGRAVED, size, colour, anchor="mm")
        if card.suit:
            canvas.shape(SUITS[card.suit], (centre, top + 103), 62, colour)
        else:
            canvas.text((centre, top + 98), card.sign, Face.ENGRAVED, 72, colour, anchor="mm")
        foot, size = (centre, top + 157), 36 if card.suit else 26
        canvas.text(foot, card.footer, Face.ENGRAVED, size, SEPIA, anchor="mm")
    return canvas.png()


def _paint_events(cards: Sequence[EventCard]) -> bytes:
    canvas, boxes = _hand(len(cards))
    for card, box in zip(cards, boxes, strict=True):
        draw_event_card(canvas, box, card)
    return canvas.png()


def hand_picture(tr: Translator, faces: EventFaces, numbers: Sequence[int]) -> Picture:
    cards = [EventCard.numbered(number, faces) for number in numbers]
    alt = tr("Cards: {cards}", cards=", ".join(face_text(tr, card) for card in cards))
    return Picture("hand.png", alt, partial(_paint_events, cards))
