"""Tables and pings reach the players, wherever the game is played."""

import asyncio
import sqlite3
from contextlib import closing

from tools.evening import Game, begin
from tools.loopback import ApiError


def bot_requests(discord):
    return [each for each in discord.requests if not each.is_for_interaction]


async def test_a_second_game_in_a_channel_gets_its_table_at_once(server, people):
    for command in ("imperium new", "draft new", "imperium new"):
        game = await begin(people, command)
        assert (await game.table()).files
    assert len(server.channel.threads) == 3


async def test_a_turn_is_one_ping_that_says_what_is_wanted(discord, server, people):
    duel = await begin(people, "imperium new")
    pings, requests = len(discord.notifications), len(bot_requests(discord))
    table = await duel.play_turn()
    (ping,) = discord.notifications[pings:]
    assert ping.text == f"Imperium #1 · It is your move. <@{ping.who}>"
    assert (ping.message, len(bot_requests(discord)) - requests) == (table, 2)

    discord.refuse_next("PATCH", "/channels/", ApiError(503))
    discord.refuse_next("POST", "/messages", ApiError.rate_limited(0.5))
    # Discord forgets the nonce before the bot tries again.
    discord.on_message = lambda message: message.content and discord.skip(600)
    assert (await duel.play_turn()).files
    assert (len(discord.notifications) - pings, len(duel.channel.posts)) == (2, 3)


async def test_a_ping_is_not_repeated_by_a_change_made_during_its_upload(discord, people):
    duel = await begin(people, "imperium new")
    person, panel = await duel.start_turn()
    await person.choose(panel, "Nickel", menu="Buy")
    pings, discord.upload_seconds = len(discord.notifications), 1
    await asyncio.gather(
        person.tap(panel, "End turn"),
        _after(discord.until(lambda: discord.notifications[pings:]), person.slash("game pause")),
    )
    await discord.until(lambda: "Paused" in duel.channel.posts[-1].text)
    assert len(discord.notifications) - pings == 1


async def _after(first, second):
    await first
    await second


async def test_a_ping_whose_table_failed_does_not_outlive_its_turn(discord, people):
    duel = await begin(people, "imperium new")
    table, (first, panel) = await duel.table(), await duel.start_turn()
    (second,) = set(people) - {first}
    await first.choose(panel, "Nickel", menu="Buy")
    discord.refuse_next("PATCH", "/channels/", ApiError(503))
    await first.tap(panel, "End turn")
    await discord.until(lambda: "will be retried" in discord.bot.output)
    panel = await second.tap(table, "My move")
    await second.choose(panel, "Nickel", menu="Buy")
    await second.tap(panel, "End turn")
    await duel.table(after=table)
    assert [post.is_v2 for post in duel.channel.posts] == [True, True]
    assert discord.notifications[-1].who == first.id


async def test_reminders_requests_and_rematches_say_what_is_wanted(discord, server, people):
    duel = await begin(people, "imperium new")
    mover = duel.mover(await duel.table())
    (other,) = set(people) - {mover}

    async def reminded():
        before = len(mover.notifications)
        with closing(sqlite3.connect(discord.bot.database)) as connection, connection:
            connection.execute("UPDATE seats SET remind_at = 1 WHERE awaited")
            connection.execute("UPDATE games SET due_at = 1")
        (text,) = await discord.until(lambda: mover.notifications[before:])
        return text

    settings = await mover.slash("reminders")
    await mover.select(settings, settings.menus("Where")[0], ["dm"])
    assert (await reminded()).startswith("Imperium #1 · It is still your move.")
    assert len(mover.dm.posts) == 1
    mover.accepts_dms = False
    assert (await reminded()).startswith("Imperium #1 · It is still your move.")
    assert len(duel.channel.posts) == 2

    table = await duel.table()
    await mover.tap(await mover.slash("game abort"), "Abort")
    request = await duel.table(after=table)
    assert other.notifications[-1].startswith("Imperium #1 · Do you agree to abort the game?")
    await other.tap(request, "Agree")
    lobby = await mover.tap(await duel.table(after=request), "Rematch")
    assert other.notifications[-1].startswith("Imperium #2 · You are invited to a rematch.")
    assert "Join" in lobby.labels


async def test_where_uploads_are_limited_play_goes_on_in_text(discord, server, people):
    server.uploads_limited = True
    assert "Event card" in (await people[0].slash("event draw")).text
    duel = await begin(people, "imperium new")
    assert "Your hand" in (await duel.start_turn())[1].text
    assert "** buys " in (await duel.play_turn()).text
    assert "would not take game-1-log" in (await people[0].slash("game export")).text
    assert sum(each.status >= 400 for each in discord.requests) == 1, "the refusal is remembered"


async def test_threads_that_are_archived_locked_or_in_a_forum(discord, server, people):
    duel = await begin(people, "imperium new", server.add_channel(forum=True).add_thread())
    duel.channel.parent.deny("attach_files")
    table = await duel.play_turn()
    assert (table.files, "cannot upload pictures here" in table.text) == ({}, True)

    duel = await begin(people, "imperium new")
    duel.channel.archive()
    assert (await duel.play_turn()).files
    person, panel = await duel.start_turn()
    duel.channel.archive(locked=True)
    await person.choose(panel, "Nickel", menu="Buy")
    await person.tap(panel, "End turn")
    moved = await Game(server.channel, people).table(after=server.channel.posts[0])
    assert "no longer post in this game's thread" in moved.text


async def test_a_private_thread_asks_for_a_mention(discord, server, people):
    thread = server.channel.add_thread(private=True)
    assert "Mention me" in (await people[0].slash("imperium new", thread)).text
    people[0].mention_bot(thread)
    duel = await begin(people, "imperium new", thread)

    person, panel = await duel.start_turn()
    thread.has_bot = False
    await person.choose(panel, "Nickel", menu="Buy")
    await person.tap(panel, "End turn")
    await discord.until(lambda: "given up" in discord.bot.output)
    assert "mention me there" in (await person.tap(await duel.table(), "My move")).text


async def test_without_the_bot_scope_the_invite_link_is_shown(discord, server):
    ann = discord.add_server(bot_scope=False).person("Ann")
    for command in ("imperium new", "campaign new"):
        refusal = await ann.slash(command)
        assert "<https://discord.com/oauth2/authorize?client_id=" in refusal.text
        assert "scope=bot" in refusal.text
    assert (await ann.slash("event draw")).files
