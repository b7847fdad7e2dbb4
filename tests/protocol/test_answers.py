"""Every interaction is answered in time, and for the right eyes."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tools.evening import begin, play_evening, slowest_acknowledgement
from tools.loopback import ApiError, Team


@contextmanager
def database_locked(discord):
    with closing(sqlite3.connect(discord.bot.database, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.soak
async def test_a_whole_evening_with_no_file_in_any_first_response(discord, server):
    """`bench.slow_uploads` plays the same with uploads that take 4 seconds."""
    discord.rate_limits.lift()
    posts = await play_evening(server)
    assert "wins!" in posts["duel"].text
    assert all(post.files and not post.private for post in posts.values())
    assert [r.path for r in discord.requests if r.files and r.path.endswith("/callback")] == []
    assert [r.path for r in discord.requests if r.status >= 400] == []
    assert all(each.text for each in discord.notifications)
    assert slowest_acknowledgement(discord) < 3


async def test_uploads_that_take_four_seconds(discord, server, people):
    duel = await begin(people, "imperium new")
    discord.upload_seconds = 4
    first, second, (_, panel) = await asyncio.gather(
        people[0].slash("event draw"), people[1].slash("event draw"), duel.start_turn()
    )
    assert (first.private, second.private, panel.private) == (False, False, True)
    assert len({*first.files, *second.files}) == 2
    assert list(panel.files) == ["hand.png"]


async def test_a_locked_database_delays_answers_but_no_acknowledgement(discord, server, people):
    ann, bob = people
    builder = await ann.slash("band new", text="Zagłoba")
    duel = await begin(people, "imperium new")
    table = await duel.table()
    with database_locked(discord):
        waiting = [
            bob.send_slash("draft new"),
            bob.send_slash("band new", text="Athos"),
            duel.mover(table).send_tap(table, "My move"),
        ]
        dialog = ann.send_tap(builder, "Rename")
        await asyncio.gather(*(each.acknowledged() for each in (*waiting, dialog)))
        assert "Imperium #1" in (await ann.slash("game list")).text, "reading goes on"
        assert [each.answer for each in waiting] == [None] * 3
    lobby, band, panel = [await each.finished() for each in waiting]
    assert (lobby.private, band.private, panel.private) == (False, True, True)
    assert "My move" in table.labels, "the panel must not take the table's place"
    assert "Mine" in (await ann.send_submit(dialog, "Mine").finished()).text
    await ann.tap(lobby, "Join")
    await discord.until(lambda: discord.channels.get(lobby.id))


async def test_a_card_whose_answer_fails_is_still_shown(discord, server, people):
    discord.refuse_next("POST", "/callback", ApiError(404, 10062))
    people[0].send_slash("event draw")
    (post,) = await discord.until(lambda: server.channel.posts)
    assert "Ann draws event card" in post.text


async def test_a_menu_can_be_used_twice_whatever_it_answers_with(discord, server, people):
    duel = await begin(people, "imperium new")
    table, onlooker = await duel.table(), server.person("Cy")
    before = table.text, table.files, table.mentioned
    for _ in range(2):
        assert "Nickel" in (await onlooker.choose(table, "The market")).text
        assert "not playing" in (await onlooker.choose(table, "My deck")).text
    assert (table.text, table.files, table.mentioned) == before

    organiser = server.person("Di", manager=True)
    card = await organiser.slash("pack edit", name="Zagłoba")
    for _ in range(2):
        await organiser.send_choose(card, "Cost").acknowledged()
        await discord.until(lambda: not card.choices)


async def test_commands_that_never_reach_their_handler(discord, server, people):
    ann, bob = people
    bob.is_member = False
    answer = await ann.slash("game seat", to=bob)
    assert (answer.private, "Bob is not a member" in answer.text) == (True, True)
    discord.application.commands.append({"id": "5", "name": "gone", "options": []})
    assert "command has changed" in (await ann.slash("gone")).text
    answer = await ann.slash("help", ann.dm)
    assert "only in a server" in answer.text
    assert await ann.suggestions("campaign link", "player", "x", campaign="none") == []


async def test_only_a_teams_owner_can_read_the_hands(discord, server):
    owner, admin, developer = map(server.person, ("Owner", "Admin", "Developer"))
    discord.application.team = Team(owner, [admin], [developer])
    for person in (admin, developer):
        for command in ("host backup", "host status"):
            assert "Only the bot's owner" in (await person.slash(command)).text
    backup = await owner.slash("host backup")
    assert (backup.private, len(backup.files)) == (True, 1)
    discord.application.team = Team(admin, [owner])
    assert "Only the bot's owner" in (await owner.slash("host backup")).text
