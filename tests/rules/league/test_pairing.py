"""The matcher against a brute force that tries every way to pair a small field."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from rules.league.pairing import best_pairs, swapped
from tests.support.pairings import every_pairing, total


@pytest.mark.parametrize("size", range(1, 10))
def test_no_pairing_is_cheaper(size):
    for seed in range(12):
        random = Random(seed)
        players = random.sample(range(1, 99), size)
        costs = {
            pair: (random.randrange(2), random.randrange(3), random.randrange(1000))
            for pair in permutations([*players, None], 2)
        }
        pairs = best_pairs(players, costs.get, bytes([seed]))
        possible = list(every_pairing(players))
        assert set(pairs) in [set(each) for each in possible]
        assert total(pairs, costs.get) == min(total(each, costs.get) for each in possible)


def test_a_level_field_is_drawn_evenly_whatever_its_order():
    drawn = Counter()
    for seed in map(int.to_bytes, range(600), [2] * 600):
        pairs = frozenset(map(frozenset, best_pairs([1, 2, 3, 4, 5], lambda _: (), seed)))
        assert pairs == frozenset(map(frozenset, best_pairs([4, 2, 5, 1, 3], lambda _: (), seed)))
        drawn[pairs] += 1
    # There are 15 ways, so each is expected 40 times, give or take 6.
    assert len(drawn) == 15
    assert all(20 < times < 60 for times in drawn.values())


def test_a_swap_can_move_the_bye():
    assert swapped([(1, 2), (3, None)], 2, 3) == [(1, 3), (2, None)]
