"""The scenarios' actions and their tests by post. Numbers in names are the book's lines."""

from fractions import Fraction

import pytest

from content.ad1666.schema import Ad1666Content
from rules.ad1666.board.deployment import squares_for
from rules.ad1666.board.intentions import every_intention
from rules.ad1666.board.starting_board import lay_out
from rules.ad1666.fight.harm import deal_wounds
from rules.ad1666.fight.reach import reach
from rules.ad1666.mechanics import crates
from rules.ad1666.model.board import BoardReferee
from rules.ad1666.model.carry_over import RETURNING_WOUNDS
from rules.core.refusal import Refusal
from tests.support.board_matches import BoardMatch
from tests.support.rigged_matches import KNOWN, RiggedMatch
from tests.support.scenarios import CONTENT, Match


def at_the_pigeon(**chosen):
    game = RiggedMatch("zasadzka", **chosen)
    game.play_state.in_peace = False
    ring = next(each for each in game.play_state.items if each.id == game.state.secrets.true_item)
    bearer = game.context.figure[ring.holder]
    game.figure("porthos").marker = game.figure("musketeer").marker = None
    return game.activate("blue", bearer.character, "K3"), bearer


def test_1001_the_pigeon_ends_the_game():
    game, _ = at_the_pigeon()
    assert game.play("blue", "pigeon").play_state.ending == "pigeon"


@pytest.mark.parametrize("hindrance", ["prone", "stunned", "melee", "a step"])
def test_1001_the_pigeon_takes_a_full_action_of_a_free_figure(hindrance):
    game, bearer = at_the_pigeon()
    if hindrance == "melee":
        red = next(each for each in game.board.placed if each.side == "red")
        red.marker, game.board_state.at[red.id] = None, "K4"
    elif hindrance == "a step":
        game.stand(**{bearer.character: "K4"}).play("blue", "move", to="K3")
    else:
        game.board_state.counters[bearer.id] = {hindrance: 1}
    assert "pigeon" not in game.verbs("blue")
    with pytest.raises(Refusal):
        game.play("blue", "pigeon", overrule="yes")


def test_players_who_decide_are_warned_of_a_condition_and_may_pass_it():
    game, bearer = at_the_pigeon(decides="players")
    game.board_state.counters[bearer.id], game.passes_warnings = {"prone": 1}, False
    with pytest.raises(Refusal):
        game.play("blue", "pigeon")
    assert game.play("blue", "pigeon", "yes").play_state.ending == "pigeon"


def test_1675_a_figure_digs_one_grave_in_an_activation():
    game = RiggedMatch("hieny-cmentarne").activate("red", "porthos", "L7")
    game.next_event_card(9).play("red", "search")
    # Porthos's Contacts are taken off unasked: IX less 2 is above the VI that four graves need.
    assert [(each["card"], each["value"]) for each in game.told("searched")] == [(9, 7)]
    assert "search" not in game.stand(porthos="O9").verbs("red")


def test_763_bones_take_a_partial_action_and_only_the_searchers_senses_count():
    game = RiggedMatch("pierscien-z-diamentem").activate("red", "porthos", "C3")
    game.next_event_card(8).play("red", "search")
    game.stand(porthos="I6").next_event_card(11).play("red", "search")
    assert [each["value"] for each in game.told("searched")] == [7, 10]
    assert game.play_state.items[0].holder == game.figure("porthos").id


def test_760_a_lawful_figure_cannot_be_made_to_search_where_the_bot_decides():
    game = RiggedMatch("pierscien-z-diamentem").activate("red", "musketeer", "C3")
    assert "search" not in game.verbs("red")


@pytest.mark.parametrize(
    ("state", "may"), [("stunned", True), ("prone", False), ("unconscious", False)]
)
def test_760_bones_can_be_searched_by_the_stunned_but_not_by_the_fallen(state, may):
    game = RiggedMatch("pierscien-z-diamentem").activate("red", "porthos", "C3")
    porthos = game.figure("porthos")
    game.board_state.counters[porthos.id] = {state: 1}
    assert ("search" in game.verbs("red")) is may
    deeds = [each.deed for each in every_intention(game.board, porthos) if each.deed]
    assert any(deed.verb == "search" for deed in deeds) is may


def test_678_a_room_is_searched_as_it_is_entered_and_for_no_action():
    game = RiggedMatch("dorwac-malego").activate("red", "porthos", "B5")
    game.board_state.edges["C4s"] = "broken-wall"
    game.next_event_card(3).play("red", "move", to="C4")
    # III less the band's 2 Contacts is the I that four markers need.
    assert (game.at("thief"), game.board_state.active.actions) == ("C3", 1)


def open_grave():
    game = RiggedMatch("hieny-cmentarne").activate("red", "dartagnan", "L7")
    game.next_event_card(1).play("red", "search")
    if "done" in game.verbs("red"):
        game.play("red", "done")
    return game.stand(dartagnan="A1").activate("red", "porthos", "L7")


@pytest.mark.parametrize(("card", "is_found"), [(6, True), (5, False)])
def test_1693_the_map_needs_senses_against_7(card, is_found):
    game = open_grave().play("red", "find").plays("red", card)
    assert (game.play_state.items[0].place == "held") is is_found
    assert game.board_state.marks_left["marker"] == ([] if is_found else ["L7"])


@pytest.mark.parametrize(("card", "is_found"), [(5, True), (4, False)])
def test_1784_the_letter_needs_senses_against_6(card, is_found):
    game = RiggedMatch("atak-o-swicie").activate("red", "porthos", "G7")
    assert (
        game.play("red", "find").plays("red", card).play_state.items[0].place == "held"
    ) is is_found


def test_1774_a_crate_needs_strength_against_6_and_each_try_is_a_partial_action():
    game = RiggedMatch("atak-o-swicie").activate("red", "porthos", "C8")
    assert crates.SMASHED.get(game.play("red", "smash").plays("red", 3).context) == 0
    assert crates.SMASHED.get(game.play("red", "smash").plays("red", 4).context) == 1
    assert "smash" not in game.verbs("red")


def test_the_chance_of_an_action_counts_the_cards_that_would_pass():
    game = RiggedMatch("atak-o-swicie").stand(porthos="C8").to_actions()
    game.hand("red").clear()
    game.board_state.held[0], game.board_state.discards["red"] = 0, []
    board = game.view("red").board(KNOWN)
    # With Strength 2 a 9 or better passes, which is six ranks, and so does one joker.
    offered = every_intention(board, board.figure[game.figure("porthos").id])
    (smashing,) = (each for each in offered if each.deed and each.deed.verb == "smash")
    assert smashing.chance == Fraction(6 * 4 + 1, 54)


def test_1824_blue_may_kill_the_bound_prisoner_only_where_the_book_scores_it():
    game = RiggedMatch("atak-o-swicie").activate("blue", "boss", "L7").play("blue", "move", to="N8")
    assert "execute" not in game.verbs("blue"), "it takes a full action"
    game.play("blue", "done").activate("blue", "fence", "N7").play("blue", "execute", "musketeer")
    assert [death.was_captive for death in game.play_state.deaths] == [True]
    game = RiggedMatch("uwolnic-wilhelma")
    game.play_state.in_peace = False
    guard = next(each for each in game.board.placed if each.side == "blue")
    assert "execute" not in game.activate("blue", guard.character, "H7").verbs("blue")


def test_2066_the_blast_ignores_armour_and_kills_whom_it_leaves_no_health():
    game = RiggedMatch("krew-na-ulicach").stand(fence="G8", henchman="J9").to_actions()
    game.play_state.mechanic_values["fuse"] = 1
    game.end_turn()
    assert (game.figure("fence").wounds, game.figure("fence").is_seriously_wounded) == (4, True)
    assert game.figure("henchman").place == "dead"
    assert game.play_state.tokens == 16 - 5 - 1 - 1


@pytest.mark.parametrize(("name", "wounds"), [("porthos", 4), ("musketeer", 2)])
def test_3104_a_returning_hero_begins_badly_wounded_but_alive(name, wounds):
    game = Match("pierscien-z-diamentem", content=KNOWN)
    figure = game.figure(name)
    figure.wounds = RETURNING_WOUNDS
    lay_out(KNOWN, game.play_state, game.state.secrets, "pierscien-z-diamentem", bot_decides=True)
    assert (figure.wounds, figure.is_seriously_wounded) == (wounds, True)


@pytest.mark.parametrize(("card", "seat", "points"), [(9, 1, 2), (18, 0, 1)])
def test_1130_a_guard_moves_by_a_card_less_intelligence_and_senses(card, seat, points):
    game = RiggedMatch("uwolnic-wilhelma").give_go_to("blue")
    guard = next(each for each in game.board.placed if "guard" in each.roles)
    guard.character = "porthos"
    game.next_event_card(card).play("blue", "activate", guard.id)
    assert game.awaited == (seat,)
    assert max(each.route.points for each in reach(game.board, guard).values()) == points


def test_1130_a_guard_keeps_to_its_card_when_peace_ends_under_it_and_is_free_next_turn():
    game = RiggedMatch("uwolnic-wilhelma").give_go_to("blue")
    guard = next(each for each in game.board.placed if "guard" in each.roles)
    game.next_event_card(1).play("blue", "activate", guard.id)
    game.play_state.in_peace = False
    assert max(each.route.points for each in reach(game.board, guard).values()) == 2
    game.play("blue", "done").board_state.activated.clear()
    game.give_go_to("blue").play("blue", "activate", guard.id)
    # Two moves of 4.
    assert max(each.route.points for each in reach(game.board, guard).values()) == 8


@pytest.mark.parametrize("scenario", ["eskorta", "krwawe-przyjecie"])
def test_1494_2253_the_burgher_takes_no_morale_test(scenario):
    game = RiggedMatch(scenario).top_card("blue", 1)
    referee = BoardReferee(KNOWN, game.play_state, 0, game.state.secrets, game.journal)
    tests = list(game.board_state.tests)
    deal_wounds(referee, game.figure("burgher"), 2)
    assert (game.figure("burgher").is_seriously_wounded, game.board_state.tests) == (True, tests)


@pytest.mark.parametrize(("name", "may"), [("dartagnan", True), ("porthos", False)])
def test_1981_only_the_inconspicuous_may_start_on_their_squares(name, may):
    game = BoardMatch("krew-na-ulicach", content=KNOWN, decides="bot")
    assert ("A11" in squares_for(game.board, game.figure(name))) is may


def test_1451_a_lone_reinforcement_is_only_asked_where_it_enters():
    game = RiggedMatch("eskorta", blue="boss fence henchman").end_turn()
    assert game.offered("blue", "arrive") == {"H1", "I1"}
    assert game.play("blue", "arrive", "H1").at("henchman") == "H1"


def test_a_scenario_pinned_without_margins_takes_the_books():
    stored = CONTENT.model_dump(mode="json")
    for scenario in (*stored["scenarios"], *stored["story_scenarios"]):
        old = ("character", "outcomes", "needs_marker")
        scenario["talks"] = [{key: talk[key] for key in old} for talk in scenario["talks"]]
    opened = Ad1666Content.model_validate(stored).every_scenario
    assert opened["rzez-w-lesie"].talks[1].margins == {"hands_over": 5}
    assert opened == CONTENT.every_scenario
