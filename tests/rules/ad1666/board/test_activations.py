"""Turn order, moving, and what a square offers."""

import pytest

from content.ad1666.schema import Ad1666Content
from content.ad1666.squares import read_square
from rules.ad1666.board import typed_names
from rules.ad1666.mechanics import crates
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from tests.support.board_matches import ArchenemyBoardMatch, BoardMatch
from tests.support.fights import finish_activations
from tests.support.rigged_matches import RiggedMatch
from tests.support.scenarios import CONTENT, content_with

WILLING = content_with(all_known=True, porthos={"alignment": (), "faith": 0})


def tavern():
    game = BoardMatch("morderstwo-w-tawernie").play("blue", "choose", "boss").deployed()
    return game.stand(dartagnan="F10", porthos="G11", fence="F5", henchman="K9").stand(
        musketeer="B8", musketeer2="D11", henchman2="C6"
    )


def refused(game, side, verb, **answers):
    with pytest.raises(Refusal) as refusal:
        game.play(side, verb, **answers)
    return refusal.value.reasons[0].code


def go(game, side, figure, to):
    return game.give_go_to(side).play(side, "move", figure=figure, to=to)


def test_activations_alternate_until_one_side_has_none_left():
    game = BoardMatch("morderstwo-w-tawernie", blue="boss henchman").deployed().end_turn()
    assert "".join(each["figure"][1][0] for each in game.told("activated")) == "rbrbrr"


def test_red_must_begin_in_the_tavern_and_a_later_winner_may_let_the_other():
    game = tavern()
    assert "cede" not in game.verbs("red")
    game.end_turn().to_actions("blue").play("blue", "cede")
    assert (game.awaited, "cede" in game.verbs("red")) == ((0,), False)


@pytest.mark.parametrize(
    ("side", "figure", "to", "code"),
    [
        ("red", "porthos", "F10", "post.occupied"),
        ("red", "porthos", "C3", "post.blocked"),
        ("red", "porthos", "P18", "post.off_map"),
        ("red", "boss", "G7", "post.not_yours"),
        ("blue", "boss", "G7", "move.not_your_turn"),
    ],
)
def test_a_move_is_refused_with_its_cause(side, figure, to, code):
    assert refused(tavern(), side, "move", figure=figure, to=to) == code


def test_a_figure_activates_once_and_one_at_a_time():
    game = tavern().play("red", "move", figure="porthos", to="H11")
    assert refused(game, "red", "move", figure="dartagnan", to="F9") == "post.finish_first"
    game.play("red", "done").play("blue", "activate", "boss").play("blue", "done")
    assert refused(game, "red", "move", figure="porthos", to="I11") == "post.activated"


def test_distance_is_only_advice_and_a_door_on_the_way_is_opened():
    game = tavern().play("red", "move", figure="porthos", to="J8")
    # G11 to F11, in to F10, across to I8, and through the door to J8.
    assert game.told("moved")[0]["points"] == 1 + 1 + 3 + 1
    assert game.board_state.edges == {"I8e": "open-door"}
    game.play("red", "door", door="I8e", how="shut")
    assert game.board_state.edges == {"I8e": "shut-door"}


def test_a_barred_door_is_pointed_out_and_forcing_it_ends_peace():
    game = BoardMatch("uwolnic-wilhelma").deployed().stand(porthos="F8")
    game.play("red", "move", figure="porthos", to="G8")
    assert game.told("jumped")[0]["has_no_way"]
    assert not game.play("red", "door", door="F8e", how="forced").play_state.in_peace


def test_fog_limits_sight_to_eight_and_being_seen_is_advice():
    game = BoardMatch("uwolnic-wilhelma").deployed()
    assert (game.board.sees("A5", "I5"), game.board.sees("A5", "J5")) == (True, False)
    game.play("red", "move", figure="porthos", to="F10")
    assert game.told("spotted")
    assert game.play_state.in_peace


def test_in_peace_blue_activates_only_its_ring_bearers():
    game = BoardMatch("zasadzka").deployed()
    assert game.offered("blue", "activate") == {game.figure("boss").id, game.figure("fence").id}
    assert refused(game, "blue", "move", figure="henchman", to="G9") == "post.asleep"
    assert len(game.play("red", "peace", cause="seen").offered("blue", "activate")) == 4


def test_a_guard_goes_by_a_card_and_red_moves_one_who_strays():
    seen = set()
    for seed in range(12):
        game = BoardMatch("rabunek", seed=bytes([seed])).deployed().give_go_to("blue")
        assert refused(game, "blue", "move", figure="boss", to="H14") == "post.card_first"
        (card,) = game.play("blue", "activate", "boss", "0").told("patrolled")
        active = game.board_state.active
        expected = (1, 2) if card["card"] <= 8 else None if card["card"] <= 16 else (0, 1)
        assert (active and (active.seat, active.allowance)) == expected
        seen.add(expected)
    assert len(seen) == 3


def test_a_dropped_item_lies_where_its_holder_fell_and_is_picked_up_there():
    game = tavern().play("red", "kill", figure="boss", killer="porthos")
    assert game.board_state.lying == {"letter-1": "G6"}
    assert "pick_up" not in game.play("red", "move", figure="porthos", to="G7").verbs("red")
    game.play("red", "move", to="G6").play("red", "pick_up")
    assert "leave" not in game.verbs("red")
    game.play("red", "move", to="M11").play("red", "leave", "edge")
    assert (game.play_state.items[0].place, game.play_state.items[0].taken_by) == ("off", "red")
    assert (game.board_state.active, game.awaited) == (None, (1,))


def test_entering_a_shed_must_be_followed_by_its_search():
    game = BoardMatch("dorwac-malego", seed=b"1").deployed()
    go(game, "red", "porthos", "B2")
    assert refused(game, "red", "done") == "post.table_first"
    game.play("red", "search", "0")
    assert game.told("searched")[0]["value"] > 1
    assert game.board_state.marks_left["marker"] == ["I2", "H8", "N8"]
    game.play_state.markers, game.board_state.marks_left["marker"] = 1, ["H8"]
    game.play("red", "move", to="G7").play("red", "search")
    assert (game.at("thief"), game.board_state.marks_left["marker"]) == ("H8", [])
    assert game.play("red", "talk").rule_on_test().figure("thief").side == "red"


def test_the_right_grave_keeps_its_marker_until_the_map_is_found():
    game = BoardMatch("hieny-cmentarne", content=WILLING).deployed()
    game.play_state.markers, game.board_state.marks_left["marker"] = 1, ["L7"]
    assert "search" not in go(game, "red", "porthos", "L8").verbs("red")
    game.play("red", "move", to="L7").play("red", "search")
    assert game.board_state.marks_left["marker"] == ["L7"]
    assert game.play("red", "find").rule_on_test().board_state.marks_left["marker"] == []
    assert game.play("red", "move", to="A1").offered("red", "leave") == {"other"}
    assert game.play("red", "move", to="J16").offered("red", "leave") == {"marked"}


def test_on_a_black_card_the_letter_lies_by_the_other_body():
    places = set()
    for seed in range(6):
        game = go(BoardMatch("rzez-w-lesie", seed=bytes([seed])).deployed(), "red", "porthos", "H8")
        (card,) = game.play("red", "search_body").told("body_searched")
        places.add(lying := game.board_state.lying.get("letter-1"))
        assert lying == ("I9" if card["suit"] in ("clubs", "spades") else None)
    assert places == {"I9", None}


def test_the_cell_shows_its_two_when_entered_and_a_smashed_crate_is_gone():
    game = go(BoardMatch("atak-o-swicie").deployed(), "red", "porthos", "L7")
    assert (game.at("musketeer"), game.at("henchman")) == ("O7", "M9")
    assert "free" not in game.verbs("red")
    assert not game.play("red", "move", to="N7").play("red", "free").figure("musketeer").is_bound
    game.play("red", "move", to="E10").play("red", "smash").rule_on_test()
    assert (crates.SMASHED.get(game.context), game.board.ground.terrain["D9"]) == (1, "floor")
    assert "smash" not in game.verbs("red")


def test_the_blast_kills_those_below_wounds_those_above_and_takes_the_cellar_away():
    game = BoardMatch("krew-na-ulicach").deployed().stand(boss="E2", fence="G8", henchman="C8")
    go(game, "red", "porthos", "H4")
    assert "light_fuse" not in game.verbs("red"), "the barrel is behind a wall"
    game.play("red", "move", to="J4").play("red", "light_fuse").play("red", "move", to="B17")
    game.play("red", "done").end_turn().end_turn().end_turn()
    assert [game.figure(each).place for each in ("boss", "porthos")] == ["dead", "board"]
    assert [game.figure(each).wounds for each in ("fence", "henchman")] == [4, 0]
    assert game.play_state.tokens == 16 - 3 - 5 - 1
    assert (
        refused(game.give_go_to("red"), "red", "move", figure="porthos", to="E2") == "post.off_map"
    )
    assert "E4" not in game.board.ground.beside("G7")


@pytest.mark.parametrize(
    ("others", "way"),
    [({}, "adrift"), ({"porthos": "G18"}, "boat"), ({"porthos": "G18", "boss": "I19"}, None)],
)
def test_the_boat_goes_by_who_is_aboard(others, way):
    game = BoardMatch("uwolnic-wilhelma").deployed().play("red", "peace", cause="seen")
    game.figure("burgher").is_bound = False
    assert game.stand(burgher="F18", **others).end_turn().figure("burgher").way == way


def test_only_the_burgher_goes_through_the_palace_doors():
    game = BoardMatch("eskorta").deployed().play("blue", "move", figure="boss", to="I1")
    assert "leave" not in game.verbs("blue")
    go(game.play("blue", "done"), "blue", "burgher", "H1").play("blue", "leave", "doors")
    assert game.figure("burgher").way == "doors"


def test_a_captive_is_put_beside_its_keeper():
    game = BoardMatch("krwawe-przyjecie").deployed().give_go_to("blue")
    keeper = {"figure": "glaive-man-at-arms", "to": "P10"}
    assert game.offered("blue", "move", **keeper) == {"O9", "O10", "O11", "P9", "P11"}
    assert game.play("blue", "move", "P9", **keeper).at("urchin") == "P9"


def test_opening_a_door_finds_the_urchin_for_the_team():
    game = ArchenemyBoardMatch("porwanie").deployed().stand(dartagnan="C5").give_go_to("blue")
    game.play("blue", "activate", "dartagnan").play("blue", "door", door="C4s", how="opened")
    assert (game.at("urchin"), game.figure("urchin").side) == ("C3", "blue")


def test_a_team_player_activates_only_their_own():
    game = ArchenemyBoardMatch("kontrakt-alchemika").deployed().give_go_to("blue")
    game.board_state.last_mover = 0
    assert game.awaited == (1, 2)
    assert refused(game, "blue", "move", figure="porthos", to="F10") == "post.not_yours"
    game.play("second", "move", figure="porthos", to="F10")
    game.play("second", "dig_root").rule_on_test()
    assert game.board_state.marks_left["root"] == ["K10", "H6"]


def on_a_photo():
    photo = {"id": "own-1", "name": "Ours", "scenarios": ["pierscien-z-diamentem"]}
    maps = [photo | {"photo": {"columns": 6, "rows": 5}}]
    content = Ad1666Content(**CONTENT.model_dump() | {"maps": maps})
    game = BoardMatch("pierscien-z-diamentem", content=content)
    assert len(game.offered("red", "deploy", figure="porthos")) == 30
    for column in "ABCDEF":
        for side, row in (("red", 1), ("blue", 5)):
            if figures := sorted(game.offered(side, "deploy")):
                game.play(side, "deploy", figure=figures[0], square=f"{column}{row}")
    return game


@pytest.mark.parametrize("side", ["red", "blue"])
def test_either_side_can_decline_a_melee_on_a_photo_and_cards_go_back(side):
    game = finish_activations(on_a_photo().stand(porthos="F3", boss="E3"))
    hand = sorted(game.hand("red"))
    (test,) = game.play("red", "card", hand[0]).board_state.tests
    game.play(side, "no_melee", str(test.id))
    assert (game.board_state.tests, sorted(game.hand("red"))) == ([], hand)
    assert (len(game.told("test_dropped")), "end_turn" in game.verbs(side)) == (1, True)


def test_a_melee_on_a_drawn_map_cannot_be_declined():
    game = finish_activations(tavern().stand(porthos="G7"))
    assert game.board_state.tests
    assert "no_melee" not in game.verbs("red") | game.verbs("blue")


def test_a_photo_has_no_walls_and_keeps_the_referees_buttons():
    game = on_a_photo()
    game.play("red", "move", figure="porthos", to="F3")
    assert (game.told("moved"), game.told("jumped")[0]["has_no_way"]) == ([], False)
    assert {"search", "leave"} <= game.verbs("red")


def test_a_question_hands_the_game_over_and_its_answer_hands_it_back():
    game = tavern().play("red", "activate", "porthos").play("red", "query", query="Is he hidden?")
    assert game.awaited == (1,)
    game.play("blue", "reply", reply="No")
    assert (game.awaited, game.board.active.character) == ((0,), "porthos")


def test_either_player_corrects_the_board_with_a_note():
    game, fix = tavern(), {"fix": "fix_square", "figure": "porthos", "to": "A5"}
    assert refused(game, "blue", "amend", **fix, note="  ") == "move.blank"
    game.play("blue", "amend", **fix, note="He began here")
    assert (game.at("porthos"), game.awaited) == ("A5", (0,))
    assert game.told("amended") == [{"seat": 1, "text": "He began here", "notify": [0]}]


def test_counters_take_any_name_and_go_at_nought():
    game, key = tavern(), {"what": "counter", "figure": "porthos"}
    game.play("red", "report", **key, counter="new", name="Trucizna", count="2")
    game.play("red", "report", **key, counter="0", count="3")
    game.play("red", "report", **key, counter="0", count="0")
    assert game.board_state.counters == {game.figure("porthos").id: {"Trucizna": 2}}


@pytest.mark.parametrize("typed", ["Portos", "PORTHOS", "pórtos", "portoz", "g11", "Po"])
def test_a_figure_is_found_by_any_spelling_or_its_square(typed):
    game = tavern()
    board = game.view("red").board(CONTENT)
    assert typed_names.find(board, typed, own_first=True) is game.figure("porthos")


def test_no_token_is_labelled_like_a_square_and_each_label_can_be_typed():
    game = tavern()
    board = game.view("red").board(CONTENT)
    called = {figure.id: board.character(figure).name.pl for figure in board.placed}
    labels = typed_names.token_labels(board, called)
    assert labels[game.figure("musketeer2").id] == "Mu2"
    for key, label in labels.items():
        assert read_square(label) is None
        assert typed_names.find(board, label).id == key
    assert typed_names.find(board, "Muszkieter 2") is game.figure("musketeer2")


def test_of_two_namesakes_the_one_yet_to_activate_is_meant():
    game = tavern()
    board = game.view("red").board(CONTENT)
    with pytest.raises(Refusal, match=r"name\.ambiguous"):
        typed_names.find(board, "muszkieter", own_first=True)
    game.play("red", "activate", "musketeer").play("red", "done")
    assert typed_names.find(board, "muszkieter", own_first=True) is game.figure("musketeer2")


def test_when_the_last_activation_may_end_peace_blue_is_asked_and_its_sleepers_wake():
    game = BoardMatch("zasadzka").deployed()
    game.play("blue", "activate", "boss").play("blue", "done").play("red", "activate", "musketeer")
    game.play("red", "done").play("blue", "activate", "fence").play("blue", "done")
    game.stand(dartagnan="D6").play("red", "move", figure="dartagnan", to="D4")
    while game.board_state.tests:
        game.rule_on_test()
    game.play("red", "done")
    assert (game.awaited, "end_turn" in game.verbs("red")) == ((1,), False)
    assert len(game.play("blue", "peace", cause="seen").offered("blue", "activate")) == 2


def test_a_window_in_the_burglary_and_a_guards_long_walk_are_pointed_out():
    game = (
        BoardMatch("rabunek")
        .deployed()
        .stand(porthos="A13")
        .play("red", "move", figure="porthos", to="B13")
    )
    assert game.told("climbed_in")
    assert game.rule_on_test().at("porthos") == "B13"
    game.board_state.active.allowance = 1
    assert game.play("red", "move", to="B14").told("overreached")


def test_only_an_adjacent_figure_captures_or_takes_a_captive_over_and_one_must():
    game = (
        BoardMatch("krew-na-ulicach").deployed().stand(boss="H18", porthos="H19", dartagnan="G17")
    )
    assert game.offered("red", "report", what="capture") == {game.figure("boss").id}
    game.play("red", "report", what="capture", figure="boss", captor="porthos")
    game.play("blue", "kill", figure="porthos", killer="none")
    assert game.figure("boss").keeper == game.figure("dartagnan").id


def test_the_burgher_may_retreat_through_the_palace_doors():
    game = BoardMatch("eskorta").deployed().stand(burgher="H1")
    assert (
        game.play("blue", "report", "doors", what="flee", figure="burgher").figure("burgher").way
        == "doors"
    )


def test_an_unanswered_question_stops_nothing_once_play_goes_on():
    game = (
        tavern()
        .play("red", "query", query="Ready?")
        .play("red", "move", figure="porthos", to="G11")
    )
    assert (game.awaited, game.at("porthos")) == ((0,), "G11")
    assert "reply" in game.verbs("blue")


def test_only_a_figures_first_finished_activation_in_a_turn_is_progress():
    game = BoardMatch("morderstwo-w-tawernie").deployed().to_actions()
    before, porthos = game.game.progress(game.state), game.figure("porthos").id
    for _ in range(2):
        for verb, answers in (
            ("activate", {"figure": porthos}),
            ("narrate", {"line": "En garde!"}),
            ("done", {}),
            ("amend", {"fix": "fix_activated", "figure": porthos, "note": "Again"}),
            ("amend", {"fix": "fix_acting", "note": "Again"}),
        ):
            game.game.apply(game.state, 0, Action(verb, answers), game.journal)
    assert game.game.progress(game.state) == before + 1


@pytest.mark.parametrize(("place", "is_played_for"), [("left", False), ("reserve", True)])
def test_the_initiative_is_not_played_for_against_nobody(place, is_played_for):
    game = RiggedMatch("rzez-w-lesie").to_actions()
    for figure in game.board.band("red"):
        figure.place = place
        game.board_state.at.pop(figure.id, None)
    game.board_state.acting = "blue"
    # Without a card to play for, the activations go on to the game's end.
    game.end_turn()
    assert bool(game.board_state.tests) == is_played_for
    assert (game.play_state.turn > 2) != is_played_for
