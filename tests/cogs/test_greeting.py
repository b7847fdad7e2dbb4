import sqlite3
from contextlib import closing

import discord

from bot.demo.simulator import announce_joining
from tests.support.released import read


async def test_a_server_is_greeted_once_and_a_game_is_two_taps_away(world, club):
    await announce_joining(world.env, club.guild)
    (greeting,) = club.posts()
    assert ("`/play`" in greeting.text, greeting.pinged) == (True, set())
    await world.restart()
    await announce_joining(world.env, club.guild)
    assert len(club.posts()) == 1
    begun = await club.host.tap(greeting, "Imperium against the computer")
    assert (await club.host.tap(begun, "My move")).button("End turn")


async def test_the_greeting_goes_where_the_bot_and_the_members_may_write(world):
    guild = world.env.create_guild("Club")
    closed = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channels = [guild.create_text_channel("rules", overwrites=closed)]
    channels += map(guild.create_text_channel, ("general", "games"))
    await announce_joining(world.env, guild)
    assert [len(world.env.backend.messages[each.id]) for each in channels] == [0, 1, 0]


async def test_a_server_that_added_the_bot_while_it_was_offline_is_greeted_once(world, club):
    assert club.posts() == []
    for _ in range(2):
        await world.restart()
        (greeting,) = club.posts()
        assert "`/play`" in greeting.text


async def test_an_upgrade_greets_only_those_who_came_since_the_release_stopped(world, tmp_path):
    idle = world.server("Has stored nothing")
    await world.wait(1)
    released = tmp_path / "released.db"
    released.write_bytes(read("schema-7.db"))
    with closing(sqlite3.connect(released)) as old:
        old.execute("INSERT OR REPLACE INTO notes VALUES ('alive_at', ?)", (str(world.now),))
        old.commit()
        await world.wait(1)
        new = world.server("New")
        await world.env.bot.services.database.close()
        with closing(sqlite3.connect(world.path)) as current:
            old.backup(current)
    await world.restart()
    assert (len(idle.posts()), len(new.posts())) == (0, 1)
