"""One card of the event deck."""

from functools import partial

from content.ad1666.scenario_schema import roman
from content.translations import Translator
from render.ad1666.event_cards.card_text import face_text
from render.ad1666.parchment import INK, RED, SUITS, ornament, sheet
from render.canvas import Picture
from render.fonts import Face
from rules.ad1666.model.event_deck import EventCard

_WIDTH, _HEIGHT = 360, 480


def card_picture(tr: Translator, card: EventCard) -> Picture:
    face = face_text(tr, card)
    alt = tr("Event card {numeral}: {face}", numeral=roman(card.number), face=face)
    return Picture(f"event-{card.number}.png", alt, partial(_draw, card, face))


def _draw(card: EventCard, face: str) -> bytes:
    canvas = sheet(_WIDTH, _HEIGHT)
    colour, suit, centre = RED if card.is_red else INK, SUITS[card.suit], _WIDTH // 2
    for x in (52, _WIDTH - 52):
        canvas.text((x, 52), card.rank, Face.ENGRAVED, 44, colour, anchor="mm")
        canvas.shape(suit, (x, 98), 34, colour)
    ornament(canvas, 134, 90)
    numeral = roman(card.number)
    canvas.text((centre, 204), numeral, Face.ENGRAVED, 104, INK, anchor="mm", width=_WIDTH - 50)
    ornament(canvas, 268, 90)
    canvas.shape(suit, (centre, 346), 110, colour)
    canvas.text((centre, 432), face, Face.STRONG, 32, INK, anchor="mm", width=_WIDTH - 50)
    return canvas.png()
