"""Melees and the initiative.

Porthos has Fight 2 and damage 3. The Fence has Fight 1, damage 2, Fencing 1 and Health 6.
"""

from fractions import Fraction
from itertools import product

import pytest

from content.ad1666.schema import Ad1666Content
from rules.ad1666.fight import melee
from tests.support import subjects
from tests.support.board_matches import ArchenemyBoardMatch, BoardMatch
from tests.support.fights import (
    DECK,
    FUMBLE,
    SURE,
    VALUES,
    finish_activations,
    hold,
    results,
    tavern,
    totals,
)
from tests.support.scenarios import CONTENT
from tests.support.soaks import sample
from tests.support.tester import RandomPlay

BRAWLS = list(product(("bot", "players"), "abcdef"))


def duel(decides="bot", **chosen):
    return tavern(decides, **chosen).stand(porthos="E11", fence="F11")


def fight(game, red, blue):
    hold(hold(game, "red", red), "blue", blue)
    if not game.board_state.tests:
        finish_activations(game)
    return game.play("red", "card", red).play("blue", "card", blue)


def fighters(game):
    return sorted(sorted(stake.figure for stake in test.stakes) for test in game.board_state.tests)


def states(game, name):
    return set(game.board_state.counters.get(game.figure(name).id, ()))


@pytest.mark.parametrize(
    ("red", "blue", "wounds", "left"),
    [
        ("6-clubs", "6-clubs", (0, 3 - 1), set()),
        ("J-clubs", "6-clubs", (0, 3 + 1 - 1), set()),
        ("J-clubs", "2-clubs", (0, 3 + 2 - 1), {"prone"}),
        ("6-clubs", "9-clubs", (0, 0), set()),
        ("6-clubs", "J-clubs", (2, 0), set()),
        ("K-clubs", SURE, (2, 0), set()),
        ("2-clubs", FUMBLE, (0, 3 - 1), {"stunned"}),
    ],
)
def test_the_loser_takes_a_blow_that_grows_with_the_margin(red, blue, wounds, left):
    game = fight(duel(), red, blue)
    assert (game.figure("porthos").wounds, game.figure("fence").wounds) == wounds
    assert states(game, "fence") == left


def test_armour_and_parries_never_take_a_blow_below_one():
    game = fight(tavern().stand(musketeer="E11", boss="F11"), "9-clubs", "6-clubs")
    assert (totals(results(game, "melee")[0]), game.figure("boss").wounds) == ([6, 5], 1)


def test_a_prone_figure_fights_at_two_less_and_cannot_parry():
    game = duel()
    game.board_state.counters[game.figure("fence").id] = {"prone": 1}
    fight(game, "6-clubs", "9-clubs")
    assert (totals(results(game, "melee")[0]), game.figure("fence").wounds) == ([5, 3], 3)


@pytest.mark.parametrize(("terrain", "sums"), [("shallows", [5, 3]), ("table", [5, 5])])
def test_shallows_take_one_off_and_height_adds_one(terrain, sums):
    """Lines 448 to 462."""
    game = duel()
    game.board_state.squares["F11"] = terrain
    assert totals(results(fight(game, "6-clubs", "6-clubs"), "melee")[0]) == sums


def test_the_side_that_activated_last_chooses_who_leads_and_the_other_supports():
    game = finish_activations(duel().stand(musketeer="G11"))
    assert (game.awaited, "melees" in game.verbs("blue")) == ((0,), False)
    assert game.offered("red", "melees") == {"r2.b2", "r3.b2"}
    fight(game.play("red", "melees", "r2.b2"), "6-clubs", "9-clubs")
    # The Musketeer adds 1, and takes up the Fence's only parry token.
    assert (totals(results(game, "melee")[0]), game.figure("fence").wounds) == ([6, 5], 3)


def test_nothing_is_asked_where_the_figures_are_alike_or_only_one_pairing_uses_them_all():
    alike = tavern().stand(musketeer="E11", fence="F11", musketeer2="G11")
    assert fighters(finish_activations(alike)) == [["b2", "r3"]]
    chain = duel().stand(musketeer="G11", boss="H11")
    assert fighters(finish_activations(chain)) == [["b1", "r3"], ["b2", "r2"]]


def test_a_whetstone_always_adds_and_poison_adds_to_the_first_blow_that_lands():
    game = duel(red="dartagnan porthos+whetstone musketeer musketeer")
    assert fight(game, "6-clubs", "6-clubs").figure("fence").wounds == 3 + 1 - 1
    for blue, wounds, state in (("K-clubs", 0, "ready"), ("6-clubs", 3 + 2 - 1, "spent")):
        game = duel(red="dartagnan porthos+whetstone musketeer musketeer")
        game.figure("porthos").kit[0].card = "poison"
        fight(game, "6-clubs", blue)
        assert (game.figure("fence").wounds, game.figure("porthos").kit[0].state) == (wounds, state)


def test_each_side_answers_all_its_melees_at_once_and_a_card_serves_only_one():
    game = hold(duel().stand(musketeer="A10", boss="A11"), "red", "2-clubs", "K-clubs")
    finish_activations(game).play("red", "card", "K-clubs+1")
    assert ([t.stakes[0].source for t in game.board_state.tests], game.awaited) == (
        ["hand", "top"],
        (1,),
    )
    game.play("blue", "card", "top", "top")
    assert (len(results(game, "melee")), game.play_state.turn) == (2, 2)


def test_how_many_cards_lie_face_down_shows_to_nobody_else():
    seen = []
    for play in ("K-clubs", "K-clubs+2", "2-clubs"):
        game = hold(duel(), "red", "2-clubs", "3-clubs", "K-clubs")
        finish_activations(game).play("red", "card", play)
        public = [event for event in game.journal.events if event.audience is None]
        blue = game.view("blue")
        seen.append((blue, public, game.game.next_field(blue, "card", {}), game.awaited))
    assert seen[0] == seen[1] == seen[2]


def test_the_odds_of_a_melee_are_the_share_of_all_pairs_of_top_cards():
    def score(card, bonus):
        luck = {FUMBLE: (-1, 0), SURE: (1, 6)}.get(card) or (0, VALUES[card.split("-")[0]])
        return luck[0], luck[1] + bonus

    game = hold(hold(duel(), "red", "A-clubs"), "blue", "2-clubs", "3-clubs")
    # Red cannot know that blue holds its two, so those count among the unseen.
    pairs = list(product((card for card in DECK if card != "A-clubs"), DECK))
    wins = sum(score(red, 2) > score(blue, 1) for red, blue in pairs)
    board = game.view("red").board(CONTENT)
    chance = melee.chance(board, game.figure("porthos"), game.figure("fence"))
    assert chance == Fraction(wins, len(pairs))


def test_where_the_players_decide_nobody_can_end_the_turn_past_a_melee():
    game = finish_activations(duel("players"))
    assert "end_turn" not in game.verbs("red") | game.verbs("blue")
    fight(game, "6-clubs", "6-clubs")
    assert (game.awaited, "accept" in game.verbs("red")) == ((1,), False)
    assert "end_turn" in game.play("blue", "accept").verbs("blue")


def test_reinforcing_a_proposal_lets_the_other_side_answer():
    game = hold(fight(duel("players"), "6-clubs", "6-clubs"), "blue", "2-clubs", "3-clubs")
    assert game.play("blue", "reinforce", ("2-clubs", "3-clubs")).awaited == (0,)
    assert game.play("red", "accept").figure("porthos").wounds == 2


def test_an_activation_given_back_brings_no_second_melee():
    game = fight(duel("players"), "6-clubs", "9-clubs").play("blue", "accept")
    game.play("red", "amend", fix="fix_activated", figure="dartagnan", note="Oops")
    assert finish_activations(game).board_state.tests == []


@pytest.mark.parametrize(
    ("red", "blue", "winner"),
    [("K-clubs", "Q-clubs", "red"), ("2-clubs", "4-clubs", "blue"), ("K-clubs", "A-clubs", "blue")],
)
def test_the_initiative_takes_a_card_each_and_a_tie_goes_to_who_did_not_have_it(red, blue, winner):
    game = finish_activations(tavern())
    assert (game.play_state.turn, game.board_state.had_initiative) == (2, "red")
    hold(hold(game, "red", red), "blue", blue).play("red", "card", red).play("blue", "card", blue)
    assert (game.play_state.initiative, game.board_state.phase) == (winner, "actions")


def test_a_hand_over_the_limit_loses_its_cheapest_cards_but_not_one_set_aside():
    game = hold(tavern(), "red", "2-clubs", FUMBLE, "3-clubs", SURE, "A-hearts")
    game.play("red", "orders", what="set_aside", use="defence", aside="2-clubs")
    finish_activations(game)
    assert (len(game.hand("red")), "trim" in game.verbs("red")) == (5, False)
    assert {"2-clubs", SURE, "A-hearts"} <= set(game.hand("red"))
    assert not {FUMBLE, "3-clubs"} & set(game.hand("red"))


def test_cards_set_aside_answer_a_melee_and_the_initiative_without_a_visit():
    game = hold(duel(), "blue", "K-clubs")
    game.play("blue", "orders", what="set_aside", use="defence", aside="K-clubs")
    game.play("blue", "orders", what="set_aside", use="initiative", aside="top")
    finish_activations(game).play("red", "card", "top").play("red", "card", "top")
    assert results(game, "melee")[0]["sums"][1]["played"] == ["K-clubs"]
    assert game.board_state.phase == "actions"


@pytest.mark.parametrize(
    ("red", "played"),
    [("4-hearts", []), ("8-hearts", ["2-clubs"]), ("9-hearts", ["2-clubs", "3-clubs"]), (SURE, [])],
)
def test_a_teammates_offered_cards_are_played_only_as_far_as_they_turn_the_test(red, played):
    """Lines 2291 and 2382."""
    game = ArchenemyBoardMatch("porwanie").deployed().end_turn()
    game.board_state.over_limit, game.board_state.discards = [], {}
    lead = game.sides[game.play_state.archenemy_mode.leader]
    mate = next(side for side in game.sides[1:] if side != lead)
    hold(hold(hold(game, "red", red), lead, "6-clubs"), mate, "2-clubs", "3-clubs", "4-clubs")
    game.play(mate, "orders", what="lend", lent=("2-clubs", "3-clubs"))
    game.play("red", "card", red).play(lead, "card", "6-clubs")
    assert game.board_state.tests[0].stakes[1].cards == ["6-clubs", *played]
    assert len(game.hand(mate)) == 3 - len(played)


def test_a_melee_ends_peace():
    game = BoardMatch("zasadzka").deployed().give_go_to("red")
    game.figure("dartagnan").marker = game.figure("boss").marker = None
    game.stand(dartagnan=game.board.free(game.board.ground.beside(game.at("boss")))[0])
    assert not finish_activations(game).play_state.in_peace


@pytest.mark.parametrize(("decides", "seed"), sample(BRAWLS, every=6))
def test_a_random_brawl_keeps_the_contract_and_shows_no_twin_apart(decides, seed):
    game = duel(decides).stand(musketeer="G11", boss="H11", dartagnan="A10", henchman="A11")
    game.stand(musketeer2="C11", henchman2="G10").play_state.tokens = 4
    play = RandomPlay(subjects.scenario(), seed)
    play.played.state = finish_activations(game).state
    assert any(event.kind == "settled" for event in play.to_the_end().events)


def with_rules(**settings):
    rules = CONTENT.fight_rules.model_dump() | settings
    return Ad1666Content(**CONTENT.model_dump() | {"fight_rules": rules})


@pytest.mark.parametrize(
    ("tie", "wounds"), [("attacker", (0, 2)), ("defender", (2, 0)), ("both", (2, 2))]
)
def test_a_server_says_who_strikes_after_a_tie(tie, wounds):
    game = fight(duel(content=with_rules(melee_tie=tie)), "6-clubs", "9-clubs")
    assert (game.figure("porthos").wounds, game.figure("fence").wounds) == wounds


def test_a_server_says_what_reinforces_and_by_how_much():
    game = duel(content=with_rules(reinforcement=2, reinforcement_follows_suit=False))
    finish_activations(hold(game, "red", "2-hearts", "K-clubs")).play("red", "card", "K-clubs+1")
    assert totals(results(game.play("blue", "card", "top"), "melee")[0])[0] == 6 + 2 + 2


def test_a_released_game_that_waited_for_its_melees_to_be_named_goes_on():
    game = duel("players")
    game.board_state.activated = [each.id for each in game.play_state.figures]
    game.board_state.phase = "melee"
    side = game.sides[game.awaited[0]]
    assert fighters(game.play(side, "melees")) == [["b2", "r2"]]
