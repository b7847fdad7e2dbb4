"""Who is placed when and where, by each scenario's set-up in the book."""

import pytest

from content.ad1666.squares import point_of
from rules.ad1666.model.ground import distance, ground_of
from rules.core.refusal import Refusal
from tests.support.board_matches import ArchenemyBoardMatch, BoardMatch
from tests.support.scenarios import CONTENT, content_with

BATTLE = {"red": "dartagnan porthos musketeer musketeer", "blue": "boss fence henchman henchman"}


def order_of(game):
    """The first letters of the sides, for the figures that the players chose squares for."""
    chosen = {(f.character, f.number) for f in game.play_state.figures if f.side and not f.is_extra}
    placed = (each["figure"] for each in game.told("put"))
    return "".join(side[0] for key, side, number in placed if (key, number) in chosen)


@pytest.mark.parametrize(
    ("scenario", "order"),
    [
        ("morderstwo-w-tawernie", "brbrbrbr"),
        ("dorwac-malego", "rbrbrbrb"),
        ("pierscien-z-diamentem", "rbrbrbrb"),
        ("przekupka", "rbrbrbrb"),
        ("zasadzka", "bbbbrr"),
        ("uwolnic-wilhelma", "bbbrrr"),
        ("rabunek", "brbrbrbr"),
        ("eskorta", "rbrbrr"),
        ("poscig", "bbbbrr"),
        ("hieny-cmentarne", "rbrbrbrb"),
        ("atak-o-swicie", "bbbrrr"),
        ("rzez-w-lesie", "brbrbrbr"),
        ("krew-na-ulicach", "brbrbrbr"),
        ("krwawe-przyjecie", "brbrrr"),
    ],
)
def test_the_books_order(scenario, order):
    game = BoardMatch(scenario).deployed()
    assert (order_of(game), game.play_state.stage) == (order, "play")


def test_the_team_and_the_archenemy_alternate_but_not_in_the_great_escape():
    assert order_of(ArchenemyBoardMatch("eskorta-posla").deployed()) == "brbrbb"
    assert order_of(ArchenemyBoardMatch("porwanie").deployed()) == "brbrbb"
    assert order_of(ArchenemyBoardMatch("wielka-ucieczka").deployed()) == "bbbb"


def test_the_letters_bearer_goes_on_its_square_and_hero_squares_must_be_filled():
    game = BoardMatch("morderstwo-w-tawernie").play("blue", "choose", "boss")
    assert game.at("boss") == "G6"
    assert "F10" not in game.offered("red", "deploy", figure="musketeer")
    game.play("red", "deploy", figure="dartagnan", square="B8")
    with pytest.raises(Refusal, match=r"post\.not_there"):
        game.play("blue", "deploy", figure="fence", square="J2")
    with pytest.raises(Refusal, match=r"post\.not_there"):
        game.play("blue", "deploy", figure="henchman", square="A5")
    game.play("blue", "deploy", figure="henchman", square="J2")
    assert game.play("red", "deploy", figure="porthos").at("porthos") == "F10"


def test_each_side_may_use_one_circled_square():
    game = BoardMatch("pierscien-z-diamentem").play("red", "deploy", figure="porthos", square="B11")
    game.play("blue", "deploy", figure="boss", square="K1")
    assert "G12" not in game.offered("red", "deploy", figure="dartagnan")
    assert {"N5", "I4"} <= game.offered("blue", "rank", figure="fence")


def test_guards_are_those_on_their_squares_and_two_heroes_at_most():
    game = BoardMatch("rabunek", blue="boss fence antonio henchman")
    game.play("red", "deploy_rest")
    for hero, square in (("boss", "H13"), ("fence", "J8")):
        game.play("blue", "deploy", figure=hero, square=square)
    assert "N13" not in game.offered("blue", "deploy", figure="antonio")
    game.play("blue", "deploy", figure="henchman", square="N13").play("blue", "deploy_rest")
    assert len(game.offered("blue", "orders", what="queue_stay")) == 1
    guards = {f.character for f in game.play_state.figures if "guard" in f.roles}
    assert guards == {"boss", "fence", "henchman"}


def test_a_lockpicker_may_begin_by_a_door_which_is_then_open():
    content = content_with(all_known=True, porthos={"lockpicking": 1})
    game = BoardMatch("rabunek", content=content).play("blue", "deploy_rest")
    assert "P8" not in game.offered("red", "deploy", figure="dartagnan")
    game.play("red", "deploy", figure="porthos", square="P8")
    assert game.board_state.edges == {"O8e": "open-door"}


def test_a_house_value_only_warns_about_a_skill():
    game = BoardMatch("rabunek").play("blue", "deploy_rest")
    with pytest.raises(Refusal, match=r"post\.lacks_skill"):
        game.play("red", "deploy", figure="porthos", square="P8")
    game.play("red", "deploy", figure="porthos", square="P8", overrule="yes")
    assert game.told("overruled")


@pytest.mark.parametrize("seed", [b"a", b"b", b"c", b"d"])
def test_the_courtesans_square_goes_by_the_suit_drawn_last(seed):
    game = BoardMatch("przekupka", seed=seed)
    assert game.at("courtesan") is None
    (placed,) = game.deployed().told("placed")
    squares = {"clubs": "G7", "diamonds": "I9", "hearts": "K7", "spades": "E9"}
    assert game.at("courtesan") == squares[placed["suit"]]


def test_terrain_is_placed_in_turn_from_red_and_apart():
    game = BoardMatch("krew-na-ulicach", **BATTLE)
    assert (game.awaited, "deploy" in game.verbs("blue")) == ((0,), False)
    game.play("red", "lay", terrain="stall", square="C17", second_square="D17")
    assert {"E17", "E18", "C18"}.isdisjoint(game.offered("blue", "lay", terrain="crate"))
    laid = [each["square"].split(", ") for each in game.deployed().told("terrain_laid")]
    assert [each["side"] for each in game.told("terrain_laid")] == ["red", "blue"] * 4
    assert (
        sorted(game.board_state.squares.values()) == ["crate"] * 2 + ["stack"] * 2 + ["stall"] * 8
    )
    apart = (
        distance(a, b) for one in laid for other in laid if one != other for a in one for b in other
    )
    assert min(apart) > 1
    assert all(2 <= x <= 13 and 16 <= y <= 19 for x, y in map(point_of, game.board_state.squares))


def test_a_ranking_is_private_and_falls_back_when_its_square_is_gone():
    game = BoardMatch("dorwac-malego")
    for figure, square in (("boss", "P4"), ("fence", "P4"), ("fence", "P7")):
        game.play("blue", "rank", figure=figure, square=square)
    assert game.view("red").known.private[0].orders.deployment == []
    game.play("red", "deploy", figure="porthos", square="A5")
    game.play("red", "deploy", figure="dartagnan", square="A6")
    assert (game.at("boss"), game.at("fence")) == ("P4", "P7")
    game.play("red", "deploy", figure="musketeer", square="A7")
    assert game.awaited == (1,)


def test_an_entry_square_in_the_escort_serves_once():
    game = BoardMatch("eskorta").deployed().end_turn()
    assert game.offered("blue", "arrive", arrival="henchman") == {"H1", "I1"}
    game.play("blue", "arrive", arrival="henchman", square="H1").stand(henchman="H5").end_turn()
    game.play("blue", "arrive", arrival="henchman2")
    assert game.at("henchman2") == "I1"


def test_with_no_free_entry_a_reinforcement_waits_and_two_then_come_together():
    game = BoardMatch("eskorta").deployed().stand(boss="H1", porthos="I1").end_turn()
    assert game.told("delayed") == [{"side": "blue", "count": 1}]
    game.stand(boss="H5", porthos="A1").end_turn()
    assert not {"wait"} & game.verbs("blue")
    game.play("blue", "arrive", arrival="henchman", square="I1").play("blue", "arrive", "henchman2")
    assert (game.at("henchman"), game.at("henchman2")) == ("I1", "H1")


def test_in_the_ambush_red_enters_on_any_red_square():
    game = BoardMatch("zasadzka").deployed().play("red", "peace", cause="seen").end_turn()
    marks = CONTENT.map["zasadzka"].plan.marks
    free = {*marks["red"], *marks["red-entry"]} - set(game.board_state.at.values())
    assert game.offered("red", "arrive") == free


def test_optional_reserves_may_wait():
    game = BoardMatch("atak-o-swicie", red="dartagnan thief musketeer musketeer")
    game.play("red", "choose", "musketeer").play("red", "choose", ("thief",)).deployed().end_turn()
    assert {"arrive", "wait"} <= game.verbs("red")
    assert game.play("red", "wait").board_state.phase == "initiative"
    assert game.end_turn().offered("red", "arrive", arrival="thief") == {"A6", "P6", "P12"}


def test_no_starting_square_ends_peace_by_itself():
    ambush, burglary = (ground_of(CONTENT.map[key].plan) for key in ("zasadzka", "rabunek"))
    indoors = (*ambush.marked("blue"), *ambush.marked("blue-hero"))
    assert not any(ambush.sees(blue, red) for blue in indoors for red in ambush.marked("red"))
    blues, reds = (
        (*burglary.marked("blue"), *burglary.marked("guard")),
        (*burglary.marked("red"), "P8", "O8"),
    )
    assert not any(burglary.sees(blue, red) for blue in blues for red in reds)
