"""A campaign's books, by the Scenario Book's chapters on campaigns."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from rules.ad1666.campaign import facts, league, opening, rounds, steps
from rules.ad1666.campaign.context import CampaignContext
from rules.ad1666.campaign.facts import Served
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.ad1666.model.carry_over import RosterEntry
from rules.core import forms
from rules.core.journal import Journal
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from tests.support.campaigns import SampleLedger, band_of, flags, launched, paired
from tests.support.scenarios import CONTENT, Match, content_with
from tests.support.soaks import sample

FACTIONS = list(CONTENT.faction)


def experience(ledger, player=1):
    return {key: each.experience for key, each in ledger.player(player).soldiers.items()}


def test_the_books_kreuzers_are_7_and_after_two_wins_and_a_loss_11_or_12():
    ledger = paired(kind="story")
    assert band_of(*launched(ledger), "porthos").equipment.kreuzers == 7
    for score in ((5, 0), (0, 5), (5, 0)):
        ledger.play(*score)
    ledger.write(facts.Paired(1, 2))
    assert [
        band_of(*launched(ledger), hero).equipment.kreuzers for hero in ("athos", "porthos")
    ] == [
        11,
        12,
    ]


def test_a_draw_gives_a_kreuzer_and_only_the_last_acts_winnings_count():
    ledger = paired()
    ledger.play(5, 0)
    ledger.play(1, 1)
    assert (ledger.player(1).kreuzers, ledger.player(2).kreuzers) == (3, 2)
    ledger.write(facts.Paired(1, 2))
    ledger.play(0, 5)
    ledger.decide(1, "rematch", agrees=False)
    assert ledger.player(1).kreuzers == 1


def test_equipment_is_kept_for_the_act_and_shared_out_anew():
    ledger = paired(kind="story")
    ledger.play(5, 0, equipment=dict.fromkeys(("red", "blue"), ("disguise",)))
    assert band_of(*launched(ledger), "aramis + disguise").faults() == []
    assert all(f.firm for f in band_of(*launched(ledger), "aramis + cobweb-bread").faults())
    assert band_of(*launched(ledger), "aramis + cobweb-bread").faults()


@pytest.mark.parametrize(("cost", "gained"), [(8, 1), (5, 1), (4, 0)])
def test_wolodyjowski_learns_from_killing_one_who_costs_5_but_not_4(cost, gained):
    ledger = paired("defenders", "mafia", content=content_with(fence={"cost": cost}))
    ledger.play(5, 0, "wolodyjowski", "fence<wolodyjowski")
    assert experience(ledger) == {"wolodyjowski": 1 + gained}


def test_killing_a_neutral_teaches_and_killing_a_friend_does_not():
    ledger = paired()
    game = ledger.result(5, 0, "musketeer musketeer.2<musketeer")
    neutral = Served("n1", "thug", None, died=True, killer="musketeer")
    ledger.write(replace(game, figures=(*game.figures, neutral)))
    assert experience(ledger) == {"musketeer": 2}


def test_a_fallen_hero_keeps_their_kills_and_returns_with_4_wounds_and_1_experience():
    ledger = paired(kind="story")
    ledger.play(5, 0, "athos<zagloba porthos< aramis", "zagloba<athos")
    assert experience(ledger) == {"athos": 1, "porthos": 0, "aramis": 1}
    game, state = launched(ledger)
    for seat, text in enumerate(("athos; aramis", "skrzetuski")):
        band_of(game, state, text, seat)
        game.apply(state, seat, Action("lock", {"unspent": "yes"}), Journal(b""))
    entering = {f.character: (f.wounds, f.experience) for f in state.play.figures}
    assert (entering["athos"], entering["aramis"]) == ((4, 2), (0, 1))
    ledger.play(5, 0, "athos")
    assert ledger.player().soldiers["athos"] == RosterEntry(3)
    assert ledger.player().soldiers["porthos"] == RosterEntry(0), "he sat it out"


def test_everybody_heals_between_acts_and_a_mercenary_returns_with_their_experience():
    ledger = paired()
    ledger.play(0, 5, "athos< kmicic")
    ledger.decide(1, "rematch", agrees=False)
    ledger.write(facts.Paired(1, 2))
    assert not ledger.player().soldier("athos").has_fallen
    band = band_of(*launched(ledger, (("kmicic",), ())), "kmicic")
    assert band.spec.carry_over.soldiers["kmicic"].experience == 1


def veterans(count=4, **terms):
    ledger = paired(**terms)
    band = " ".join(["musketeer", "musketeer.2", "musketeer.3", "musketeer.4"][:count])
    for score in ((5, 0), (0, 5), (5, 0)):
        ledger.play(*score, band)
    return ledger


def test_promotions_cost_3_and_are_two_veterans_and_a_sergeant_at_most():
    ledger = veterans()
    for key, rank in (("", "veteran"), (".2", "veteran"), (".3", "sergeant")):
        ledger.write(facts.Promoted(1, f"musketeer{key}", f"musketeer-{rank}"))
    assert (flags(ledger), experience(ledger)["musketeer"]) == ([], 0)
    ledger.write(facts.Promoted(1, "musketeer.4", "musketeer-veteran"))
    ledger.write(facts.Promoted(1, "musketeer", "musketeer-sergeant"))
    assert flags(ledger) == ["promotions", "promoted_once", "experience", "promotions"]


def test_a_commoner_dies_for_good_unless_promoted_to_a_gold_coin():
    ledger = veterans()
    ledger.write(
        facts.Promoted(1, "musketeer", "musketeer-veteran"), facts.Named(1, "musketeer", "Jan")
    )
    ledger.write(facts.Promoted(1, "musketeer.2", "musketeer-sergeant"), facts.Paired(1, 2))
    roster = band_of(*launched(ledger), "dartagnan; musketeer-sergeant; musketeer").roster
    assert [(m.character, m.soldier) for m in roster[1:3]] == [
        ("musketeer-sergeant", "musketeer.2"),
        ("musketeer", "musketeer.3"),
    ]
    ledger.play(5, 0, "musketeer< musketeer.2< musketeer.3<")
    assert ledger.player().soldiers == {
        "musketeer.2": RosterEntry(0, has_fallen=True, promoted_to="musketeer-sergeant"),
        "musketeer.4": RosterEntry(3),
    }
    ledger.write(facts.Promoted(1, "musketeer.4", "musketeer-veteran"))
    assert flags(ledger) == ["between_acts"]


def test_the_books_weapon_prices_come_out_of_the_next_acts_kreuzers():
    assert [each.cost for each in CONTENT.extra_weapons] == [2, 4, 1, 3, 5, 6]
    ledger = veterans(weapons=True)
    ledger.write(facts.Armed(1, "athos", "musket"), facts.Paired(1, 2))
    assert (band_of(*launched(ledger), "athos").equipment.kreuzers, flags(ledger)) == (11 - 6, [])
    ledger.write(facts.Armed(1, "athos", "musket"))
    assert flags(ledger) == ["kreuzers"]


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
    ledger = paired()
    for score in scores:
        ledger.play(*score)
    for answer in answers:
        ledger.decide(*answer)
    assert (ledger.player(1).points, ledger.player(2).points) == points
    assert (ledger.player().act, flags(ledger)) == (None, [])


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
        ledger = paired(seed=bytes([seed]))
        battles[ledger.step().scenario] += 1
        ledger.play(5, 0)
        assert (ledger.step().kind, ledger.step().who) == ("rematch", (2,))
        ledger.decide(2, "rematch", agrees=True)
        step = ledger.step()
        rematches[step.card] = step.scenario or step.who
        ledger.play(0, 5, scenario=step.scenario or "eskorta")
        ledger.decide(1, "decider", agrees=True)
        ledger.decide(2, "decider", agrees=True)
        assert ledger.step().scenario != (step.scenario or "eskorta")
        assert ledger.step().kind == "play" or ledger.step().who == (1,)
    assert len(battles) == 4
    assert [rematches[n] for n in range(1, 25)] == [(2,)] * 4 + [k for k in REMATCHES for _ in "ab"]


def test_the_storys_links_sides_and_final_count():
    ledger, seen = paired(kind="story"), []
    for score in [(6, 1), (2, 9), (4, 3), None, (0, 5), (3, 3), (1, 2), None]:
        if score is None:
            ledger.write(facts.Paired(1, 2))
            continue
        step = ledger.step()
        seen.append((step.scenario, step.has_fixed_sides and step.red))
        ledger.play(*score)
    assert seen == [
        ("dorwac-malego", False),
        ("poscig-ze-zlodziejem", 2),
        ("zasadzka-ze-zlodziejem", 1),
        ("morderstwo-w-tawernie", False),
        ("przekupka-w-strachu", 2),
        # After a draw, the one with more campaign points counts as the winner, and is blue.
        ("rabunek", 1),
    ]
    first, second, _ = ledger.campaign.acts.values()
    assert (first.campaign_points, first.winner) == ({1: 12 + 3, 2: 13 + 1}, 1)
    assert (second.campaign_points, second.winner) == ({1: 4, 2: 10 + 3}, 2)
    assert launched(ledger)[1].draft.draft.drafters[0].service.information == 1
    ledger.write(replace(ledger.result(0, 1), winner=None))
    assert [(place, p.id, p.points) for place, p in league.standings(ledger.campaign)] == [
        (1, 2, 2),
        (2, 1, 1),
    ]
    assert (ledger.campaign.is_over, flags(ledger)) == (True, [])


def test_a_dead_thief_stays_out_of_the_story():
    ledger = paired(kind="story")
    ledger.play(5, 0, thief_died=True)
    assert ledger.step().scenario == "poscig-z-pierscieniem"
    ledger.play(5, 0)
    assert ledger.step().scenario == "zasadzka"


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
    match.play_state.information = {"red": 1}
    match.do("search porthos yes 0")
    assert (len(match.play_state.drawn), match.told("searched")[0]["card"]) == (
        2,
        min(match.play_state.drawn),
    )
    assert match.play_state.information == {"red": 0}


def test_a_reserved_character_is_lent_and_the_dear_sit_out_an_adventure():
    _, state = launched(paired(kind="story"), (("thief", "bohun", "kmicic"), ()))
    assert state.draft.draft.drafters[0].picked == ("kmicic",)


def play_round(ledger, rng):
    ledger.write(*rounds.next_round(ledger.campaign))
    for act in [each for each in ledger.campaign.acts.values() if not each.is_over]:
        winner, loser = rng.sample(act.players, 2)
        ledger.play(rng.randint(5, 9), rng.randint(0, 4), player=winner)
        ledger.decide(loser, "rematch", agrees=False)


@pytest.mark.parametrize("seed", range(5))
def test_pairings_avoid_rematches_and_mirrors_and_rotate_byes(seed):
    ledger, rng = SampleLedger(*(FACTIONS * 2)[:9]), random.Random(seed)
    for _ in range(4):
        play_round(ledger, rng)
    campaign = ledger.campaign
    pairs = [frozenset(act.players) for act in campaign.acts.values()]
    assert len(set(pairs)) == len(pairs) == 16
    assert all(len({campaign.players[key].faction for key in pair}) == 2 for pair in pairs)
    assert sorted(player.byes for player in campaign.players.values()) == [0] * 5 + [1] * 4
    assert sum(player.points for player in campaign.players.values()) == 16 * 2 + 4 * 2


def test_a_mirror_is_paired_when_nothing_else_is_left_and_each_has_their_own_copies():
    ledger = SampleLedger("mafia", "mafia")
    ledger.write(*rounds.next_round(ledger.campaign))
    assert all("antonio" in each.own for each in launched(ledger)[1].draft.draft.drafters)


def test_ties_go_by_head_to_head_and_then_by_difference():
    ledger = SampleLedger(*FACTIONS[:4])
    for winner, loser, score in ((1, 2, (5, 4)), (2, 3, (20, 0)), (4, 3, (9, 0))):
        ledger.write(facts.Paired(winner, loser))
        ledger.play(*score, player=winner)
        ledger.decide(loser, "rematch", agrees=False)
    assert [player.id for _, player in league.standings(ledger.campaign)] == [1, 4, 2, 3]


def test_a_forfeit_is_worth_the_walkover_and_a_result_counts_only_once_confirmed():
    ledger = paired(walkover=3)
    line = ledger.play(5, 0, awaits=2)
    assert ledger.player().points == 0
    ledger.write(facts.Confirmed(line))
    assert ledger.player().points == 1
    ledger.write(facts.Forfeited(3, (2,)))
    assert (ledger.player(1).points, ledger.player(2).points) == (3, 0)


def test_what_an_amendment_makes_illegal_is_flagged_and_still_counts():
    ledger = veterans(1)
    ledger.write(facts.Promoted(1, "musketeer", "musketeer-veteran"))
    second = ledger.campaign.results[5]
    ledger.write(
        facts.Amended(
            5, replace(second, winner=next(s for s, p in second.players.items() if p == 1))
        )
    )
    assert flags(ledger) == ["act_over"]
    ledger.write(facts.Voided(6))
    assert flags(ledger) == ["experience"]
    assert ledger.player().soldier("musketeer").promoted_to == "musketeer-veteran"


def random_ledger(rng, kind):
    """Whatever random taps on the sheets write."""
    ledger = SampleLedger(*rng.sample(FACTIONS, 4), kind=kind, weapons=True, seed=rng.randbytes(4))
    for _ in range(120):
        campaign = ledger.campaign
        player = rng.choice(list(campaign.players.values()))
        context = CampaignContext(campaign, player.member, player, is_organiser=False)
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
                ledger.write(*CAMPAIGN_MOVES.settle(context, action).facts)
    return ledger


@pytest.mark.parametrize("kind", ["open", "story"])
@pytest.mark.parametrize("seed", sample(range(4), every=4))
def test_amending_a_result_equals_having_entered_it_right(kind, seed):
    rng = random.Random(seed)
    ledger = random_ledger(rng, kind)
    assert (flags(ledger), len(ledger.campaign.results) > 2) == ([], True)
    expected = ledger.campaign
    for number, right in expected.results.items():
        wrong = replace(
            right,
            winner=rng.choice(["red", "blue"]),
            points={"red": 9, "blue": 1},
            figures=right.figures[1:],
        )
        mistaken = SampleLedger(kind=kind, weapons=True)
        mistaken.lines = [replace(x, fact=wrong) if x.number == number else x for x in ledger.lines]
        mistaken.write(facts.Amended(number, right))
        amended = mistaken.campaign
        assert (amended.players, amended.acts, amended.flags) == (
            expected.players,
            expected.acts,
            {},
        )


def test_a_campaign_from_paper_goes_on_from_its_opening_balance():
    ledger = SampleLedger("defenders", "mafia", kind="story")
    pool, soldiers = opening.read_pool(
        CONTENT, "defenders", "Zagłoba 3 ranny, Dragon Weteran 1xp\n2x Dragoon; Kmicic (2)"
    )
    assert (pool, soldiers["zagloba"], soldiers["kmicic"]) == (
        ("kmicic",),
        RosterEntry(3, True),
        RosterEntry(2),
    )
    assert soldiers["dragoon"] == RosterEntry(1, promoted_to="dragoon-veteran")
    ledger.write(
        facts.Opened(
            1, "defenders", 1, 5, 2, 1, pool, soldiers, 2, opening.read_results("Wygrana"), 7
        )
    )
    ledger.write(facts.Opened(2, "mafia", 0, 4, 2, 0, (), {}, 1, "L", 3))
    assert (ledger.step().scenario, ledger.step().red, flags(ledger)) == (
        "przekupka-w-strachu",
        1,
        [],
    )
    assert steps.scenarios_allowed(ledger.campaign, ledger.player().act) == ("przekupka-w-strachu",)
    ledger.play(0, 2)
    ledger.play(4, 0)
    assert (ledger.player().points, ledger.player().kreuzers, ledger.player().acts) == (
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
    ledger = SampleLedger()
    ledger.write(facts.Opened(2, "defenders", points=5, act=2))
    ledger.write(facts.Opened(1, "musketeers", points=3, act=2, opponent=2, results="L"))
    assert (ledger.player(1).points, ledger.player(2).points) == (3, 5)
    ledger.write(facts.Opened(1, "musketeers", points=4, act=2, opponent=2, results="W"))
    assert [+ledger.player(key).record for key in (1, 2)] == [{"W": 1}, {"L": 1}]
    assert (ledger.player(1).act.winnings, ledger.campaign.flags) == ({1: 2, 2: 1}, {})


@pytest.mark.parametrize(("act", "won"), [(4, 0), (2, 2)])
def test_an_opening_balance_names_an_act_that_the_story_has(act, won):
    ledger = SampleLedger(kind="story")
    line = ledger.write(facts.Opened(1, "musketeers", act=act, acts_won=won))
    assert [each.code for each in ledger.campaign.flags[line]] == ["campaign.opening_act"]


@pytest.mark.parametrize("all_known", [False, True])
def test_a_weapon_needs_its_skill_unless_only_a_house_value_says_so(all_known):
    content = content_with(all_known=all_known, athos={"weapons": ["melee"]})
    campaign = veterans(weapons=True, content=content).campaign
    context = CampaignContext(campaign, 1, campaign.players[1], is_organiser=False)

    def asked(**answers):
        return CAMPAIGN_MOVES.next_field(context, "arm", answers)

    assert "athos" in asked(weapon="two-handed").options
    assert ("athos" in asked(weapon="musket").options) != all_known
    assert all_known or asked(weapon="musket", soldier="athos").doubt.code == "band.no_skill"
