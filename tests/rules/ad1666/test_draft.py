"""The draft, by the Scenario Book's chapters on building bands."""

from collections import Counter

import pytest

from content import shipped
from rules.ad1666.draft import Draft
from rules.ad1666.pools import divide
from rules.core import lobby
from rules.core.contract import SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action
from rules.core.refusal import Refusal

CONTENT = shipped.ad1666()
GAME = Draft(CONTENT)


def begun(scenario="morderstwo-w-tawernie", seed=0):
    journal = Journal(bytes([seed]))
    state = GAME.set_up(SetUp(2, lobby.options(GAME, {"scenario": scenario})), journal)
    red = [drafter.side for drafter in state.drafters].index("red")
    return state, journal, red, 1 - red


def laid_out(scenario="morderstwo-w-tawernie", factions=("defenders", "musketeers"), seed=0):
    state, journal, red, blue = begun(scenario, seed)
    for seat, faction in zip((red, blue), factions, strict=True):
        GAME.apply(state, seat, Action("faction", {"faction": faction}), journal)
    return state, journal, red, blue


def test_sides_are_drawn():
    assert {begun(seed=seed)[2] for seed in range(10)} == {0, 1}


def test_red_takes_a_faction_first_and_blue_must_take_another():
    state, journal, red, blue = begun()
    mafia = Action("faction", {"faction": "mafia"})
    with pytest.raises(Refusal, match="not_your_turn"):
        GAME.apply(state, blue, mafia, journal)
    GAME.apply(state, red, mafia, journal)
    with pytest.raises(Refusal, match="faction_taken"):
        GAME.apply(state, blue, mafia, journal)


def test_six_random_mercenaries_and_all_the_viennese_are_laid_out():
    hands = set()
    for seed in range(5):
        table = Counter(laid_out(seed=seed)[0].table)
        mercenaries = [key for key in table if "mercenary" in CONTENT.character[key].arms]
        viennese = {c.id: c.copies for c in CONTENT.characters if c.arms == ("viennese",)}
        assert len(mercenaries) == 6
        assert table == Counter(mercenaries) + Counter(viennese)
        hands.add(tuple(mercenaries))
    assert len(hands) > 1


def test_blue_picks_first_and_they_alternate_until_nothing_is_left():
    state, journal, red, blue = laid_out()
    cards = len(state.table)
    while state.table:
        GAME.apply(state, state.acting, Action("pick", {"character": state.table[0]}), journal)
    pickers = [event.data["seat"] for event in journal.events if "character" in event.data]
    assert pickers == [(blue, red)[turn % 2] for turn in range(cards)]
    assert GAME.result(state).ending == "drafted"


def test_nobody_is_asked_for_a_pick_that_is_forced():
    state, journal, red, blue = laid_out()
    state.table = ("thief", "thug", "thug")
    GAME.apply(state, blue, Action("pick", {"character": "thief"}), journal)
    assert (state.drafters[blue].picked, state.drafters[red].picked) == (
        ("thief", "thug"),
        ("thug",),
    )


def test_antonio_goes_to_the_mafia_and_is_otherwise_a_mercenary():
    scenario = CONTENT.scenario["atak-o-swicie"]
    with_mafia = divide(CONTENT, scenario, ["defenders", "mafia"])
    assert "antonio" in with_mafia.by_faction["mafia"]
    assert "antonio" not in with_mafia.mercenaries
    assert "antonio" in divide(CONTENT, scenario, ["defenders", "musketeers"]).mercenaries


@pytest.mark.parametrize(
    ("factions", "owner"),
    [(["musketeers", "defenders"], "defenders"), (["musketeers", "mafia"], "musketeers")],
)
def test_the_main_half_of_a_split_coat_of_arms_has_priority(factions, owner):
    split = CONTENT.character["kmicic"].model_copy(update={"arms": ("defenders", "musketeers")})
    content = CONTENT.model_copy(update={"characters": (split,)})
    division = divide(content, CONTENT.scenario["zasadzka"], factions)
    assert [faction for faction, pool in division.by_faction.items() if pool] == [owner]


@pytest.mark.parametrize(("scenario", "present"), [("zasadzka", False), ("atak-o-swicie", True)])
def test_characters_costing_8_sit_out_adventures(scenario, present):
    division = divide(CONTENT, CONTENT.scenario[scenario], ["broken-cross", "mafia"])
    assert ("eisenhans" in division.by_faction["broken-cross"]) is present
    assert ("bohun" in division.mercenaries) is present


@pytest.mark.parametrize(
    ("scenario", "kept_out"),
    [
        ("morderstwo-w-tawernie", set()),
        ("dorwac-malego", {"thief"}),
        ("przekupka", {"courtesan"}),
        ("eskorta", {"burgher", "man-at-arms", "glaive-man-at-arms"}),
        ("rzez-w-lesie", {"burgher", "thug"}),
        ("krew-na-ulicach", {"courtesan"}),
        ("krwawe-przyjecie", {"burgher", "glaive-man-at-arms", "courtesan", "urchin"}),
    ],
)
def test_a_scenarios_own_characters_stay_out_of_the_draft(scenario, kept_out):
    viennese = {each.id for each in CONTENT.characters if "viennese" in each.arms}
    assert viennese - set(laid_out(scenario)[0].table) == kept_out
