"""The house values for fights, and what the first release's content gets of them."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.packs import library
from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import shipped_ad1666
from tests.support import released
from tests.support.packs import read

CONTENT = shipped_ad1666()
PROFILE = {"movement", "health", "armour", "fencing", "fight", "shooting", "agility", "armament"}


def profiles(content):
    return {each.id: each.model_dump(include=PROFILE) for each in content.characters}


def stored(name, folder, query):
    with closing(sqlite3.connect(released.copy_of(name, folder))) as database:
        return [text for (text,) in database.execute(query)]


def test_the_profiles_keep_to_what_the_book_implies():
    # Wołodyjowski never reaches a Fight of 4 (3083), and a hero may begin with 4 wounds (3104).
    assert (
        max(each.fight for each in CONTENT.characters)
        == CONTENT.character["wolodyjowski"].fight
        < 4
    )
    assert all(each.health > 4 for each in CONTENT.characters if each.rank == "hero")
    assert not CONTENT.has_own_profiles


def test_no_two_characters_that_are_drafted_play_alike():
    unlike = {"id", "name", "book", "arms", "cost", "copies", "expansion"}
    drafted = [
        each.model_dump_json(exclude=unlike) for each in CONTENT.characters if not each.form_of
    ]
    assert len(set(drafted)) == len(drafted)


def test_every_weapon_and_card_of_equipment_has_its_values():
    assert CONTENT.weapon.keys() <= CONTENT.weapon_card.keys()
    assert all(each.effect for each in CONTENT.extra_equipment)
    for character in CONTENT.characters:
        assert tuple(each.id for each in CONTENT.weapons_of(character)) == character.armament


def test_a_card_is_worth_1_to_6_by_its_rank():
    values = [CONTENT.face_value(rank) for rank in CONTENT.player_deck.ranks]
    assert (values, set(values)) == (sorted(values), {1, 2, 3, 4, 5, 6})
    assert CONTENT.player_deck.hand_limit == 5


@pytest.mark.parametrize("name", [released.MID_PLAY, released.ENDED])
def test_pinned_content_keeps_its_cards_and_hand_limit_and_gains_house_values(name, tmp_path):
    bodies = stored(name, tmp_path, "SELECT body FROM contents WHERE body LIKE '%\"factions\"%'")
    assert bodies
    for body in bodies:
        content = Ad1666Content.model_validate_json(body)
        then, now = json.loads(body), content.model_dump(mode="json")
        for section in ("characters", "extra_equipment", "extra_weapons"):
            assert [new | old for old, new in zip(then[section], now[section], strict=True)] == now[
                section
            ]
        assert content.player_deck.hand_limit is None
        assert profiles(content) == profiles(CONTENT)
        assert content.extra_equipment == CONTENT.extra_equipment
        assert (content.weapon_cards, content.fight_rules) == (
            CONTENT.weapon_cards,
            CONTENT.fight_rules,
        )


def test_a_stored_pack_keeps_its_values_and_gains_house_ones(tmp_path):
    (overlay,) = stored(released.ENDED, tmp_path, "SELECT overlay FROM packs WHERE game = 'ad1666'")
    content = library.built("ad1666", overlay)
    assert (content.character["athos"].cost, content.character["athos"].text) == (2, "Fencing 2")
    assert (profiles(content), content.player_deck.hand_limit) == (profiles(CONTENT), 5)


@pytest.mark.parametrize("name", ["pack-1.csv", "pack-1.xlsx", "pack-1.yaml.gz"])
def test_the_first_releases_export_is_imported_with_house_profiles(name):
    reading = read(released.read(name), name.removesuffix(".gz"))
    content = reading.content
    athos, gustav, reiter = (content.character[key] for key in ("athos", "gustav", "reiter"))
    assert (athos.cost, gustav.cost, gustav.health, reiter.health) == (2, 7, 6, 3)
    assert profiles(CONTENT).items() <= profiles(content).items()
    held = [[weapon.id for weapon in content.weapons_of(each)] for each in (athos, gustav)]
    assert held == [["rapier"], ["sabre", "pistol"]]
    assert (content.has_own_profiles, reading.notes) == (False, [])
