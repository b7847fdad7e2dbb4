"""The draft, by the Scenario Book's chapters on building bands."""

from collections import Counter

import pytest

from content.ad1666.shipped import shipped_ad1666
from rules.ad1666.bands.spec import spec_from
from rules.ad1666.draft.pools import divide
from rules.ad1666.games.draft import Draft
from rules.core import lobby
from rules.core.contract import SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action
from rules.core.refusal import Refusal

CONTENT = shipped_ad1666()
GAME = Draft(CONTENT)


def begun(scenario="morderstwo-w-tawernie", seed=0, **chosen):
    journal = Journal(bytes([seed]))
    state = GAME.set_up(SetUp(2, lobby.options(GAME, {"scenario": scenario} | chosen)), journal)
    red = [drafter.side for drafter in state.draft.drafters].index("red")
    return state, journal, red, 1 - red


def laid_out(
    scenario="morderstwo-w-tawernie", factions=("defenders", "musketeers"), seed=0, **chosen
):
    state, journal, red, blue = begun(scenario, seed, **chosen)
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
        table = Counter(laid_out(seed=seed)[0].draft.table)
        mercenaries = [key for key in table if "mercenary" in CONTENT.character[key].arms]
        viennese = {
            c.id: c.copies for c in CONTENT.characters if c.arms == ("viennese",) and not c.form_of
        }
        assert len(mercenaries) == 6
        assert table == Counter(mercenaries) + Counter(viennese)
        hands.add(tuple(mercenaries))
    assert len(hands) > 1


def test_blue_picks_first_and_they_alternate_until_nothing_is_left():
    state, journal, red, blue = laid_out()
    cards = len(state.draft.table)
    while state.draft.table:
        GAME.apply(
            state, state.draft.acting, Action("pick", {"character": state.draft.table[0]}), journal
        )
    pickers = [event.data["seat"] for event in journal.events if "character" in event.data]
    assert pickers == [(blue, red)[turn % 2] for turn in range(cards)]
    assert GAME.result(state).ending == "drafted"


def test_nobody_is_asked_for_a_pick_that_is_forced():
    state, journal, red, blue = laid_out()
    state.draft.table = ("thief", "thug", "thug")
    GAME.apply(state, blue, Action("pick", {"character": "thief"}), journal)
    assert (state.draft.drafters[blue].picked, state.draft.drafters[red].picked) == (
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
    content = CONTENT.model_copy(update={"characters": (split,), "at_hand": (split,)})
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
    viennese = {
        each.id for each in CONTENT.characters if "viennese" in each.arms and not each.form_of
    }
    assert viennese - set(laid_out(scenario)[0].draft.table) == kept_out


def play(state, seat, verb, **answers):
    """A move, and then whatever orders it brings due."""
    GAME.apply(state, seat, Action(verb, answers), Journal(b"seed"))
    for acting in GAME.awaited(state):
        for prompt in GAME.prompts(GAME.view(state, acting)):
            if prompt.unasked:
                return play(state, acting, prompt.verb)
    return state.draft


def slots(state, seat):
    found = spec_from(CONTENT, state.draft, seat).slots
    return found.heroes, found.commoners


def test_versions_are_one_pick_and_copies_are_several():
    table = Counter(laid_out()[0].draft.table)
    assert (table["thief"], table["thief-2"], table["thug"]) == (1, 0, 3)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["no"], [(3, 1), (3, 3)]),
        (["yes", "no"], [(4, 0), (3, 3)]),
        (["yes", "yes"], [(4, 0), (4, 2)]),
    ],
)
def test_blue_may_swap_in_uwolnic_wilhelma_only_if_red_has(answers, expected):
    state, _, red, blue = laid_out("uwolnic-wilhelma")
    for seat, answer in zip((red, blue), answers, strict=False):
        play(state, seat, "offer", swap=answer)
    assert state.draft.stage == "picks"
    assert [slots(state, red), slots(state, blue)] == expected
    assert "burgher" not in state.draft.table


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_red_may_take_the_thief_before_rabuneks_draft_and_he_is_not_free(answer):
    state, _, red, _ = laid_out("rabunek")
    draft = play(state, red, "offer", claim=answer)
    spec = spec_from(CONTENT, draft, red)
    assert ("thief" in spec.pool, "thief" in draft.table) == (answer == "yes", answer == "no")
    assert (spec.joins, slots(state, red)) == ((), (4, 3))


def test_poscig_needs_no_draft():
    state, _, red, blue = laid_out("poscig")
    assert GAME.result(state)
    chasing, fleeing = (spec_from(CONTENT, state.draft, seat) for seat in (red, blue))
    viennese = [c.id for c in CONTENT.characters if c.arms == ("viennese",) and not c.form_of]
    assert set(chasing.joins) == {"dragoon", *viennese}
    assert (slots(state, red), slots(state, blue), fleeing.joins) == ((2, 0), (4, 0), ())


def test_the_players_agree_on_hienys_commoners():
    state, _, red, blue = laid_out("hieny-cmentarne", commoners="4")
    assert slots(state, red) == slots(state, blue) == (4, 4)


def test_a_random_deal_is_even_and_sets_an_odd_card_aside():
    # Nine mercenaries cost under 8, and Dorwać małego leaves nine Viennese.
    for drafter in laid_out("dorwac-malego", method="deal")[0].draft.drafters:
        arms = Counter(CONTENT.character[key].arms[-1] for key in drafter.picked)
        assert arms == {"mercenary": 4, "viennese": 4}


def test_a_wish_list_picks_the_best_that_is_left_and_stays_private():
    state, _, red, blue = laid_out()
    play(state, red, "wishes", wishes=("thief", "thug", "urchin"))
    assert GAME.view(state, blue).orders.wishes == GAME.view(state, None).orders.wishes == ()
    play(state, blue, "pick", character="thief")
    draft = play(state, blue, "pick", character="thug")
    assert (draft.drafters[red].picked, draft.acting) == (("thug", "thug"), blue)


def test_a_draft_from_a_real_table_gives_no_card_to_both():
    state, _, red, blue = laid_out(method="entered")
    play(state, red, "enter", entered=("thug", "thug.2", "kmicic"))
    with pytest.raises(Refusal):
        play(state, blue, "enter", entered=("kmicic",))
    draft = play(state, blue, "enter", entered=("thug",))
    assert (draft.stage, draft.drafters[red].picked) == ("done", ("thug", "thug", "kmicic"))


def at_auction(scenario="atak-o-swicie", reds=("antonio", "basia"), blues=("antonio", "basia")):
    state, _, red, blue = laid_out(scenario, method="auction", gold="55")
    for seat, owned in ((red, reds), (blue, blues)):
        play(state, seat, "collection", owns_all="no", owned=owned)
    return state, red, blue


def test_the_books_auction():
    state, piotrek, janek = at_auction()
    play(state, janek, "lay", character="antonio")
    play(state, piotrek, "bid", bid="1")
    play(state, janek, "bid", bid="2")
    draft = play(state, piotrek, "bid", bid="0")
    won, lost = spec_from(CONTENT, draft, janek), spec_from(CONTENT, draft, piotrek)
    assert (won.gold, "antonio" in won.pool) == (53, True)
    assert (lost.gold, "antonio" in lost.pool) == (55, False)
    # Red lays the next card, and gets it free if nobody bids.
    draft = play(state, janek, "bid", bid="0")
    assert (draft.drafters[piotrek].picked, draft.drafters[piotrek].paid) == (("basia",), 0)


def test_only_heroes_whom_both_own_are_auctioned():
    state, red, blue = at_auction(reds=("kmicic", "thug", "basia"), blues=("thug", "basia"))
    assert state.draft.lot.character == "basia"
    assert Counter(state.draft.drafters[red].picked) == {"kmicic": 1, "thug": 3}
    assert Counter(state.draft.drafters[blue].picked) == {"thug": 3}


@pytest.mark.parametrize(
    ("reds", "blues", "red_wins", "price"), [(5, 2, True, 3), (1, 4, False, 2), (0, 3, False, 0)]
)
def test_secret_maxima_bid_one_at_a_time(reds, blues, red_wins, price):
    state, red, blue = at_auction()
    for seat, most in ((red, reds), (blue, blues)):
        play(state, seat, "maximum", lot="antonio", maximum=str(most))
    winner = play(state, blue, "lay", character="antonio").drafters[red if red_wins else blue]
    assert (winner.picked, winner.paid) == (("antonio",), price)


def test_nobody_bids_what_their_obligatory_characters_need():
    state, red, blue = at_auction()
    play(state, blue, "lay", character="antonio")
    with pytest.raises(Refusal, match="bid_too_high"):
        play(state, red, "bid", bid="43")  # 55 - (7 + 3 + 3) is 42.
    assert play(state, red, "bid", bid="42").lot.bid == 42


def test_an_adventures_auction_spends_kreuzers():
    state, red, blue = at_auction("zasadzka")
    play(state, blue, "lay", character="antonio")
    play(state, red, "bid", bid="1")
    with pytest.raises(Refusal, match="bid_too_high"):
        play(state, blue, "bid", bid="7", overrule="yes")  # The Musketeers' 6 is the book's.
    play(state, blue, "bid", bid="4")
    assert spec_from(CONTENT, play(state, red, "bid", bid="0"), blue).kreuzers_bid == 4
