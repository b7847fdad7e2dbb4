"""A third game, of which no shared file knows, gets everything that the shipped games get."""

import json

import pytest

from bot import registry
from tests.nim.plugin import LISTING
from tests.support.playing import lobby_settings
from tests.support.world import running


@pytest.fixture
async def world(tmp_path, errors, seeds):
    with registry.registered(LISTING):
        async with running(tmp_path / "test.db") as world:
            yield world


@pytest.fixture
async def table(club):
    """A game with seven stones, in which the host moves first."""
    await club.guest.tap(await club.host.slash("nim"), "Join")
    return club


async def take(person, count):
    panel = await person.slash("game show")
    if "My move" in panel.labels:
        panel = await person.tap(panel, "My move")
    return await person.tap(panel, f"Take {count}")


def all_posts(world, club):
    ((thread,),) = world.sql("SELECT thread_id FROM games")
    return club.posts(world.env.backend.get_channel(thread or club.channel.id))


async def test_it_has_a_lobby_with_its_own_options(world, club):
    lobby = await club.host.slash("nim")
    assert "Whoever takes the last stone wins." in lobby.text
    await lobby_settings(club.host, lobby, "11 stones")
    await club.guest.tap(lobby, "Join")
    post = all_posts(world, club)[-1]
    assert "Stones left: 11" in post.text
    assert (post.pinged, list(post.files)) == ({club.host.id}, ["heap.png"])


async def test_a_move_is_undone_and_stays_in_the_log(table):
    assert "Stones left: 4" in (await take(table.host, 3)).text
    assert "Stones left: 7" in (await table.host.slash("game undo")).text
    await take(table.host, 2)
    log = (await table.guest.slash("game log")).text
    assert "~~**Host** takes 3.~~" in log
    assert "**Host** takes 2." in log


async def test_whoever_is_to_move_is_reminded_even_after_a_restart(world, table):
    await take(table.host, 1)
    await world.restart()
    await world.wait(25)
    reminder = all_posts(world, table)[-1]
    assert "is waiting for" in reminder.text
    assert reminder.pinged == {table.guest.id}


async def test_a_finished_game_is_exported_and_counts_in_the_records(world, table):
    for person, count in ((table.host, 3), (table.guest, 2), (table.host, 2)):
        await take(person, count)
    ending = all_posts(world, table)[-1]
    assert "**Host** wins!" in ending.text
    assert "Rematch" in ending.labels
    replay = (await table.onlooker.slash("game export")).files["game-1-replay.json"]
    events = [event for entry in json.loads(replay)["entries"] for event in entry["events"]]
    assert [event["data"]["count"] for event in events[1:]] == [3, 2, 2]
    stats = await table.onlooker.slash("stats", player=table.host.actor)
    assert "**Nim** · games: 1 · 1–0–0" in stats.text


async def test_it_is_in_the_help_and_needs_no_cards_or_rules(club):
    commands = await club.host.choose(await club.host.slash("help"), "More commands")
    assert "`/nim`: play Nim." in commands.text
    assert "Athos" in (await club.host.slash("card", name="Athos")).text
    assert "Type a word" in (await club.host.slash("rules")).text
    assert "current cards" in (await club.owner.slash("pack move")).text


async def test_it_starts_from_play_and_can_be_hidden(club):
    assert "Nim #1" in (await club.host.choose(await club.host.slash("play"), "Nim")).text
    await club.owner.choose(await club.owner.slash("settings"), "Imperium", menu="Games")
    assert "has hidden Nim" in (await club.host.slash("nim")).text
