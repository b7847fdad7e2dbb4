"""Each side's player deck, the hands, and the magic deck.

A deck is whatever is not in a hand, on the table or discarded, so it has no order to give away.
"""

from content.ad1666.scenario_schema import Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.archenemy import turn
from rules.ad1666.board.board import Board, BoardReferee, Effect
from rules.ad1666.board.state import MAGIC
from rules.ad1666.scenario.situation import SIDES
from rules.core.asking import Ask, require
from rules.core.draws import Audience

JOKER = "joker"


def whole_deck(content: Ad1666Content, deck: str) -> list[str]:
    """As in `K-hearts`, `1-joker` and, with the copy's place in the deck, `7-magic-13`."""
    if deck == MAGIC:
        return [f"{n}-{MAGIC}-{place}" for place, n in enumerate(content.magic_deck.numbers)]
    cards = content.player_deck
    faces = [f"{rank}-{suit}" for rank in cards.ranks for suit in content.event_faces.suits]
    return faces + [f"{n + 1}-{JOKER}" for n in range(cards.jokers)]


def deck_of(card: str, side: Side) -> str:
    return MAGIC if MAGIC in card else side


def _face_up(board: Board, deck: str) -> list[str]:
    stakes = (stake for contest in board.post.contests for stake in contest.stakes)
    played = [card for stake in stakes for card in stake.cards if deck_of(card, stake.side) == deck]
    return board.post.discards.get(deck, []) + played


def _seats_using(board: Board, deck: str) -> list[int]:
    return [seat for seat, side in enumerate(board.now.sides) if side == deck]


def cards_left(board: Board, deck: str) -> int:
    """Worked out from what everybody can see."""
    waiting = (s for contest in board.post.contests if not contest.is_shown for s in contest.stakes)
    face_down = sum(stake.side == deck and stake.source == "hand" for stake in waiting)
    held = sum(board.post.held[seat] for seat in _seats_using(board, deck))
    return len(whole_deck(board.content, deck)) - len(_face_up(board, deck)) - held - face_down


def shuffle(steward: BoardReferee, deck: str) -> None:
    steward.post.discards[deck] = []
    steward.tell("shuffled", deck=deck)
    band = (figure for figure in steward.now.figures if figure.side == deck)
    if active := [kit for figure in band for kit in figure.kit if kit.state == "active"]:
        for kit in active:
            kit.state = "spent"
        steward.tell("expired", side=deck, spent=[kit.card for kit in active])


def draw(steward: BoardReferee, deck: str, audience: Audience = None) -> str | None:
    """None only if every card is in a hand or on the table."""
    if not cards_left(steward, deck) and steward.post.discards.get(deck):
        shuffle(steward, deck)
    out = set(_face_up(steward, deck))
    for seat in _seats_using(steward, deck):
        private = steward.known.private[seat]
        out |= {*private.hand, *private.face_down.values()}
        if audience is None:
            # A card that turns up was in none of these hands, which is news about them.
            steward.journal.reveal(seat)
    pile = [card for card in whole_deck(steward.content, deck) if card not in out]
    return steward.journal.draw(f"{deck} deck", pile, audience) if pile else None


def give(steward: BoardReferee, seat: int, card: str) -> None:
    hand = steward.known.private[seat].hand
    hand.append(card)
    hand.sort(key=whole_deck(steward.content, steward.now.sides[seat]).index)
    steward.post.held[seat] = len(hand)


def take(steward: BoardReferee, seat: int, card: str) -> None:
    private = steward.known.private[seat]
    private.hand.remove(card)
    steward.post.held[seat] = len(private.hand)
    for cards in private.orders.aside.values():
        cards[:] = [each for each in cards if each != card]


def discard(steward: BoardReferee, side: Side, card: str) -> None:
    steward.post.discards.setdefault(deck_of(card, side), []).append(card)


def _draw_into_hand(steward: BoardReferee, seat: int, count: int) -> None:
    drawn = []
    for _ in range(count):
        if card := draw(steward, steward.now.sides[seat], (seat,)):
            give(steward, seat, card)
            drawn.append(card)
    if drawn:
        steward.tell("cards_drawn", (seat,), played=drawn)


def _ration(board: Board, side: Side) -> tuple[int, int | None]:
    """How many cards each of a side's seats draws, and how many it may then keep."""
    if board.now.hunt is None:
        return board.cards_to_draw(side), board.content.player_deck.hand_limit
    hunt, scenario = turn.hunt_of(board)
    allowed = turn.allowance(scenario, hunt.size)
    if side == "red":
        return allowed.cards, allowed.hand_limit
    return turn.TEAM_CARDS, turn.TEAM_HAND_LIMIT


def deal(steward: BoardReferee) -> None:
    """The card phase."""
    for side in SIDES:
        count, limit = _ration(steward, side)
        for seat in steward.seats_left(side):
            _draw_into_hand(steward, seat, count)
            if limit and steward.post.held[seat] > limit:
                steward.post.over_limit.append(seat)
    steward.tell("hands_dealt", counts=[_ration(steward, side)[0] for side in SIDES])


def _throw_away(cards: tuple[str, ...]) -> Effect:
    def effect(steward: BoardReferee) -> None:
        steward.journal.reveal(steward.me)
        for card in cards:
            take(steward, steward.me, card)
            discard(steward, steward.my_side, card)
        steward.post.over_limit = [seat for seat in steward.post.over_limit if seat != steward.me]
        steward.tell("thrown_away", seat=steward.me, played=list(cards))

    return effect


def trim(board: Board, ask: Ask) -> Effect:
    board.require_play()
    require(board.me in board.post.over_limit)
    excess = len(board.mine.hand) - (_ration(board, board.my_side)[1] or 0)
    return _throw_away(ask.some("excess", board.mine.hand, excess, excess, ticked=()))


def require_free_hand(board: Board) -> None:
    board.require_play(or_closing=True)
    require(board.me not in board.post.over_limit)


def throw_away(board: Board, ask: Ask) -> Effect:
    require_free_hand(board)
    return _throw_away(ask.some("thrown", board.mine.hand, 1, ticked=()))


def _require_cards_in(board: Board, deck: str) -> None:
    require_free_hand(board)
    require(cards_left(board, deck) or board.post.discards.get(deck))


def draw_one(board: Board, ask: Ask) -> Effect:
    _require_cards_in(board, board.my_side)

    def effect(steward: BoardReferee) -> None:
        steward.tell("drew_one", seat=steward.me)
        _draw_into_hand(steward, steward.me, 1)

    return effect


def _turn_up(board: Board, deck: str) -> Effect:
    _require_cards_in(board, deck)

    def effect(steward: BoardReferee) -> None:
        if card := draw(steward, deck):
            discard(steward, steward.my_side, card)
            steward.tell("flipped", seat=steward.me, deck=deck, played=[card])

    return effect


def flip(board: Board, ask: Ask) -> Effect:
    return _turn_up(board, board.my_side)


def flip_magic(board: Board, ask: Ask) -> Effect:
    return _turn_up(board, MAGIC)


def reshuffle(board: Board, ask: Ask) -> Effect:
    require_free_hand(board)
    used = (deck for deck in (board.my_side, MAGIC) if board.post.discards.get(deck))
    deck = ask.one("deck", used, always=True)
    return lambda steward: shuffle(steward, deck)
