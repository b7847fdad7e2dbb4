"""Legal bands. `firm` faults refuse a band; the others rest on house values and only warn."""

import itertools
from collections import Counter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules.ad1666.bands.band import Band
from rules.ad1666.bands.spec import BandSpec
from rules.ad1666.bands.suggestion import suggest, suggest_members
from rules.ad1666.draft.pools import divide
from tests.support.scenarios import CONTENT, content_with, roster

EVERYONE = tuple(each.id for each in CONTENT.characters for _ in range(each.copies))
CORE = "wolodyjowski dragoon dragoon"


def band_of(picks, faction="defenders", *, gold=None, side="red", content=CONTENT, **spec):
    scenario = content.scenario["atak-o-swicie" if gold else "morderstwo-w-tawernie"]
    spec = {"pool": EVERYONE, "slots": scenario.slots and scenario.slots[side]} | spec
    return Band(content, BandSpec(scenario.id, side, faction, gold=gold, **spec), roster(picks))


def faults(*arguments, **named):
    found = band_of(*arguments, **named).faults()
    return {fault.reason.code.removeprefix("band."): fault.firm for fault in found}


@pytest.mark.parametrize(
    ("scenario", "red", "blue"),
    [
        ("morderstwo-w-tawernie", (3, 2), (2, 2)),
        ("dorwac-malego", (3, 2), (3, 2)),
        ("pierscien-z-diamentem", (3, 2), (3, 2)),
        ("przekupka", (3, 2), (3, 2)),
        ("zasadzka", (4, 3), (4, 2)),
        ("uwolnic-wilhelma", (3, 1), (3, 3)),
        ("rabunek", (4, 3), (4, 4)),
        ("eskorta", (3, 3), (4, 2)),
        ("poscig", (2, 3), (4, 0)),
        ("hieny-cmentarne", (4, 3), (4, 3)),
    ],
)
def test_the_books_slots(scenario, red, blue):
    slots = CONTENT.scenario[scenario].slots
    assert [(slots[side].heroes, slots[side].commoners) for side in ("red", "blue")] == [red, blue]


def test_an_adventures_slots_are_maxima_and_ignore_leader_gold_and_contacts():
    assert faults("skrzetuski") == {}
    assert faults("podbipieta skrzetuski antonio dragoon dragoon") == {}


def test_each_side_has_its_own_slots():
    band = "wolodyjowski zagloba skrzetuski dragoon dragoon"
    assert faults(band, side="red") == {}
    assert faults(band, side="blue") == {"too_many": True, "heroes": False}


def test_a_commoner_costing_5_takes_a_heros_slot():
    content = content_with(dragoon={"cost": 5})
    assert faults("dragoon dragoon dragoon", content=content) == {}
    assert faults("dragoon dragoon dragoon", side="blue", content=content) == {"heroes": False}


def test_the_books_team_is_legal_as_a_whole():
    assert faults("wolodyjowski courtesan antonio dragoon") == {}


def test_defenders_take_nobody_evil_or_chaotic_and_at_most_half_outsiders():
    assert faults("zagloba horpyna") == {"evil": False, "chaotic": False}
    assert faults("zagloba antonio thief") == {"outsiders": True}
    assert faults("zagloba basia ketling") == {"outsiders": False}
    assert faults("horpyna antonio thief", "musketeers") == {}


def test_antonio_costs_no_contacts_in_the_mafia_and_2_elsewhere():
    content = content_with(boss={"contacts": 0})
    assert faults("boss henchman henchman antonio", "mafia", gold=45, content=content) == {}
    assert faults(f"{CORE} skrzetuski antonio", gold=45) == {"contacts": False}
    assert faults(f"{CORE} zagloba antonio", gold=45) == {}


def test_nobody_pays_their_own_contacts():
    content = content_with(basia={"contacts": 5})
    assert faults(f"{CORE} basia", gold=45, content=content) == {"contacts": False}


def test_the_gold_limit_may_be_met_but_not_passed():
    band = f"{CORE} podbipieta"  # 7 + 3 + 3 + 7
    assert faults(band, gold=20) == {}
    assert faults(band, gold=19) == {"gold": False}


def test_every_reason_is_given_and_known_values_make_each_one_firm():
    band = "dragoon horpyna milady antonio bohun thug thug thug thief urchin burgher"
    codes = ["too_many", "leader", "obligatory", "gold", "contacts", "evil", "chaotic", "outsiders"]
    assert faults(band, gold=35) == dict.fromkeys(codes, False)
    assert faults(band, gold=35, content=content_with(all_known=True)) == dict.fromkeys(codes, True)


def test_a_band_is_not_empty_and_comes_from_the_pool():
    assert faults("") == {"empty": True}
    assert faults("dragoon dragoon", pool=("dragoon",)) == {"pool": True}


def test_a_version_is_fielded_in_its_characters_place():
    assert faults("zagloba thief-3") == {}
    assert faults("zagloba skrzetuski thief thief-2") == {"pool": True}


def test_promoted_characters_need_a_battle_and_consent_and_are_never_obligatory():
    assert faults("zagloba dragoon-veteran") == {"promoted": True}
    assert faults(f"{CORE} dragoon-veteran", gold=45) == {"promoted": True}
    assert faults(f"{CORE} dragoon-veteran dragoon-sergeant", gold=45, promoted=True) == {}
    assert faults("wolodyjowski dragoon dragoon-veteran", gold=45, promoted=True) == {
        "obligatory": False
    }
    two = f"{CORE} dragoon-sergeant dragoon-sergeant"
    assert faults(two, gold=45, promoted=True) == {"promotions": True}


def test_a_promoted_character_takes_a_commoners_slot_whatever_its_coin():
    assert len(band_of("dragoon-sergeant", promoted=True).commoners) == 1


@pytest.mark.parametrize(("halves", "cards"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_two_half_icons_make_a_card_and_an_odd_one_nothing(halves, cards):
    content = content_with(dragoon={"card_halves": 1})
    assert band_of("dragoon " * halves, gold=45, content=content).card_halves // 2 == cards


def test_a_scenarios_character_is_outside_every_limit():
    assert faults(f"{CORE} podbipieta !horpyna !milady !bohun !thug !thug", gold=20) == {}


MUSKETEERS = "musketeer+musket-rest+paper-cartridges " * 3


def test_the_books_musketeers_spend_exactly_their_6_kreuzers():
    band = band_of(f"dartagnan {MUSKETEERS}", "musketeers", gold=45)
    assert (band.equipment.spent, band.equipment.kreuzers, band.faults()) == (6, 6, [])
    assert faults(f"dartagnan+cobweb-bread {MUSKETEERS}", "musketeers", gold=45) == {
        "kreuzers": False
    }


def test_porthos_brings_a_seventh_kreuzer_only_if_he_is_fielded():
    assert band_of(f"dartagnan porthos {MUSKETEERS}", "musketeers", gold=45).equipment.kreuzers == 7
    assert band_of("athos", "musketeers", pool=("athos", "porthos")).equipment.kreuzers == 6


@pytest.mark.parametrize(
    ("picks", "fault"),
    [
        ("klaus+disguise johann+disguise", "copies"),
        ("klaus+cobweb-bread+cobweb-bread+cobweb-bread", "kit_full"),
        ("eisenhans+cobweb-bread", "not_human"),
        ("johann+musket-rest", "no_weapon"),
        ("johann+silver-bullet", "no_weapon"),
        ("klaus+poison", "copies"),
        ("adelaide+poison klaus+poison", "copies"),
        ("johann klaus+potion+cobweb-bread+whetstone", "kit_full"),
        ("klaus+disguise+whetstone johann+whetstone siegfried+strong-wine", "kreuzers"),
    ],
)
def test_equipment_that_is_not_allowed(picks, fault):
    assert faults(picks, "broken-cross", content=content_with(all_known=True)) == {fault: True}


def test_poisons_and_potions_cost_nothing_and_go_to_anybody_human():
    band = band_of("adelaide johann klaus+poison+potion", "broken-cross")
    assert (band.equipment.spent, band.faults()) == (0, [])


def test_nothing_attaches_to_a_natural_weapon():
    content = content_with(eisenhans={"creature": []})
    assert faults("eisenhans+whetstone", "broken-cross", content=content) == {"natural": False}


@pytest.mark.parametrize("scenario", CONTENT.scenarios, ids=lambda scenario: scenario.id)
def test_every_pair_of_factions_can_field_every_scenario_without_a_draft(scenario):
    for pair in itertools.permutations(CONTENT.faction, 2):
        pools = divide(CONTENT, scenario, pair).by_faction
        for side, faction in zip(("red", "blue"), pair, strict=True):
            slots = scenario.slots and scenario.slots[side]
            spec = BandSpec(
                scenario.id, side, faction, tuple(pools[faction]), None if slots else 35, slots
            )
            band = Band(CONTENT, spec, suggest(Band(CONTENT, spec, ())))
            assert band.faults() == []
            assert not band.lacks_searcher
            assert band.equipment.spent == band.equipment.kreuzers
            if slots:
                assert len(band.heroes) == slots.heroes
                assert len(band.commoners) >= slots.commoners


@given(
    st.sampled_from(list(CONTENT.faction)),
    st.lists(st.sampled_from(EVERYONE), max_size=12),
    st.sampled_from([None, 20, 35, 55]),
)
@example("defenders", ["dragoon-veteran"] * 3, 20)
def test_a_suggestion_is_legal_and_keeps_a_legal_bands_members(faction, picks, gold):
    drafted = [k for k in EVERYONE if CONTENT.character[k].form_of is None]
    band = band_of(" ".join(picks), faction, gold=gold, pool=tuple(drafted))
    suggested = Band(CONTENT, band.spec, suggest(band))
    assert suggested.faults() == []
    assert band.faults() or not Counter(band.roster) - Counter(suggest_members(band))


@pytest.mark.parametrize(("teammates", "spent"), [(0, 6), (1, 3), (2, 2)])
def test_a_suggested_mini_band_leaves_its_teammates_their_share_of_the_kreuzers(teammates, spent):
    slots, pool = CONTENT.scenario["zasadzka"].slots["blue"], ("athos", "musketeer")
    spec = BandSpec(
        "zasadzka", "blue", "musketeers", pool, slots=slots, teammates_to_come=teammates
    )
    assert Band(CONTENT, spec, suggest(Band(CONTENT, spec, ()))).equipment.spent == spent
