"""Shots, wounds and Morale. A Musketeer has Shooting 1 and a musket of damage 3 and range 12."""

from copy import deepcopy
from fractions import Fraction

import pytest

from rules.ad1666.fight import harm, shooting
from rules.ad1666.model.board import BoardReferee
from rules.core.refusal import Refusal
from tests.support.board_matches import ArchenemyBoardMatch, BoardMatch
from tests.support.fights import (
    DECK,
    FUMBLE,
    SURE,
    difficulty,
    hold,
    results,
    stack,
    tavern,
    totals,
)


def street(decides="bot", target="fence", at="F11", **chosen):
    game = tavern(decides, **chosen).stand(musketeer="A11", **{target: at})
    return game.play("red", "activate", "musketeer")


def fire(game, card, target="fence", weapon="musket"):
    hold(game, "red", card).play("red", "shoot", f"{game.figure(target).id}.{weapon}")
    return game.play("red", "card", card)


def shots(game, name="musketeer"):
    return shooting.shots(game.view("red").board(game.game.content), game.figure(name))


@pytest.mark.parametrize(
    ("at", "card", "total", "needed", "wounds"),
    [
        ("D11", "9-clubs", 5, 5, 3),
        ("E11", "9-clubs", 5, 6, 0),
        ("H11", "J-clubs", 6, 6, 3),
        ("I11", "J-clubs", 6, 7, 0),
        ("I11", "K-clubs", 7, 7, 3),
        ("I11", SURE, 7, 7, 3),
        ("C11", FUMBLE, 1, 5, 0),
    ],
)
def test_a_shot_is_the_card_and_shooting_against_the_range(at, card, total, needed, wounds):
    game = fire(street(at=at), card)
    (result,) = results(game, "shot")
    assert (totals(result), difficulty(result)) == ([total], needed)
    assert (game.figure("fence").wounds, game.board_state.tests) == (wounds, [])


def test_a_wide_margin_adds_to_the_blow_and_armour_comes_off():
    game = hold(street(target="boss", at="C11"), "red", "2-clubs", "A-clubs", "3-hearts")
    game.play("red", "shoot", "b1.musket").play("red", "card", "A-clubs+1")
    # 6 + 1 + 1 is 8 against 5, so 3 + 1 - 1.
    assert (totals(results(game, "shot")[0]), game.figure("boss").wounds) == ([8], 3)
    assert game.hand("red") == ["3-hearts"]


def test_a_firearm_costs_a_watch_token_and_must_be_reloaded_with_a_full_action():
    game = street()
    tokens = game.play_state.tokens
    fire(game, "2-clubs")
    assert (game.play_state.tokens, shots(game)) == (tokens - 1, [])
    assert not {"shoot", "reload"} & game.verbs("red")
    game.end_turn().give_go_to("red").play("red", "activate", "musketeer").play("red", "reload")
    assert [shot.weapon.id for shot in shots(game)] == ["musket"]
    assert "shoot" not in game.verbs("red")


def test_paper_cartridges_make_reloading_partial():
    game = street(red="dartagnan porthos musketeer+paper-cartridges musketeer")
    assert shots(fire(game, "2-clubs").play("red", "reload"))


def test_like_equipment_does_not_add_up():
    """Lines 320 and 321."""
    game = street(red="dartagnan porthos musketeer+musket-rest musketeer")
    game.figure("musketeer").kit *= 2
    assert totals(results(fire(game, "9-clubs"), "shot")[0]) == [4 + 1 + 1]


@pytest.mark.parametrize(("card", "wounds"), [("K-clubs", 3 + 2), ("2-clubs", 0)])
def test_ammunition_is_declared_first_and_spent_even_by_a_miss(card, wounds):
    """Lines 337 and 338."""
    game = street(red="dartagnan porthos musketeer+silver-bullet musketeer")
    fire(game, card, weapon="musket.silver-bullet")
    assert (game.figure("fence").wounds, game.figure("musketeer").kit[0].state) == (wounds, "spent")


def test_ammunition_that_is_not_declared_is_kept():
    game = fire(street(red="dartagnan porthos musketeer+silver-bullet musketeer"), "K-clubs")
    assert (game.figure("fence").wounds, game.figure("musketeer").kit[0].state) == (3, "ready")


def test_nobody_shoots_through_a_wall_beyond_range_or_out_of_a_melee():
    game = street(at="G11").stand(dartagnan="A10", boss="K7")
    assert [shot.target.id for shot in shots(game)] == [game.figure("fence").id]
    assert shots(game, "dartagnan") == [], "a pistol carries 5 squares"
    assert shots(game.stand(henchman="B11")) == []
    with pytest.raises(Refusal):
        fire(game, "K-clubs")


def test_a_figure_in_the_way_is_cover():
    assert difficulty(results(fire(street().stand(porthos="C11"), "K-clubs"), "shot")[0]) == 6 + 1


def test_a_shot_into_a_melee_is_harder_and_its_fumble_hits_the_friend():
    game = fire(street().stand(porthos="G11"), FUMBLE)
    assert difficulty(results(game, "shot")[0]) == 6 + 1
    assert (game.figure("porthos").wounds, game.figure("fence").wounds) == (3, 0)


def _next_to_the_mark(game, name, target):
    """Put a target where the shooter has a shot at it."""
    for square in game.board.free_anywhere:
        game.stand(**{target: square}).figure(target).marker = None
        board = game.view("red").board(game.game.content)
        for shot in shooting.shots(board, game.figure(name)):
            return shot
    raise AssertionError


def test_night_takes_one_off_a_shot():
    """Lines 865 to 868."""
    game = BoardMatch("rabunek", decides="bot").deployed().give_go_to("red")
    shot = _next_to_the_mark(game, "musketeer", "boss")
    hold(game, "red", "K-clubs").play("red", "activate", "musketeer").play("red", "shoot", shot.key)
    assert totals(results(game.play("red", "card", "K-clubs"), "shot")[0]) == [6 + 1 - 1]


def test_rain_makes_a_firearm_one_harder():
    """Lines 2588 and 2589."""
    game = ArchenemyBoardMatch("eskorta-posla").deployed()
    game.play_state.archenemy_mode.is_raining = False
    dry = _next_to_the_mark(game, "boss", "porthos")
    game.play_state.archenemy_mode.is_raining = True
    wet = next(shot for shot in shots(game, "boss") if shot.key == dry.key)
    assert [(term.cause, term.value) for term in wet.difficulty[len(dry.difficulty) :]] == [
        ("rain", 1)
    ]


def test_a_killing_shot_does_everything_that_follows():
    game = street(target="boss")
    game.figure("boss").wounds, tokens = 6, game.play_state.tokens
    fire(game, "K-clubs", "boss")
    (death,) = game.play_state.deaths
    assert (death.figure, death.killer) == (game.figure("boss").id, game.figure("musketeer").id)
    assert (list(game.board_state.lying.values()), game.play_state.tokens) == (["F11"], tokens - 2)


@pytest.mark.parametrize(("top", "place"), [("9-clubs", "board"), ("8-clubs", "left")])
def test_a_badly_wounded_commoner_tests_morale_with_the_top_card_and_may_flee(top, place):
    """A Henchman has Health 4 and Morale 1, against a difficulty of 5."""
    game = stack(hold(street(target="henchman"), "blue", "A-spades"), "blue", top)
    game.figure("henchman").marker = None
    fire(game, "K-clubs", "henchman")
    assert (game.figure("henchman").place, game.hand("blue")) == (place, ["A-spades"])


def test_a_hero_takes_no_morale_test():
    """Lines 1766 and 1767."""
    game = fire(street(), "K-clubs")
    assert (game.figure("fence").is_seriously_wounded, results(game, "morale")) == (True, [])


def test_a_remedy_is_taken_once_by_a_figure_that_is_badly_wounded():
    game = fire(street(blue="boss fence+cobweb-bread henchman henchman"), "K-clubs")
    fence = game.figure("fence")
    assert (fence.wounds, fence.is_seriously_wounded, fence.kit[0].state) == (1, False, "spent")


def test_strong_wine_helps_morale_and_then_lasts():
    game = street(target="henchman", blue="boss fence henchman+strong-wine henchman")
    fire(stack(hold(game, "blue"), "blue", "4-clubs"), "K-clubs", "henchman")
    assert totals(results(game, "morale")[0]) == [2 + 1 + 2]
    assert game.figure("henchman").kit[0].state == "active"


def test_a_disguise_gives_a_marker_that_keeps_shots_off():
    game = street(target="henchman", blue="boss fence henchman+disguise henchman")
    assert (game.figure("henchman").marker, shots(game)) == ("own", [])


def test_experience_adds_one_and_is_spent_before_the_card_is_seen():
    """Lines 3113 to 3116."""
    game = stack(hold(street(), "red"), "red", "9-clubs")
    game.figure("musketeer").experience = 2
    game.play("red", "shoot", "b2.musket").play("red", "card", "top", "yes")
    assert (totals(results(game, "shot")[0]), game.figure("musketeer").experience) == ([6], 1)


def test_an_empty_hand_plays_the_top_card_unasked():
    game = hold(street(), "red").play("red", "shoot", "b2.musket")
    assert (len(results(game, "shot")), game.board_state.tests) == (1, [])


def test_the_cheapest_cards_that_pass_are_offered_first():
    game = hold(street(), "red", "2-clubs", "9-clubs", "J-hearts", "A-spades", "4-hearts", FUMBLE)
    game.play("red", "shoot", "b2.musket")
    options = game.game.next_field(game.view("red"), "card", {}).options
    assert options[:5] == ("J-hearts", "A-spades", "9-clubs+1", "J-hearts+1", "top")


def test_the_odds_shown_are_the_share_of_top_cards_that_hit():
    hand, discards = ["A-clubs", "2-hearts"], ["K-clubs", "K-hearts", "J-spades", "3-clubs"]
    unseen, hits = [card for card in DECK if card not in hand + discards], 0
    game = hold(street(), "red", *hand)
    game.board_state.discards["red"] = discards
    (shot,) = shots(game)
    start = game.state
    for card in unseen:
        game.state = deepcopy(start)
        game.play_state = game.state.play
        stack(game, "red", card).play("red", "shoot", shot.key).play("red", "card", "top")
        hits += game.figure("fence").wounds > 0
    # J, Q, K and A less the four that are seen, and one joker.
    assert shot.chance == Fraction(hits, len(unseen)) == Fraction(13, 48)


def test_where_the_players_decide_a_hit_is_put_to_its_target_and_a_miss_to_the_shooter():
    game = fire(street("players"), "K-clubs")
    assert (game.figure("fence").wounds, "accept" in game.verbs("red")) == (0, False)
    assert game.awaited == (0,), "the activation can be finished first"
    assert game.play("red", "done").awaited == (1,)
    assert game.play("blue", "accept").figure("fence").wounds == 3
    assert "accept" in fire(street("players"), "2-clubs").verbs("red")


def test_a_changed_outcome_or_modifier_is_put_to_the_other_side():
    game = fire(street("players"), "K-clubs").play("blue", "change", "passed", "1")
    assert "accept" not in game.verbs("blue")
    assert game.play("red", "accept").figure("fence").wounds == 1
    game = fire(street("players"), "2-clubs").play("red", "modify", "4")
    assert "accept" not in game.verbs("red")
    assert game.play("blue", "accept").figure("fence").wounds == 3


def test_where_the_players_decide_a_shot_out_of_sight_only_warns():
    game = hold(street("players"), "red", "K-clubs")
    field = game.game.next_field(game.view("red"), "shoot", {"shot": "b1.musket"})
    assert field.doubt.code == "fight.out_of_sight"
    assert game.play("red", "shoot", shot="b1.musket", overrule="yes").board_state.tests


def test_a_commoner_whom_the_scenario_spares_takes_no_morale_test():
    """Lines 2253 and 2254."""
    game = BoardMatch("krwawe-przyjecie", decides="bot").deployed()
    figure, state = game.figure("burgher"), game.state
    referee = BoardReferee(game.game.content, state.play, 0, state.secrets, game.journal)
    harm.deal_wounds(referee, figure, referee.character(figure).health - 1)
    assert (figure.is_seriously_wounded, game.board_state.tests) == (True, [])


def test_a_second_gun_can_be_fired_while_the_first_is_empty():
    game = street()
    game.figure("musketeer").weapons = ("pistol",)
    assert [shot.weapon.id for shot in shots(fire(game, "2-clubs"))] == ["pistol"]
