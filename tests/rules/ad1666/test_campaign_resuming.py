"""Adding lines to a campaign gives just what replaying it from the start gives."""

import random
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

import pytest

from rules.ad1666.campaign import facts, league, resuming, rounds, sharing
from rules.ad1666.campaign.replay import replay_ledger
from rules.ad1666.campaign.steps import next_step
from rules.league.rounds import RoundExtended, RoundTakenBack
from tests.support.campaigns import SampleLedger
from tests.support.scenarios import CONTENT
from tests.support.soaks import sample

LATER = {"later": CONTENT.model_copy()}


def a_result(rng, act, **more):
    sides = dict(zip(("red", "blue"), act.players, strict=True))
    points = {side: rng.randint(0, 3) for side in sides}
    figures = tuple(
        facts.Served(side, "athos", side, "athos", rng.random() < 0.3) for side in sides
    )
    winner = rng.choice(["red", "blue", None])
    return facts.Played(act.id, CONTENT.drawn_battles[0], sides, points, winner, figures, **more)


def about_an_act(rng, act):
    player = rng.choice(act.players)
    return rng.choice(
        [
            a_result(rng, act),
            a_result(rng, act, awaits=player),
            a_result(rng, act, game=1),
            facts.Decided(act.id, player, rng.choice(["rematch", "keep"]), rng.random() < 0.3),
            facts.Forfeited(act.id, (player,)),
            facts.Lapsed(act.id),
            facts.ActExtended(act.id, 60),
            facts.Reseeded(act.id, 0),
            facts.Drafted(act.id, {player: ("athos",)}),
        ]
    )


def a_correction(rng, campaign, line):
    stays = rng.random() < 0.5
    act = campaign.acts.get(getattr(line.fact, "act", 0))
    if isinstance(line.fact, facts.Played) and act and rng.random() < 0.7:
        amended = facts.Amended(line.number, a_result(rng, act), stays)
        return rng.choice([amended, facts.Confirmed(line.number)])
    return facts.Voided(line.number, stays)


def any_facts(rng, campaign):
    """Lines of every kind that reaches back, whether or not a sheet would allow them."""
    luck, (one, other) = rng.random(), rng.sample(list(campaign.players), 2)
    kinds = facts.Played | facts.Forfeited | facts.Decided | facts.Lapsed
    standing = [line for line in campaign.lines if isinstance(line.fact, kinds)]
    if luck < 0.25 and standing:
        return [a_correction(rng, campaign, rng.choice(standing[-rng.choice([3, 999]) :]))]
    if luck < 0.7 and campaign.acts:
        acts = (rng.random() < 0.8 and campaign.open_acts) or list(campaign.acts.values())
        return [about_an_act(rng, rng.choice(acts))]
    if luck < 0.76 and (number := len(campaign.rounds)):
        return [rng.choice([RoundTakenBack(number), RoundExtended(rng.randint(1, number), 60)])]
    if luck < 0.82:
        return rounds.opening(campaign, [(one, other)], 60)
    if luck < 0.92:
        return [facts.Paired(one, other)]
    others = [
        facts.Opened(one, "musketeers", opponent=other, results=rng.choice(["", "W", "WW", "D"])),
        facts.Adjusted(one, "experience", 2, "athos"),
        facts.Challenged(one, other),
        facts.ContentUpdated("later", 2, rng.random() < 0.5),
        facts.PairingSet(rng.random() < 0.5),
    ]
    return [rng.choice(others)]


def in_full(ledger, count=None):
    return replay_ledger(CONTENT, ledger.terms, ledger.lines[:count], LATER)


def assert_same(quick, full):
    assert quick == full
    assert league.standings(quick) == league.standings(full)
    assert (list(quick.acts), list(quick.results)) == (list(full.acts), list(full.results))
    assert quick.open_acts == [act for act in full.acts.values() if not act.is_over]
    for player in quick.players.values():
        assert all(act is quick.acts[act.id] for act in (*player.played_in, *player.open_acts))
        for rival in quick.players.keys() - {player.id}:
            met = (act for act in full.acts.values() if {*act.players} == {player.id, rival})
            lead = sum(act.points[player.id] - act.points[rival] for act in met)
            assert player.leads.get(rival, 0) == lead


@pytest.mark.parametrize("kind", ["open", "story"])
@pytest.mark.parametrize("seed", sample(range(60), every=30))
def test_lines_added_in_any_batches_equal_a_full_replay_and_alter_no_earlier_state(
    kind, seed, monkeypatch
):
    monkeypatch.setattr(resuming, "_STEPS_AT_ONCE", 5)
    monkeypatch.setattr(sharing, "_MOST_OWN", 6)
    rng = random.Random(seed)
    ledger = SampleLedger(*["musketeers"] * rng.randint(3, 8), kind=kind, seed=rng.randbytes(4))
    full = quick = in_full(ledger, len(ledger.lines))
    shown = []
    for turn in range(70):
        ledger.write(*any_facts(rng, full))
        try:
            full = in_full(ledger)
        except KeyError:
            # It would do away with an Act that later lines name, so no ledger can hold it.
            del ledger.lines[len(full.lines) :]
        if rng.random() < 0.25:
            continue
        # A line that is tried and dropped, and a look at a sheet, must leave no trace.
        with suppress(KeyError):
            resuming.replayed_with(quick, *any_facts(rng, quick))
        count, quick = len(quick.lines), resuming.with_lines(quick, full.lines[len(quick.lines) :])
        assert_same(quick, full)
        for act in quick.open_acts:
            next_step(quick, act)
        if turn % 10 == 0:
            for earlier in (count, rng.randrange(count)):
                acts = (resuming.acts_at(quick, earlier), in_full(ledger, earlier).acts)
                told, right = ([replace(a, draws=[]) for a in each.values()] for each in acts)
                assert told == right
            shown.append((quick, deepcopy((quick.players, quick.acts, quick.rounds, quick.flags))))
    for state, as_shown in shown:
        assert (state.players, state.acts, state.rounds, state.flags) == as_shown
    assert_same(resuming.with_lines(in_full(ledger, 0), ledger.lines), full)


def test_a_long_campaign_replays_only_its_last_lines(monkeypatch):
    rng, ledger = random.Random(0), SampleLedger(*["musketeers"] * 4)
    campaign, applied, apply_line = in_full(ledger), [], resuming.apply_line
    monkeypatch.setattr(resuming, "apply_line", lambda *a: applied.append(apply_line(*a)))
    campaign = resuming.replayed_with(campaign, facts.Paired(3, 4))
    campaign = resuming.replayed_with(
        campaign, replace(a_result(rng, campaign.acts[5]), winner=None)
    )
    for _ in range(100):
        campaign = resuming.replayed_with(campaign, facts.Paired(1, 2))
        drawn = replace(a_result(rng, campaign.open_acts[0], awaits=2), winner=None)
        campaign = resuming.replayed_with(campaign, drawn)
        campaign = resuming.replayed_with(campaign, facts.Confirmed(len(campaign.lines)))
    applied.clear()
    # They last met 300 lines ago.
    assert resuming.replayed_with(campaign, facts.Paired(3, 4)).players[3].act
    assert len(applied) < 10


def test_an_early_correction_shares_the_acts_that_it_leaves_as_they_were():
    rng, campaign = random.Random(0), in_full(SampleLedger())
    for _ in range(20):
        campaign = resuming.replayed_with(campaign, facts.Paired(1, 2))
        drawn = replace(a_result(rng, campaign.open_acts[0]), winner=None)
        campaign = resuming.replayed_with(campaign, drawn, facts.Lapsed(drawn.act))
    corrected = resuming.replayed_with(campaign, facts.Voided(4, stays_closed=True))
    assert [act.id for act in resuming.changed_acts(corrected.acts, campaign.acts)] == [3]
