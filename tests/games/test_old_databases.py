"""What earlier versions stored opens whole, and its games play to the end."""

import shutil

import pytest

from rules.kinds import KINDS
from tests.support import correspondence
from tests.support.old_databases import FIXTURES, GUILD_ID
from tests.support.playing import Sitting
from tests.support.world import running

DATABASES = sorted(FIXTURES.glob("schema-*.db"))


@pytest.fixture(params=DATABASES, ids=lambda path: path.name)
async def club(request, tmp_path, errors):
    """The stored server, with its people and its channel put back in a new simulation."""
    async with running(shutil.copy(request.param, tmp_path / "test.db")) as world:
        club = world.server(id=GUILD_ID)
        await world.env.settle()
        world.sql("UPDATE members SET user_id = -id")
        for person in (club.owner, club.host, club.guest):
            world.sql("UPDATE members SET user_id = ? WHERE name = ?", person.id, person.name)
        world.sql("UPDATE games SET channel_id = ?, thread_id = NULL", club.channel.id)
        world.sql("UPDATE decks SET channel_id = ?", club.channel.id)
        yield club


async def test_every_stored_game_is_played_to_the_end(club, rng):
    world = club.world
    for (game_id,) in world.sql("SELECT id FROM games WHERE status IN ('lobby', 'playing')"):
        shown = await club.host.slash("game show", game=str(game_id))
        if world.game(game_id)["status"] == "lobby":
            # The id as it was posted then, not as it would be made now.
            await club.guest.send_id(shown, f"tw1:join:{game_id}")
            await club.host.tap(await club.host.slash("game concede", game=str(game_id)), "Concede")
        else:
            # The old simulation's posts are gone, so the table is owed again.
            owe = """INSERT INTO outbox (guild_id, game_id, kind, position, ping)
            VALUES (?, ?, 'table', 0, '[]')"""
            world.sql(owe, GUILD_ID, game_id)
            await world.env.advance_time(5)
            sitting = Sitting(club, [club.host, club.guest, club.owner], club.channel)
            if "board" in str(shown.files.keys()) and "Anno" in shown.text:
                await correspondence.play_out(sitting, sitting.mover, rng)
            else:
                await sitting.play_out(rng)
        assert world.game(game_id)["status"] == "finished"
        assert "Checked" in (await club.host.slash("game verify", game=str(game_id))).text
        log = await club.host.slash("game log", game=str(game_id))
        while "Earlier" in log.labels:
            await club.host.tap(log, "Earlier")


async def test_a_stored_draft_still_leads_to_its_bands(club):
    builders = [
        await person.send_id(await person.slash("help"), "tw1:band:1")
        for person in (club.host, club.guest)
    ]
    assert sum("Defenders of the Crown" in each.text for each in builders) == 1


async def test_the_stored_bands_deck_and_settings_are_whole(club):
    for (band,) in club.world.sql("SELECT id FROM saved_bands"):
        shown = await club.host.slash("band show", band=f"#{band}")
        assert "Zagłoba + Disguise;\n2x Dragoon;" in shown.text
    club.world.sql("UPDATE games SET status = 'aborted' WHERE kind IN ('scenario', 'archenemy')")
    for (campaign,) in club.world.sql("SELECT id FROM campaigns"):
        sheet = await club.host.slash("campaign sheet", campaign=f"#{campaign}")
        assert "Wołodyjowski · ⭐ 1" in sheet.text
    assert "20 cards are in the deck" in (await club.host.slash("event draw")).text
    assert (await club.owner.slash("settings")).menu("No role")["default_values"]


async def test_there_is_a_database_for_this_schema_with_every_kind_in_play(world, tmp_path):
    ((version,),) = world.sql("PRAGMA user_version")
    world.path = shutil.copy(FIXTURES / f"schema-{version}.db", tmp_path / "stored.db")
    assert {
        kind for (kind,) in world.sql("SELECT kind FROM games WHERE status = 'playing'")
    } == set(KINDS)
