"""Copies that share their items behave as separate lists and dictionaries do."""

import random

import pytest

from rules.ad1666.campaign import sharing


@pytest.fixture(autouse=True)
def _shares_early(monkeypatch):
    monkeypatch.setattr(sharing, "_MOST_OWN", 3)


def test_every_copy_of_a_list_reads_as_a_plain_one():
    rng, pairs = random.Random(0), [(sharing.SharingList([0]), [0])]
    for value in range(200):
        pairs.append(tuple(each.copy() for each in rng.choice(pairs[-3:])))
        at = rng.randrange(len(pairs[-1][1]))
        for each in pairs[-1]:
            each.append(value)
            each[at] = -value
    for quick, plain in pairs:
        assert (quick, list(reversed(quick)), quick[::-2]) == (plain, plain[::-1], plain[::-2])
        for _ in range(10):
            at, end = rng.randrange(-len(plain), len(plain)), rng.randint(-3, len(plain) + 3)
            assert (quick[at], quick[at:end], quick[end:]) == (
                plain[at],
                plain[at:end],
                plain[end:],
            )
        with pytest.raises(IndexError):
            quick[len(plain)]


def test_every_copy_of_a_dictionary_reads_as_a_plain_one():
    rng, pairs = random.Random(0), [(sharing.SharingDict(), {})]
    for value in range(200):
        pairs.append(tuple(each.copy() for each in rng.choice(pairs[-3:])))
        key = rng.randrange(40)
        for each in pairs[-1]:
            each[key] = value
    for quick, plain in pairs:
        assert {key: quick[key] for key in range(40) if key in quick} == plain
        assert (quick.keys(), *map(quick.get, range(40))) == ({*plain}, *map(plain.get, range(40)))
