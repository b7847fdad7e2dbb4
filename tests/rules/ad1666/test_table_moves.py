"""The clock, Peace, reinforcements and what cannot be true, by the Scenario Book."""

import pytest

from rules.ad1666.games import simulation
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.mechanics import fuse
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from tests.support.scenarios import BLUE, CONTENT, RED, Match, content_with
from tests.support.soaks import sample

FULL_RED = "dartagnan porthos athos aramis musketeer musketeer musketeer"


@pytest.mark.parametrize(
    ("scenario", "tokens", "turns", "initiative", "must", "cards", "later"),
    [
        ("morderstwo-w-tawernie", 12, 12, "red", True, 2, 2),
        ("dorwac-malego", 12, 12, None, False, 2, 2),
        ("pierscien-z-diamentem", 12, 12, "red", False, 2, 2),
        ("przekupka", 12, 12, None, False, 2, 2),
        ("zasadzka", 16, 16, "blue", True, 2, 3),
        ("uwolnic-wilhelma", 14, 14, "red", False, 1, 2),
        ("rabunek", 16, 16, "red", False, 2, 3),
        ("eskorta", None, 8, "blue", False, 3, 3),
        ("poscig", None, 7, "blue", False, 2, 2),
        ("hieny-cmentarne", 16, 16, "red", False, 3, 3),
        # A leader and one hero have three half icons.
        ("atak-o-swicie", 16, 16, "red", True, 1, 1),
        ("rzez-w-lesie", None, 8, "red", False, 1, 1),
        ("krew-na-ulicach", 16, 16, "red", True, 1, 1),
        ("krwawe-przyjecie", 16, 16, "red", False, 1, 1),
    ],
)
def test_each_scenarios_clock(scenario, tokens, turns, initiative, must, cards, later):
    match = Match(scenario).begin()
    assert match.play_state.tokens == tokens
    match.do("peace seen" if match.play_state.in_peace else "").pass_turns(turns - 1)
    first, second = match.told("turn")[:2]
    assert (first["initiative"], first["first"], first["cards"]) == (initiative, must, [cards] * 2)
    assert (second["initiative"], second["cards"]) == (None, [later] * 2)
    assert match.play_state.stage == "play"
    assert match.pass_turns(1).play_state.stage == "closing"


@pytest.mark.parametrize(
    ("scenario", "extras"), [("atak-o-swicie", 0), ("krew-na-ulicach", 1), ("krwawe-przyjecie", 4)]
)
def test_a_big_battle_has_both_bands_plus_2_tokens(scenario, extras):
    blue = "boss fence antonio cutthroat" + " henchman" * 4
    assert Match(scenario, f"{FULL_RED} musketeer", blue).play_state.tokens == 8 + 8 + extras + 2


def test_a_death_takes_a_token_but_a_flight_or_a_capture_does_not():
    match = Match("krew-na-ulicach").begin().do("capture boss porthos; leave fence fled")
    assert match.play_state.tokens == 16
    assert match.do("kill henchman porthos; token").play_state.tokens == 14


def test_the_last_token_lets_the_action_finish():
    match = Match("morderstwo-w-tawernie").begin().do("token;" * 12)
    assert "end_turn" not in match.verbs()
    assert match.do("kill boss porthos").final() == (2, 0, "red")


def test_the_fuse_and_the_boat_come_before_the_turns_last_token():
    match = Match("krew-na-ulicach").begin("objective 9").do("token;" * 13 + "light_fuse porthos")
    assert match.do("end_turn; end_turn; end_turn - -").final() == (5, 0, "red")
    match = Match("uwolnic-wilhelma").begin().do("peace seen; free porthos;" + "token;" * 13)
    assert match.do("end_turn escorted").final() == (5, 0, "red")


def test_the_blast_takes_5_tokens_and_one_for_each_death():
    match = Match("krew-na-ulicach").begin().do("light_fuse porthos; end_turn; end_turn")
    match.do("end_turn porthos,henchman boss")
    assert (match.play_state.tokens, match.figure("boss").wounds) == (16 - 3 - 5 - 2, 4)


@pytest.mark.parametrize(
    ("reports", "tokens"),
    [
        ("peace seen", 16),
        ("kill henchman dartagnan", 15),
        ("wound boss 1 no yes", 16),
        ("leave dartagnan edge; leave musketeer fled", 16),
    ],
)
def test_what_ends_peace(reports, tokens):
    match = Match("zasadzka").begin().pass_turns(3).do("wound fence 1 no no")
    assert (match.play_state.in_peace, match.play_state.tokens) == (True, 16)
    assert (match.do(reports).play_state.in_peace, match.play_state.tokens) == (False, tokens)
    assert match.pass_turns(1).play_state.tokens == tokens - 1


def test_the_end_of_peace_takes_only_the_markers_that_were_given():
    match = Match("zasadzka", "dartagnan thief").begin()
    figures = match.figure("dartagnan"), match.figure("thief")
    assert [figure.marker for figure in figures] == ["given", "own"]
    match.do("peace seen")
    assert [figure.marker for figure in figures] == [None, "own"]


def test_where_inconspicuous_is_off():
    assert not any(figure.marker for figure in Match("poscig").play_state.figures)
    assert "marker" not in Match("poscig").begin().verbs()
    for scenario, name in [
        ("krew-na-ulicach", "courtesan"),
        ("krwawe-przyjecie", "urchin"),
        ("eskorta", "burgher"),
    ]:
        match = Match(scenario).begin()
        assert match.figure(name).marker is None
        with pytest.raises(Refusal, match="conspicuous"):
            match.do(f"marker {name} yes")


def test_the_empty_cell_ends_peace_only_once_wilhelm_is_free():
    match = Match("uwolnic-wilhelma").begin()
    assert "empty_cell" not in match.field("peace").options
    assert "empty_cell" in match.do("free porthos").field("peace").options


def test_zasadzkas_reinforcements_count_from_the_end_of_peace():
    match = Match("zasadzka", FULL_RED).begin().pass_turns(2).do("peace seen")
    assert match.due() == set()
    assert match.pass_turns(1).due() == {"porthos", "athos", "aramis"}
    with pytest.raises(Refusal, match="arrivals_first"):
        match.do("arrive athos; end_turn")
    assert match.do("arrive aramis").due() == set()
    match.do("end_turn; arrive porthos; arrive musketeer2; arrive musketeer3")
    assert all(figure.place == "board" for figure in match.play_state.figures)


def test_wilhelms_gaolers_come_one_and_then_the_rest():
    match = Match("uwolnic-wilhelma").begin().do("peace forced").pass_turns(2)
    assert [told["due"] for told in match.told("turn")] == [[0, 0], [0, 1], [0, 3]]


@pytest.mark.parametrize("free_squares", [1, 2])
@pytest.mark.parametrize("first", ["porthos", "musketeer3"])
def test_the_books_delayed_reinforcement(first, free_squares):
    match = Match("poscig", "porthos musketeer musketeer musketeer").begin().pass_turns(2)
    assert match.due() == {"porthos", "musketeer"}
    other = "musketeer3" if first == "porthos" else "porthos"
    match.do(f"arrive {first};" + (f"arrive {other}" if free_squares == 2 else "delay red"))
    assert len(match.do("end_turn").due()) == 2 - free_squares


def test_in_poscig_a_dead_commoner_returns_in_a_later_turn_and_a_hero_does_not():
    match = Match("poscig", RED).begin().do("end_turn; arrive dartagnan; arrive porthos; end_turn")
    assert match.do("kill musketeer boss; kill porthos boss").due() == set()
    assert match.do("end_turn").due() == {"musketeer"}


def test_in_eskorta_the_dead_return_only_when_no_fresh_man_at_arms_is_left():
    match = Match("eskorta").begin().do("end_turn")
    assert match.due() == {"man-at-arms", "glaive-man-at-arms", "henchman"}
    match.do("arrive man-at-arms; arrive henchman; kill man-at-arms boss; end_turn")
    assert match.due() == {"glaive-man-at-arms", "henchman"}


def test_atak_o_swicies_reserves_may_wait():
    match = Match("atak-o-swicie", f"{RED} thief").begin("choose musketeer; choose thief")
    assert match.due() == set()
    assert match.do("end_turn; end_turn; end_turn").due() == {"thief"}


@pytest.mark.parametrize(
    ("blue", "heroes", "total"),
    [(f"{BLUE} antonio", (0, 1), 2), (f"{BLUE} antonio cutthroat henchman", (0, 2), 3)],
)
def test_at_the_banquet_blue_places_half_its_band_and_at_most_half_its_heroes(blue, heroes, total):
    match = Match("krwawe-przyjecie", blue=blue)
    asked = match.field("choose", "blue")
    assert (asked.least, asked.most) == heroes
    match.begin("blue:choose boss")
    placed = [f for f in match.play_state.figures if f.side == "blue" and f.place == "board"]
    assert len(placed) == total + 3


def test_rabunek_has_at_most_two_heroes_on_guard():
    with pytest.raises(Refusal, match="how_many"):
        Match("rabunek", blue=f"{BLUE} antonio").do("blue:choose boss,fence,antonio")


def test_a_neutrals_version_is_drawn():
    drawn = {Match("dorwac-malego", seed=bytes([n])).figure("thief").character for n in range(20)}
    assert drawn == {"thief", "thief-2", "thief-3"}


def test_a_game_begun_on_paper_starts_where_it_stood():
    match = Match("zasadzka", FULL_RED, start="paper")
    match.do("choose dartagnan; choose musketeer; blue:hide boss; begin 5 11 4; kill henchman none")
    assert (match.play_state.turn, match.play_state.tokens, match.play_state.in_peace) == (
        5,
        11,
        False,
    )
    assert match.due() == {"porthos", "athos", "aramis"}
    assert match.do("caught_up; kill fence none").play_state.tokens == 10
    assert "correct" not in match.verbs()


def test_what_happened_on_paper_keeps_its_turn():
    match = Match("poscig", start="paper").do(
        "choose musketeer,musketeer2; blue:hide boss; begin 7"
    )
    assert match.do("leave fence marked 6; caught_up").final()[1] == 5
    match = Match("eskorta", start="paper").do("begin 5;" + "arrive r5; arrive r6; arrive r7")
    assert "man-at-arms" in match.do("kill man-at-arms none; caught_up").due()


def test_setting_the_clock_brings_the_reinforcements_that_it_implies():
    match = Match("zasadzka", FULL_RED).begin().pass_turns(2).do("organiser:correct fix_peace no 1")
    assert match.due() == {"porthos", "athos", "aramis", "musketeer"}
    assert Match("poscig").begin().do("organiser:correct fix_turn 2").due() == {
        "dartagnan",
        "porthos",
    }


def test_a_resumed_game_does_not_end_the_same_turn_twice():
    match = Match("krew-na-ulicach").begin().do("token;" * 15 + "light_fuse porthos; end_turn")
    match.do("organiser:correct fix_resume 5")
    assert (match.play_state.turn, fuse.TURNS_LEFT.get(match.context), match.play_state.tokens) == (
        2,
        2,
        5,
    )


def test_only_the_side_that_is_left_may_run_out_the_clock():
    match = Match("dorwac-malego", blue="boss").begin().do("kill boss none")
    assert ("run_out" in match.verbs("red"), "run_out" in match.verbs("blue")) == (True, False)


def test_in_a_battle_a_dear_commoner_can_be_the_prisoner():
    match = Match("atak-o-swicie", content=content_with(musketeer={"cost": 5}))
    assert match.field("choose").options == ("r3", "r4")


def test_equipment_is_used_up_or_lasts_until_its_owners_reshuffle():
    match = Match("dorwac-malego", "porthos+cobweb-bread+strong-wine athos+musket-rest").begin()
    assert match.field("use").options == ("r1.0", "r1.1")
    kit = match.do("use r1.0; use r1.1").figure("porthos").kit
    assert [each.state for each in kit] == ["spent", "active"]
    assert "reshuffle" not in match.do("reshuffle red").verbs()


@pytest.mark.parametrize(
    ("scenario", "reports", "rule"),
    [
        ("dorwac-malego", "kill porthos none; leave porthos edge", "dead"),
        ("dorwac-malego", "kill porthos none; kill porthos none", "dead"),
        ("dorwac-malego", "leave porthos edge; search porthos 0 1", "off_board"),
        ("dorwac-malego", "kill thief none", "off_board"),
        ("pierscien-z-diamentem", "leave porthos other", "no_way"),
        ("eskorta", "leave boss doors", "no_way"),
        ("eskorta", "leave burgher fled", "no_way"),
        ("eskorta", "kill henchman none", "off_board"),
        ("uwolnic-wilhelma", "leave burgher edge", "captive"),
        ("atak-o-swicie", "find boss", "wrong_side"),
        ("atak-o-swicie", "open_cell; free boss", "wrong_side"),
        ("krew-na-ulicach", "light_fuse musketeer", "no_hero"),
        ("krew-na-ulicach", "capture courtesan porthos", "not_wanted"),
        ("krew-na-ulicach", "capture boss porthos; capture fence dartagnan", "one_captive"),
        ("zasadzka", "blue:pigeon boss; kill dartagnan none", "ended"),
        ("morderstwo-w-tawernie", "end_turn;" * 12 + "item porthos", "ended"),
        ("rzez-w-lesie", "marker porthos yes; talk n2 boss", "no_marker"),
    ],
)
def test_a_report_that_cannot_be_true_is_refused_with_the_rule(scenario, reports, rule):
    with pytest.raises(Refusal, match=f"scenario.{rule}"):
        Match(scenario).begin().do(reports)


@pytest.mark.parametrize("scenario", ["hieny-cmentarne", "pierscien-z-diamentem"])
@pytest.mark.parametrize(("name", "rule"), [("athos", "lawful"), ("aramis", "faithful")])
def test_scruples_refuse_a_search_unless_they_are_only_a_house_value(scenario, name, rule):
    known = Match(scenario, "athos aramis porthos", content=content_with(all_known=True))
    with pytest.raises(Refusal, match=rule):
        known.begin().do(f"search {name} yes 0 1")
    house = Match(scenario, "athos aramis").begin()
    assert house.field(f"search {name}").doubt.code == f"scenario.{rule}"
    assert house.do(f"search {name} yes 0 1").told("overruled")


def test_nobody_but_blue_can_tell_the_rings_apart_until_red_takes_one():
    seen = []
    for bearer in ("boss", "fence"):
        match = Match("zasadzka").begin(f"blue:hide {bearer}").do("kill boss dartagnan")
        seen.append((match.view("red"), match.verbs("red")))
    assert seen[0] == seen[1]
    assert match.do("item ring-1 dartagnan").view("red").known.true_item == "ring-2"


def test_only_the_true_rings_holder_sends_the_pigeon():
    match = Match("zasadzka").begin("blue:hide boss")
    with pytest.raises(Refusal, match="no_ring"):
        match.game.apply(match.state, 1, Action("pigeon", {"figure": "b2"}), match.journal)
    assert "pigeon" not in match.do("item ring-1 ground").verbs("blue")


def test_a_battle_does_not_end_early_whichever_objective_is_met():
    match = Match("krew-na-ulicach").begin("objective 17").do("kill courtesan porthos")
    assert match.play_state.stage == "play"


def test_the_banquets_courtesan_leaves_however_she_loses_the_letter():
    match = Match("krwawe-przyjecie").begin().do("item letter-1 porthos")
    assert match.figure("courtesan").place == "left"


def test_an_organiser_amends_a_finished_game():
    match = Match("morderstwo-w-tawernie").begin().do("kill fence porthos")
    assert match.final() == (2, 2, "blue")
    assert match.do("organiser:correct fix_item letter-1 porthos").final() == (4, 0, "red")
    assert match.do("organiser:correct fix_fate fence board").final() == (2, 0, "red")
    assert match.do("organiser:correct fix_points blue 3").final() == (2, 3, "blue")


@pytest.mark.parametrize(
    "scenario", sample([each.id for each in CONTENT.standalone_scenarios], every=6)
)
def test_random_reports_reach_the_score(scenario):
    game = (ScenarioGame if scenario in CONTENT.scenario else ArchenemyGame)(CONTENT)
    outcomes = [simulation.play(game, scenario, f"test/{n}") for n in range(5)]
    assert simulation.report(scenario, outcomes)["finished"] == 5


def test_poscigs_dead_commoners_may_return_one_a_turn_and_never_must():
    match = Match("poscig").begin().pass_turns(1).do("arrive dartagnan; arrive; end_turn; arrive")
    match.do("kill musketeer none; kill musketeer2 none; end_turn")
    assert ("musketeer" in match.due(), "end_turn" in match.verbs()) == (True, True)
    assert match.do("end_turn; arrive musketeer").due() == set()


@pytest.mark.parametrize("scenario", ["poscig-z-pierscieniem", "poscig-ze-zlodziejem"])
def test_the_storys_chase_never_speaks_of_papers(scenario):
    told = Match("poscig").game.content.every_scenario[scenario].model_dump_json()
    assert not [word for word in ("papers", "papier", "papéis") if word in told]
