"""The player cards: what each is worth, and which of them a seat has not seen."""

from collections.abc import Sequence

from content.ad1666.scenario_schema import Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import MAGIC
from rules.core.caches import once_for_each

JOKER = "joker"


@once_for_each
def _player_deck(content: Ad1666Content) -> tuple[str, ...]:
    cards = content.player_deck
    faces = (f"{rank}-{suit}" for rank in cards.ranks for suit in content.event_faces.suits)
    return (*faces, *(f"{n + 1}-{JOKER}" for n in range(cards.jokers)))


def whole_deck(content: Ad1666Content, deck: str) -> Sequence[str]:
    """Every card of a deck, as in `K-hearts`, `1-joker` or, with its place in the deck,
    `7-magic-13`.
    """
    if deck == MAGIC:
        return [f"{n}-{MAGIC}-{place}" for place, n in enumerate(content.magic_deck.numbers)]
    return _player_deck(content)


def deck_of(card: str, side: Side) -> str:
    return MAGIC if MAGIC in card else side


def suit_of(card: str) -> str:
    return card.split("-")[1]


def is_fumble(card: str) -> bool:
    """Whether it is the joker that fumbles. The jokers are that and a sure success by turns."""
    return card.endswith(JOKER) and int(card.split("-")[0]) % 2 == 1


def is_sure(card: str) -> bool:
    return card.endswith(JOKER) and not is_fumble(card)


def value_of(content: Ad1666Content, card: str) -> int:
    """What a card is worth as an opening card. A sure success counts as the best face."""
    rank, suit, *_ = card.split("-")
    if suit == MAGIC:
        return int(rank)
    if suit == JOKER:
        faces = (content.face_value(each) for each in content.player_deck.ranks)
        return 0 if is_fumble(card) else max(faces, default=0)
    return content.face_value(rank)


def can_reinforce(content: Ad1666Content, opening: str, card: str) -> bool:
    if JOKER in (suit_of(opening), suit_of(card)):
        return False
    return suit_of(card) == suit_of(opening) or not content.fight_rules.reinforcement_follows_suit


def face_up(board: Board, deck: str) -> list[str]:
    """A deck's cards that everybody can see: those discarded, and those in open tests."""
    stakes = (stake for test in board.state.tests for stake in test.stakes)
    played = [card for stake in stakes for card in stake.cards if deck_of(card, stake.side) == deck]
    return board.state.discards.get(deck, []) + played


def seats_using(board: Board, deck: str) -> list[int]:
    return [seat for seat, side in enumerate(board.play.sides) if side == deck]


def cards_left(board: Board, deck: str) -> int:
    """How many cards a deck has, worked out from what everybody can see."""
    waiting = (s for test in board.state.tests if not test.is_shown for s in test.stakes)
    face_down = sum(stake.side == deck and stake.source == "hand" for stake in waiting)
    held = sum(board.state.held[seat] for seat in seats_using(board, deck))
    return len(whole_deck(board.content, deck)) - len(face_up(board, deck)) - held - face_down


def unseen(board: Board, side: Side) -> list[str]:
    """The cards that a side's top card may be, for all that this seat knows."""
    if not cards_left(board, side):
        return list(board.state.discards.get(side, ()))
    seen = set(face_up(board, side))
    if board.side == side:
        seen.update(board.mine.hand, board.mine.face_down.values())
    return [card for card in whole_deck(board.content, side) if card not in seen]


def spare_hand(board: Board) -> list[str]:
    """This seat's hand, without the cards that lie face down as reinforcements."""
    backing = {card for cards in board.mine.backing.values() for card in cards}
    return [card for card in board.mine.hand if card not in backing]
