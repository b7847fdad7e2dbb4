"""A campaign's books, by the Scenario Book's chapters on campaigns."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from rules.ad1666.campaign import facts, league, opening, steps
from rules.ad1666.campaign.context import CampaignContext
from rules.ad1666.campaign.facts import Served
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.ad1666.carry_over import RosterEntry
from rules.core import forms
from rules.core.journal import Journal
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from tests.support.campaigns import Books, band_of, flags, launched, paired
from tests.support.scenarios import CONTENT, Match, content_with

FACTIONS = list(CONTENT.faction)


def experience(books, player=1):
    return {key: each.experience for key, each in books.player(player).soldiers.items()}


def test_the_books_kreuzers_are_7_and_after_two_wins_and_a_loss_11_or_12():
    books = paired(kind="story")
    assert band_of(*launched(books), "porthos").outfit.kreuzers == 7
    for score in ((5, 0), (0, 5), (5, 0)):
        books.play(*score)
    books.write(facts.Paired(1, 2))
    assert [band_of(*launched(books), hero).outfit.kreuzers for hero in ("athos", "porthos")] == [
        11,
        12,
    ]


def test_a_draw_gives_a_kreuzer_and_only_the_last_acts_winnings_count():
    books = paired()
    books.play(5, 0)
    books.play(1, 1)
    assert (books.player(1).kreuzers, books.player(2).kreuzers) == (3, 2)
    books.write(facts.Paired(1, 2))
    books.play(0, 5)
    books.decide(1, "rematch", agrees=False)
    assert books.player(1).kreuzers == 1


def test_equipment_is_kept_for_the_act_and_shared_out_anew():
    books = paired(kind="story")
    books.play(5, 0, equipment=dict.fromkeys(("red", "blue"), ("disguise",)))
    assert band_of(*launched(books), "aramis + disguise").faults() == []
    assert all(f.firm for f in band_of(*launched(books), "aramis + cobweb-bread").faults())
    assert band_of(*launched(books), "aramis + cobweb-bread").faults()


@pytest.mark.parametrize(("cost", "gained"), [(8, 1), (5, 1), (4, 0)])
def test_wolodyjowski_learns_from_killing_one_who_costs_5_but_not_4(cost, gained):
    books = paired("defenders", "mafia", content=content_with(fence={"cost": cost}))
    books.play(5, 0, "wolodyjowski", "fence<wolodyjowski")
    assert experience(books) == {"wolodyjowski": 1 + gained}


def test_killing_a_neutral_teaches_and_killing_a_friend_does_not():
    books = paired()
    game = books.result(5, 0, "musketeer musketeer.2<musketeer")
    neutral = Served("n1", "thug", None, died=True, killer="musketeer")
    books.write(replace(game, figures=(*game.figures, neutral)))
    assert experience(books) == {"musketeer": 2}


def test_a_fallen_hero_keeps_their_kills_and_returns_with_4_wounds_and_1_experience():
    books = paired(kind="story")
    books.play(5, 0, "athos<zagloba porthos< aramis", "zagloba<athos")
    assert experience(books) == {"athos": 1, "porthos": 0, "aramis": 1}
    game, state = launched(books)
    for seat, text in enumerate(("athos; aramis", "skrzetuski")):
        band_of(game, state, text, seat)
        game.apply(state, seat, Action("lock", {"unspent": "yes"}), Journal(b""))
    entering = {f.character: (f.wounds, f.experience) for f in state.now.figures}
    assert (entering["athos"], entering["aramis"]) == ((4, 2), (0, 1))
    books.play(5, 0, "athos")
    assert books.player().soldiers["athos"] == RosterEntry(3)
    assert books.player().soldiers["porthos"] == RosterEntry(0), "he sat it out"


def test_everybody_heals_between_acts_and_a_mercenary_returns_with_their_experience():
    books = paired()
    books.play(0, 5, "athos< kmicic")
    books.decide(1, "rematch", agrees=False)
    books.write(facts.Paired(1, 2))
    assert not books.player().soldier("athos").has_fallen
    band = band_of(*launched(books, (("kmicic",), ())), "kmicic")
    assert band.brief.service.soldiers["kmicic"].experience == 1


def veterans(count=4, **terms):
    books = paired(**terms)
    band = " ".join(["musketeer", "musketeer.2", "musketeer.3", "musketeer.4"][:count])
    for score in ((5, 0), (0, 5), (5, 0)):
        books.play(*score, band)
    return books


def test_promotions_cost_3_and_are_two_veterans_and_a_sergeant_at_most():
    books = veterans()
    for key, rank in (("", "veteran"), (".2", "veteran"), (".3", "sergeant")):
        books.write(facts.Promoted(1, f"musketeer{key}", f"musketeer-{rank}"))
    assert (flags(books), experience(books)["musketeer"]) == ([], 0)
    books.write(facts.Promoted(1, "musketeer.4", "musketeer-veteran"))
    books.write(facts.Promoted(1, "musketeer", "musketeer-sergeant"))
    assert flags(books) == ["promotions", "promoted_once", "experience", "promotions"]


def test_a_commoner_dies_for_good_unless_promoted_to_a_gold_coin():
    books = veterans()
    books.write(
        facts.Promoted(1, "musketeer", "musketeer-veteran"), facts.Named(1, "musketeer", "Jan")
    )
    books.write(facts.Promoted(1, "musketeer.2", "musketeer-sergeant"), facts.Paired(1, 2))
    roster = band_of(*launched(books), "dartagnan; musketeer-sergeant; musketeer").roster
    assert [(m.character, m.soldier) for m in roster[1:3]] == [
        ("musketeer-sergeant", "musketeer.2"),
        ("musketeer", "musketeer.3"),
    ]
    books.play(5, 0, "musketeer< musketeer.2< musketeer.3<")
    assert books.player().soldiers == {
        "musketeer.2": RosterEntry(0, has_fallen=True, promoted_to="musketeer-sergeant"),
        "musketeer.4": RosterEntry(3),
    }
    books.write(facts.Promoted(1, "musketeer.4", "musketeer-veteran"))
    assert flags(books) == ["between_acts"]


def test_the_books_weapon_prices_come_out_of_the_next_acts_kreuzers():
    assert [each.cost for each in CONTENT.extra_weapons] == [2, 4, 1, 3, 5, 6]
    books = veterans(weapons=True)
    books.write(facts.Armed(1, "athos", "musket"), facts.Paired(1, 2))
    assert (band_of(*launched(books), "athos").outfit.kreuzers, flags(books)) == (11 - 6, [])
    books.write(facts.Armed(1, "athos", "musket"))
    assert flags(books) == ["kreuzers"]


@pytest.mark.parametrize(
    ("scores", "answers", "points"),
    [
        ([(5, 0)], [(2, "rematch", False)], (2, 0)),
        ([(5, 0), (3, 3)], [], (2, 0)),
        ([(5, 0), (5, 0)], [], (3, 0)),
        ([(5, 0), (0, 5)], [(1, "decider", True), (2, "decider", False)], (1, 1)),
        ([(5, 0), (0, 5), (0, 5)], [], (1, 3)),
        ([(5, 0), (0, 5), (2, 2)], [], (1, 1)),
    ],
)
def test_an_open_acts_points(scores, answers, points):
    books = paired()
    for score in scores:
        books.play(*score)
    for answer in answers:
        books.decide(*answer)
    assert (books.player(1).points, books.player(2).points) == points
    assert (books.player().act, flags(books)) == (None, [])


REMATCHES = [
    "morderstwo-w-tawernie",
    "dorwac-malego",
    "zasadzka",
    "uwolnic-wilhelma",
    "eskorta",
    "poscig",
    "hieny-cmentarne",
    "pierscien-z-diamentem",
    "rabunek",
    "przekupka",
]


def test_the_drawn_battle_and_the_rematch_over_all_24_cards():
    battles, rematches = Counter(), {}
    for seed in range(150):
        books = paired(seed=bytes([seed]))
        battles[books.step().scenario] += 1
        books.play(5, 0)
        assert (books.step().kind, books.step().who) == ("rematch", (2,))
        books.decide(2, "rematch", agrees=True)
        step = books.step()
        rematches[step.card] = step.scenario or step.who
        books.play(0, 5, scenario=step.scenario or "eskorta")
        books.decide(1, "decider", agrees=True)
        books.decide(2, "decider", agrees=True)
        assert books.step().scenario != (step.scenario or "eskorta")
        assert books.step().kind == "play" or books.step().who == (1,)
    assert len(battles) == 4
    assert [rematches[n] for n in range(1, 25)] == [(2,)] * 4 + [k for k in REMATCHES for _ in "ab"]


def test_the_storys_links_sides_and_final_count():
    books, seen = paired(kind="story"), []
    for score in [(6, 1), (2, 9), (4, 3), None, (0, 5), (3, 3), (1, 2), None]:
        if score is None:
            books.write(facts.Paired(1, 2))
            continue
        step = books.step()
        seen.append((step.scenario, step.has_fixed_sides and step.red))
        books.play(*score)
    assert seen == [
        ("dorwac-malego", False),
        ("poscig-ze-zlodziejem", 2),
        ("zasadzka-ze-zlodziejem", 1),
        ("morderstwo-w-tawernie", False),
        ("przekupka-w-strachu", 2),
        # After a draw, the one with more campaign points counts as the winner, and is blue.
        ("rabunek", 1),
    ]
    first, second, _ = books.book.acts.values()
    assert (first.campaign_points, first.winner) == ({1: 12 + 3, 2: 13 + 1}, 1)
    assert (second.campaign_points, second.winner) == ({1: 4, 2: 10 + 3}, 2)
    assert launched(books)[1].draft.draft.drafters[0].service.information == 1
    books.write(replace(books.result(0, 1), winner=None))
    assert [(place, p.id, p.points) for place, p in league.standings(books.book)] == [
        (1, 2, 2),
        (2, 1, 1),
    ]
    assert (books.book.is_over, flags(books)) == (True, [])


def test_a_dead_thief_stays_out_of_the_story():
    books = paired(kind="story")
    books.play(5, 0, thief_died=True)
    assert books.step().scenario == "poscig-z-pierscieniem"
    books.play(5, 0)
    assert books.step().scenario == "zasadzka"


CHASE = ("dartagnan porthos musketeer musketeer", "boss fence antonio cutthroat")


@pytest.mark.parametrize(
    ("scenario", "reports", "score"),
    [
        ("poscig-ze-zlodziejem", "leave thief marked", (4, 6)),
        ("poscig-ze-zlodziejem", "item boss; leave thief marked", (4, 5)),
        ("poscig-ze-zlodziejem", "kill thief none", (6, 0)),
        ("zasadzka-ze-zlodziejem", "", (0, 2 + 2)),
        ("zasadzka-ze-zlodziejem", "kill thief none", (1, 0)),
        ("przekupka-w-strachu", "talk porthos joins no", (2 + 1, 0)),
        ("przekupka-w-strachu", "talk porthos hands_over", (2, 0)),
        ("glowka-pazuzu", "search porthos 0 1; find porthos; kill boss none", (1, 0)),
        ("glowka-pazuzu", "search porthos 0 1; find porthos; leave porthos marked", (3, 0)),
        ("glowka-pazuzu", "search porthos 0 1; find porthos; leave porthos other", (0, 3)),
    ],
)
def test_the_storys_changes_to_its_scenarios(scenario, reports, score):
    bands = CHASE if scenario.startswith("poscig") else ()
    assert Match(scenario, *bands).begin().do(reports).final()[:2] == score


def test_an_information_token_draws_a_second_card_and_the_lower_counts():
    match = Match("glowka-pazuzu", cards="bot").begin()
    match.now.information = {"red": 1}
    match.do("search porthos yes 0")
    assert (len(match.now.drawn), match.told("searched")[0]["card"]) == (2, min(match.now.drawn))
    assert match.now.information == {"red": 0}


def test_a_reserved_character_is_lent_and_the_dear_sit_out_an_adventure():
    _, state = launched(paired(kind="story"), (("thief", "bohun", "kmicic"), ()))
    assert state.draft.draft.drafters[0].picked == ("kmicic",)


def play_round(books, rng):
    books.write(*league.pairings(books.book))
    for act in [each for each in books.book.acts.values() if not each.is_over]:
        winner, loser = rng.sample(act.players, 2)
        books.play(rng.randint(5, 9), rng.randint(0, 4), player=winner)
        books.decide(loser, "rematch", agrees=False)


@pytest.mark.parametrize("seed", range(5))
def test_pairings_avoid_rematches_and_mirrors_and_rotate_byes(seed):
    books, rng = Books(*(FACTIONS * 2)[:9]), random.Random(seed)
    for _ in range(4):
        play_round(books, rng)
    book = books.book
    pairs = [frozenset(act.players) for act in book.acts.values()]
    assert len(set(pairs)) == len(pairs) == 16
    assert all(len({book.players[key].faction for key in pair}) == 2 for pair in pairs)
    assert sorted(player.byes for player in book.players.values()) == [0] * 5 + [1] * 4
    assert sum(player.points for player in book.players.values()) == 16 * 2 + 4 * 2


def test_a_mirror_is_paired_when_nothing_else_is_left_and_each_has_their_own_copies():
    books = Books("mafia", "mafia")
    books.write(*league.pairings(books.book))
    assert all("antonio" in each.own for each in launched(books)[1].draft.draft.drafters)


def test_ties_go_by_head_to_head_and_then_by_difference():
    books = Books(*FACTIONS[:4])
    for winner, loser, score in ((1, 2, (5, 4)), (2, 3, (20, 0)), (4, 3, (9, 0))):
        books.write(facts.Paired(winner, loser))
        books.play(*score, player=winner)
        books.decide(loser, "rematch", agrees=False)
    assert [player.id for _, player in league.standings(books.book)] == [1, 4, 2, 3]


def test_a_forfeit_is_worth_the_walkover_and_a_result_counts_only_once_confirmed():
    books = paired(walkover=3)
    line = books.play(5, 0, awaits=2)
    assert books.player().points == 0
    books.write(facts.Confirmed(line))
    assert books.player().points == 1
    books.write(facts.Forfeited(3, (2,)))
    assert (books.player(1).points, books.player(2).points) == (3, 0)


def test_what_an_amendment_makes_illegal_is_flagged_and_still_counts():
    books = veterans(1)
    books.write(facts.Promoted(1, "musketeer", "musketeer-veteran"))
    second = books.book.results[5]
    books.write(
        facts.Amended(
            5, replace(second, winner=next(s for s, p in second.players.items() if p == 1))
        )
    )
    assert flags(books) == ["act_over"]
    books.write(facts.Voided(6))
    assert flags(books) == ["experience"]
    assert books.player().soldier("musketeer").promoted_to == "musketeer-veteran"


def random_ledger(rng, kind):
    """Whatever random taps on the sheets write."""
    books = Books(*rng.sample(FACTIONS, 4), kind=kind, weapons=True, seed=rng.randbytes(4))
    for _ in range(120):
        book = books.book
        player = rng.choice(list(book.players.values()))
        context = CampaignContext(book, player.member, player, is_organiser=False)
        verbs = [
            p.verb
            for p in CAMPAIGN_MOVES.prompts(context)
            if p.verb not in ("draft", "play", "leave", "forfeit")
        ]
        action = verbs and forms.fill_by_chance(
            CAMPAIGN_MOVES,
            context,
            rng.choice(verbs),
            lambda o: o[0] if rng.random() < 0.7 else rng.choice(o),
        )
        if action:
            # A band ticked at random is mostly refused.
            with suppress(Refusal):
                books.write(*CAMPAIGN_MOVES.settle(context, action).facts)
    return books


@pytest.mark.parametrize("kind", ["open", "story"])
@pytest.mark.parametrize("seed", range(4))
def test_amending_a_result_equals_having_entered_it_right(kind, seed):
    rng = random.Random(seed)
    books = random_ledger(rng, kind)
    assert (flags(books), len(books.book.results) > 2) == ([], True)
    expected = books.book
    for number, right in expected.results.items():
        wrong = replace(
            right,
            winner=rng.choice(["red", "blue"]),
            points={"red": 9, "blue": 1},
            figures=right.figures[1:],
        )
        mistaken = Books(kind=kind, weapons=True)
        mistaken.lines = [replace(x, fact=wrong) if x.number == number else x for x in books.lines]
        mistaken.write(facts.Amended(number, right))
        amended = mistaken.book
        assert (amended.players, amended.acts, amended.flags) == (
            expected.players,
            expected.acts,
            {},
        )


def test_a_campaign_from_paper_goes_on_from_its_opening_balance():
    books = Books("defenders", "mafia", kind="story")
    pool, soldiers = opening.read_pool(
        CONTENT, "defenders", "Zagłoba 3 ranny, Dragon Weteran 1xp\n2x Dragoon; Kmicic (2)"
    )
    assert (pool, soldiers["zagloba"], soldiers["kmicic"]) == (
        ("kmicic",),
        RosterEntry(3, True),
        RosterEntry(2),
    )
    assert soldiers["dragoon"] == RosterEntry(1, promoted_to="dragoon-veteran")
    books.write(
        facts.Opened(
            1, "defenders", 1, 5, 2, 1, pool, soldiers, 2, opening.read_results("Wygrana"), 7
        )
    )
    books.write(facts.Opened(2, "mafia", 0, 4, 2, 0, (), {}, 1, "L", 3))
    assert (books.step().scenario, books.step().red, flags(books)) == ("przekupka-w-strachu", 1, [])
    assert steps.scenarios_allowed(books.book, books.player().act) == ("przekupka-w-strachu",)
    books.play(0, 2)
    books.play(4, 0)
    assert (books.player().points, books.player().kreuzers, books.player().acts) == (
        2,
        2 + 1 + 2,
        2,
    )
    with pytest.raises(Refusal, match="opening_results"):
        opening.read_results("maybe")


@pytest.mark.parametrize(
    "typed",
    [
        "Zagloba 2 (wounded)",
        "Zagloba 2 wounded.",
        "zagłoba (2, ranny)",
        "Zagloba, 2 xp, ferido",
        "Zagloba, wounded, 2",
        "Zagloba: 2 - wounded",
    ],
)
def test_a_pool_is_read_however_it_is_punctuated(typed):
    _, soldiers = opening.read_pool(CONTENT, "defenders", f"{typed}, 2 Dragoon 1, Kmicic")
    read = [(each.experience, each.has_fallen) for each in soldiers.values()]
    assert read == [(2, True), (1, False), (1, False), (0, False)]


def test_paper_games_can_be_corrected_and_leave_the_opponents_balance_as_typed():
    books = Books()
    books.write(facts.Opened(2, "defenders", points=5, act=2))
    books.write(facts.Opened(1, "musketeers", points=3, act=2, opponent=2, results="L"))
    assert (books.player(1).points, books.player(2).points) == (3, 5)
    books.write(facts.Opened(1, "musketeers", points=4, act=2, opponent=2, results="W"))
    assert [+books.player(key).record for key in (1, 2)] == [{"W": 1}, {"L": 1}]
    assert (books.player(1).act.winnings, books.book.flags) == ({1: 2, 2: 1}, {})


@pytest.mark.parametrize(("act", "won"), [(4, 0), (2, 2)])
def test_an_opening_balance_names_an_act_that_the_story_has(act, won):
    books = Books(kind="story")
    line = books.write(facts.Opened(1, "musketeers", act=act, acts_won=won))
    assert [each.code for each in books.book.flags[line]] == ["campaign.opening_act"]


@pytest.mark.parametrize("all_known", [False, True])
def test_a_weapon_needs_its_skill_unless_only_a_house_value_says_so(all_known):
    content = content_with(all_known=all_known, athos={"weapons": ["melee"]})
    book = veterans(weapons=True, content=content).book
    context = CampaignContext(book, 1, book.players[1], is_organiser=False)

    def asked(**answers):
        return CAMPAIGN_MOVES.next_field(context, "arm", answers)

    assert "athos" in asked(weapon="two-handed").options
    assert ("athos" in asked(weapon="musket").options) != all_known
    assert all_known or asked(weapon="musket", soldier="athos").doubt.code == "band.no_skill"
