"""Doors, items, leaving the board, markers and Peace. Numbers in brackets are book lines."""

import pytest

from content.ad1666.squares import edge_name, sides_of, square_at
from rules.ad1666.fight import actions, conditions, stealth
from rules.ad1666.scenario.items import drop_item
from tests.support.board_matches import BoardMatch
from tests.support.open_field import PROFILES, counters, field, referee, refusal, sums, within


def behind(kind, **figures):
    return field(edges={"wall": "B2:B12e", kind: "B1e"}, **figures)


def left(game, name):
    return actions.actions_left(game.board, game.figure(name))


def test_opening_a_door_on_the_way_is_a_partial_action():
    game = behind("shut-door", porthos="A1")
    assert ("E1" in within(game, "porthos"), "F1" in within(game, "porthos")) == (True, False)
    game.play("red", "move", figure="porthos", to="C1")
    assert game.board_state.edges["B1e"] == "open-door"
    assert "door" not in game.verbs("red")


def test_a_door_is_shut_from_beside_it_without_a_question():
    game = behind("open-door", porthos="A1").play("red", "activate", "porthos")
    assert "door" not in game.verbs("red")
    game.play("red", "move", to="C1").play("red", "door")
    assert game.board_state.edges["B1e"] == "shut-door"


@pytest.mark.parametrize(
    ("name", "how", "test"),
    [("porthos", "force", ("forcing", 3, 7)), ("dartagnan", "pick", ("picking", 2 + 2, 6))],
)
def test_a_barred_door_is_forced_or_picked_by_a_test(name, how, test):
    """[1051]"""
    game = behind("barred-door", **{name: "B1"})
    assert refusal(game, "red", "move", figure=name, to="C1").code == "movement.cut_off"
    game.play("red", "activate", name)
    assert refusal(game, "red", "door", how="forced").code == "move.not_offered"
    assert sums(game.play("red", "door", how=how)) == test
    assert game.rule_on_test("failed").board_state.edges["B1e"] == "barred-door"
    assert game.play("red", "door", how=how).rule_on_test().board_state.edges["B1e"] == "open-door"


@pytest.mark.parametrize(
    ("kind", "name"), [("barred-door", "porthos"), ("weakened-wall", "dartagnan")]
)
def test_only_a_lockpick_picks_and_only_a_door(kind, name):
    """[660]"""
    game = behind(kind, **{name: "B1"}).play("red", "activate", name)
    assert refusal(game, "red", "door", how="pick").code == "move.not_offered"
    game.play("red", "door").rule_on_test("failed", fumbled=True)
    assert "stunned" in counters(game, name)


def at_barred_door(scenario, side, name):
    """A game in which that figure is activating, with a barred door to its south or east."""
    game = BoardMatch(scenario, content=PROFILES, decides="bot").deployed().give_go_to(side)
    edge = next(at for at, kind in game.board.ground.edges.items() if kind == "barred-door")
    near, far = map(square_at, sides_of(edge))
    game.figure(name).marker = "own"
    return game.stand(**{name: near}).play(side, "activate", name), edge_name(edge), far


def test_blue_has_the_keys_at_dawn():
    """[1802]"""
    game, edge, _ = at_barred_door("atak-o-swicie", "blue", "boss")
    assert game.play("blue", "door", door=edge).board_state.edges[edge] == "open-door"


def causes(game):
    return [each["cause"] for each in game.told("peace_ended")]


@pytest.mark.parametrize(
    ("how", "fumbled", "ended"),
    [("force", False, ["forced"]), ("pick", True, ["fumble"]), ("pick", False, [])],
)
def test_a_failed_attempt_on_a_door_may_end_peace(how, fumbled, ended):
    """[1152-1157]"""
    game, edge, _ = at_barred_door("uwolnic-wilhelma", "red", "dartagnan")
    game.play("red", "door", door=edge, how=how).rule_on_test("failed", fumbled=fumbled)
    assert causes(game) == ended


def test_peace_ends_when_blue_sees_through_a_door_that_was_barred():
    """[1159]"""
    game, edge, far = at_barred_door("uwolnic-wilhelma", "red", "dartagnan")
    game.stand(boss=far).play("red", "door", door=edge, how="pick")
    assert causes(game) == []
    assert causes(game.rule_on_test()) == ["open_door"]


def test_peace_ends_when_blue_sees_the_empty_cell_and_not_the_bound_burgher():
    """[1168-1178]"""
    game = BoardMatch("uwolnic-wilhelma", decides="bot").deployed()
    burgher = game.figure("burgher")
    stealth.look_around(referee(game.stand(boss=game.board.ground.beside(game.at("burgher"))[0])))
    assert causes(game) == []
    burgher.is_bound, burgher.marker = False, "own"
    stealth.look_around(referee(game))
    assert causes(game) == ["empty_cell"]


def test_trying_a_window_ends_peace_in_the_burglary():
    """[1375]"""
    game = BoardMatch("rabunek", decides="bot").deployed().give_go_to("red")
    game.figure("porthos").marker = "own"
    game.stand(porthos="A13").play("red", "move", figure="porthos", to="B13")
    assert (causes(game), game.at("porthos")) == (["window"], "A13")


def test_crossing_a_guards_sight_ends_peace_even_if_the_move_ends_out_of_it():
    """[352]"""
    game = BoardMatch("rabunek", decides="bot").deployed().give_go_to("red")
    board, porthos = game.board, game.figure("porthos")
    hidden = [
        each for each in board.ground.standing_room if not stealth.seen_by(board, porthos, each)
    ]
    to = next(
        square
        for start in board.free(hidden)
        for square, way in within(game.stand(porthos=start), "porthos").items()
        if square in hidden and not way.route.crossed and set(way.route.squares) - set(hidden)
    )
    assert causes(game.play("red", "move", figure="porthos", to=to)) == ["seen"]


def test_in_peace_a_route_goes_round_what_a_guard_can_see():
    game = BoardMatch("rabunek", decides="bot").deployed().give_go_to("red")
    board, porthos, detours = game.board, game.figure("porthos"), 0
    hidden = {
        each for each in board.ground.standing_room if not stealth.seen_by(board, porthos, each)
    }
    for start in board.free(sorted(hidden))[::5]:
        board.play.in_peace = False
        direct = within(game.stand(porthos=start), "porthos")
        board.play.in_peace = True
        for square, way in within(game, "porthos").items():
            was_seen = not hidden.issuperset(direct[square].route.squares)
            detours += was_seen and hidden.issuperset(way.route.squares)
            assert was_seen or hidden.issuperset(way.route.squares)
    assert detours


def test_a_guard_in_peace_has_only_the_points_of_its_card():
    """[1133]"""
    game = field(porthos="A1").play("red", "activate", "porthos")
    game.board_state.active.allowance = 2
    assert game.offered("red", "move") == {"A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3"}
    assert left(game, "porthos") == 0


def sneak(to):
    game = field(dartagnan="A1", boss="E1")
    game.figure("dartagnan").marker = "own"
    return game.play("red", "move", figure="dartagnan", to=to)


def test_a_marked_figure_is_tested_once_it_comes_within_two_squares():
    assert sneak("B1").board_state.tests == []
    # Stealth 1 and the marker's 1, against 5 and the Boss's Senses of 2.
    assert sums(sneak("C1")) == ("sneaking", 1 + 1, 5 + 2)
    assert sneak("C1").rule_on_test("failed").figure("dartagnan").marker is None
    assert sneak("C1").rule_on_test().play("red", "move", to="D1").board_state.tests == []


def test_a_marked_figure_is_in_no_melee_until_it_shows_itself_or_is_challenged():
    game = sneak("D1").rule_on_test()
    assert not conditions.is_engaged(game.board, game.figure("boss"))
    assert conditions.is_engaged(game.play("red", "unmask").board, game.figure("boss"))
    game = sneak("D1").rule_on_test().play("red", "done").play("blue", "activate", "boss")
    assert game.figure("dartagnan").marker is None


@pytest.mark.parametrize(
    ("verdict", "holder", "marker"), [("passed", "dartagnan", "own"), ("failed", "boss", None)]
)
def test_a_pickpocket_takes_the_item_or_loses_the_marker(verdict, holder, marker):
    """[1915]"""
    game = sneak("D1").rule_on_test().play("red", "steal")
    assert sums(game) == ("stealing", 2 + 1, 0)
    game.rule_on_test(verdict)
    assert game.play_state.items[0].holder == game.figure(holder).id
    assert game.figure("dartagnan").marker == marker


def letter_on(square, **figures):
    game = field(**figures)
    drop_item(referee(game), letter := game.play_state.items[0])
    game.board_state.lying[letter.id] = square
    return game


def test_picking_up_and_handing_over_are_partial_actions():
    game = letter_on("A1", porthos="A1", dartagnan="B2").play("red", "activate", "porthos")
    assert left(game.play("red", "pick_up"), "porthos") == 1
    game.play("red", "hand_over", taker="dartagnan")
    assert game.play_state.items[0].holder == game.figure("dartagnan").id


@pytest.mark.parametrize(
    ("square", "enemy", "code"),
    [("F1", "N5", "movement.no_action"), ("B1", "C1", "movement.engaged")],
)
def test_nothing_is_picked_up_after_a_run_or_in_a_melee(square, enemy, code):
    game = letter_on(square, porthos="A1", fence=enemy)
    game.play("red", "move", figure="porthos", to=square)
    assert refusal(game, "red", "pick_up").code == code


def test_leaving_the_board_takes_a_movement_point():
    """[1491]"""
    assert "leave" in field(porthos="H5").play("red", "move", figure="porthos", to="A5").verbs()
    assert "leave" not in field(porthos="I5").play("red", "move", figure="porthos", to="A5").verbs()


@pytest.mark.parametrize(("verdict", "place"), [("passed", "left"), ("failed", "board")])
def test_leaving_the_board_from_a_melee_is_tested(verdict, place):
    game = field(porthos="A5", fence="B5").play("red", "activate", "porthos")
    assert sums(game.play("red", "leave", "edge")) == ("escaping", 1, 5)
    assert game.rule_on_test(verdict).figure("porthos").place == place
