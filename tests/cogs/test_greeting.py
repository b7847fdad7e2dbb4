import discord

from bot.demo.simulator import announce_joining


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
