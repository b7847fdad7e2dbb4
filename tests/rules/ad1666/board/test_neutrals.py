"""Persuading and fighting neutrals, and taking captives. Numbers in names are the book's lines."""

import pytest

from rules.ad1666.board.goals import goals
from rules.ad1666.fight import conditions
from rules.ad1666.model.ground import distance
from tests.support.rigged_matches import RiggedMatch


def holder(game, kind):
    return game.context.figure[game.context.items(kind)[0].holder].character.partition("-")[0]


def haggle(own, hers, scenario="przekupka"):
    """Porthos adds Charisma 1 and Rich 1, and she adds nothing."""
    game = RiggedMatch(scenario).stand(courtesan="G7").activate("red", "porthos", "G6")
    return game.top_card("blue", hers).play("red", "talk").plays("red", own)


@pytest.mark.parametrize(
    ("own", "hers", "who"),
    [(1, 5, "courtesan"), (1, 3, "courtesan"), (2, 3, "porthos"), (3, 3, "porthos")],
)
def test_846_a_narrow_win_buys_only_the_letter(own, hers, who):
    game = haggle(own, hers)
    assert (holder(game, "letter"), game.figure("courtesan").side) == (who, None)
    assert game.awaited == (0,)


@pytest.mark.parametrize(("keeps", "who"), [("yes", "courtesan"), ("no", "porthos")])
def test_851_a_win_by_3_recruits_her_and_the_winner_says_who_holds_the_letter(keeps, who):
    game = haggle(4, 3)
    assert game.figure("courtesan").side == "red"
    assert not {"move", "done"} & game.verbs("red")
    assert holder(game.play("red", "keep_or_give", keeps), "letter") == who


def test_854_a_loss_by_3_lets_the_opponent_move_her_4_squares():
    game = haggle(1, 6)
    assert game.awaited == (1,)
    assert "bolt" not in game.verbs("red")
    offered = game.offered("blue", "bolt")
    assert "G7" in offered
    assert max(distance("G7", square) for square in offered) == 4
    assert game.play("blue", "bolt", to="G11").at("courtesan") == "G11"
    assert game.awaited == (0,)


def test_3262_she_fears_red_by_1():
    assert holder(haggle(2, 3, "przekupka-w-strachu"), "letter") == "courtesan"
    assert holder(haggle(3, 3, "przekupka-w-strachu"), "letter") == "porthos"


def among_thugs(name):
    game = RiggedMatch("rzez-w-lesie")
    looter = game.context.items("ring")[0].holder
    game.stand(thug="P1", thug2="P2", thug3="P3").board_state.at[looter] = "N7"
    return game.activate("red", name, "M7")


@pytest.mark.parametrize(
    ("own", "theirs", "who", "marker"),
    [
        (4, 1, "dartagnan", "own"),
        (3, 1, "thug", "own"),
        (1, 3, "thug", "own"),
        (1, 4, "thug", None),
    ],
)
def test_1917_thugs_give_way_to_a_win_by_5_and_any_loss_unmasks(own, theirs, who, marker):
    game = among_thugs("dartagnan").top_card("blue", theirs).play("red", "talk").plays("red", own)
    assert (holder(game, "ring"), game.figure("dartagnan").marker) == (who, marker)
    assert conditions.is_engaged(game.board, game.figure("dartagnan")) is (marker is None)


def melee(game, **cards):
    """Let everybody else stay put, and fight the one melee with these cards."""
    game.board_state.active = None
    game.board_state.activated = [each.id for each in game.board.placed if each.side != "red"]
    game.board_state.activated += [each.id for each in game.context.band("red")[1:]]
    game.activate("red", game.context.band("red")[0].character)
    if "blue" in cards and cards.pop("is_neutral", False):
        game.top_card("blue", cards.pop("blue"))
    game.play("red", "done")
    for side, card in cards.items():
        game.plays(side, card)
    return game


def test_1913_thugs_fight_whoever_comes_near_openly_and_drop_the_ring_when_killed():
    game = among_thugs("porthos")
    assert "talk" not in game.verbs("red")
    melee(game, red=6, blue=1, is_neutral=True)
    assert game.board_state.lying == {"ring-1": "N7"}
    assert game.play_state.deaths[0].killer == game.figure("porthos").id


def test_a_thug_fights_blue_too_with_reds_top_card_and_another_supports_him():
    game = RiggedMatch("rzez-w-lesie").stand(boss="M7", thug="N7", thug2="N8", thug3="P1")
    game.activate("blue", "boss").board_state.activated[:0] = game.board_state.at
    game.top_card("red", 3).play("blue", "done")
    if "melees" in game.verbs("blue"):
        game.play("blue", "melees", next(iter(game.offered("blue", "melees"))))
    # The Boss's 3 loses by 1 to a 3 with support, and a club deals 2.
    assert game.plays("blue", 3).figure("boss").wounds == 2


def test_2221_blue_heroes_need_no_test_and_she_leaves_once_she_has_given_the_letter():
    game = RiggedMatch("krwawe-przyjecie")
    game.figure("boss").place = "board"
    game.stand(boss="E11", courtesan="E10").activate("blue", "boss").play("blue", "talk")
    assert (holder(game, "letter"), game.figure("courtesan").place) == ("boss", "left")


def test_2220_a_neutral_fights_only_the_side_that_attacked_and_no_longer_listens_to_it():
    game = RiggedMatch("krwawe-przyjecie").stand(burgher="E9", courtesan="E10")
    game.activate("red", "porthos", "E11")
    assert not conditions.is_engaged(game.board, game.figure("porthos"))
    game.play("red", "attack_neutral", "courtesan")
    assert conditions.opponents(game.board, game.figure("courtesan")) == [game.figure("porthos")]
    assert all(goal.verb != "talk" for goal in goals(game.board, game.figure("porthos")))


def beaten(victim="boss"):
    """Porthos's 6 + 3 against a 1 deals a blow that is more than the 1 Health left."""
    game = RiggedMatch("krew-na-ulicach").stand(porthos="A6", **{victim: "B6"})
    figure = game.figure(victim)
    figure.wounds = game.context.character(figure).health - 1
    return melee(game.to_actions(), red=6, blue=1)


def test_2016_a_killing_blow_may_capture_a_hero_and_then_costs_no_watch_token():
    game = beaten()
    assert (game.awaited, game.play_state.turn) == ((0,), 1)
    boss = game.play("red", "mercy", "spare").figure("boss")
    assert (boss.keeper, boss.wounds, game.play_state.deaths) == (game.figure("porthos").id, 5, [])
    assert (game.play_state.turn, game.play_state.tokens) == (2, 16 - 1)


def test_2018_the_winner_may_kill_all_the_same_and_that_scores():
    game = beaten().play("red", "mercy", "slay")
    (death,) = game.play_state.deaths
    assert (death.killer, death.was_captive) == (game.figure("porthos").id, False)
    assert game.play_state.tokens == 16 - 1 - 1


@pytest.mark.parametrize("victim", ["henchman", "courtesan"])
def test_2015_only_a_hero_is_taken(victim):
    assert beaten(victim).figure(victim).place == "dead"


def rescue(**blues):
    game = RiggedMatch("krwawe-przyjecie").stand(urchin="M10", **{"glaive-man-at-arms": "N10"})
    game.stand(porthos="O10", **blues)
    game.figure("glaive-man-at-arms").wounds = 2
    return melee(game.to_actions(), red=6, blue=1)


def test_2028_a_captive_goes_free_when_its_keeper_dies_with_no_ally_near():
    assert rescue().figure("urchin").can_act


def test_2032_an_ally_beside_it_takes_over_and_of_several_their_player_chooses():
    game = rescue(burgher="L10")
    assert game.figure("urchin").keeper == game.figure("burgher").id
    game = rescue(**{"burgher": "L10", "glaive-man-at-arms2": "L9"})
    assert game.awaited == (1,)
    game.play("blue", "heir", "glaive-man-at-arms2")
    assert game.figure("urchin").keeper == game.figure("glaive-man-at-arms2").id
