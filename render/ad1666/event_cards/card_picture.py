"""One card of the event deck."""

from functools import partial
from itertools import product

from content.ad1666.scenario_schema import roman
from content.translations import Translator
from render.ad1666.event_cards.card_text import face_text
from render.ad1666.parchment import GOLD, INK, RED, SUITS, VELLUM
from render.canvas import Box, Canvas, Picture, Point
from render.fonts import Face
from render.shapes import DISC
from rules.ad1666.model.event_deck import EventCard

_WIDTH, _HEIGHT = 360, 480


def card_picture(tr: Translator, card: EventCard) -> Picture:
    face = face_text(tr, card)
    alt = tr("Event card {numeral}: {face}", numeral=roman(card.number), face=face)
    return Picture(f"event-{card.number}.png", alt, partial(_draw, card, face))


def draw_event_card(canvas: Canvas, box: Box, card: EventCard) -> None:
    """An event card is dark and square, and leads with its numeral, unlike any player card."""
    left, top, right, bottom = box
    centre, unit = (left + right) // 2, (right - left) / 100

    def down(share: float) -> Point:
        return centre, round(top + share * (bottom - top))

    def sized(units: float) -> int:
        return round(units * unit)

    canvas.box(box, INK, radius=0)
    gap = sized(4)
    rule = left + gap, top + gap, right - gap, bottom - gap
    canvas.box(rule, None, GOLD, sized(1.2), 0)
    for x, y in product(rule[::2], rule[1::2]):
        canvas.shape(SUITS["diamonds"], (x, y), 2 * gap, GOLD)
    numeral, width = roman(card.number), sized(84)
    size = sized(32 if len(numeral) < 4 else 24)
    canvas.text(down(0.22), numeral, Face.ENGRAVED, size, GOLD, anchor="mm", width=width)
    # On a pale seal, where the suit keeps its own colour.
    (_, y), colour = down(0.65), RED if card.is_red else INK
    canvas.shape(DISC, (centre, y), sized(74), GOLD)
    canvas.shape(DISC, (centre, y), sized(68), VELLUM)
    canvas.text((centre, y - sized(15)), card.rank, Face.ENGRAVED, sized(29), colour, anchor="mm")
    canvas.shape(SUITS[card.suit], (centre, y + sized(14)), sized(29), colour)


def _draw(card: EventCard, face: str) -> bytes:
    canvas = Canvas(_WIDTH, _HEIGHT, INK)
    draw_event_card(canvas, (14, 0, _WIDTH - 14, _HEIGHT - 46), card)
    foot = _WIDTH // 2, _HEIGHT - 28
    canvas.text(foot, face, Face.STRONG, 32, VELLUM, anchor="mm", width=_WIDTH - 30)
    return canvas.png()
