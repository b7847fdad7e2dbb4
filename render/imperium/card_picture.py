"""Cards: one in full, a hand, and the market."""

from functools import partial

from content.imperium.schema import Card, Coin, Effect, ImperiumContent, Troop
from content.translations import Translator
from render.canvas import Box, Canvas, Picture, Point
from render.fonts import Face, wrapped
from render.imperium.card_text import full_text, seals_of
from render.imperium.emblems import SEAL_SIGNS, emblem
from render.imperium.match_text import MatchText
from render.imperium.pages import by_price
from render.imperium.palette import FADED, GOLD, INK, MAP, PAPER, RED, SEAL_COLOURS
from render.markup import house_legend, marked, tally
from render.shapes import DISC

_WIDTH, _MARGIN, _GAP, _FOOTER = 800, 12, 8, 38
_COLOURS = {Coin: "#7a5c14", Troop: "#44562c", Effect: "#5a3a62"}


def _badge(canvas: Canvas, centre: Point, text: str, ground: str, size: int = 44) -> None:
    canvas.shape(DISC, centre, size, ground)
    ink = INK if ground == GOLD else PAPER
    canvas.text(centre, text, Face.STENCIL, size * 3 // 5, ink, anchor="mm", width=size - 4)


def _figures(canvas: Canvas, card: Card, corner: Point) -> None:
    """Draw what a card gives, from the corner rightward: its money, its attack or its seals."""
    x, y = corner
    if isinstance(card, Coin):
        _badge(canvas, (x + 22, y + 22), marked(card.value, card, "value"), GOLD)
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
        (_MARGIN + 4, height + 16), house_legend(tr), Face.BODY, 24, INK, width=width - 2 * _MARGIN
    )
    return canvas


def _tiles(count: int, columns: int, height: int) -> list[Box]:
    pitch = (_WIDTH - 2 * _MARGIN + _GAP) // columns
    corners = [
        (_MARGIN + n % columns * pitch, _MARGIN + n // columns * (height + _GAP))
        for n in range(count)
    ]
    return [(x, y, x + pitch - _GAP, y + height) for x, y in corners]


def _name(canvas: Canvas, centre: Point, name: str, colour: str, width: int) -> None:
    """Write a name on one line, or on two."""
    first, *rest = wrapped(Face.STENCIL, name, 24, width)
    rows = [first, " ".join(rest)] if rest else [first]
    top = centre[1] - 14 if rest else centre[1]
    for number, text in enumerate(rows):
        at = (centre[0], top + 27 * number)
        canvas.text(at, text, Face.STENCIL, 24, colour, anchor="mm", width=width)


def hand_picture(words: MatchText) -> Picture:
    hand = words.view.hand or ()
    alt = words.tr("Your hand: {cards}", cards=tally(map(words.card_name, hand)))
    return Picture("hand.png", alt, partial(_draw_hand, words))


def _draw_hand(words: MatchText) -> bytes:
    cards = [words.content.card[key] for key in words.view.hand or ()]
    cards.sort(key=lambda card: isinstance(card, Coin))
    tiles = _tiles(len(cards), 5, 216)
    canvas = _with_legend(_WIDTH, tiles[-1][3], words.tr)
    for card, (left, top, right, bottom) in zip(cards, tiles, strict=True):
        colour, centre = _COLOURS[type(card)], (left + right) // 2
        canvas.box((left, top, right, bottom), PAPER, colour, 3)
        _figures(canvas, card, (left + 7, top + 5))
        canvas.shape(emblem(card.id), (centre, top + 99), 96, colour)
        canvas.box((left, bottom - 64, right, bottom), colour)
        _name(canvas, (centre, bottom - 33), words.card_name(card.id), PAPER, right - left - 10)
    return canvas.png()


def market_picture(words: MatchText) -> Picture:
    alt = words.tr("The market: every card with its price and how many are left.")
    return Picture("market.png", alt, partial(_draw_market, words))


def _draw_market(words: MatchText) -> bytes:
    cards = by_price(words)
    tiles = _tiles(len(cards), 3, 82)
    canvas = _with_legend(_WIDTH, tiles[-1][3], words.tr)
    for card, (left, top, right, bottom) in zip(cards, tiles, strict=True):
        in_supply, middle = words.view.supply[card.id], (top + bottom) // 2
        colour = _COLOURS[type(card)] if in_supply else FADED
        canvas.box((left, top, right, bottom), PAPER if in_supply else MAP, colour, 3)
        canvas.shape(emblem(card.id), (left + 38, middle), 60, colour)
        _name(canvas, (left + 137, middle), words.card_name(card.id), INK, 130)
        _badge(canvas, (right - 26, top + 27), marked(card.cost, card, "cost"), GOLD, 42)
        canvas.text(
            (right - 26, bottom - 18), f"×{in_supply}", Face.STENCIL, 22, FADED, anchor="mm"
        )
    return canvas.png()


def card_picture(content: ImperiumContent, tr: Translator, card: Card) -> Picture:
    name, text = tr.name(card.name), full_text(content, tr, card)
    return Picture(
        f"{card.id}.png", f"{name}: {'; '.join(text)}", partial(_draw_card, tr, card, text[1:])
    )


def _draw_card(tr: Translator, card: Card, text: list[str]) -> bytes:
    width, colour = 480, _COLOURS[type(card)]
    paragraphs = [wrapped(Face.STRONG, each, 28, width - 68) for each in text]
    height = max(620, 380 + sum(32 * len(each) + 10 for each in paragraphs))
    canvas = _with_legend(width, height, tr)
    canvas.box((_MARGIN, _MARGIN, width - _MARGIN, height - 4), PAPER, colour, 5, radius=18)
    canvas.box((_MARGIN, _MARGIN, width - _MARGIN, 92), colour, radius=18)
    canvas.text((32, 50), tr.name(card.name), Face.STENCIL, 40, PAPER, width=width - 130)
    _badge(canvas, (width - 54, 52), marked(card.cost, card, "cost"), GOLD, 60)
    canvas.shape(emblem(card.id), (width // 2, 236), 190, colour)
    _figures(canvas, card, (30, 100))
    canvas.line([(34, 346), (width - 34, 346)], colour)
    y = 376
    for paragraph in paragraphs:
        for row in paragraph:
            canvas.text((34, y), row, Face.STRONG, 28, INK)
            y += 32
        y += 10
    return canvas.png()
