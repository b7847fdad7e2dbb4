"""Corners of the scenarios where the bot decides. Numbers in names are the book's lines."""

import pytest

from content.ad1666.squares import edge_name, sides_of, square_at
from rules.ad1666.board import phases
from rules.ad1666.fight import conditions, reach
from rules.ad1666.model.board import BoardReferee
from tests.support.board_matches import ArchenemyBoardMatch, BoardMatch
from tests.support.fights import hold
from tests.support.rigged_matches import RiggedArchenemyMatch, RiggedMatch


def to_melees(game, last):
    """Let everybody stay put, with this figure of red's the last to activate."""
    game.figure("dartagnan").marker = None
    others = [each.id for each in game.to_actions().board.placed if each is not game.figure(last)]
    game.board_state.activated = others
    return game.activate("red", last).play("red", "done")


@pytest.mark.parametrize("scenario", ["atak-o-swicie", "krew-na-ulicach"])
def test_1805_2109_blue_has_keys_to_its_barred_doors(scenario):
    game = RiggedMatch(scenario)
    edge = next(at for at, kind in game.board.ground.edges.items() if kind == "barred-door")
    square = game.board.free(map(square_at, sides_of(edge)))[0]
    game.activate("blue", "boss", square).play("blue", "door", door=edge_name(edge))
    assert (game.board.ground.edges[edge], game.board_state.tests) == ("open-door", [])


def test_854_she_bolts_before_the_persuader_can_try_again():
    game = RiggedMatch("przekupka").stand(courtesan="G7").activate("red", "porthos", "G6")
    game.top_card("blue", 6).play("red", "talk").plays("red", 1)
    assert not {"talk", "attack_neutral", "shoot"} & game.verbs("red")
    assert "talk" in game.play("blue", "bolt", to="G7").verbs("red")


@pytest.mark.parametrize(
    ("square", "red", "blue", "way"),
    [("H1", 2, 1, "doors"), ("H1", 1, 2, None), ("H1", 2, "fumble", None), ("G1", 2, 1, None)],
)
def test_1491_a_beaten_burgher_on_his_feet_retreats_through_the_doors(square, red, blue, way):
    game = RiggedMatch("eskorta").stand(burgher=square, dartagnan="H2")
    to_melees(game, "dartagnan").plays("red", red).plays("blue", blue)
    assert (game.figure("burgher").way, game.play_state.deaths) == (way, [])


def test_1492_the_palace_doors_are_a_wall_to_everybody_else():
    assert "leave" not in RiggedMatch("eskorta").activate("blue", "boss", "H1").verbs("blue")


def test_2016_who_kills_one_beaten_hero_may_still_capture_the_next():
    game = RiggedMatch("krew-na-ulicach").stand(
        porthos="A6", boss="B6", dartagnan="A9", fence="A10"
    )
    game.figure("boss").wounds = game.figure("fence").wounds = 5
    to_melees(game, "porthos")
    hold(hold(game, "red", "K-clubs", "K-hearts"), "blue", "2-clubs", "2-hearts")
    game.play("red", "card", "K-clubs", "K-hearts").play("blue", "card", "2-clubs", "2-hearts")
    game.play("red", "mercy", "slay").play("red", "mercy", "spare")
    assert len(game.play_state.deaths) == sum(bool(f.keeper) for f in game.play_state.figures) == 1


@pytest.mark.parametrize(("card", "place"), [(6, "left"), (5, "board")])
def test_2714_running_off_the_board_in_the_dark_is_tested_against_7(card, place):
    """d'Artagnan has Agility 1, and has spent all of his first move."""
    game = RiggedArchenemyMatch("wielka-ucieczka")
    game.next_event_card(15).play("red", "complicate", "dartagnan")
    game.activate("blue", "dartagnan", game.board.ground.marked("exit")[0])
    game.board_state.active.moves = game.board_state.active.actions = 1
    game.play("blue", "leave", "marked").plays("blue", card)
    assert game.figure("dartagnan").place == place


def test_3113_experience_can_make_up_what_a_reinforced_card_lacks():
    """The 3, its reinforcement, Senses 1 and the experience make the 6 that the letter needs."""
    game = RiggedMatch("atak-o-swicie")
    game.activate("red", "porthos", game.board.ground.marked("letter")[0])
    game.figure("porthos").experience = 1
    hold(game, "red", "2-clubs", "6-clubs").play("red", "find").play(
        "red", "card", "6-clubs+1", "yes"
    )
    assert game.context.items("letter")[0].holder == game.figure("porthos").id


@pytest.mark.parametrize("true", ["boss", "fence"])
def test_991_a_queued_move_to_the_pigeon_does_not_show_which_ring_is_true(true):
    game = BoardMatch("zasadzka").deployed().to_actions("blue")
    token = game.context.held_by(game.figure(true))[0]
    game.state.secrets.true_item = token.id
    (cage,) = game.board.ground.marked("pigeon")
    game.stand(boss=game.board.free(game.board.ground.beside(cage))[0])
    game.play("blue", "orders", what="queue_move", figure="boss", to=cage)
    assert (game.at("boss"), game.board.active) == (cage, game.figure("boss"))


def test_a_charge_from_where_it_stands_unmasks_an_inconspicuous_enemy_too():
    game = RiggedMatch("krew-na-ulicach").stand(boss="B6")
    game.figure("boss").marker = "own"
    game.activate("red", "dartagnan", "A6")
    (charge,) = (
        key
        for key in game.offered("red", "intend")
        if "charge" in key and game.figure("boss").id in key
    )
    game.play("red", "intend", charge)
    assert conditions.is_engaged(game.board, game.figure("boss"))


def test_a_lent_card_is_kept_where_a_tie_already_wins_the_initiative():
    game = ArchenemyBoardMatch("eskorta-posla", decides="bot").deployed()
    game.play_state.initiative, game.board_state.phase = None, "initiative"
    game.board_state.had_initiative = "red"
    leader = game.play_state.archenemy_mode.leader
    own, mate = game.sides[leader], game.sides[3 - leader]
    hold(hold(hold(game, "red", "6-hearts"), own, "6-clubs"), mate, "2-clubs")
    game.play(mate, "orders", what="lend", lent=("2-clubs",))
    phases.advance(
        BoardReferee(game.game.content, game.play_state, 0, game.state.secrets, game.journal)
    )
    game.play("red", "card", "6-hearts").play(own, "card", "6-clubs")
    assert (game.play_state.initiative, game.hand(mate)) == ("blue", ["2-clubs"])


def test_what_is_left_of_a_move_is_lost_next_to_an_enemy():
    """Porthos has Movement 4, so after one step only his second move could take him on."""
    game = RiggedMatch("eskorta").stand(boss="H2").activate("red", "porthos", "H4")
    game.play("red", "move", to="H3")
    assert reach.budget_of(game.board, game.figure("porthos")).points() == 4
