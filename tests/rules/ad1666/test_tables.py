"""Every event-card table over all 24 cards, with the figures printed in the Scenario Book."""

import pytest

from rules.core.refusal import Refusal
from tests.support.scenarios import Match, content_with

CARDS = range(1, 25)
SEARCHES = {
    "dorwac-malego": {4: 1, 3: 5, 2: 10},
    "pierscien-z-diamentem": {4: 6, 3: 10, 2: 14},
    "hieny-cmentarne": {4: 6, 3: 10, 2: 14},
}


@pytest.mark.parametrize("scenario", SEARCHES)
@pytest.mark.parametrize("markers", [4, 3, 2])
def test_a_search_table(scenario, markers):
    def left_after(card):
        match = Match(scenario).begin().do("search porthos 0 24;" * (4 - markers))
        return match.do(f"search porthos 0 {card}").play_state.markers

    needed = SEARCHES[scenario][markers]
    assert [left_after(card) for card in CARDS] == [0] * needed + [markers - 1] * (24 - needed)


@pytest.mark.parametrize("scenario", SEARCHES)
def test_the_last_marker_needs_no_card(scenario):
    match = Match(scenario).begin().do("search porthos 0 24;" * 3 + "search porthos")
    assert (match.play_state.markers, "search" in match.verbs()) == (0, False)


SKILLED = content_with(
    dartagnan={"senses": 2, "divination": 1, "contacts": 1},
    porthos={"senses": -1, "divination": 2, "contacts": 3},
)


@pytest.mark.parametrize(
    ("scenario", "searcher", "modifier"),
    [
        ("dorwac-malego", "musketeer", 4),
        ("pierscien-z-diamentem", "dartagnan", 3),
        ("pierscien-z-diamentem", "porthos", 2),
        ("pierscien-z-diamentem", "musketeer", 0),
        ("hieny-cmentarne", "musketeer", 7),
    ],
)
def test_a_searchs_modifier_comes_from_the_band(scenario, searcher, modifier):
    match = Match(scenario, content=SKILLED).begin()
    assert match.field(f"search {searcher}").options[0] == str(modifier)
    highest = SEARCHES[scenario][4] + modifier
    assert match.do(f"search {searcher} {modifier} {highest}").play_state.markers == 0


def test_the_dead_have_no_contacts_and_a_result_under_1_counts_as_1():
    match = Match("dorwac-malego", content=SKILLED).begin().do("kill dartagnan none")
    assert match.do("search porthos 3 2").told("searched")[0]["value"] == 1


def test_the_players_own_cards_can_give_another_modifier():
    assert Match("dorwac-malego").begin().do("search porthos other 6 7").play_state.markers == 0


@pytest.mark.parametrize("scenario", ["uwolnic-wilhelma", "rabunek"])
@pytest.mark.parametrize("less", [0, 3])
def test_the_guards_table(scenario, less):
    content = content_with(boss={"senses": 1, "intelligence": 2})
    choices = "blue:choose boss;"
    if scenario != "rabunek":
        choices += "blue:choose henchman,henchman2; blue:choose boss"
    match = Match(scenario, content=content).begin(choices)
    for card in CARDS:
        match.do(f"patrol boss {less} {card}; end_turn")
    expected = ["walks"] * (8 + less) + ["stands"] * 8 + ["strays"] * (8 - less)
    assert [told["does"] for told in match.told("patrolled")] == expected
    with pytest.raises(Refusal):
        match.do("patrol boss 0 1; patrol boss 0 1")


@pytest.mark.parametrize(
    ("scenario", "names"),
    [
        ("atak-o-swicie", ("Uwolnić więźnia", "Zniszczyć zaopatrzenie", "Zdobycie listu")),
        ("rzez-w-lesie", ("Przekonaj Mieszczanina", "Odzyskaj dokument", "Cenny łup")),
        ("krew-na-ulicach", ("Brać go!", "Wysadźcie ich", "Zabić kapusia")),
        ("krwawe-przyjecie", ("Zabić Mieszczanina", "Złodziejaszek", "Tajna wiadomość")),
    ],
)
def test_a_battles_objectives(scenario, names):
    match = Match(scenario)
    objectives = match.game.content.scenario[scenario].objectives
    drawn = [objectives[match.do(f"objective {n}").view().known.objective].name.pl for n in CARDS]
    assert drawn == [name for name in names for _ in range(8)]
    assert match.view("blue").known.objective is match.view(None).known.objective is None


def test_the_bots_deck_gives_each_card_once_a_turn():
    match = Match("eskorta", cards="bot").begin().do("draw_event;" * 24)
    assert sorted(told["card"] for told in match.told("event_card")) == list(CARDS)
    assert match.do("end_turn").play_state.drawn == []


def test_free_draws_say_nothing_of_reds_card_and_leave_the_books_draw_alone():
    match = Match("rzez-w-lesie", cards="bot").begin().do("draw_event;" * 24)
    assert sorted(told["card"] for told in match.told("event_card")) == list(CARDS)
    match.do("draw_event;" * 22 + "search_body porthos")
    pile = set(map(int, match.journal.draws[-1].candidates))
    assert pile == set(CARDS) - {match.state.secrets.card}


def test_a_body_that_a_correction_lets_be_searched_again_says_nothing_of_reds_card():
    match = Match("rzez-w-lesie", cards="bot").begin().do("search_body porthos")
    match.do("organiser:correct fix_item letter-1 hidden; search_body porthos")
    assert len(match.journal.draws[-1].candidates) == 24


def test_a_body_gives_the_letter_on_exactly_the_red_cards():
    found = {}
    for seed in range(150):
        match = Match("rzez-w-lesie", cards="bot", seed=bytes([seed])).begin()
        card = match.do("search_body porthos").told("body_searched")[0]["card"]
        found[card] = match.play_state.items[0].place
    # Our faces go clubs, diamonds, hearts, spades.
    assert [found[card] for card in CARDS] == ["ground", "held", "held", "ground"] * 6
