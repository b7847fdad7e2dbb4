"""The panel's picture: everybody's life and field, the hand, and what it can buy."""

from collections import Counter
from functools import partial

from content.imperium.schema import Card
from render.canvas import Canvas, Picture
from render.fonts import Face, wrapped
from render.imperium.board_picture import draw_small_fields, small_fields_height
from render.imperium.card_picture import (
    MARGIN,
    WIDTH,
    colour_of_card,
    draw_figures,
    draw_market_tiles,
    market_height,
)
from render.imperium.card_text import card_text
from render.imperium.emblems import emblem
from render.imperium.match_text import MatchText
from render.imperium.palette import INK, PAPER, match_canvas
from render.markup import times

_HEADING, _GAP, _COIN_ROW, _TEXT_LINE, _TEXT_LEFT = 44, 6, 56, 32, 96


def panel_picture(words: MatchText, hand_heading: str) -> Picture:
    return Picture("hand.png", words.alt_text(), partial(_draw, words, hand_heading))


def _draw(words: MatchText, hand_heading: str) -> bytes:
    content, tr, view = words.content, words.tr, words.view
    held = Counter(view.hand or ())
    coins = [content.card[key] for key in held if key in content.coin]
    texts = {
        key: wrapped(
            Face.STRONG, card_text(content, tr, content.card[key]), 28, WIDTH - _TEXT_LEFT - 24
        )
        for key in held
        if key not in content.coin
    }
    offers = words.offers()
    hand_top = MARGIN + small_fields_height(len(view.players)) + _HEADING
    coins_top = hand_top + sum(_row_height(text) + _GAP for text in texts.values())
    hand_bottom = coins_top + (_COIN_ROW if coins else 0)
    market = _HEADING + market_height(len(offers)) if offers else 0
    canvas = match_canvas(words, WIDTH, hand_bottom + market + MARGIN)

    draw_small_fields(canvas, words, MARGIN)
    _heading(canvas, hand_heading, hand_top)
    top = hand_top
    for key, text in texts.items():
        _card_row(canvas, content.card[key], times(words.card_name(key), held[key]), text, top)
        top += _row_height(text) + _GAP
    pitch = (WIDTH - 2 * MARGIN + _GAP) // max(3, len(coins))
    for number, coin in enumerate(coins):
        left, name = MARGIN + number * pitch, times(words.card_name(coin.id), held[coin.id])
        box = (left, top, left + pitch - _GAP, top + _COIN_ROW)
        with canvas.piece((left, top, left + pitch, top + _COIN_ROW + _GAP)):
            canvas.box(box, PAPER, colour_of_card(coin), 3)
            draw_figures(canvas, coin, (left + 8, top + 6))
            canvas.text((left + 62, top + 27), name, Face.STENCIL, 28, INK, width=pitch - 80)
    if offers:
        heading = tr("Market: you can spend {money}", money=view.money)
        _heading(canvas, heading, hand_bottom + _HEADING)
        draw_market_tiles(canvas, words, offers, hand_bottom + _HEADING)
    return canvas.png()


def _heading(canvas: Canvas, text: str, bottom: int) -> None:
    canvas.text((MARGIN + 2, bottom - 20), text.upper(), Face.STENCIL, 26, INK)


def _row_height(text: list[str]) -> int:
    return 48 + _TEXT_LINE * len(text)


def _card_row(canvas: Canvas, card: Card, name: str, text: list[str], top: int) -> None:
    """Draw a troop or an effect across the picture, with all that it does."""
    colour, bottom = colour_of_card(card), top + _row_height(text)
    canvas.box((MARGIN, top, WIDTH - MARGIN, bottom), PAPER, colour, 3)
    canvas.shape(emblem(card.id), (MARGIN + 42, (top + bottom) // 2), 60, colour)
    canvas.text(
        (_TEXT_LEFT, top + 22), name, Face.STENCIL, 28, colour, width=WIDTH - 2 * _TEXT_LEFT
    )
    for number, line in enumerate(text):
        canvas.text((_TEXT_LEFT, top + 56 + number * _TEXT_LINE), line, Face.STRONG, 28, INK)
