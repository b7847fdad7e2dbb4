"""How time settles a campaign's rarer hold-ups."""

from rules.ad1666.campaign import facts, rounds
from rules.ad1666.campaign.overdue import ORGANISER, Cause, Circumstances, matters, settlement
from rules.core.pace import DAY
from rules.league.duties import RunningGame
from tests.support.campaigns import SampleLedger, paired


def waited_for(ledger, **outside):
    found = matters(ledger.campaign, Circumstances(**outside))
    return {matter.cause: matter for matter in found if matter.wait.players}


def test_a_guest_cannot_answer_and_so_never_forfeits():
    ledger = paired(days=7)
    (matter,) = waited_for(ledger, guests=frozenset({2})).values()
    assert matter.settlement == (facts.Lapsed(3),)


def test_a_disputed_game_is_left_to_an_organiser():
    running, act = {3: RunningGame(1, (2,), 0)}, frozenset({3})
    (matter,) = waited_for(paired(days=7), running=running, resting=act, disputed=act).values()
    assert (matter.cause, matter.wait.players) == (Cause.DISPUTE, (ORGANISER,))
    assert matter.wait.due is None


def test_only_somebody_who_keeps_other_people_waiting_forfeits_to_the_computer():
    ledger = SampleLedger("musketeers", days=7)
    act = ledger.write(facts.Joined(None, "defenders", "easy"), facts.Paired(1, 2))
    assert not waited_for(ledger)
    ledger.write(facts.Joined(7, "defenders"))
    (matter,) = waited_for(ledger).values()
    assert matter.settlement == (facts.Forfeited(act, (1,)),)


def test_an_act_that_ends_as_it_stands_can_be_reopened():
    ledger = paired(kind="story", days=7)
    ledger.play(7, 2)
    line = ledger.write(*waited_for(ledger)[Cause.UNFINISHED].settlement)
    assert ledger.campaign.acts[3].winner == 1
    ledger.write(facts.Voided(line))
    assert not ledger.campaign.acts[3].is_over


def test_the_others_wait_a_week_for_a_straggler_and_are_then_paired_without_them():
    ledger = SampleLedger(*("musketeers", "defenders") * 2, days=7, pairs_itself=True)
    ledger.write(*rounds.next_round(ledger.campaign))
    done, _ = ledger.campaign.acts.values()
    ledger.write(facts.Forfeited(done.id, done.players[:1]))
    matter = waited_for(ledger)[Cause.NEXT_ROUND]
    assert matter.wait.warn_at == 14 * DAY
    ledger.write(*settlement(ledger.campaign, matter))
    assert ledger.campaign.rounds[1].players == set(done.players)
