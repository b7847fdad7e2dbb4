"""Every kind of game under random play, and proof that the tester catches what it claims to."""

from dataclasses import replace

import pytest

from bot import registry
from content.ad1666.shipped import shipped_ad1666
from content.imperium.shipped import shipped_imperium
from rules.ad1666.draft.settings import METHODS
from rules.ad1666.model.referee import Referee
from rules.core.draws import commitment, faults
from rules.core.journal import Journal
from rules.core.reasons import NameUnknown
from rules.core.refusal import Refusal
from rules.imperium.events import Drew
from rules.imperium.game import Imperium
from tests.support import subjects
from tests.support.board_matches import BoardMatch
from tests.support.imperium import EVERY_VERB
from tests.support.soaks import sample
from tests.support.tester import RandomPlay


def test_every_kind_of_game_is_tested():
    assert subjects.SUBJECTS.keys() == registry.kinds().keys()


TABLES = [
    {},
    {"bought": "hand", "life": "12"},
    {"mode": "ffa", "players": "3", "life": "12"},
    {"mode": "coop", "players": "4", "life": "8"},
    {"mode": "ffa", "players": "6", "life": "5"},
]


@pytest.mark.parametrize("chosen", sample(TABLES, every=2), ids=str)
@pytest.mark.parametrize(
    ("content", "seed"), [(None, 0), (None, 1), (EVERY_VERB, 2), (EVERY_VERB, 3)]
)
def test_random_matches_keep_the_contract(content, seed, chosen):
    play = RandomPlay(subjects.imperium(content), seed, chosen)
    played = play.to_the_end()
    assert faults(play.seed, commitment(play.seed), played.draws, len(played.draws)) == []


@pytest.mark.parametrize("scenario", ["uwolnic-wilhelma", "rabunek", "poscig", "rzez-w-lesie"])
@pytest.mark.parametrize("method", METHODS)
def test_random_drafts_keep_the_contract(method, scenario):
    chosen = {"scenario": scenario, "method": method}
    assert RandomPlay(subjects.draft(), scenario, chosen).to_the_end().state.draft.table == ()


@pytest.mark.parametrize("scenario", sample(shipped_ad1666().scenario, every=3))
@pytest.mark.parametrize("chosen", [{}, {"cards": "real", "start": "paper"}], ids=str)
def test_random_scenarios_keep_the_contract(scenario, chosen):
    play = RandomPlay(
        subjects.scenario(), scenario, {"scenario": scenario, "method": "none"} | chosen
    )
    played = play.to_the_end()
    assert faults(play.seed, commitment(play.seed), played.draws, len(played.draws)) == []


@pytest.mark.parametrize("scenario", sample(shipped_ad1666().archenemy_scenario, every=2))
@pytest.mark.parametrize("chosen", [{}, {"team": "3", "pact": "in", "cards": "real"}], ids=str)
def test_random_archenemy_games_keep_the_contract(scenario, chosen):
    play = RandomPlay(subjects.archenemy(), scenario, {"scenario": scenario} | chosen)
    played = play.to_the_end()
    assert faults(play.seed, commitment(play.seed), played.draws, len(played.draws)) == []


BY_POST = [
    (each.id, decides)
    for each in shipped_ad1666().standalone_scenarios
    for decides in ("bot", "players")
]


@pytest.mark.parametrize(("scenario", "decides"), sample(BY_POST, every=19))
def test_random_games_by_post_keep_the_contract(scenario, decides):
    subject = subjects.scenario if scenario in shipped_ad1666().scenario else subjects.archenemy
    chosen = {"scenario": scenario, "play": "post", "method": "none", "decides": decides}
    play = RandomPlay(subject(), scenario, chosen)
    played = play.to_the_end()
    assert played.state.play is None or played.state.play.board
    assert faults(play.seed, commitment(play.seed), played.draws, len(played.draws)) == []


@pytest.mark.soak
@pytest.mark.parametrize("decides", ["bot", "players"])
@pytest.mark.parametrize("variant", [each.id for each in shipped_ad1666().story_scenarios])
def test_random_story_variants_by_post_keep_the_contract(variant, decides):
    # No lobby offers a variant, so play starts from one that is set up as a campaign would.
    play = RandomPlay(subjects.scenario(), variant)
    play.played.state = BoardMatch(variant, decides=decides).state
    assert play.to_the_end().state.play.scenario == variant


class ShowsHands(Imperium):
    def view(self, state, seat):
        return replace(super().view(state, seat), boost=state.players[0].hand)


class AnnouncesHands(Imperium):
    def apply(self, state, seat, action, journal):
        super().apply(state, seat, action, journal)
        journal.tell(Drew(seat=0, cards=state.players[0].hand or ()))


class RefusesByTheOtherHand(Imperium):
    def apply(self, state, seat, action, journal):
        if seat != state.turn.seat and state.players[seat].hand is None and action.verb != "draw":
            raise Refusal(NameUnknown(typed="", names=state.players[state.turn.seat].hand))
        super().apply(state, seat, action, journal)


class NeverReveals(Imperium):
    def apply(self, state, seat, action, journal: Journal):
        super().apply(state, seat, action, journal)
        journal.revealed.clear()


class LosesPurchases(Imperium):
    def apply(self, state, seat, action, journal):
        super().apply(state, seat, action, journal)
        state.turn.bought = ()


class StallsInRoundThree(Imperium):
    def prompts(self, view):
        return [] if view.round == 3 else super().prompts(view)


@pytest.mark.parametrize(
    ("broken", "complaint"),
    [
        (ShowsHands, "a view gave a secret away"),
        (AnnouncesHands, "an event gave a secret away|without calling reveal"),
        (RefusesByTheOtherHand, "a refusal gave a secret away"),
        (NeverReveals, "without calling reveal"),
        (LosesPurchases, None),
        (StallsInRoundThree, "dead end"),
    ],
)
def test_the_tester_catches_a_broken_game(broken, complaint):
    subject = replace(subjects.imperium(), game=broken(shipped_imperium()))
    with pytest.raises(AssertionError, match=complaint):
        RandomPlay(subject, seed=1).to_the_end()


@pytest.mark.parametrize(
    ("subject", "scenario"), [(subjects.scenario, "rzez-w-lesie"), (subjects.archenemy, "porwanie")]
)
@pytest.mark.parametrize("owns_up", [False, True])
def test_the_tester_catches_a_free_draw_that_leaves_held_cards_out(
    monkeypatch, subject, scenario, owns_up
):
    leaking = Referee.draw_event if owns_up else Referee.sample_event_deck
    monkeypatch.setattr(Referee, "draw_freely", leaking)
    with pytest.raises(AssertionError, match="gave a secret away"):  # noqa: PT012
        for seed in range(10):
            RandomPlay(subject(), seed, {"scenario": scenario, "method": "none"}).to_the_end()
