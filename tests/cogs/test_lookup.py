"""/rules and /card"""

import pytest
import yaml

from bot import registry
from content.ad1666.shipped import shipped_ad1666
from content.languages import Language
from content.translations import translator
from render.rule_search import search


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("colosus", "colossus"),
        ("KOLOS", "colossus"),
        ("znajomosci", "contacts"),
        ("contatos", "contacts"),
        ("drabina", "ladders"),
        ("infiltraçao", "infiltrator"),
        ("xp", "experience"),
        ("wounded hero", "fallen"),
        ("bidding", "auction"),
        ("licytacji", "auction"),
    ],
)
async def test_a_topic_is_found_despite_accents_typos_and_language(club, typed, topic):
    assert (await club.guest.suggestions("rules", "topic", typed))[0]["value"] == f"#{topic}"
    direct = await club.guest.slash("rules", topic=f"#{topic}")
    assert (await club.guest.slash("rules", topic=typed)).text == direct.text


async def test_a_word_with_two_meanings_is_asked_about(club):
    """In Polish it is both parrying and pairing."""
    asked = await club.guest.speaks("pl").slash("rules", topic="parowanie")
    assert "###" not in asked.text
    assert set(asked.labels) == {
        "Zasady domowe: rany i Morale",
        "Kojarzenie par i wolny los",
    }
    assert "zasady domowe" in (await club.guest.tap(asked, "Kojarzenie")).text


async def test_a_word_of_a_rules_text_finds_it(club):
    assert (await club.guest.slash("rules", topic="pigeon")).labels[0].startswith("The Ambush")


async def test_a_title_that_both_games_use_is_asked_about_unless_the_game_is_named(club):
    asked = await club.guest.speaks("pl").slash("rules", topic="Posiłki")
    assert asked.labels[:2] == ["Posiłki · Anno Domini 1666", "Posiłki · Imperium"]
    assert "oddział" in (await club.guest.slash("rules", topic="Posiłki · Imperium")).text


async def test_no_topic_is_no_dead_end(club):
    lost = await club.guest.slash("rules", topic="xqzw @everyone")
    assert "found no rule" in lost.text
    assert not lost.pinged
    assert (await club.guest.choose(lost, next(iter(lost.options())))).text.startswith("### ")


@pytest.mark.parametrize("language", Language)
def test_every_topic_is_short_and_found_by_its_title(language):
    tr, topics = translator(language), []
    for plugin in registry.plugins().values():
        topics += plugin.rule_summaries() + plugin.rule_topics(plugin.shipped_content())
    for topic in topics:
        assert 0 < len(topic.text(tr)) < 3500
        assert topic.title(tr) == search(topics, topic.title(tr)).topics[0].title(tr)


def test_nine_summaries_in_ten_fit_a_phone_in_polish():
    tr = translator(Language.PL)
    topics = [each for plugin in registry.plugins().values() for each in plugin.rule_summaries()]
    long = [each.id for each in topics if len(each.title(tr) + each.source + each.text(tr)) > 600]
    assert len(long) <= len(topics) / 10, long


async def test_a_card_of_either_game_with_its_sources(club):
    coin = await club.guest.slash("card", name="tampina")
    assert "Value: 1" in coin.text.partition("From the rulebook")[2]
    assert coin.files
    assert "House values" in (await club.guest.slash("card", name="wolodyjowsky")).text
    (found, *_) = await club.guest.speaks("pl").suggestions("card", "name", "disguis")
    assert "Przebranie" in (await club.guest.slash("card", name=found["value"])).text
    assert "xqzw" in (await club.guest.slash("card", name="xqzw")).text


async def apply_pack(club, changes):
    file = "ours.yaml", yaml.safe_dump(changes).encode()
    await club.owner.tap(await club.owner.slash("pack import", file=file), "Apply")


async def test_rules_searches_the_scenario_text_of_this_servers_pack(world, club):
    scenario = shipped_ad1666().scenario["morderstwo-w-tawernie"]
    briefing = scenario.briefing.model_dump(mode="json", exclude_defaults=True)
    briefing["story"]["en"] = "Feed the giraffe."
    await apply_pack(club, {"scenarios": [{"id": scenario.id, "briefing": briefing}]})
    found = await club.guest.slash("rules", topic="giraffe")
    assert "Feed the giraffe." in (await club.guest.tap(found, scenario.name.en)).text
    assert (
        "I found no rule"
        in (await world.server("Other").guest.slash("rules", topic="giraffe")).text
    )


async def test_the_house_rules_are_taught_with_the_servers_own_settings(world, club):
    overview = await club.guest.slash("rules", topic="combat")
    assert sum(each.startswith("House rules:") for each in overview.options()) == 6
    usual = (await club.guest.choose(overview, "House rules: shooting")).text
    assert "1–3 → 5, 4–7 → 6, 8+ → 7" in usual
    assert "These rules are ours, and not the publisher's" in usual
    await apply_pack(club, {"fight_rules": {"cover": 3}})
    own = (await club.guest.slash("rules", topic="cover")).text
    assert ("Cover adds 3" in own, "with this server's settings" in own) == (True, True)
    assert "Cover adds 1" in (await world.server("Other").guest.slash("rules", topic="cover")).text
