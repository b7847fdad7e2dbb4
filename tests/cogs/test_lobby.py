import discord

from bot.demo import simulator
from tests.support.playing import begin


async def test_the_second_player_starts_the_game_and_nobody_else_gets_in(world, club):
    lobby = await club.host.slash("imperium new")
    join = lobby.button("Join")["custom_id"]
    assert not lobby.private
    assert "already in" in (await club.host.tap(lobby, "Join")).text
    assert world.game()["status"] == "lobby"
    await club.guest.tap(lobby, "Join")
    assert world.game() == {"status": "playing", "moves": 0}
    assert "Join" not in lobby.labels
    late = await club.onlooker.send_id(lobby, join)
    assert late.private
    assert "lobby has closed" in late.text


async def test_two_who_join_at_once_do_not_both_sit(world, club):
    lobby = await club.host.slash("imperium new")
    with simulator.all_at_once(world.env):
        for person in (club.guest, club.onlooker):
            await person.actor.click(lobby.handle, label="Join")
    await world.env.settle()
    assert world.sql("SELECT count(*) FROM seats") == [(2,)]
    assert len(club.posts(club.channel.threads[0])) == 1


async def test_whoever_was_in_a_fight_goes_first(club):
    lobby = await club.host.slash("imperium new")
    await club.guest.tap(lobby, "I was in a fight")
    (table,) = club.posts(club.channel.threads[0])
    assert "**Guest** goes first, on account of the most recent fight" in table.text


async def test_only_the_host_chooses_options(club):
    lobby = await club.host.slash("draft new")
    assert "Only the host" in (await club.guest.choose(lobby, "The Ambush")).text
    assert "Murder in the Tavern" in lobby.text
    await club.host.choose(lobby, "Attack at Dawn")
    await club.host.select(lobby, lobby.parts(3)[1], ["35"])
    assert "Red: up to 35 gold" in lobby.text


async def test_options_can_be_typed_with_the_command(club):
    lobby = await club.host.slash("draft new", scenario="rzez w lesie", gold=40)
    assert "Slaughter in the Woods" in lobby.text
    assert "up to 40 gold" in lobby.text
    refused = await club.host.slash("draft new", scenario="zasadzka", gold=40)
    assert refused.private
    assert "Gold only limits the bands of a battle" in refused.text
    (offered, *_) = await club.host.speaks("pl").suggestions("draft new", "scenario", "ambush")
    assert (offered["name"], offered["value"]) == ("Zasadzka", "zasadzka")


async def test_cancelling_asks_first_and_is_for_the_host(world, club):
    lobby = await club.host.slash("imperium new")
    assert "Only the host" in (await club.guest.tap(lobby, "Cancel")).text
    question = await club.host.tap(lobby, "Cancel")
    assert world.game()["status"] == "lobby"
    await club.host.tap(question, "Abort")
    assert world.game()["status"] == "aborted"
    assert "cancelled" in lobby.text


async def test_a_lobby_can_be_brought_back(club):
    await club.host.slash("imperium new")
    again = await club.guest.slash("game show")
    await club.guest.tap(again, "Join")
    assert [thread.id for thread in club.channel.threads] == [again.id]


async def test_where_threads_are_barred_the_game_is_played_in_the_channel(club):
    barred = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    club.channel = club.host.channel = club.guild.create_text_channel("plain", overwrites=barred)
    duel = await begin(club)
    assert not duel.channel.is_thread
    assert "To move" in duel.table.text


async def test_a_missing_permission_is_named_before_a_game_starts(world, club):
    barred = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = club.guild.create_text_channel("no-pictures", overwrites=barred)
    assert "Attach Files" in (await club.host.slash("imperium new", where=channel)).text
    assert world.sql("SELECT id FROM games") == []
