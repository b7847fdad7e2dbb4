"""Each side's player deck, the hands, and the magic deck.

A deck is whatever is not in a hand, on the table or discarded, so it has no order to give away.
"""

from content.ad1666.scenario_schema import Side
from rules.ad1666.archenemy import turn
from rules.ad1666.fight.cards import (
    cards_left,
    deck_of,
    face_up,
    seats_using,
    spare_hand,
    whole_deck,
)
from rules.ad1666.fight.plays import cheapest_first
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import (
    CardsDrawn,
    CardsThrownAway,
    DeckShuffled,
    ExtraCardDrawn,
    HandsDealt,
    TopCardFlipped,
)
from rules.ad1666.model.board_state import MAGIC
from rules.ad1666.model.play_state import SIDES
from rules.ad1666.model.scenario_events import EquipmentExpired
from rules.core.asking import Ask, require
from rules.core.draws import Audience


def shuffle(referee: BoardReferee, deck: str) -> None:
    referee.state.discards[deck] = []
    referee.tell(DeckShuffled(deck))
    band = (figure for figure in referee.play.figures if figure.side == deck)
    if active := [kit for figure in band for kit in figure.kit if kit.state == "active"]:
        for kit in active:
            kit.state = "spent"
        referee.tell(
            EquipmentExpired(
                side="red" if deck == "red" else "blue", spent=tuple(kit.card for kit in active)
            )
        )


def draw(referee: BoardReferee, deck: str, audience: Audience = None) -> str | None:
    """Draw a card, reshuffling if need be. None only if every card is in a hand or on the table."""
    if not cards_left(referee, deck) and referee.state.discards.get(deck):
        shuffle(referee, deck)
    out = set(face_up(referee, deck))
    for seat in seats_using(referee, deck):
        private = referee.known.private[seat]
        out |= {*private.hand, *private.face_down.values()}
        if audience is None:
            # A card that turns up was in none of these hands, which is news about them.
            referee.journal.reveal(seat)
    pile = [card for card in whole_deck(referee.content, deck) if card not in out]
    return referee.journal.draw(f"{deck} deck", pile, audience) if pile else None


def give(referee: BoardReferee, seat: int, card: str) -> None:
    hand = referee.known.private[seat].hand
    hand.append(card)
    hand.sort(key=whole_deck(referee.content, referee.play.sides[seat]).index)
    referee.state.held[seat] = len(hand)


def take(referee: BoardReferee, seat: int, card: str) -> None:
    private = referee.known.private[seat]
    private.hand.remove(card)
    referee.state.held[seat] = len(private.hand)
    release(referee, seat, card)


def release(referee: BoardReferee, seat: int, card: str) -> None:
    """Take a card out of a seat's standing orders, now that it has been played."""
    orders = referee.known.private[seat].orders
    for cards in (*orders.aside.values(), orders.lent):
        cards[:] = [each for each in cards if each != card]


def discard(referee: BoardReferee, side: Side, card: str) -> None:
    referee.state.discards.setdefault(deck_of(card, side), []).append(card)


def _draw_into_hand(referee: BoardReferee, seat: int, count: int) -> None:
    drawn = []
    for _ in range(count):
        if card := draw(referee, referee.play.sides[seat], (seat,)):
            give(referee, seat, card)
            drawn.append(card)
    if drawn:
        referee.tell(CardsDrawn(tuple(drawn)), (seat,))


def _cards_and_limit(board: Board, side: Side) -> tuple[int, int | None]:
    """How many cards each of a side's seats draws, and how many it may then keep."""
    if board.play.archenemy_mode is None:
        return board.cards_to_draw(side), board.content.player_deck.hand_limit
    mode, scenario = turn.mode_of(board)
    allowed = turn.allowance(scenario, mode.size)
    if side == "red":
        return allowed.cards, allowed.hand_limit
    return turn.TEAM_CARDS, turn.TEAM_HAND_LIMIT


def deal(referee: BoardReferee) -> None:
    """Deal each seat its cards for the turn."""
    for side in SIDES:
        count, limit = _cards_and_limit(referee, side)
        for seat in referee.seats_left(side):
            _draw_into_hand(referee, seat, count)
            if limit and referee.state.held[seat] > limit:
                referee.state.over_limit.append(seat)
    referee.tell(HandsDealt(tuple(_cards_and_limit(referee, side)[0] for side in SIDES)))
    for seat in list(referee.state.over_limit) if referee.state.bot_decides else ():
        discard_worst(referee, seat)


def _discard_from_hand(referee: BoardReferee, seat: int, cards: tuple[str, ...]) -> None:
    referee.journal.reveal(seat)
    for card in cards:
        take(referee, seat, card)
        discard(referee, referee.play.sides[seat], card)
    referee.state.over_limit = [each for each in referee.state.over_limit if each != seat]
    referee.tell(CardsThrownAway(seat=seat, played=cards))


def _excess(board: Board, seat: int) -> int:
    return board.state.held[seat] - (_cards_and_limit(board, board.play.sides[seat])[1] or 0)


def discard_worst(referee: BoardReferee, seat: int) -> None:
    """Bring a hand down to its limit by its cheapest cards, sparing those that are set aside."""
    private = referee.known.private[seat]
    aside = {card for cards in private.orders.aside.values() for card in cards}
    worst = sorted(cheapest_first(referee, private.hand), key=aside.__contains__)
    _discard_from_hand(referee, seat, tuple(worst[: _excess(referee, seat)]))


def _throw_away(cards: tuple[str, ...]) -> BoardEffect:
    return lambda referee: _discard_from_hand(referee, referee.me, cards)


def trim(board: Board, ask: Ask) -> BoardEffect:
    """Discard down to the hand limit."""
    board.require_play()
    require(board.me in board.state.over_limit)
    excess = _excess(board, board.me)
    return _throw_away(ask.some("excess", board.mine.hand, excess, excess, ticked=()))


def require_free_hand(board: Board) -> None:
    board.require_play(or_closing=True)
    require(board.me not in board.state.over_limit)


def throw_away(board: Board, ask: Ask) -> BoardEffect:
    require_free_hand(board)
    return _throw_away(ask.some("thrown", spare_hand(board), 1, ticked=()))


def _require_cards_in(board: Board, deck: str) -> None:
    require_free_hand(board)
    require(cards_left(board, deck) or board.state.discards.get(deck))


def draw_one(board: Board, ask: Ask) -> BoardEffect:
    _require_cards_in(board, board.my_side)

    def effect(referee: BoardReferee) -> None:
        referee.tell(ExtraCardDrawn(referee.me))
        _draw_into_hand(referee, referee.me, 1)

    return effect


def _turn_up(board: Board, deck: str) -> BoardEffect:
    _require_cards_in(board, deck)

    def effect(referee: BoardReferee) -> None:
        if card := draw(referee, deck):
            discard(referee, referee.my_side, card)
            referee.tell(TopCardFlipped(seat=referee.me, deck=deck, played=(card,)))

    return effect


def flip(board: Board, ask: Ask) -> BoardEffect:
    return _turn_up(board, board.my_side)


def flip_magic(board: Board, ask: Ask) -> BoardEffect:
    return _turn_up(board, MAGIC)


def reshuffle(board: Board, ask: Ask) -> BoardEffect:
    require_free_hand(board)
    used = (deck for deck in (board.my_side, MAGIC) if board.state.discards.get(deck))
    deck = ask.one("deck", used, always=True)
    return lambda referee: shuffle(referee, deck)
