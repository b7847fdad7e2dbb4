"""Archenemy complications on the board. Numbers in names are the Scenario Book's lines."""

import pytest

from rules.ad1666.fight import actions, conditions
from tests.support.rigged_matches import RiggedArchenemyMatch


def befalls(scenario, card, name="dartagnan", square=None):
    """d'Artagnan has Agility 1, Stealth 2 and Charisma 2, and nothing else."""
    game = RiggedArchenemyMatch(scenario).stand(**{name: square} if square else {})
    return game.next_event_card(card).play("red", "complicate", name)


def is_prone(game):
    return conditions.is_prone(game.board, game.figure("dartagnan"))


@pytest.mark.parametrize(
    ("scenario", "card", "least"),
    [("eskorta-posla", 5, 5 - 1), ("kontrakt-alchemika", 15, 5), ("porwanie", 15, 6)],
)
def test_2574_2845_2986_a_failure_knocks_the_target_down(scenario, card, least):
    assert not is_prone(befalls(scenario, card).plays("blue", least))
    assert is_prone(befalls(scenario, card).plays("blue", least - 1))


def test_a_figure_that_was_knocked_down_stays_down_into_the_next_turn():
    game = befalls("eskorta-posla", 5).plays("blue", 1).end_turn()
    assert (game.play_state.turn, is_prone(game)) == (2, True)


@pytest.mark.parametrize(("suit_card", "square"), [(1, "E11"), (2, "G13"), (3, "E15"), (4, "C13")])
def test_2579_a_lost_figure_spends_2_points_going_that_way(suit_card, square):
    # A hedge runs from B14 to E14, so toward the bottom it has to go round.
    game = befalls("eskorta-posla", 11, square="E13").next_event_card(suit_card).plays("blue", 4)
    assert game.at("dartagnan") == square
    assert actions.actions_left(game.board, game.figure("dartagnan")) == 1


@pytest.mark.parametrize(("card", "left"), [(5, 2), (4, 1)])
def test_2595_a_gaping_figure_has_one_partial_action(card, left):
    game = befalls("eskorta-posla", 17).plays("blue", card)
    assert actions.actions_left(game.board, game.figure("dartagnan")) == left


def test_2718_who_passes_against_6_dodges_one_square_before_anybody_activates():
    game = befalls("wielka-ucieczka", 17, square="G12").plays("blue", 6)
    assert (game.awaited, "activate" in game.verbs("blue")) == ((1,), False)
    assert game.offered("blue", "sidestep") <= {f"{x}{y}" for x in "FGH" for y in (11, 12, 13)}
    assert game.play("blue", "sidestep", "F12").at("dartagnan") == "F12"
    assert game.board_state.phase == "actions"
    game = befalls("wielka-ucieczka", 17, square="G12").plays("blue", 5)
    assert actions.actions_left(game.board, game.figure("dartagnan")) == 1


@pytest.mark.parametrize(("card", "tokens"), [(5, 15), (4, 14)])
def test_2831_a_passer_by_needs_charisma_against_7(card, tokens):
    assert befalls("kontrakt-alchemika", 5).plays("blue", card).play_state.tokens == tokens


@pytest.mark.parametrize(
    ("side", "name", "card", "tokens"),
    [("blue", "dartagnan", 3, 14), ("blue", "dartagnan", 2, 12), ("second", "porthos", 6, 12)],
)
def test_2970_the_patrol_takes_the_better_attribute_against_7_or_5(side, name, card, tokens):
    assert befalls("porwanie", 5, name).plays(side, card).play_state.tokens == tokens


@pytest.mark.parametrize(("card", "place"), [(5, "held"), (4, "hidden"), ("fumble", "gone")])
def test_2810_a_root_needs_senses_against_6_and_a_fumble_ruins_it(card, place):
    game = befalls("kontrakt-alchemika", 24).activate("second", "porthos", "F10")
    game.play("second", "dig_root").plays("second", card)
    assert game.context.items("root")[0].place == place
    assert ("dig_root" in game.verbs("second")) is (place == "hidden")
