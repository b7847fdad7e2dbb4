"""Rooms that hide something, on a figure's way. Numbers in names are the book's lines."""

import pytest

from tests.support.rigged_matches import RiggedArchenemyMatch, RiggedMatch


def open_up(game, *edges):
    game.board_state.edges |= dict.fromkeys(edges, "broken-wall")
    return game


def by_the_shed(card, **chosen):
    """The shortest way from A3 to E3 leads through the shed of B2:D4."""
    game = RiggedMatch("dorwac-malego", **chosen).activate("red", "porthos", "A3")
    return open_up(game, "A3e", "D3e").next_event_card(card)


def test_678_a_shed_on_the_way_is_searched_and_the_move_goes_on_if_it_is_empty():
    game = by_the_shed(24).play("red", "move", to="E3")
    assert (len(game.told("searched")), game.play_state.markers) == (1, 3)
    assert (game.at("porthos"), game.board_state.active.actions) == ("E3", 1)


def test_678_finding_the_thief_stops_the_move_on_the_first_square_and_keeps_its_points():
    game = by_the_shed(1).play("red", "move", to="E3")
    assert (game.at("porthos"), game.at("thief")) == ("B3", "C3")
    assert game.board_state.active.spare_points == 3


def test_678_players_who_decide_must_search_before_they_go_on():
    game = by_the_shed(24, decides="players").play("red", "move", to="E3")
    assert game.at("porthos") == "B3"
    assert {"search", "move"} & game.verbs("red") == {"search"}


def test_the_team_finds_the_urchin_in_a_room_that_it_crosses():
    game = RiggedArchenemyMatch("porwanie")
    game.give_go_to("blue")
    figure = next(f for f in game.board.placed if game.board.controller(f) == game.awaited[0])
    side = game.sides[game.awaited[0]]
    game.board_state.at[figure.id] = "A3"
    open_up(game, "A3e", "D3e").play(side, "move", figure=figure.id, to="E3")
    assert (game.board_state.at[figure.id], game.play_state.markers) == ("B3", 0)


@pytest.mark.parametrize("decides", ["bot", "players"])
def test_1809_the_cell_shows_its_two_on_the_first_step_into_it(decides):
    game = RiggedMatch("atak-o-swicie", decides=decides).activate("red", "porthos", "K7")
    open_up(game, "K7e").play("red", "move", to="N7")
    assert (game.at("porthos"), game.at("musketeer")) == ("L7", "O7")
