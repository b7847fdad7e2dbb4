"""Cards: one in full, and the market. A price is a dark tag, and money a gold disc."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from content.imperium.schema import Card, Coin, ImperiumContent, Troop
from content.translations import Translator
from render.canvas import Box, Canvas, Picture, Point
from render.fonts import Face, wrapped
from render.imperium.card_text import full_text, seals_of
from render.imperium.emblems import SEAL_SIGNS, emblem
from render.imperium.match_text import MatchText
from render.imperium.pages import by_price
from render.imperium.palette import (
    CARD_COLOURS,
    FADED,
    GOLD,
    INK,
    MAP,
    PAPER,
    RED,
    SEAL_COLOURS,
    match_canvas,
)
from render.markup import house_legend, marked
from render.shapes import DISC, cut, disc, polygon

WIDTH, MARGIN = 800, 12
_GAP, _FOOTER, _TILE, _TILES_ACROSS = 6, 38, 64, 3
_TAG = (polygon(0, 50, 26, 14, 100, 14, 100, 86, 26, 86), cut(disc(22, 50, 6)))


def colour_of_card(card: Card) -> str:
    return CARD_COLOURS[type(card)]


def _price_tag(canvas: Canvas, centre: Point, text: str, size: int, ground: str = INK) -> None:
    canvas.shape(_TAG, centre, size, ground)
    at, ink = (centre[0] + size // 8, centre[1]), PAPER if ground == INK else INK
    canvas.text(at, text, Face.STENCIL, size * 3 // 5, ink, anchor="mm", width=size * 2 // 3)


def _badge(canvas: Canvas, centre: Point, text: str, ground: str, size: int = 44) -> None:
    canvas.shape(DISC, centre, size, ground)
    ink = INK if ground == GOLD else PAPER
    canvas.text(centre, text, Face.STENCIL, size * 3 // 5, ink, anchor="mm", width=size - 4)


def draw_figures(canvas: Canvas, card: Card, corner: Point) -> None:
    """Draw what a card gives, from the corner rightward: its money, its attack or its seals."""
    x, y = corner
    if isinstance(card, Coin):
        _badge(canvas, (x + 22, y + 22), marked(f"+{card.value}", card, "value"), GOLD)
    elif isinstance(card, Troop):
        _badge(canvas, (x + 22, y + 22), marked(card.attack, card, "attack"), RED)
    else:
        for seal, amount in seals_of(card).items():
            ink = INK if seal == "money" else PAPER
            canvas.box((x, y + 4, x + 64, y + 40), SEAL_COLOURS[seal], radius=18)
            canvas.shape(SEAL_SIGNS[seal], (x + 19, y + 22), 24, ink)
            canvas.text((x + 34, y + 21), marked(amount, card, "seals"), Face.STENCIL, 24, ink)
            x += 68


def _with_legend(width: int, height: int, tr: Translator) -> Canvas:
    canvas = Canvas(width, height + _FOOTER, MAP)
    canvas.text(
        (MARGIN + 4, height + 16), house_legend(tr), Face.BODY, 24, INK, width=width - 2 * MARGIN
    )
    return canvas


def _name(canvas: Canvas, centre: Point, name: str, colour: str, width: int) -> None:
    """Write a name on one line, or on two."""
    first, *rest = wrapped(Face.STENCIL, name, 24, width)
    rows = [first, " ".join(rest)] if rest else [first]
    top = centre[1] - 14 if rest else centre[1]
    for number, text in enumerate(rows):
        at = (centre[0], top + 27 * number)
        canvas.text(at, text, Face.STENCIL, 24, colour, anchor="mm", width=width)


def market_picture(words: MatchText) -> Picture:
    alt = words.tr("The market: every card with its price.")
    return Picture("market.png", alt, partial(_draw_market, words))


def _draw_market(words: MatchText) -> bytes:
    cards = by_price(words)
    canvas = match_canvas(words, WIDTH, market_height(len(cards)) + 2 * MARGIN)
    draw_market_tiles(canvas, words, cards, MARGIN)
    return canvas.png()


def market_height(cards: int) -> int:
    return ceil(cards / _TILES_ACROSS) * (_TILE + _GAP) - _GAP


def draw_market_tiles(canvas: Canvas, words: MatchText, cards: Sequence[Card], top: int) -> None:
    pitch = (WIDTH - 2 * MARGIN + _GAP) // _TILES_ACROSS
    for number, card in enumerate(cards):
        row, column = divmod(number, _TILES_ACROSS)
        x, y = MARGIN + column * pitch, top + row * (_TILE + _GAP)
        with canvas.piece((x, y, x + pitch, y + _TILE + _GAP)):
            _market_tile(canvas, words, card, (x, y, x + pitch - _GAP, y + _TILE))


def _market_tile(canvas: Canvas, words: MatchText, card: Card, box: Box) -> None:
    """Draw a card for sale. A coin shows its value in place of its emblem."""
    left, top, right, bottom = box
    in_supply, middle = words.view.supply[card.id], (top + bottom) // 2
    colour = colour_of_card(card) if in_supply else FADED
    canvas.box(box, PAPER if in_supply else MAP, colour, 3)
    if isinstance(card, Coin):
        draw_figures(canvas, card, (left + 8, middle - 22))
    else:
        canvas.shape(emblem(card.id), (left + 30, middle), 46, colour)
    _name(canvas, (left + 127, middle), words.card_name(card.id), INK, 138)
    if in_supply:
        _price_tag(canvas, (right - 31, middle), str(card.cost), 48)
    else:
        canvas.line([(left, bottom), (right, top)], FADED, 3)


def card_picture(content: ImperiumContent, tr: Translator, card: Card) -> Picture:
    name, text = tr.name(card.name), full_text(content, tr, card)
    return Picture(
        f"{card.id}.png", f"{name}: {'; '.join(text)}", partial(_draw_card, tr, card, text[1:])
    )


def _draw_card(tr: Translator, card: Card, text: list[str]) -> bytes:
    width, colour = 480, colour_of_card(card)
    paragraphs = [wrapped(Face.STRONG, each, 28, width - 68) for each in text]
    height = max(620, 380 + sum(32 * len(each) + 10 for each in paragraphs))
    canvas = _with_legend(width, height, tr)
    canvas.box((MARGIN, MARGIN, width - MARGIN, height - 4), PAPER, colour, 5, radius=18)
    canvas.box((MARGIN, MARGIN, width - MARGIN, 92), colour, radius=18)
    canvas.text((32, 50), tr.name(card.name), Face.STENCIL, 40, PAPER, width=width - 140)
    _price_tag(canvas, (width - 62, 52), marked(card.cost, card, "cost"), 72, PAPER)
    canvas.shape(emblem(card.id), (width // 2, 236), 190, colour)
    draw_figures(canvas, card, (30, 100))
    canvas.line([(34, 346), (width - 34, 346)], colour)
    y = 376
    for paragraph in paragraphs:
        for row in paragraph:
            canvas.text((34, y), row, Face.STRONG, 28, INK)
            y += 32
        y += 10
    return canvas.png()
