"""/event and /archenemy"""

import hashlib
import json
import re

import pytest

from bot.demo import simulator
from tests.support.playing import begin


def card_of(screen):
    (name,) = screen.files
    return int(re.fullmatch(r"event-(\d+)\.png", name).group(1))


async def test_cards_are_drawn_without_replacement_until_the_shuffle(world, club):
    drawn = [await club.host.slash("event draw") for _ in range(12)]
    await world.restart()
    for _ in range(12):
        drawn.append(await club.guest.tap(drawn[-1], "Draw another"))
    assert sorted(map(card_of, drawn)) == list(range(1, 25))
    assert not any(screen.private for screen in drawn)
    empty = await club.host.slash("event draw")
    assert empty.private
    assert "/event shuffle" in empty.text

    shuffled = await club.host.slash("event shuffle")
    record = json.loads(shuffled.files["event-draws.json"])
    assert hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest() in drawn[0].text
    assert [int(draw["drawn"]) for draw in record["draws"]] == list(map(card_of, drawn))
    assert "23 cards are in the deck" in (await club.host.slash("event draw")).text


async def test_each_channel_has_its_own_deck(club):
    await club.host.slash("event draw")
    elsewhere = club.guild.create_text_channel("other")
    assert "23 cards" in (await club.host.slash("event draw", where=elsewhere)).text


async def test_a_double_tap_draws_one_card(world, club):
    first = await club.host.slash("event draw")
    with simulator.all_at_once(world.env):
        for _ in "12":
            await club.host.actor.click(first.handle, label="Draw another")
    await world.env.settle()
    assert len(club.posts()) == 2


@pytest.mark.parametrize(
    ("scenario", "card", "expected"),
    [
        (
            "eskorta-posla",
            "XII",
            ["XII: This way", "**Intelligence**, difficulty **5**", "Burgher"],
        ),
        ("eskorta-posla", "15", ["Drizzle", "10 squares"]),
        ("wielka-ucieczka", "xvii", ["Slops", "difficulty **6**", "moves it 1 square"]),
        ("Kontrakt alchemika", "5", ["**Charisma**, difficulty **7**", "Discard one watch token"]),
        ("porwanie", "X", ["**Stealth** or **Agility**", "the difficulty is **5**", "Discard two"]),
        ("porwanie", "12", ["XII: This way", "XI–XIV"]),
    ],
)
async def test_looking_up_a_card_from_a_real_table(world, club, scenario, card, expected):
    answer = await club.host.slash("archenemy complication", scenario=scenario, card=card)
    assert [text for text in expected if text not in answer.text] == []
    assert world.sql("SELECT id FROM decks") == []


async def test_a_drawn_complication_reads_as_its_card_does(club):
    for _ in range(5):
        drawn = await club.host.slash("archenemy complication", scenario="porwanie")
        card = str(card_of(drawn))
        looked_up = await club.host.slash("archenemy complication", scenario="porwanie", card=card)
        assert drawn.text.splitlines()[:2] == looked_up.text.splitlines()[:2]
    assert "24 cards are in the deck" in drawn.text


async def test_bad_input_names_the_cause_privately(club):
    wrong_card = await club.host.slash("archenemy complication", scenario="porwanie", card="XXV")
    wrong_table = await club.host.slash("archenemy complication", scenario="@everyone" * 600)
    assert "“XXV” is not an event card" in wrong_card.text
    assert "The Kidnapping" in wrong_table.text
    assert "@everyone" not in wrong_table.text
    assert club.posts() == []
    assert len(await club.host.suggestions("archenemy complication", "scenario", "")) == 4


async def test_until_its_first_turn_a_scenario_leaves_the_channels_deck_in_use(club):
    started = await begin(club, "scenario new")
    for person in (club.host, club.onlooker):
        assert "draws event card" in (await person.slash("event draw", where=started.channel)).text
    assert "shuffles" in (await club.host.slash("event shuffle", where=started.channel)).text
