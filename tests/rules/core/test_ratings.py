from hypothesis import given
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from content.languages import Language
from content.translations import translator
from render.markup import unmarked
from render.stats import stats_text
from rules.core.ratings import Entrant, RecordedGame, ranks, ratings, record

SIDES = (Entrant("red", "mafia"), Entrant("blue", "defenders"))


def test_a_team_is_rated_as_openskill_rates_it():
    model = PlackettLuce()
    (alone,), pair = model.rate([[model.rating()], [model.rating(), model.rating()]], ranks=[2, 1])
    played = RecordedGame("porwanie", (7, 8, 9), (SIDES[0], SIDES[1], SIDES[1]), (1, 2))
    assert ratings([played]) == {7: alone.ordinal(), 8: pair[0].ordinal(), 9: pair[1].ordinal()}


def test_a_game_with_a_computer_is_in_the_record_and_not_rated():
    history = [
        RecordedGame("duel", (1, None), SIDES, (0,)),
        RecordedGame("duel", (1, None), SIDES, ()),
    ]
    assert ratings(history) == {}
    assert record(history, 1).by_faction == {"mafia": {"W": 1, "D": 1}}


@given(st.data(), st.integers(2, 6))
def test_a_leaver_loses_and_is_rated_below_whoever_stayed(data, count):
    seats = st.sampled_from(range(count))
    left = data.draw(st.frozensets(seats, min_size=1, max_size=count - 1))
    winners = data.draw(st.none() | st.lists(seats, max_size=1).map(tuple))
    entrants = tuple(Entrant(str(seat)) for seat in range(count))
    played = RecordedGame("ffa", tuple(range(1, count + 1)), entrants, winners, left)
    rated = ratings([played])
    for leaver in left:
        assert record([played], leaver + 1).total == {"L": 1}
        assert all(rated[leaver + 1] < rated[seat + 1] for seat in set(range(count)) - left)


def wins(winner, loser, count=3):
    return [RecordedGame("duel", (winner, loser), SIDES, (0,))] * count


def test_equal_histories_share_a_rank_and_a_newcomer_has_none():
    history = wins(1, 2) + wins(3, 4) + wins(5, 6, count=2)
    assert ranks(history) == {1: 1, 3: 1, 2: 3, 4: 3}


def test_stats_show_a_rank_where_the_rating_is_negative():
    history, tr = wins(1, 2) + wins(3, 4) + wins(5, 6, count=2), translator(Language("en"))
    names = dict(enumerate("ABCDEF", 1))
    assert ratings(history)[2] < 0
    told = {
        key: unmarked(stats_text(tr, "Imperium", history, key, names, {})).splitlines()[1]
        for key in (None, 2, 5)
    }
    assert told == {
        None: "Ranking: 1. A · 1. C · 3. B · 3. D · not yet ranked: E, F",
        2: "Rank 3 of 4, shared.",
        5: "Ranked after 1 more rated game.",
    }
