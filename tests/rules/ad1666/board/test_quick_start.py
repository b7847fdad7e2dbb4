"""A quick start goes from the two factions to turn 1, legally and without giving a secret away."""

import pytest

from rules.ad1666.games.scenario import ScenarioGame
from rules.core import forms, lobby
from rules.core.contract import SetUp
from rules.core.journal import Journal
from tests.support.board_matches import BoardMatch
from tests.support.scenarios import CONTENT

GAME = ScenarioGame(CONTENT)
OFFERING = [
    each.id
    for each in CONTENT.scenarios
    if lobby.options(GAME, {"scenario": each.id, "play": "quick"}).get("play") == "quick"
]


def started(scenario, seed=0, faction=0):
    options = lobby.options(GAME, {"scenario": scenario, "play": "quick", "sides": "red"})
    journal = Journal(bytes([seed]))
    state = GAME.set_up(SetUp(2, options), journal)
    for _ in range(2):
        seat = GAME.awaited(state)[0]
        pick = lambda offered: offered[faction % len(offered)]  # noqa: E731
        action = forms.fill_by_chance(GAME, GAME.view(state, seat), "faction", pick)
        GAME.apply(state, seat, action, journal)
    return state, journal


def quick_match(scenario, seed):
    """The same two bands whatever the seed, so that only the set-up's draws differ."""
    return BoardMatch(scenario, seed=bytes([seed]), play="quick")


@pytest.mark.parametrize("faction", range(3))
@pytest.mark.parametrize("scenario", OFFERING)
def test_two_factions_lead_to_the_first_turn(scenario, faction):
    state, _ = started(scenario, seed=faction, faction=faction)
    play, board = state.play, GAME.view(state, None).board(CONTENT)
    assert (play.stage, play.turn, board.unplaced) == ("play", 1, [])
    assert len(set(play.board.at.values())) == len(play.board.at)
    assert not any(play.board.terrain_left.values())
    assert all(GAME.prompts(GAME.view(state, seat)) for seat in GAME.awaited(state))
    for figure in (each for each in board.placed if each.side and not each.roles):
        marks = ("either", "lockpick", "inconspicuous", figure.side)
        marks += (f"{figure.side}-hero", f"{figure.side}-one")
        assert any(board.square_of(figure) in board.ground.marked(mark) for mark in marks)


def test_the_ambush_has_two_bearers_and_a_hero_and_a_commoner_on_the_lookout():
    match = quick_match("zasadzka", 0)

    def ranks(role):
        cast = (each for each in match.play_state.figures if role in each.roles)
        return sorted(CONTENT.character[each.character].rank for each in cast)

    assert (ranks("bearer"), ranks("lookout")) == (["hero", "hero"], ["commoner", "hero"])


@pytest.mark.parametrize(
    ("scenario", "secret", "owner", "kinds"),
    [
        ("zasadzka", "true_item", 1, 2),
        ("poscig", "true_item", 1, 4),
        ("atak-o-swicie", "objective", 0, 3),
    ],
)
def test_what_the_other_side_sees_is_the_same_whatever_the_secret(scenario, secret, owner, kinds):
    secrets, seen = set(), set()
    for match in (quick_match(scenario, seed) for seed in range(20)):
        own, other = (GAME.view(match.state, seat) for seat in (owner, 1 - owner))
        secrets.add(getattr(own.known, secret))
        assert getattr(other.known, secret) is None
        assert all(draw.audience is not None for draw in match.journal.draws)
        seen.add(repr((other.play, [e for e in match.journal.events if e.audience is None])))
    assert (len(secrets), len(seen)) == (kinds, 1)


def test_a_quick_start_that_was_stored_in_its_set_up_goes_on_by_hand():
    match = BoardMatch("zasadzka")
    match.state.options["play"] = "quick"
    assert "choose" in match.verbs("red")
    assert match.deployed().play_state.stage == "play"
