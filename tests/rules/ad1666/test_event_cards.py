"""The event deck, its numerals and the four complication tables."""

import pytest

from content.ad1666.scenario_schema import roman
from content.ad1666.shipped import shipped_ad1666
from rules.ad1666.model.event_deck import EventCard, EventDeck, complication
from rules.ad1666.model.numerals import read_card
from rules.core.refusal import Refusal

CONTENT = shipped_ad1666()
NUMERALS = """I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX
XXI XXII XXIII XXIV"""

# Each table as the book prints it: how many cards a row takes, its test, and what it brings.
THUG, LOST, RATS = (4, "", "thug"), (4, "intelligence 5", "wander"), (4, "", "nothing")
SLIP = (6, "agility 5", "knocked_down")
TABLES = {
    "eskorta-posla": [
        THUG,
        SLIP,
        LOST,
        (2, "", "drizzle"),
        (4, "senses 5", "partial_action"),
        RATS,
    ],
    "wielka-ucieczka": [
        THUG,
        SLIP,
        LOST,
        (2, "", "darkness"),
        (4, "senses 6", "partial_action"),
        RATS,
    ],
    "kontrakt-alchemika": [
        THUG,
        (6, "charisma 7", "discard_watch_token"),
        LOST,
        (2, "senses 5", "knocked_down"),
        (4, "", "drizzle"),
        RATS,
    ],
    "porwanie": [
        THUG,
        (6, "stealth agility 7", "discard_two_watch_tokens"),
        LOST,
        (2, "strength 6", "knocked_down"),
        (4, "", "add_watch_token"),
        RATS,
    ],
}


@pytest.mark.parametrize("scenario", CONTENT.archenemy_scenarios, ids=lambda each: each.id)
def test_each_table_over_all_24_cards(scenario):
    expected = [
        (test, outcome) for cards, test, outcome in TABLES[scenario.id] for _ in range(cards)
    ]
    rows = [complication(scenario, card) for card in range(1, 25)]
    tests = [f"{' '.join(r.test.traits)} {r.test.difficulty}" if r.test else "" for r in rows]
    assert list(zip(tests, [row.outcome for row in rows], strict=True)) == expected


def test_the_burgher_and_the_urchin_are_exempt():
    exempt = {each.id: each.exempt for each in CONTENT.archenemy_scenarios}
    assert exempt == dict.fromkeys(TABLES) | {"eskorta-posla": "burgher", "porwanie": "urchin"}


def test_numerals_are_written_and_read():
    assert [roman(number) for number in range(1, 25)] == NUMERALS.split()
    assert [read_card(numeral) for numeral in NUMERALS.split()] == list(range(1, 25))


@pytest.mark.parametrize("typed", ["XII", "xii", "12", " 12\u00a0", "012", "12.", "Ⅻ", "１２"])
def test_a_card_as_people_type_it(typed):
    assert read_card(typed) == 12


@pytest.mark.parametrize("typed", ["", "0", "25", "XXV", "IIII", "VX", "-3", "1 2", "12.5", "J"])
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(Refusal, match="no_such_card"):
        read_card(typed)


def test_the_deck_is_nine_to_ace_in_four_suits_with_the_nines_first():
    cards = [EventCard.numbered(number, CONTENT.event_faces) for number in range(1, 25)]
    assert len({(card.rank, card.suit) for card in cards}) == 24
    assert [card.rank for card in cards[::4]] == ["9", "10", "J", "Q", "K", "A"]


def test_a_complication_comes_from_the_cards_left_and_goes_back():
    deck = EventDeck(bytes(32))
    out = {deck.draw() for _ in range(22)}
    assert {deck.draw_complication() for _ in range(30)} == set(range(1, 25)) - out
    assert len(deck.left) == 2
