"""Moving a campaign to another channel, and losing its own."""

import json

import discord
from simcord.backend.models import Overwrite

from tests.support.campaigns import campaign_of, sheet_of
from tests.support.playing import steps

SEES, BLIND = (discord.PermissionOverwrite(view_channel=each) for each in (True, False))


async def pair_of(club):
    return await campaign_of(club, {club.host: "Defenders", club.guest: "King's"})


def den_of(club, *people):
    rights = {club.guild.default_role: BLIND, club.world.env.bot.user: SEES}
    return club.guild.create_text_channel(
        "den", overwrites=rights | {person.actor: SEES for person in people}
    )


def go_to(club, channel):
    club.channel = channel
    for person in (club.owner, club.host, club.guest, club.onlooker):
        person.channel = channel
    return channel


async def move(person):
    return await person.tap(await person.slash("campaign move"), "Move it")


async def delete(world, channel):
    world.env.backend.delete_channel(channel.id)
    await world.env.settle()


def all_text(club):
    return "\n".join(post.text for post in club.posts())


async def test_a_move_brings_the_standings_and_the_games_and_points_on(club):
    host, guest = club.host, club.guest
    standings, old = await pair_of(club), club.channel
    await steps(host, await sheet_of(host), "Draft for", "Draft in turn")
    assert "already" in (await host.slash("campaign move")).text
    new = go_to(club, club.guild.create_text_channel("league"))
    assert "Only an organiser" in (await guest.slash("campaign move")).text
    asked = await host.slash("campaign move")
    assert (asked.labels, "⚠️" in asked.text, club.posts()) == (["Move it here"], False, [])
    again = asked.button("Move it")["custom_id"]
    await host.tap(asked, "Move it")
    assert "already" in (await host.send_id(asked, again)).text
    called, fresh = club.posts()
    assert (called.pinged, "Host" in fresh.alt_text) == ({host.id, guest.id}, True)
    assert (f"moved to <#{new.id}>" in standings.text, standings.files) == (True, {})
    (table,) = club.posts(new.threads[-1])
    assert table.pinged
    left_behind = len(club.posts(old))
    await steps(guest, await sheet_of(guest), "Leave", "Yes")
    assert ("1. Host (2)" in fresh.alt_text, len(club.posts(old))) == (True, left_behind)
    go_to(club, old)
    await move(host)
    assert "1. Host (2)" in club.posts()[-1].alt_text
    assert f"moved to <#{old.id}>" in fresh.text


async def test_a_private_campaign_is_not_shown_to_more_people_without_a_warning(club):
    host, public = club.host, club.channel
    go_to(club, den_of(club, host, club.guest))
    await pair_of(club)
    twin = await host.slash("campaign move", where=den_of(club, host, club.guest))
    assert twin.labels == ["Move it here"]
    for wider in (den_of(club, host, club.guest, club.onlooker), public):
        asked = await host.slash("campaign move", where=wider)
        assert (asked.labels, "may be open to" in asked.text) == (["Move it anyway"], True)
    go_to(club, public)
    assert not (await club.onlooker.slash("campaign standings")).files
    await host.tap(asked, "Move it anyway")
    assert "Host" in (await club.onlooker.slash("campaign standings")).alt_text


async def test_a_player_who_would_be_shut_out_is_named_even_if_they_join_after_the_question(club):
    host, late = club.host, club.onlooker
    await pair_of(club)
    den = den_of(club, host, club.guest)
    asked = await host.slash("campaign move", where=den)
    await steps(late, await sheet_of(late), "Join", "Order")
    await host.tap(asked, "Move it here")
    assert f"games: <@{late.id}>." in asked.text
    assert (asked.labels, club.posts(den)) == (["Move it anyway"], [])


async def test_a_deleted_channel_is_told_of_and_its_news_waits_for_the_move(world, club):
    host, guest, old = club.host, club.guest, club.channel
    await pair_of(club)
    go_to(club, club.guild.create_text_channel("league"))
    await delete(world, old)
    sheet = await steps(guest, await sheet_of(guest), "Forfeit", "Yes")
    assert all(part in sheet.text for part in ("channel is gone", "`/campaign move`"))
    add = "INSERT INTO ledger SELECT guild_id, id, lines + 1, ?, founder, 0, ?, x'' FROM campaigns"
    for number in range(1, 31):
        fact = {"player": 1, "what": "kreuzers", "amount": number, "kind": "adjusted"}
        world.sql(add, json.dumps(fact), "A long reason. " * 12)
        world.sql("UPDATE campaigns SET lines = lines + 1")
    await world.restart()
    page = await host.slash("campaign standings")
    assert "channel is gone" in page.text
    await steps(host, page, "Move it here", "Move it anyway")
    told = all_text(club)
    assert "**Host** wins Act 1" in told
    assert all(told.count(f"kreuzers +{number}.") == 1 for number in range(1, 31))
    assert "⚠️" not in (await sheet_of(guest)).text
    assert world.sql("SELECT * FROM outbox") == []


async def test_news_that_the_bot_may_not_post_comes_once_it_may(world, club):
    guest, backend = club.guest, world.env.backend
    await pair_of(club)
    bot, send = world.env.bot.user.id, discord.Permissions(send_messages=True).value
    backend.set_overwrite(club.channel.id, Overwrite(bot, 1, 0, send))
    await world.env.settle()
    sheet = await steps(guest, await sheet_of(guest), "Forfeit", "Yes")
    assert ("may not post" in sheet.text, "wins Act 1" in all_text(club)) == (True, False)
    backend.delete_overwrite(club.channel.id, bot)
    await world.wait(1)
    assert "wins Act 1" in all_text(club)
