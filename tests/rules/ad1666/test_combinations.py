"""The combination finder against a brute force written from the book's table, and typed cards."""

import itertools
import random

import pytest

from content.languages import Language
from rules.ad1666.archenemy import combinations
from rules.ad1666.archenemy.card_names import read_cards
from rules.ad1666.model.event_deck import EventCard
from rules.core.refusal import Refusal
from tests.support.scenarios import CONTENT

FACES = CONTENT.event_faces
DECK = [EventCard.numbered(number, FACES) for number in range(1, 25)]
RANKS = ["9", "10", "J", "Q", "K", "A"]
THUG = 0


def every_combination():
    """Each set of cards in the book's table, built up and not recognised, with the gold it buys."""
    gold = {}
    of_rank = [[card for card in DECK if card.rank == rank] for rank in RANKS]
    of_suit = [[card for card in DECK if card.suit == suit] for suit in FACES.suits]

    def add(worth, *groups):
        for parts in itertools.product(*groups):
            cards = frozenset(card.number for part in parts for card in part)
            gold[cards] = max(worth, gold.get(cards, THUG))

    def sets(cards, size):
        return list(itertools.combinations(cards, size))

    for alike in of_rank:
        for size, worth in ((2, THUG), (3, 4), (4, 7)):
            add(worth, sets(alike, size))
    for one, other in itertools.permutations(of_rank, 2):
        add(3, sets(one, 2), sets(other, 2))
        add(6, sets(one, 2), sets(other, 3))
    for suited in of_suit:
        for size in (3, 4, 5):
            add(size, sets(suited, size))
        add(8, [suited[:5], suited[1:]])
    for run in (of_rank[:5], of_rank[1:]):
        add(5, *(sets(alike, 1) for alike in run))
    return gold


TABLE = every_combination()


def disagrees(hand):
    numbers = [card.number for card in hand]
    subsets = (frozenset(s) for size in range(2, 6) for s in itertools.combinations(numbers, size))
    expected = {cards: TABLE[cards] for cards in subsets if cards in TABLE}
    return expected != {
        frozenset(card.number for card in each.cards): combinations.GOLD[kind] or THUG
        for kind, found in combinations.find(hand).items()
        for each in found
    }


@pytest.mark.soak
def test_every_five_card_hand():
    assert not any(map(disagrees, itertools.combinations(DECK, 5)))


def test_seeded_hands_of_up_to_nine():
    rng = random.Random(1666)
    assert not any(disagrees(rng.sample(DECK, rng.randint(0, 9))) for _ in range(500))


def read(typed, language="en"):
    language = Language.of_locale(language)
    return " ".join(card.rank + card.suit[0] for card in read_cards(typed, language, FACES))


@pytest.mark.parametrize("language", ["en", "pl", "pt-BR"])
@pytest.mark.parametrize(
    "typed",
    [
        "J♥ Js 10c 10d Ah",
        "jh,JS;Tc  td\u00a0AH",
        "J♥️J♠️10♣️10♦️A❤️",
        "♡J ♤J ♧10 ♢10 ♡A",
        "J :hearts: J :spades: 10 :clubs: 10 :diamonds: A :hearts:",
        "jack of hearts, Jack of Spades, ten of clubs, 10 diamonds and ace of hearts",
        "walet kier, W pik, dziesiątka trefl, 10 karo i as kier",
        "Wkier Wpik 10trefl 10karo Akier",
        "valete de copas, V de espadas, dez de paus, 10 ouros e ás de copas",
        "Jc Je 10p 10o Ac",
    ],
)
def test_the_usual_spellings(typed, language):
    assert read(typed, language) == "Jh Js 10c 10d Ah"


@pytest.mark.parametrize(
    ("typed", "language", "cards"),
    [
        ("Kc Qc", "en", "Kc Qc"),
        ("Kc Qc", "pt-BR", "Kh Qh"),
        ("Kp Dt", "pl", "Ks Qc"),
        ("Rp", "pt-BR", "Kc"),
        ("As Ad", "pl", "As Ad"),
        ("As D♥", "en", "As Qh"),
        ("dama de ouros De", "pt-BR", "Qd Qs"),
    ],
)
def test_a_letter_that_two_languages_share(typed, language, cards):
    assert read(typed, language) == cards


@pytest.mark.parametrize(
    ("typed", "faults"),
    [
        ("J♥ 7s Qx", [("unread", "7 s"), ("unread", "qx")]),
        ("Jh J♥", [("twice", "j hearts")]),
        ("Kk", [("unread", "kk")]),
        ("J 10c", [("unread", "j")]),
        ("rei e dama de copas", [("unread", "rei")]),
        ("9p 9h", [("mixed", "p")]),
        ("?!", [("unread", "?!")]),
    ],
)
def test_the_card_that_cannot_be_read_is_named(typed, faults):
    with pytest.raises(Refusal) as refused:
        read(typed)
    assert [(r.code[len("summons.") :], r.typed) for r in refused.value.reasons] == faults


def test_a_sign_that_is_no_suit_is_not_passed_over():
    with pytest.raises(Refusal, match="unread"):
        read_cards("J♥️ 🂡", Language.EN, CONTENT.event_faces)
