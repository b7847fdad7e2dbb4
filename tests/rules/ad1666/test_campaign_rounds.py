"""A campaign's rounds: pairings against a brute force, taking back, latecomers and duties."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from content.languages import Language
from content.translations import translator
from render.ad1666.campaign.ledger import line_text, news_text
from render.ad1666.campaign.names import CampaignNames
from rules.ad1666.campaign import consent, facts, hold_ups, rounds
from rules.ad1666.campaign.context import CampaignContext
from rules.ad1666.campaign.duties import duties
from rules.core.pace import DAY
from rules.league.duties import RunningGame
from rules.league.rounds import RoundExtended, RoundTakenBack
from tests.support.campaigns import SampleLedger, paired
from tests.support.pairings import every_pairing
from tests.support.scenarios import CONTENT

FACTIONS = list(CONTENT.faction)


def pair(ledger):
    ledger.write(*rounds.next_round(ledger.campaign))
    return ledger.campaign.rounds[-1]


def finish(ledger, rng):
    """End every open Act with a forfeit by one of its players or both."""
    for act in rounds.open_acts(ledger.campaign):
        losers = rng.choice([act.players[:1], act.players[1:], act.players])
        ledger.write(facts.Forfeited(act.id, losers))


def leave(ledger, player):
    ledger.write(*consent.lines_for(ledger.campaign, facts.Left(player)))


def seen_by(ledger, member=None):
    campaign = ledger.campaign
    return CampaignContext(campaign, member, campaign.player_of(member), is_organiser=True)


def faults_of(ledger, campaign, pairs):
    """What docs/campaigns.md says that a pairing avoids, in its order, counted from the lines."""
    earlier = [line.fact for line in ledger.lines if isinstance(line.fact, facts.Paired)]
    games = [(campaign.players[a], campaign.players[b]) for a, b in pairs if b]
    byes = [a for a, b in pairs if b is None]
    return (
        sum(each.first in byes and each.second is None for each in earlier),
        sum(campaign.is_story and a.acts != b.acts for a, b in games),
        sum(a.faction == b.faction for a, b in games),
        sum({each.first, each.second} == {a.id, b.id} for each in earlier for a, b in games),
        sum(not any(e.second and key in (e.first, e.second) for e in earlier) for key in byes),
        sum(campaign.players[key].points for key in byes),
        sum((a.points - b.points) ** 2 for a, b in games),
    )


@pytest.mark.parametrize("seed", range(24))
def test_no_pairing_of_a_small_field_is_better(seed):
    rng = Random(seed)
    kind = "story" if seed % 4 == 0 else "open"
    ledger = SampleLedger(*rng.choices(FACTIONS, k=3 + seed % 6), seed=bytes([seed]), kind=kind)
    for number in range(3 if kind == "story" else 5):
        campaign = ledger.campaign
        present = [key for key, player in campaign.players.items() if player.is_active]
        pairs = rounds.pairings(campaign)
        assert Counter(key for each in pairs for key in each if key) == Counter(present)
        assert sum(second is None for _, second in pairs) == len(present) % 2
        best = min(faults_of(ledger, campaign, each) for each in every_pairing(present))
        assert faults_of(ledger, campaign, pairs) == best
        assert pair(ledger).pairs == pairs
        if rng.random() < 0.3 and present[3:]:
            leave(ledger, rng.choice(present))
        if rng.random() < 0.3 and len(present) < 9:
            ledger.write(facts.Joined(100 + number, rng.choice(FACTIONS)))
        finish(ledger, rng)
    assert not ledger.campaign.flags
    assert ledger.campaign.is_over == (kind == "story")


def test_the_first_bye_falls_on_anybody_alike():
    ledgers = (SampleLedger(*FACTIONS[:5], seed=seed.to_bytes(2)) for seed in range(200))
    byes = Counter(rounds.pairings(ledger.campaign)[-1][0] for ledger in ledgers)
    # Each is expected 40 times, give or take 6.
    assert all(20 < byes[player] < 60 for player in range(1, 6))


def books(campaign):
    return [
        replace(each, played_in=[a.id for a in each.played_in])
        for each in campaign.players.values()
    ]


@pytest.mark.parametrize("seed", range(6))
def test_a_round_that_is_taken_back_leaves_no_trace_in_the_books(seed):
    rng, ledger = Random(seed), SampleLedger(*FACTIONS[:5], seed=bytes([seed]), days=7)
    for _ in range(seed % 3):
        pair(ledger)
        finish(ledger, rng)
    before, drawn = ledger.campaign, pair(ledger)
    first, second = drawn.pairs[0]
    act = ledger.player(first).act.id
    ledger.write(facts.Voided(ledger.play(5, 0, player=first, awaits=second)))
    ledger.write(RoundExtended(drawn.number, DAY), facts.ActExtended(act, DAY))
    ledger.write(facts.Proposed(facts.Forfeited(act, (second,)), (second,)))
    assert rounds.can_take_back(ledger.campaign, frozenset())
    assert not rounds.can_take_back(ledger.campaign, frozenset([act]))
    ledger.write(RoundTakenBack(drawn.number))

    after = ledger.campaign
    assert (books(after), after.rounds, duties(after)) == (books(before), before.rounds, [])
    assert pair(ledger).pairs == drawn.pairs
    assert [each.acts for each in ledger.campaign.players.values() if each.act] == [seed % 3] * 4
    names = CampaignNames(translator(Language("en")), ledger.campaign, {})
    assert all(line_text(names, line) for line in ledger.lines)
    assert "are taken back" in "".join(news_text(names, line) for line in ledger.lines)


def test_a_season_ends_for_a_latecomer_too_and_they_play_at_once():
    rng, ledger = Random(1), SampleLedger(*FACTIONS[:4], acts=2)
    pair(ledger)
    late = ledger.write(facts.Joined(9, FACTIONS[4]))
    assert rounds.late_pair(ledger.campaign) is None
    finish(ledger, rng)
    assert pair(ledger).bye not in (None, late)
    finish(ledger, rng)
    assert ledger.campaign.is_over
    assert len(ledger.player(late).played_in) == 1


def test_two_latecomers_meet_each_other_and_the_bye_stands():
    ledger = SampleLedger(*FACTIONS[:3], kind="story", days=7)
    drawn = pair(ledger)
    late = [ledger.write(facts.Joined(member, FACTIONS[0])) for member in (8, 9)]
    ledger.write(fitted := rounds.late_pair(ledger.campaign))
    act = ledger.player(late[0]).act
    assert (act.players, act.number, act.deadline) == (tuple(late), 1, drawn.due)
    assert ledger.campaign.rounds[-1].pairs[1:] == [tuple(late), (drawn.bye, None)]
    assert list(ledger.campaign.flags) == []
    assert [ledger.write(fitted)] == list(ledger.campaign.flags)


def test_an_organiser_who_plays_needs_agreement_to_take_a_rivals_bye():
    ledger = SampleLedger(*FACTIONS[:3])
    drawn = pair(ledger)
    ledger.write(facts.Joined(9, FACTIONS[3]))
    fitted = rounds.late_pair(ledger.campaign)
    assert consent.as_ruled(seen_by(ledger, drawn.bye), fitted) == fitted
    ruled = consent.as_ruled(seen_by(ledger, drawn.pairs[0][0]), fitted)
    assert ruled == facts.Proposed(fitted, (drawn.bye,))
    ledger.write(ruled)
    assert hold_ups.overview(seen_by(ledger), {}, 0).late_pair is None
    ledger.write(*consent.agreement(ledger.campaign, ledger.lines[-1])().facts)
    assert (ledger.player(drawn.bye).points, ledger.campaign.flags) == (0, {})
    assert ledger.player(drawn.bye).act.number == 1


def test_the_last_player_with_an_act_left_gets_a_bye_and_ends_the_season():
    ledger = SampleLedger(*FACTIONS[:4], acts=2)
    _, (slow, leaver) = pair(ledger).pairs
    for _ in range(2):
        act = next(a for a in rounds.open_acts(ledger.campaign) if slow not in a.players)
        ledger.write(facts.Forfeited(act.id, act.players[:1]))
        ledger.write(*rounds.next_round(ledger.campaign))
    leave(ledger, leaver)
    assert pair(ledger).pairs == [(slow, None)]
    assert ledger.campaign.is_over


def test_a_ledger_without_rounds_or_a_seed_goes_on_with_round_one():
    ledger = paired(*FACTIONS[:5], days=7)
    ledger.lines[0] = replace(ledger.lines[0], seed=b"")
    ledger.write(facts.Paired(3, 4), facts.Paired(5, None))
    ledger.write(*hold_ups.extending(seen_by(ledger), DAY, None))
    assert [act.deadline for act in ledger.campaign.acts.values()] == [8 * DAY] * 2
    finish(ledger, Random(0))
    drawn = pair(ledger)
    assert drawn.number == 1
    assert drawn.bye != 5
    assert not {frozenset((1, 2)), frozenset((3, 4))} & set(map(frozenset, drawn.pairs))
    assert {act.number for act in rounds.open_acts(ledger.campaign)} == {2}


def test_an_unplayed_game_is_put_down_to_whoever_is_to_blame():
    ledger = paired()

    def held(now):
        (found,) = hold_ups.overview(seen_by(ledger), {}, now).hold_ups
        return found.kind, found.owing, found.remedies[0].players

    ledger.write(facts.Arranged(3, 1, "proposes", DAY))
    assert held(0) == ("time", (2,), (2,))
    ledger.write(facts.Arranged(3, 2, "agrees", DAY))
    assert held(0)[:2] == ("meeting", ())
    assert held(2 * DAY)[:2] == ("draft", (1, 2))
    ledger.write(facts.Arranged(3, 1, "waited", DAY))
    assert held(2 * DAY) == ("absent", (2,), (2,))


def test_a_pairing_has_the_repr_that_posted_buttons_have_hashed():
    released = "Paired(first=1, second=None, keeps_bands=False, kind='paired')"
    assert repr(facts.Paired(1, None)) == released


def test_duties_follow_an_act_from_its_draft_to_its_decider():
    ledger = paired()

    def owed(**running):
        return [(duty.player, duty.kind) for duty in duties(ledger.campaign, **running)]

    assert owed() == [(1, "draft"), (2, "draft")]
    assert owed(running={3: RunningGame(7, (2,), 0)}) == [(2, "move")]
    ledger.write(facts.Drafted(3, {1: (), 2: ()}))
    assert owed() == [(1, "game"), (2, "game")]
    entered = ledger.play(5, 0, awaits=2)
    assert owed() == [(2, "confirm")]
    ledger.write(facts.Confirmed(entered))
    assert owed() == [(2, "rematch")]
    ledger.decide(2, "rematch", agrees=True)
    ledger.play(0, 5)
    ledger.decide(1, "decider", agrees=True)
    assert owed() == [(2, "decider")]
    ledger.decide(2, "decider", agrees=False)
    assert owed() == []
