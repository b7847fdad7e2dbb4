"""A campaign stays right through corrections, concessions and leaving, whoever makes them."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from content.languages import Language
from rules.ad1666.campaign import consent, facts, launching, league, opening
from rules.ad1666.campaign.context import CampaignContext
from rules.ad1666.campaign.corrections import keeping_closed
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.ad1666.campaign.resuming import replayed_with
from rules.ad1666.model.play_state import Death
from rules.core import forms
from rules.core.journal import Journal
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from tests.support.campaigns import SampleLedger, band_of, flags, launched, paired
from tests.support.scenarios import CONTENT
from tests.support.soaks import sample


def reversed_result(game):
    points = {"red": game.points["blue"], "blue": game.points["red"]}
    return replace(game, points=points, winner=max(points, key=points.get))


def points(ledger):
    return [player.points for player in ledger.campaign.players.values()]


def places(campaign):
    return {player.id: place for place, player in league.standings(campaign)}


@pytest.mark.parametrize("has_moved_on", [False, True])
def test_an_amended_act_stays_closed_and_heals_nobody(has_moved_on):
    ledger = paired()
    line = ledger.play(5, 2)
    ledger.decide(2, "rematch", agrees=False)
    amended = facts.Amended(line, reversed_result(ledger.campaign.results[line]))
    if has_moved_on:
        ledger.write(facts.Paired(1, 2))
        ledger.play(5, 0, "athos<")
    # The first release wrote an amendment with no word on its Act.
    ledger.write(amended if has_moved_on else keeping_closed(ledger.campaign, amended))
    assert (ledger.campaign.acts[3].is_over, ledger.campaign.acts[3].winner, flags(ledger)) == (
        True,
        2,
        [],
    )
    assert (points(ledger), ledger.player().soldier("athos").has_fallen) == (
        [int(has_moved_on), 2],
        has_moved_on,
    )


@pytest.mark.parametrize("is_game_first", [False, True])
def test_a_forfeit_in_mid_game_is_worth_2_in_all(is_game_first):
    ledger = paired()
    written = [ledger.result(0, 0, game=1), facts.Forfeited(3, (2,)), facts.Left(2)]
    written[0] = launching.conceded(ledger.campaign, written[0], [1])
    ledger.write(*(written if is_game_first else [*written[1:], written[0]]))
    assert (points(ledger), flags(ledger), len(ledger.campaign.results)) == ([2, 0], [], 1)


def test_leaving_instead_of_confirming_keeps_the_game_and_its_experience():
    ledger = paired()
    ledger.play(7, 2, "athos", awaits=2)
    ledger.write(facts.Forfeited(3, (2,)), facts.Left(2))
    assert (points(ledger), ledger.player().soldier("athos").experience) == ([2, 0], 1)


def test_a_leavers_own_result_waits_for_the_opponent():
    ledger = paired()
    line = ledger.play(7, 2, awaits=2)
    ledger.write(facts.Forfeited(3, (1,)), facts.Left(1))
    campaign = ledger.campaign
    assert (
        points(ledger),
        consent.to_answer(CampaignContext(campaign, 2, campaign.players[2], False)).number,
    ) == (
        [0, 2],
        line,
    )
    ledger.write(facts.Confirmed(line))
    assert points(ledger) == [1, 2]


@pytest.mark.parametrize("way", ["concede", "forfeit", "leave before it"])
def test_a_leader_by_two_acts_does_not_win_by_giving_up_the_finale(way):
    ledger = SampleLedger(kind="story", walkover=1)
    for _ in range(2):
        ledger.write(facts.Paired(1, 2))
        for _ in range(3):
            ledger.play(5, 0)
    if way == "leave before it":
        ledger.write(facts.Left(1), facts.Ended())
    else:
        act = ledger.write(facts.Paired(1, 2))
        game = launching.conceded(ledger.campaign, ledger.result(1, 0), [0])
        ledger.write(game if way == "concede" else facts.Forfeited(act, (1,)))
        assert points(ledger) == [2, 3]
    assert (ledger.campaign.is_over, places(ledger.campaign)) == (True, {2: 1, 1: 2})


def test_a_lead_in_the_story_cannot_be_sat_on_by_conceding():
    ledger = paired(kind="story")
    ledger.play(20, 0)
    for _ in range(2):
        ledger.write(launching.conceded(ledger.campaign, ledger.result(0, 0), [0]))
    assert points(ledger) == [0, 1]


def test_a_conceded_game_keeps_its_deaths_points_and_experience():
    ledger = paired(kind="story")
    game, state = launched(ledger)
    assert launching.so_far(CONTENT, 1, state).figures == (), "nobody has fought yet"
    for seat, text in enumerate(("athos; aramis", "skrzetuski; zagloba")):
        band_of(game, state, text, seat)
        game.apply(state, seat, Action("lock", {"unspent": "yes"}), Journal(b""))
    now, figure = state.play, {each.character: each for each in state.play.figures}
    now.stage, figure["zagloba"].place = "play", "dead"
    now.deaths.append(Death(figure["zagloba"].id, now.sides[1], 1, figure["athos"].id))
    ledger.write(launching.conceded(ledger.campaign, launching.so_far(CONTENT, 1, state), [0]))
    assert ledger.player().act.campaign_points == {1: 2, 2: 0}
    assert (ledger.player().soldier("athos").experience, +ledger.player().record) == (2, {"L": 1})
    assert (ledger.player(2).soldier("zagloba").has_fallen, ledger.player().difference) == (True, 0)


def test_a_suggested_band_spends_the_acts_kreuzers_and_a_bare_one_is_asked_about():
    game, state = launched(paired(kind="story"))
    band_of(game, state, "athos; aramis")
    assert game.next_field(game.view(state, 0), "lock", {}).name == "unspent"
    game.apply(state, 0, Action("suggest"), Journal(b""))
    band = game.view(state, 0).band(CONTENT, 0)
    assert (band.equipment.spent, band.faults()) == (band.equipment.kreuzers, [])
    assert game.next_field(game.view(state, 0), "lock", {}) is None


@pytest.mark.parametrize(
    ("typed", "language", "read"),
    [("V D", "en", "WL"), ("D", "pt-BR", "L"), ("D", "en", "D"), ("wl", "pl", "WL")],
)
def test_results_are_read_in_one_language(typed, language, read):
    assert opening.read_results(typed, Language(language)) == read


def tap_at_random(ledger, rng, member, verbs, *, is_organiser=False):
    """What one move on a sheet would write. Member 9 does not play."""
    campaign = ledger.campaign
    context = CampaignContext(campaign, member, campaign.player_of(member), is_organiser)
    offered = [prompt.verb for prompt in CAMPAIGN_MOVES.prompts(context) if prompt.verb in verbs]

    def choose(options):
        if "amend" in options or "void" in options:
            return rng.choice([each for each in options if each not in ("guest", "end", "answer")])
        return options[0] if rng.random() < 0.75 and len(options) < 3 else rng.choice(options[:4])

    with suppress(Refusal):
        if action := offered and forms.fill_by_chance(
            CAMPAIGN_MOVES, context, rng.choice(offered), choose, "x"
        ):
            return CAMPAIGN_MOVES.settle(context, action).facts
    return ()


def check_leaving(campaign):
    for player in (each for each in campaign.players.values() if each.is_active):
        after = (
            replayed_with(campaign, facts.Forfeited(player.act.id, (player.id,)))
            if player.act
            else campaign
        )
        after = replayed_with(after, facts.Left(player.id))
        # No better than confirming what the opponent has entered, and then staying.
        asked = player.act and player.act.pending
        in_hand = asked and asked.fact.awaits == player.id
        fair = replayed_with(campaign, facts.Confirmed(asked.number)) if in_hand else campaign
        assert after.results == fair.results
        assert after.players[player.id].points <= fair.players[player.id].points
        assert all(after.players[k].points >= p.points for k, p in fair.players.items())
        stayers = [key for key, each in after.players.items() if each.is_active]
        is_last = all(places(after)[player.id] > places(after)[key] for key in stayers)
        assert is_last or not after.has_dropped_out(after.players[player.id])


PLAYERS_VERBS = ("enter", "confirm", "rematch", "decider", "keep", "accept", "challenge", "promote")


@pytest.mark.parametrize("kind", ["open", "story"])
@pytest.mark.parametrize("seed", sample(range(3), every=3))
def test_random_ledgers_keep_acts_closed_flags_resolvable_and_leavers_no_better(kind, seed):
    rng = random.Random(seed)
    ledger = SampleLedger(*rng.sample(list(CONTENT.faction), 3), kind=kind, seed=rng.randbytes(4))
    for turn in range(130):
        before, luck = ledger.campaign, rng.random()
        if luck < 0.2:
            written = tap_at_random(ledger, rng, 9, ("organise",), is_organiser=True)
        else:
            verbs = ("leave", "forfeit") if luck > 0.98 else (*PLAYERS_VERBS, "join")
            written = tap_at_random(ledger, rng, rng.randint(1, 3), verbs)
        ledger.write(*written)
        campaign = ledger.campaign
        for act in (each for each in before.acts.values() if each.is_over):
            is_last = all(before.players[key].played_in[-1] is act for key in act.players)
            may_reopen = is_last and any(isinstance(fact, facts.Voided) for fact in written)
            assert campaign.acts[act.id].is_over or may_reopen
        assert all(sum(not a.is_over for a in p.played_in) <= 1 for p in campaign.players.values())
        if turn % 10 == 0:
            check_leaving(campaign)
    while campaign.flags:
        context, line = (
            CampaignContext(campaign, 9, None, is_organiser=True),
            next(iter(campaign.flags)),
        )
        answers = {"task": "let_stand", "line": str(line), "reason": "x"}
        ledger.write(*CAMPAIGN_MOVES.settle(context, Action("organise", answers)).facts)
        campaign = ledger.campaign
        assert line not in campaign.flags


@pytest.mark.parametrize("seed", range(3))
def test_an_organiser_alone_changes_no_result_of_their_own(seed):
    rng, ledger = random.Random(seed), paired()
    ledger.play(2, 7)
    ledger.decide(1, "rematch", agrees=False)
    ledger.write(facts.Paired(1, 2))
    ledger.play(7, 2, awaits=2)
    results = ledger.campaign.results
    for _ in range(40):
        written = tap_at_random(ledger, rng, 1, ("organise", "confirm"), is_organiser=True)
        # Their own forfeit, and the other's bye or bonus, are theirs to give.
        if not any(isinstance(fact, facts.Forfeited) for fact in written):
            ledger.write(*written)
        assert ledger.campaign.results == results
        assert points(ledger)[0] <= 0
        assert points(ledger)[1] >= 2


@pytest.mark.parametrize(
    ("member", "guests", "asked"), [(1, (), (2,)), (1, (2,), None), (9, (), None)]
)
@pytest.mark.parametrize("fact", [facts.Left(2), facts.Forfeited(4, (2,))])
def test_an_organiser_who_plays_only_proposes_that_a_rival_gives_up(fact, member, guests, asked):
    ledger = SampleLedger(*list(CONTENT.faction)[:3])
    ledger.write(facts.Paired(2, 3))
    campaign = ledger.campaign
    context = CampaignContext(campaign, member, campaign.players[2], True, guests=frozenset(guests))
    verb = "leave" if isinstance(fact, facts.Left) else "forfeit"
    action = forms.fill_by_chance(CAMPAIGN_MOVES, context, verb, lambda options: options[0])
    written = CAMPAIGN_MOVES.settle(context, action).facts
    assert written[-1] == (facts.Proposed(fact, asked) if asked else fact)
    assert consent.as_ruled(context, fact) == written[-1]
    is_proposed = isinstance(consent.as_ruled(context, facts.Ended()), facts.Proposed)
    assert is_proposed == (member == 1)
