"""Reading playing cards as people type them: J♥, Js, 10 of clubs, walet kier, dama de ouros."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from content.ad1666.deck_schema import EventFaces, Suit
from content.ad1666.scenario_schema import EVENT_CARDS
from content.folding import fold
from content.languages import Language
from rules.ad1666.model.event_deck import EventCard
from rules.ad1666.reasons.archenemy import (
    SummonsCardRepeated,
    SummonsCardUnreadable,
    SummonsMixedLanguages,
    SummonsTooManyCards,
)
from rules.core.refusal import Reason, Refusal

# Nine, and the most that a card phase can add before the discard.
MOST_CARDS = 14
_RANK_WORDS = {
    "9": "9 nine dziewiatka dziewiec nove",
    "10": "10 t ten dziesiatka dziesiec dez",
    "J": "j w v jack knave walet valete",
    "Q": "q d queen dama krolowa rainha",
    "K": "k r king krol rei",
    "A": "a ace as",
}
_SUIT_WORDS: dict[Suit, str] = {
    "clubs": "club clubs trefl trefle treflowy treflowa tr zoledz pau paus",
    "diamonds": "diamond diamonds karo karowy karowa ka dzwonek ouro ouros",
    "hearts": "heart hearts kier kiery kierowy kierowa ki serce copa copas",
    "spades": "spade spades pik piki pikowy pikowa pi wino espada espadas",
}
# A c is clubs in English and copas in Portuguese, and a p is pik in Polish and paus.
_SUIT_LETTERS: dict[Language, dict[str, Suit]] = {
    Language.EN: {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"},
    Language.PL: {"t": "clubs", "p": "spades"},
    Language.PT: {"p": "clubs", "o": "diamonds", "c": "hearts", "e": "spades"},
}
_SYMBOLS = {"♣♧": "clubs", "♦♢": "diamonds", "♥♡❤": "hearts", "♠♤": "spades"}
_SPELT = str.maketrans({char: f" {suit} " for chars, suit in _SYMBOLS.items() for char in chars})
_RANKS = {word: rank for rank, words in _RANK_WORDS.items() for word in words.split()}
_SUITS = {word: suit for suit, words in _SUIT_WORDS.items() for word in words.split()}
_LETTERS = {letter for letters in _SUIT_LETTERS.values() for letter in letters}
_ANY_SUIT = _SUITS.keys() | _LETTERS
_BETWEEN, _AND = ("of", "de"), ("and", "i", "e", "oraz")


def _joined(word: str) -> tuple[str, str] | None:
    cuts = ((word[:at], word[at:]) for at in range(1, len(word)))
    return next(((r, s) for r, s in cuts if r in _RANKS and s in _ANY_SUIT), None)


def _card_at(words: list[str]) -> tuple[tuple[str, str] | None, int]:
    """The rank and suit that the words begin with, and how many words they take."""
    first, second, third = (*words, "", "")[:3]
    if first in _RANKS and second in _BETWEEN and third in _ANY_SUIT:
        return (first, third), 3
    # An e after a lone rank is "and" if another card follows, and espadas only if none does.
    if first in _RANKS and second == "e" and third and not _joined(first):
        return None, 1
    # "As" is a whole card in English, and only an ace where a suit's name follows.
    if first in _RANKS and second in (_SUITS if _joined(first) else _ANY_SUIT):
        return (first, second), 2
    if first in _SUITS and second in _RANKS:
        return (second, first), 2
    is_half = (first in _RANKS or first.isdecimal()) and not _joined(first)
    return _joined(first), 1 + (is_half and not _joined(second) and second not in _RANKS)


def _pieces(typed: str) -> Iterator[tuple[tuple[str, str] | None, str]]:
    for part in re.split(r"[,;\n]", typed):
        spelt = part.translate(_SPELT)
        # Folding drops a sign, which may stand for a card that cannot be read.
        yield from ((None, c) for c in spelt if unicodedata.category(c) == "So")
        words = re.findall(r"\d+|[^\W\d]+", fold(spelt))
        while words:
            card, taken = _card_at(words)
            if card or words[0] not in _AND:
                yield card, " ".join(words[:taken])
            words = words[taken:]


def read_cards(typed: str, language: Language, faces: EventFaces) -> list[EventCard]:
    """Read a typed hand, or refuse with all that could not be read.

    One-letter suits are read in a language that has them all: the reader's, if it does.
    """
    pieces = list(_pieces(typed))
    errors: list[Reason] = [
        SummonsCardUnreadable(typed=text) for card, text in pieces if card is None
    ]
    spelt = [card for card, _ in pieces if card]
    letters = {suit for _, suit in spelt if suit in _LETTERS}
    alphabets = [_SUIT_LETTERS[each] for each in (language, *Language)]
    alphabets.sort(key=lambda alphabet: not letters <= alphabet.keys())
    if not letters <= alphabets[0].keys() and (shared := sorted(letters & {"c", "p"})):
        errors.append(SummonsMixedLanguages(typed=shared[0]))
    suits = _SUITS | {k: v for alphabet in reversed(alphabets) for k, v in alphabet.items()}
    deck = [EventCard.numbered(number, faces) for number in range(1, EVENT_CARDS + 1)]
    by_face = {(card.rank, card.suit): card for card in deck}
    hand = [by_face[_RANKS[rank], suits[suit]] for rank, suit in spelt]
    named = dict(zip(hand, (text for card, text in pieces if card), strict=True))
    errors += [SummonsCardRepeated(typed=named[c]) for c, n in Counter(hand).items() if n > 1]
    if len(named) > MOST_CARDS:
        errors.append(SummonsTooManyCards(limit=MOST_CARDS))
    if errors or not hand:
        raise Refusal(*errors[:8] or [SummonsCardUnreadable(typed=typed)])
    return hand
