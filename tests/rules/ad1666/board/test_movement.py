"""Actions, movement points, terrain and zones of control. Numbers in brackets are book lines."""

import pytest

from content.ad1666.squares import span, square_at
from content.translations import Language, Translator
from render.ad1666.board.measuring import measure_text
from rules.ad1666.fight import actions, conditions, cover, forced_moves, reach
from tests.support.board_matches import ArchenemyBoardMatch
from tests.support.open_field import counters, field, referee, refusal, sums, within


def porthos_goes(game, to):
    return game.play("red", "move", figure="porthos", to=to)


def left(game):
    return actions.actions_left(game.board, game.figure("porthos"))


def test_two_moves_of_four_points_reach_eight_squares_and_only_those_are_offered():
    game = field(porthos="A1").play("red", "activate", "porthos")
    assert game.offered("red", "move") == set(map(square_at, span("A1:I9"))) - {"A1"}
    assert [within(game, "porthos")[each].actions for each in ("E5", "F1")] == [1, 2]


def test_a_move_may_be_made_in_steps_and_is_refused_with_how_far_is_left():
    game = porthos_goes(field(porthos="A1"), "B1")
    assert (left(porthos_goes(game, "E1")), left(porthos_goes(game, "F1"))) == (1, 0)
    why = refusal(game, "red", "move", to="F5")
    assert (why.code, why.points, why.left) == ("movement.too_far", 4, 3)


def test_where_the_players_decide_the_same_limit_warns_and_is_passed_on_the_record():
    game = field(decides="players", porthos="A1")
    assert refusal(game, "red", "move", figure="porthos", to="A10").code == "movement.too_far"
    game.play("red", "move", figure="porthos", to="A10", overrule="yes")
    assert game.at("porthos") == "A10"
    assert game.journal.events[-1].kind == "overruled"


def test_where_the_bot_decides_no_warning_can_be_passed_and_no_outcome_stated():
    game = field(porthos="A1")
    assert refusal(game, "red", "move", figure="porthos", to="A10", overrule="yes").left == 8
    stated = {"wound", "kill", "call_test", "cards", "report", "amend"}
    assert not stated & game.verbs("red")
    assert stated <= field(decides="players").verbs("red")


def test_an_organiser_can_still_correct_the_board():
    game = field(porthos="A1").do("organiser:correct fix_square porthos C C4")
    assert game.at("porthos") == "C4"


@pytest.mark.parametrize(
    ("squares", "edges", "points", "hurdles"),
    [
        ({}, {}, 1, ()),  # [1491]
        ({"shallows": "B1:B12"}, {}, 2, ()),  # [458]
        ({"scaffold": "B1:B12"}, {"ladder": "A1e"}, 2, ()),  # [486]
        ({"height": "B1:B12"}, {"stairs": "A1e"}, 1, ()),  # [466]
        ({}, {"planks": "A1:A12e"}, 1, ()),  # [447]
        ({}, {"ledge": "A1:A12e"}, 1, ("climb",)),  # [445]
        ({}, {"balustrade": "A1:A12e"}, 2, ("climb",)),  # [475]
        ({"table": "B1"}, {}, 1, ("climb",)),  # [506]
        ({"crate": "B1"}, {}, 1, ("climb",)),  # [516]
        ({}, {"window": "A1:A12e"}, 1, ("climb",)),  # [1375]
    ],
)
def test_what_a_step_takes(squares, edges, points, hurdles):
    reached = within(field(squares, edges, porthos="A1"), "porthos")["B1"]
    assert (reached.route.points, reached.hurdles) == (points, hurdles)


@pytest.mark.parametrize("kind", ["water", "stall", "stack", "scaffold"])
def test_impassable_terrain_is_neither_entered_nor_crossed(kind):
    reached = within(field({kind: "B1:B12"}, porthos="A1"), "porthos")
    assert set(reached) == set(map(square_at, span("A2:A9")))


def test_a_longer_way_is_taken_to_spare_a_test_and_jumping_down_needs_none():
    game = field({"table": "F6"}, {"ledge": "A1:A2e"}, porthos="A1", dartagnan="F6")
    assert within(game, "porthos")["B1"].hurdles == within(game, "dartagnan")["F7"].hurdles == ()
    assert within(game, "porthos")["B1"].route.points == 4


def test_a_climb_is_tested_and_the_move_goes_on_if_it_passes():
    game = porthos_goes(field(edges={"ledge": "C1:C12e"}, porthos="A1"), "E1")
    assert (sums(game), game.at("porthos")) == (("climbing", 1, 5), "A1")
    assert not {"move", "done"} & game.verbs("red")
    assert (game.rule_on_test().at("porthos"), left(game)) == ("E1", 1)


@pytest.mark.parametrize("fumbled", [False, True])
def test_a_failed_climb_stops_at_its_foot_and_a_fumble_is_a_fall(fumbled):
    game = porthos_goes(field(edges={"ledge": "C1:C12e"}, porthos="A1"), "E1")
    game.rule_on_test("failed", fumbled=fumbled)
    assert (game.at("porthos"), left(game)) == ("C1", 1)
    assert ("prone" in counters(game, "porthos")) is fumbled


def test_a_friend_is_passed_and_an_enemy_is_not():
    corridor = {"water": "A2:N2"}
    reached = within(field(corridor, porthos="A1", dartagnan="C1"), "porthos")
    assert ("C1" in reached, "D1" in reached) == (False, True)
    game = field(corridor, porthos="A1", fence="C1")
    conditions.knock_down(referee(game), game.figure("fence"))
    assert set(within(game, "porthos")) == {"B1"}


def test_a_zone_of_control_ends_a_move_unless_its_figure_is_down():
    game = field({"water": "A3:N3"}, porthos="A1", fence="D2")
    assert set(within(game, "porthos")) == {"A2", "B1", "B2", "C1", "C2"}
    why = refusal(game, "red", "move", figure="porthos", to="F1")
    assert (why.code, why.nearest[0]) == ("movement.hindered", "C")
    conditions.knock_down(referee(game), game.figure("fence"))
    assert "F1" in within(game, "porthos")


@pytest.mark.parametrize(("verdict", "square"), [("passed", "A1"), ("failed", "D4")])
def test_leaving_a_melee_takes_an_agility_test_and_an_action_either_way(verdict, square):
    game = porthos_goes(field(porthos="D4", fence="E5"), "A1")
    assert sums(game) == ("leaving", 1, 5)
    assert (game.rule_on_test(verdict).at("porthos"), left(game)) == (square, 1)


def test_a_forced_move_is_not_held_by_an_enemy_and_climbs_nothing():
    game = field({"water": "A2:N2", "table": "A1"}, porthos="C1", fence="D1")
    assert set(forced_moves.routes_within(game.board, game.figure("porthos"), 2)) == {"B1"}


def test_a_keeper_has_a_point_less_and_neither_runs_nor_goes_diagonally():
    """[2023]"""
    game = field(porthos="A1", fence="B1")
    game.figure("fence").keeper = game.figure("porthos").id
    three_steps = {"B1", "C1", "D1", "A2", "B2", "C2", "A3", "B3", "A4"}
    assert set(within(game, "porthos")) == three_steps
    assert refusal(game, "red", "move", figure="porthos", to="C3").code == "movement.keeper"
    assert porthos_goes(game, "A4").at("fence") == "A3"


def test_getting_up_is_a_partial_action():
    game = field(porthos="A1")
    conditions.knock_down(referee(game), game.figure("porthos"))
    assert set(within(game, "porthos")) == set(map(square_at, span("A1:E5"))) - {"A1"}
    game.play("red", "activate", "porthos").play("red", "get_up")
    assert (counters(game, "porthos"), left(game)) == ({}, 1)


def test_a_stunned_figure_has_one_action_until_its_activation_ends():
    game = field(porthos="A1")
    conditions.stun(referee(game), game.figure("porthos"))
    assert left(game) == 1
    assert counters(game.play("red", "activate", "porthos").play("red", "done"), "porthos") == {}


def test_a_second_stun_knocks_out_until_the_end_of_the_next_turn():
    game = field(porthos="A1")
    for _ in range(2):
        conditions.stun(referee(game), game.figure("porthos"))
    assert refusal(game, "red", "activate", figure="porthos").code == "movement.unconscious"
    assert "unconscious" in counters(game.end_turn(), "porthos")
    assert counters(game.end_turn(), "porthos") == {"prone": 1}


def test_a_second_move_in_the_dark_is_a_test_of_seven():
    """[2714]"""
    game = ArchenemyBoardMatch("wielka-ucieczka").deployed().give_go_to("blue")
    game.play_state.archenemy_mode.is_dark, game.play_state.archenemy_mode.effects = True, []
    runner = min(game.offered("blue", "activate"))
    game.board_state.counters.clear()
    ways = reach.reach(game.board, game.board.figure[runner])
    assert all(("run" in each.hurdles) is (each.moves == 2) for each in ways.values())
    far = next(square for square, each in ways.items() if each.hurdles == ("run",))
    rule, _, difficulty = sums(game.play("blue", "move", figure=runner, to=far))
    assert (rule, difficulty) == ("running", 7)
    assert ways[game.rule_on_test("failed").board_state.at[runner]].moves == 1


def test_distances_are_counted_round_walls_to_the_nearest_goal():
    ground = field(edges={"wall": "A1:A3e"}).board.ground
    far = reach.distances_to(ground, ["B1", "N12"])
    assert (far["A1"], far["L12"], far["B1"]) == (3 + 1 + 3, 2, 0)


@pytest.mark.parametrize(
    ("squares", "edges", "is_seen", "has_cover"),
    [
        ({}, {}, True, False),
        ({"water": "D1"}, {}, True, False),  # [440]
        ({"table": "D1"}, {}, True, True),
        ({"table": "B1"}, {}, True, False),
        ({}, {"window": "E1e"}, True, True),
        ({}, {"balustrade": "E1e"}, True, True),  # [471]
        ({}, {"balustrade": "A1e"}, True, False),
        ({}, {"balustrade": "C1e"}, False, True),
        ({"scaffold": "D1"}, {}, False, False),  # [481]
        ({"scaffold": "D1:F1"}, {}, True, False),
    ],
)
def test_sight_and_cover_from_a1_to_f1(squares, edges, is_seen, has_cover):
    game = field(squares, edges, porthos="A1", fence="F1")
    shielded = cover.cover_between(game.board, game.figure("porthos"), game.figure("fence"))
    assert (game.board.sees("A1", "F1"), shielded) == (is_seen, has_cover)


def test_a_figure_in_the_way_is_cover():
    game = field(porthos="A1", dartagnan="C1", fence="F1")
    assert cover.cover_between(game.board, game.figure("porthos"), game.figure("fence"))


@pytest.mark.parametrize(
    ("squares", "edges"),
    [
        ({"table": "B1"}, {}),  # [506]
        ({"height": "B1"}, {"stairs": "A1e"}),  # [466]
        ({"water": "A12"}, {"planks": "A1e", "ledge": "A2:A12e"}),  # [450]
    ],
)
def test_who_stands_higher(squares, edges):
    game = field(squares, edges, porthos="B1", fence="A1")
    pair = game.figure("porthos"), game.figure("fence")
    heights = cover.height_over(game.board, *pair), cover.height_over(game.board, *pair[::-1])
    assert heights == (1, -1)


@pytest.mark.parametrize(
    ("square", "told"),
    [
        ("C1", "partial actions: 1 · in sight"),
        ("G1", "partial actions: 2 · test: Climbing · in sight · in cover"),
        ("L1", "out of reach in this activation"),
    ],
)
def test_measuring_says_what_the_way_takes(square, told):
    game = field(edges={"balustrade": "F1:F12e"}, porthos="A1")
    game.board_state.at = {game.figure("porthos").id: "A1"}
    assert told in measure_text(Translator(Language.EN), game.board, game.figure("porthos"), square)
