"""Swiss pairings and tie-breaks, against a brute force that shares no code with them."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from rules.core.refusal import Refusal
from rules.league.rounds import RoundExtended, RoundOpened, RoundTakenBack
from rules.tournament import facts
from rules.tournament.facts import Score
from rules.tournament.round_clock import calls_to_come
from rules.tournament.standings import standings
from tests.support.tournaments import SampleTournament


class PaperRecord:
    """An organiser's notes: each player's rounds, as (opponent, points, margin)."""

    def __init__(self, players):
        self.rounds = {player: [] for player in players}
        self.active = set(players)

    def points(self, player):
        return sum(points for _, points, _ in self.rounds[player])

    def has_met(self, player, other):
        return any(opponent == other for opponent, _, _ in self.rounds[player])

    def merit(self, player):
        opponents = [each for each, _, _ in self.rounds[player] if each]
        rates = [Fraction(self.points(each), len(self.rounds[each])) for each in opponents]
        margin = sum(margin for _, _, margin in self.rounds[player])
        return self.points(player), sum(rates) / len(rates) if rates else 0, margin

    def places(self):
        listed = [key for key, rounds in self.rounds.items() if rounds or key in self.active]
        return {p: 1 + sum(self.merit(q) > self.merit(p) for q in listed) for p in listed}

    def every_pairing(self, left):
        """Every way to pair these without a rematch or a second bye. None stands for the bye."""
        if not left:
            yield []
            return
        for other in left[1:]:
            if not self.has_met(left[0], other):
                rest = [each for each in left[1:] if each != other]
                yield from ([(left[0], other), *pairs] for pairs in self.every_pairing(rest))

    def badness(self, pairs):
        byes = [(self.points(one), not self.rounds[one]) for one, other in pairs if other is None]
        gaps = (self.points(one) - self.points(other) for one, other in pairs if other)
        return byes, sum(gap * gap for gap in gaps)


def with_a_future(legal, rounds):
    """The pairings that belong to a set of so many, no two of which have a pair in common."""

    def can_choose(options, count):
        return count == 0 or any(
            can_choose([other for other in options[n + 1 :] if not other & option], count - 1)
            for n, option in enumerate(options)
        )

    sets = [set(pairs) for pairs in legal]
    return [p for p in legal if can_choose([s for s in sets if not s & set(p)], rounds - 1)]


def play_round(sample, paper, pairs, rng):
    for table, (one, other) in zip(sample.state.open_tables, pairs, strict=False):
        mine, theirs = rng.randrange(4), rng.randrange(4)
        score = Score((mine, theirs), None if mine == theirs else int(theirs > mine))
        earned = (1, 1) if mine == theirs else (3, 0) if mine > theirs else (0, 3)
        if rng.random() < 0.1:
            winner, earned = rng.choice([(0, (3, 0)), (1, (0, 3)), (None, (0, 0))])
            score, mine, theirs = Score.forfeit(winner), 0, 0
        sample.write(facts.Scored(table.id, score))
        paper.rounds[one].append((other, earned[0], mine - theirs))
        paper.rounds[other].append((one, earned[1], theirs - mine))
    if pairs[-1][1] is None:
        paper.rounds[pairs[-1][0]].append((None, 3, 0))


def come_and_go(sample, paper, rng):
    if rng.random() < 0.25 and len(paper.active) > 3:
        paper.active.remove(leaver := rng.choice(sorted(paper.active)))
        sample.write(facts.Dropped(leaver))
    if rng.random() < 0.25 and len(paper.active) < 10:
        sample.write(facts.Entered(late := len(sample.lines) + 1))
        paper.rounds[late] = []
        paper.active.add(late)


@pytest.mark.parametrize("size", range(4, 11))
@pytest.mark.parametrize("runs", [6, pytest.param(100, marks=pytest.mark.soak)])
def test_pairings_and_places_agree_with_a_brute_force(size, runs):
    checked = 0
    for seed in range(runs):
        rng, sample = (
            random.Random(f"{size} {seed}"),
            SampleTournament(size, bytes([seed]), rounds=6),
        )
        paper = PaperRecord(range(2, size + 2))
        while not sample.state.is_over:
            field = sorted(paper.active) + [None] * (len(paper.active) % 2)
            legal = list(paper.every_pairing(field))
            if not legal:
                with pytest.raises(Refusal, match="no_pairing"):
                    sample.pair()
                break
            to_go = sample.state.planned_rounds - len(sample.state.rounds)
            if len(field) <= 8:
                legal = with_a_future(legal, to_go) or legal
            pairs = sample.pair()
            assert set(map(frozenset, pairs)) in [set(map(frozenset, each)) for each in legal]
            assert paper.badness(pairs) == min(map(paper.badness, legal))
            play_round(sample, paper, pairs, rng)
            rows = standings(sample.state)
            assert {row.player: row.place for row in rows} == paper.places()
            assert [row.merit for row in rows] == sorted(map(paper.merit, paper.places()))[::-1]
            come_and_go(sample, paper, rng)
            checked += 1
    assert checked >= 2 * runs


@pytest.mark.parametrize(("size", "rounds"), [(5, 5), (6, 5), (7, 7), (8, 7)])
def test_a_small_field_can_always_play_all_against_all(size, rounds):
    for seed in range(8):
        sample = SampleTournament(size, bytes([seed]), rounds=rounds)
        paper, rng = PaperRecord(range(2, size + 2)), random.Random(seed)
        for _ in range(rounds):
            play_round(sample, paper, sample.pair(), rng)
        assert sample.state.is_over
        assert all(paper.has_met(*pair) for pair in combinations(paper.active, 2))


def test_a_tie_goes_by_the_opponents_points_before_the_margin():
    sample = SampleTournament(6)
    rounds = [
        {(2, 3): (1, 0), (4, 5): (9, 0), (6, 7): (2, 0)},
        {(2, 6): (1, 0), (4, 7): (9, 0), (3, 5): (1, 0)},
    ]
    for number, games in enumerate(rounds, 1):
        sample.write(RoundOpened(number, tuple(games)))
        for table in sample.state.open_tables:
            sample.write(facts.Scored(table.id, Score(games[table.players], 0)))
    # 2 beat two players with 3 points in 2 rounds, and 4 beat two with none. 6 and 3 are level on
    # points and on opponents (6 and 0 points), so the margins decide: +1 and 0.
    rows = [(row.player, *row.merit) for row in standings(sample.state)]
    half = Fraction(3, 2)
    assert rows[:4] == [(2, 6, half, 2), (4, 6, 0, 18), (6, 3, half, 1), (3, 3, half, 0)]


def test_the_first_round_its_bye_and_its_sides_are_drawn():
    draws = [SampleTournament(5, seed.to_bytes(2)).pair() for seed in range(300)]
    byes = Counter(pairs[-1][0] for pairs in draws)
    assert len(byes) == 5
    assert all(40 <= count <= 80 for count in byes.values())
    assert len({pair for pairs in draws for pair in pairs[:2]}) == 5 * 4


@pytest.mark.parametrize(
    ("size", "asked", "rounds"),
    [(4, None, 3), (8, None, 3), (9, None, 4), (33, None, 6), (64, None, 6), (4, 9, 3), (5, 9, 5)],
)
def test_the_number_of_rounds_suits_the_field(size, asked, rounds):
    assert SampleTournament(size, rounds=asked).state.planned_rounds == rounds


def test_the_first_seat_goes_to_whoever_has_had_it_less():
    sample, lead = SampleTournament(12), Counter()
    while not sample.state.is_over:
        for first, second in sample.pair():
            assert lead[first] <= lead[second]
            lead.update({first: 1, second: -1})
        sample.write(*(facts.Scored(t.id, Score((1, 0), 0)) for t in sample.state.open_tables))


def test_a_round_that_is_taken_back_leaves_no_trace_and_is_not_drawn_again():
    sample = SampleTournament(7, b"seed")
    pairs = sample.pair()
    sample.write(RoundTakenBack(1))
    assert not sample.state.tables
    assert not any(row.record for row in standings(sample.state))
    assert sample.pair() == pairs


def test_the_clock_warns_once_and_follows_an_extension():
    sample = SampleTournament(4, minutes=120)
    sample.pair()

    def calls():
        return [(at // 60, call.is_up) for at, call in calls_to_come(sample.state)]

    assert calls() == [(105, False), (120, True)]
    sample.write(facts.TimeCalled(1, is_up=False), at=105 * 60)
    assert calls() == [(120, True)]
    sample.write(RoundExtended(1, 5 * 60), at=119 * 60)
    assert calls() == [(125, True)]
    sample.write(RoundExtended(1, 60 * 60), at=120 * 60)
    assert calls() == [(170, False), (185, True)]
