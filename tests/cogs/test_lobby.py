import discord
import pytest

from bot.demo import simulator
from tests.support.playing import begin, choose_anywhere, lobby_settings, steps
from tests.support.world import MENU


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
    await lobby_settings(club.guest, lobby, "I was in a fight")
    (table,) = club.posts(club.channel.threads[0])
    assert "**Guest** goes first, on account of the most recent fight" in table.text


async def test_only_the_host_chooses_options(club):
    lobby = await club.host.slash("draft new")
    theirs = await lobby_settings(club.guest, lobby)
    assert (theirs.private, theirs.parts(MENU)) == (True, [])
    forged = await club.guest.send_id(theirs, "tw1:option:1:scenario", "zasadzka")
    assert "Only the host" in forged.text
    assert "Murder in the Tavern" in lobby.text
    own = await lobby_settings(club.host, lobby, "Attack at Dawn", "up to 35 gold")
    assert "Attack at Dawn · Bands of up to 35 gold" in lobby.text
    assert "Red: up to 35 gold" in (await choose_anywhere(club.host, own, "Every setting")).text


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
    assert "Only the host" in (await club.guest.send_id(lobby, "tw1:game:abort:1")).text
    question = await lobby_settings(club.host, lobby, "Cancel")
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


async def test_a_lobby_is_one_line_and_three_buttons(club):
    lobby = await club.host.slash("imperium new")
    assert (lobby.labels, lobby.parts(MENU)) == (["Join", "Play the computer", "Settings"], [])
    assert "**Duel · No deadline**" in lobby.text
    assert lobby.text.count("house value") == 1
    await lobby_settings(club.host, lobby, "Bought cards can be used at once")
    assert "**Duel · Bought cards can be used at once · No deadline**" in lobby.text
    assert (await club.host.slash("draft new")).labels == ["Join", "Play the computer", "Settings"]


async def test_computers_take_whatever_seats_are_free(world, club):
    lobby = await club.host.slash("imperium new", players=4)
    own = await club.onlooker.tap(lobby, "Play the computer")
    assert ("Imperium #2" in own.text, "My move" in own.labels) == (True, True)
    await club.guest.tap(lobby, "Join")
    assert "Only the host" in (await club.guest.tap(lobby, "Fill up")).text
    await club.host.tap(lobby, "Fill up")
    computers = "SELECT game_id, count(*), count(computer) FROM seats GROUP BY game_id"
    assert world.sql(computers) == [(1, 4, 2), (2, 2, 1)]
    assert {thread.id for thread in club.channel.threads} == {lobby.id, own.id}


async def test_whoever_the_host_removes_stays_out(world, club):
    lobby = await club.host.slash("imperium new", players=3)
    await club.guest.tap(lobby, "Join")
    assert "Only the host" in (await club.guest.send_id(lobby, "tw1:remove:1:1:1")).text
    question = await lobby_settings(club.host, lobby, "Remove: Guest")
    assert "Guest" in lobby.text
    await steps(club.host, question, "Yes, remove")
    assert "Guest" not in lobby.text
    await world.restart()
    assert "has removed you" in (await club.guest.tap(lobby, "Join")).text
    await club.onlooker.tap(lobby, "Join")
    assert "Players: 2 of 3" in lobby.text


@pytest.fixture
async def players_role(club):
    role = club.guild.create_role("Players", mentionable=True)
    settings = await club.owner.slash("settings")
    await club.owner.select(settings, settings.menu("No pings"), [role])
    return role


async def test_the_host_calls_the_role_once_and_the_call_seats_a_player(world, club, players_role):
    lobby = await club.host.slash("imperium new")
    assert "Only the host" in (await club.guest.tap(lobby, "Call for players")).text
    call = await club.host.tap(lobby, "Call for players")
    assert (call.stored.ping_role_ids, call.pinged) == ([players_role.id], set())
    assert "Call for players" not in lobby.labels
    assert "already called" in (await club.host.send_id(lobby, "tw1:invite:1")).text
    await club.guest.tap(call, "Join")
    assert "has begun" in lobby.text


async def test_new_lobbies_are_no_way_to_spam_the_role(world, club, players_role):
    async def is_called_by(person):
        lobby = await person.slash("imperium new")
        return not (await person.tap(lobby, "Call for players")).private

    assert [await is_called_by(each) for each in (club.host, club.guest)] == [True, False]
    await world.wait(1)
    assert [await is_called_by(each) for each in (club.host, club.guest)] == [False, True]
    await world.wait(5)
    assert await is_called_by(club.host)


async def test_a_role_that_cannot_be_pinged_is_refused(club):
    settings = await club.owner.slash("settings")
    for role in (club.guild.create_role("Quiet"), club.guild.default_role):
        refused = await club.owner.send_id(settings, "tw1:setting:players", str(role.id))
        assert "cannot ping" in refused.text


async def test_the_host_is_told_once_before_a_lobby_expires_and_can_keep_it(world, club):
    lobby = await club.host.slash("imperium new")
    await world.wait(6 * 24 - 1)
    assert len(club.posts()) == 1
    await world.wait(1)
    await world.wait(12)
    (_, warning) = club.posts()
    assert warning.pinged == {club.host.id}
    await club.host.tap(warning, "Keep it open")
    await world.wait(6 * 24)
    assert ("Join" in lobby.labels, len(club.posts())) == (True, 3)
    await world.wait(24)
    assert "expired" in lobby.text
