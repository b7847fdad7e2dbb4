import random

import pytest

from content.ad1666.shipped import shipped_ad1666
from content.ad1666.squares import read_square
from rules.core import names
from rules.core.refusal import Refusal

SCENARIOS = shipped_ad1666().scenarios + shipped_ad1666().archenemy_scenarios


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dorwac-malego", "dorwac-malego"),
        ("DORWAĆ  MAŁEGO ", "dorwac-malego"),
        ("rzez w lesie", "rzez-w-lesie"),
        ("Eskorta", "eskorta"),
        ("eskorta posla", "eskorta-posla"),
        ("a escolta do emissario", "eskorta-posla"),
        ("kidnapping", "porwanie"),
        ("wielka ucieczak", "wielka-ucieczka"),
    ],
)
def test_names_are_found_in_any_language(typed, meant):
    assert names.find(typed, SCENARIOS).id == meant


@pytest.mark.parametrize(
    ("typed", "code"),
    [("escolta", "ambiguous"), ("chess", "unknown"), ("", "unknown"), ("?", "unknown")],
)
def test_a_name_is_never_guessed(typed, code):
    with pytest.raises(Refusal, match=f"name.{code}"):
        names.find(typed, SCENARIOS)


@pytest.mark.soak
def test_no_name_is_found_with_a_word_to_spare():
    rng, characters = random.Random(1), shipped_ad1666().characters
    for character in characters:
        for name in character.name.model_dump().values():
            assert names.find(name, characters) is character
            for spare in ("7", "x3", "iv", "dead", rng.choice(SCENARIOS).id):
                assert names.matches(f"{name} {spare}", characters) == []
                assert names.matches(f"{spare} {name}", characters) == []


@pytest.mark.parametrize(
    ("typed", "square"),
    [("f - 07", "F7"), (" 12, f. ", "F12"), ("F1,2", None), ("F 1 2", None), ("F1-2", None)],
)
def test_two_numbers_are_never_one_square(typed, square):
    assert read_square(typed) == square


def test_the_quick_sieve_drops_no_name_that_a_reading_accepts(rng):
    entries = shipped_ad1666().characters
    spellings = [(entry, name.split()) for entry in entries for name in names._spellings(entry)]
    for _ in range(3000):
        entry, words = rng.choice(spellings)
        text = " ".join(words[rng.randrange(len(words)) :])
        at = rng.randrange(len(text))
        start, end = text[:at], text[at:]
        slips = (start + end[1:], f"{start}x{end}", f"{start}x{end[1:]}", f"{start} {end}")
        others = (start, start + end[1::-1] + end[2:], f"{text}s", text.replace("man", "men"))
        typed = rng.choice(slips + others).split()
        if typed and any(reading(typed, words) for reading in names._READINGS):
            assert names._marks(typed) & names._marks(words), (typed, entry.id)


def test_an_index_finds_what_a_search_through_every_entry_finds():
    rng, cards = random.Random(0), shipped_ad1666().characters
    index = names.NameIndex(cards)
    for card in cards:
        name = rng.choice([card.id, card.name.en, card.name.pl, card.name.pt])
        cut = rng.randrange(len(name))
        for typed in (name, f"{name}s", name[:cut], name[cut:], name[:cut] + name[cut + 1 :]):
            assert index.matches(typed) == names.matches(typed, cards)
