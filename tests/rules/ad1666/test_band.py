"""Legal bands. `firm` faults refuse a band; the others rest on house values and only warn."""

import itertools

import pytest

from content import shipped
from content.schema.ad1666 import Ad1666Content
from rules.ad1666.band import Band, Brief
from rules.ad1666.pools import divide

CONTENT = shipped.ad1666()
EVERYONE = tuple(each.id for each in CONTENT.characters for _ in range(each.copies))
CORE = "wolodyjowski dragoon dragoon"


def content_with(*, all_known=False, **changes):
    data = CONTENT.model_dump()
    for entry in (*data["characters"], *data["factions"]):
        entry.update(changes.get(entry["id"], {}))
        if all_known:
            entry["book"] = tuple(entry)
    return Ad1666Content.model_validate(data)


def faults(picks, faction="defenders", *, gold=None, side="red", content=CONTENT, pool=EVERYONE):
    scenario = "atak-o-swicie" if gold else "morderstwo-w-tawernie"
    band = Band(content, Brief(scenario, side, faction, pool, gold), picks.split())
    return {fault.reason.code.removeprefix("band."): fault.firm for fault in band.faults()}


@pytest.mark.parametrize(
    ("scenario", "red", "blue"),
    [
        ("morderstwo-w-tawernie", (3, 2), (2, 2)),
        ("dorwac-malego", (3, 2), (3, 2)),
        ("pierscien-z-diamentem", (3, 2), (3, 2)),
        ("przekupka", (3, 2), (3, 2)),
        ("zasadzka", (4, 3), (4, 2)),
        ("eskorta", (3, 3), (4, 2)),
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


@pytest.mark.parametrize("scenario", CONTENT.scenarios, ids=lambda scenario: scenario.id)
def test_any_faction_can_field_a_full_band_from_its_own_characters(scenario):
    for faction, side in itertools.product(CONTENT.factions, ("red", "blue")):
        pool = tuple(divide(CONTENT, scenario, [faction.id]).by_faction[faction.id])
        picks = [faction.leader, *faction.obligatory]
        if scenario.slots:
            heroes = [key for key in pool if CONTENT.character[key].rank == "hero"]
            commoners = [key for key in pool if key not in heroes]
            slots = scenario.slots[side]
            picks = heroes[: slots.heroes] + commoners[: slots.commoners]
            assert len(picks) == slots.heroes + slots.commoners
        brief = Brief(scenario.id, side, faction.id, pool, None if scenario.slots else 20)
        assert Band(CONTENT, brief, picks).faults() == []
