"""A seat's player cards with their values, for when it is choosing among them."""

from functools import partial

from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.board import terms
from render.ad1666.event_cards.hand_picture import CardFace, paint_hand
from render.canvas import Picture
from rules.ad1666.board import card_tests
from rules.ad1666.fight import cards
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import INITIATIVE
from rules.core.forms import Form

_MOST_DRAWN = 15


def _face(tr: Translator, content: Ad1666Content, card: str) -> CardFace:
    suit = next((s for s in content.event_faces.suits if s == cards.suit_of(card)), None)
    if suit is None:
        footer, sign = (tr("fumble"), "×") if cards.is_fumble(card) else (tr("success"), "!")
        return CardFace(tr("Joker"), None, footer, sign)
    return CardFace(card.split("-")[0], suit, f"+{cards.value_of(content, card)}")


def hand_picture(tr: Translator, board: Board, form: Form | None) -> Picture | None:
    """The hand, in the board's place, for a test that the seat has just brought on itself.

    Whoever comes to the game afresh, or is weighing up a new turn, needs the board instead.
    """
    if board.seat is None or board.state.last_mover != board.seat or form:
        return None
    waiting, hand = card_tests.to_play(board, board.me), cards.spare_hand(board)
    if not waiting or waiting[0][0].purpose == INITIATIVE or not 0 < len(hand) <= _MOST_DRAWN:
        return None
    alt = tr("Cards: {cards}", cards=terms.valued_cards(tr, board.content, hand))
    faces = [_face(tr, board.content, card) for card in hand]
    return Picture("hand.png", alt, partial(paint_hand, faces))
