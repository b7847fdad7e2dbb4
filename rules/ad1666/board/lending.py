"""Cards that a Team player offers beforehand, so that reinforcing a teammate costs no visit."""

from rules.ad1666.fight import cards
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import OrdersChanged
from rules.core.asking import Ask, require


def lend(board: Board, ask: Ask) -> BoardEffect:
    """Choose all the cards on offer. One is played only if it turns a teammate's test."""
    board.require_play()
    require(board.seats_left(board.my_side)[1:])
    able = [card for card in cards.spare_hand(board) if cards.suit_of(card) != cards.JOKER]
    lent = ask.some("lent", able, ticked=tuple(board.mine.orders.lent))

    def effect(referee: BoardReferee) -> None:
        referee.mine.orders.lent = list(lent)
        referee.tell(OrdersChanged(), (referee.me,))

    return effect
