import hashlib
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.draws import Draw, commitment, faults, index_at
from rules.core.journal import Journal

SEED = bytes(range(32))


def by_the_documented_method(seed, position, count):
    stream = hashlib.shake_256(seed + position.to_bytes(8, "big")).digest(8 * 200)
    words = [int.from_bytes(stream[at : at + 8], "big") for at in range(0, len(stream), 8)]
    return next(word for word in words if word < 2**64 // count * count) % count


# Just over 2**63 candidates, half of all words are rejected, so that path is tested too.
@given(
    st.binary(min_size=32, max_size=32), st.integers(0, 10**6), st.sampled_from([1, 7, 2**63 + 1])
)
def test_the_stream_follows_the_documented_method(seed, position, count):
    assert index_at(seed, position, count) == by_the_documented_method(seed, position, count)


@given(st.binary(min_size=32, max_size=32), st.integers(0, 10**6))
def test_a_deal_and_its_record_follow_the_documented_method(seed, first):
    journal, left, expected = Journal(seed, first), sorted("abacabad"), []
    for position in range(first, first + 5):
        pile = tuple(left)
        drawn = left.pop(by_the_documented_method(seed, position, len(left)))
        expected.append(Draw(position, "hand", pile, drawn, (1,)))
    assert journal.deal("hand", "abacabad", 5, (1,)) == [each.drawn for each in expected]
    assert (journal.draws, journal.position) == (expected, first + 5)


def test_24_cards_come_up_evenly():
    seen = Counter(index_at(SEED, position, 24) for position in range(24_000))
    chi_square = sum((seen[card] - 1000) ** 2 / 1000 for card in range(24))
    assert chi_square < 49.7  # the 99.9th percentile for 23 degrees of freedom


def test_a_piles_order_does_not_matter():
    assert Journal(SEED).deal("x", "abcdefg", 3) == Journal(SEED).deal("x", "gfedcba", 3)


def test_a_pile_taken_whole_draws_nothing():
    journal = Journal(SEED)
    assert journal.deal("x", "ba", 5) == ["a", "b"]
    assert not journal.is_barrier(actor=0)


def test_only_another_seats_secret_is_a_barrier():
    journal = Journal(SEED)
    journal.reveal(0)
    assert (journal.is_barrier(actor=0), journal.is_barrier(actor=1)) == (False, True)


def _swap_a_card(draws):
    other = next(card for card in draws[1].candidates if card != draws[1].drawn)
    return [draws[0], replace(draws[1], drawn=other), *draws[2:]]


@pytest.mark.parametrize(
    ("tamper", "codes"),
    [
        (list, []),
        (_swap_a_card, ["verify.draw"]),
        (lambda draws: draws[1:], ["verify.gap"]),
        (lambda draws: draws[:-1], ["verify.gap"]),
        (lambda draws: draws[::-1], ["verify.gap"]),
        (lambda draws: [replace(draws[0], candidates=()), *draws[1:]], ["verify.draw"]),
    ],
)
def test_tampering_is_found(tamper, codes):
    journal = Journal(SEED)
    journal.deal("hand", "abcdefgh", 4)
    found = faults(SEED, hashlib.sha256(SEED).hexdigest(), tamper(journal.draws), 4)
    assert [reason.code for reason in found] == codes


def test_another_seed_does_not_fit_the_hash():
    assert [r.code for r in faults(SEED, commitment(b"other"), [], 0)] == ["verify.seed"]
