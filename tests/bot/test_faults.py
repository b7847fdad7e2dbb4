"""Each way in which Discord, the disk or a stored game can fail. None loses a move."""

import asyncio
import json

import discord
import pytest

from bot.client import PERMISSIONS
from bot.demo import simulator
from bot.games import quotas
from bot.logs import JsonLines
from cogs.ui.forms import taps
from cogs.ui.posting import Poster
from tests.support.campaigns import campaign_of, fill_in, sheet_of
from tests.support.playing import StartedGame, begin, steps

MESSAGES = "/channels/*/messages"


@pytest.fixture
async def duel(club):
    return await begin(club)


def sends(world, channel):
    return sum(each.path == f"/channels/{channel.id}/messages" for each in world.env.http_requests)


@pytest.mark.parametrize(
    ("status", "code"),
    [(500, 0), (502, 0), (503, 130000), (429, 0), (429, 20028), (400, 20016), (400, 20029)],
)
async def test_what_time_will_mend_is_waited_out(world, duel, status, code):
    world.env.inject_error("POST", MESSAGES, status=status, code=code, times=3)
    await duel.end_turn()
    await world.env.advance_time(60)
    assert (len(duel.posts), world.sql("SELECT * FROM outbox")) == (2, [])


@pytest.mark.parametrize("error", [ConnectionResetError(104), TimeoutError()])
async def test_a_broken_connection_is_waited_out(world, duel, monkeypatch, error):
    async def fail(*arguments):
        raise error

    with monkeypatch.context() as patch:
        patch.setattr(Poster, "post", fail)
        await duel.end_turn()
    await world.env.advance_time(20)
    assert len(duel.posts) == 2


@pytest.mark.soak
async def test_a_failing_channel_holds_up_no_other_and_is_given_up(world, club, duel):
    healthy = await begin(club, settings=["No reminders"])
    await club.host.choose(await club.host.slash("game pace", duel.channel), "No reminders")
    world.env.inject_error("POST", f"/channels/{duel.channel.id}/*", status=500, times=None)
    await duel.end_turn()
    await healthy.end_turn()
    assert len(healthy.posts) == 2
    for _ in range(160):
        await world.wait(0.2)
    tried = sends(world, duel.channel)
    await world.wait(100)
    assert sends(world, duel.channel) == tried < 160
    assert "refuses my posts" in (await club.onlooker.slash("game show", game="1")).text


async def test_nobody_is_late_for_a_turn_that_was_never_posted(world, club, monkeypatch):
    async def fail(*arguments):
        raise ConnectionResetError(104)

    duel = await begin(club, settings=["Time for a turn: 24", "If late: the player concedes"])
    with monkeypatch.context() as patch:
        patch.setattr(Poster, "post", fail)
        await duel.end_turn()
        for hours in (*[0.05] * 8, 10, 10, 10):
            await world.wait(hours)
    await world.wait(1)
    # The first minutes of trying count.
    await world.wait(23.5)
    assert world.game()["status"] == "playing"
    await world.wait(0.6)
    assert world.game()["status"] == "finished"


@pytest.mark.parametrize("code", [10015, 10062, 40094, 50027])
async def test_a_dead_token_loses_no_move_and_leaks_no_hand(world, duel, code):
    panel, player = await duel.panel(), duel.mover
    await player.choose(panel, "Nickel", menu="Buy")
    world.env.inject_error("POST", "/interactions/*", status=404, code=code)
    await player.actor.click(panel.handle, custom_id=panel.button("End turn")["custom_id"])
    assert (duel.waiter, len(duel.posts)) == (player, 2)


@pytest.mark.parametrize("code", [10008, 30046, 50083])
async def test_a_panel_that_cannot_be_edited_is_sent_anew(world, duel, code):
    panel = await duel.panel()
    world.env.inject_error("POST", "/interactions/*", status=400, code=code)
    fresh = await duel.mover.choose(panel, "Nickel", menu="Buy")
    assert (fresh.private, fresh.id != panel.id, "buys Nickel" in fresh.text) == (True, True, True)


async def test_an_archived_thread_is_woken(world, duel):
    world.env.inject_error("POST", MESSAGES, status=400, code=50083)
    await duel.end_turn()
    assert len(duel.posts) == 2
    edits = [r.json for r in world.env.http_requests if r.path == f"/channels/{duel.channel.id}"]
    assert edits == [{"archived": False}]


@pytest.mark.parametrize(
    ("status", "code"), [(403, 160005), (400, 50083), (404, 10003), (403, 50013)]
)
async def test_a_locked_or_deleted_thread_gives_way_to_the_channel(world, club, duel, status, code):
    world.env.inject_error(
        "*", f"/channels/{duel.channel.id}*", status=status, code=code, times=None
    )
    await duel.end_turn()
    moved, tried = StartedGame(club, duel.people, club.channel), sends(world, duel.channel)
    assert "no longer post in this game's thread" in moved.table.text
    await moved.end_turn()
    assert sends(world, duel.channel) == tried


async def test_deleted_table_and_lobby_messages(world, club, duel):
    mover = duel.mover
    for post in (*duel.posts, *club.posts()):
        world.env.backend.delete_message(post.channel.id, post.id)
    panel = await mover.tap(await mover.slash("game show"), "My move")
    await mover.choose(panel, "Nickel", menu="Buy")
    world.env.inject_error("POST", MESSAGES, status=404, code=10008)
    await mover.tap(panel, "End turn")
    assert duel.waiter is mover


async def test_a_lost_permission_is_named_and_no_deadline_runs_meanwhile(world, club):
    duel = await begin(club, settings=["Time for a turn: 24", "If late: the player concedes"])
    waiter = duel.waiter
    for role in world.env.backend.get_guild(club.guild.id).roles.values():
        role.permissions &= ~discord.Permissions(send_messages_in_threads=True).value
    await world.restart()
    world.env.inject_error("POST", MESSAGES, status=403, code=50013, times=2)
    await duel.end_turn()
    await world.wait(100)
    assert (world.game()["status"], len(duel.posts)) == ("playing", 1)
    assert f"in <#{duel.channel.id}>: Send Messages in Threads" in (await duel.panel(waiter)).text
    simulator.grant(world.env, club.guild, PERMISSIONS)
    await waiter.slash("game show", duel.channel)
    assert duel.table.pinged == {waiter.id}
    assert f"<t:{world.now + 86400}:R>" in duel.table.text
    assert "⚠️" not in (await duel.panel(waiter)).text


@pytest.mark.parametrize("code", [200000, 200001, 240000])
async def test_automod_gets_a_post_and_a_thread_without_users_text(world, club, code):
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=code)
    world.env.inject_error("POST", MESSAGES, status=400, code=code)
    duel = await begin(club, people=[club.person("Rude"), club.person("Ruder")])
    (post,) = duel.posts
    assert (duel.channel.name, "Rude" in post.text, len(post.pinged)) == ("Imperium #1", False, 1)
    assert post.labels == ["My move"]


@pytest.mark.parametrize("code", [30015, 40005, 50045])
async def test_a_post_that_is_too_large_goes_without_its_picture(world, duel, code):
    world.env.inject_error("PATCH", f"{MESSAGES}/*", status=400, code=code)
    await duel.end_turn()
    assert ("buys Nickel" in duel.posts[-1].text, duel.posts[-1].files) == (True, {})


async def test_a_post_that_discord_calls_malformed_still_pings(world, duel, errors):
    waiter = duel.waiter
    world.env.inject_error("POST", MESSAGES, status=400, code=50035)
    await duel.end_turn()
    assert (duel.posts[-1].pinged, errors.pop().game) == ({waiter.id}, 1)


async def test_a_campaigns_news_outlasts_many_taps_and_a_clock_that_jumps_back(world, club):
    await campaign_of(club, {club.host: "King's", club.guest: "Defenders"})
    world.env.inject_error("POST", MESSAGES, status=500, times=None)
    sheet = await fill_in(club.host, await sheet_of(club.host), "Host", 7, 2)
    for _ in range(6):
        await steps(club.host, sheet, "Organise", "Back")
    world.env.backend.faults.clear()
    assert world.sql("UPDATE outbox SET due_at = ? RETURNING id", world.now + 365 * 86400)
    await world.env.advance_time(5)
    assert club.posts()[-1].pinged == {club.guest.id}
    assert "7 : 2" in club.posts()[-1].text


async def test_a_campaigns_news_pings_once_though_its_standings_fail(world, club):
    factions = {club.host: "King's", club.guest: "Defenders"}
    standings = await campaign_of(club, factions, auto_pair=False)
    world.env.inject_error("PATCH", f"{MESSAGES}/{standings.id}", status=500, times=None)
    before = sends(world, club.channel)
    await steps(club.guest, await sheet_of(club.guest), "Forfeit", "Yes")
    await world.restart()
    world.env.backend.faults.clear()
    await world.wait(1)
    assert (sends(world, club.channel) - before, "1. Host (2)" in standings.alt_text) == (1, True)


async def limit_pages(world, most):
    async with world.env.bot.services.database._writer.borrow() as connection:
        await connection.execute_fetchall(f"PRAGMA max_page_count = {most}")


async def test_a_full_disk_refuses_the_move_and_keeps_the_game(world, club, duel, errors):
    await limit_pages(world, 1)
    # A move that fits into the pages already there is saved.
    for _ in range(20):
        player, panel = duel.mover, await duel.panel()
        if not errors:
            panel = await player.choose(panel, "Nickel", menu="Buy")
        if not errors:
            panel = await player.tap(panel, "End turn")
        if errors:
            break
    moves, mover = world.game()["moves"], duel.mover
    assert "my disk is full" in panel.text
    assert world.sql("SELECT max(number) FROM entries") == [(moves,)]
    assert f"<@{mover.id}>" in (await club.onlooker.slash("game show")).text
    await limit_pages(world, 1000000)
    errors.clear()
    await duel.follow_advice()
    assert duel.waiter is mover


@pytest.mark.parametrize(
    "damage",
    [
        'UPDATE snapshots SET body = \'{"format":2,"state":{"hand":"tanque"}}\' WHERE game_id = 1',
        "UPDATE entries SET events = '[\"tanque\"]' WHERE game_id = 1",
        "UPDATE games SET options = 'tanque' WHERE id = 1",
        "UPDATE games SET kind = 'chess' WHERE id = 1",
    ],
)
async def test_one_unreadable_game_stops_no_other(world, club, duel, errors, damage):
    other = await begin(club)
    world.sql(damage)
    world.sql("UPDATE seats SET computer = 'easy' WHERE game_id = 1")
    await world.restart()
    await other.end_turn()
    assert "#2" in (await club.host.slash("game list")).text
    await world.env.advance_time(120)
    assert len(errors) <= 6, "it backs off"

    shown = await club.host.slash("game show", game="1")
    logged = [JsonLines().format(each) for each in errors]
    assert "#1" in shown.text or shown.text.endswith(json.loads(logged[-1])["reference"])
    assert "tanque" not in "".join(logged)
    errors.clear()


async def test_stopping_finishes_the_tap_in_hand_and_turns_new_ones_away(
    world, club, duel, monkeypatch
):
    player, panel, bot = duel.mover, await duel.panel(), world.env.bot
    await player.choose(panel, "Nickel", menu="Buy")
    answer, held, released = taps.take_tap, asyncio.Event(), asyncio.Event()

    async def slowly(*arguments):
        held.set()
        await released.wait()
        return await answer(*arguments)

    monkeypatch.setattr(taps, "take_tap", slowly)
    with simulator.all_at_once(world.env):
        await player.actor.click(panel.handle, custom_id=panel.button("End turn")["custom_id"])
        await held.wait()
        closing = asyncio.create_task(bot.close())
        await asyncio.sleep(0)
        late = await club.host.actor.slash(club.channel, "imperium new")
        released.set()
        await closing
    assert "restarting" in str(late.response.components)
    assert (duel.waiter, world.sql("SELECT id FROM games")) == (player, [(1,)])


async def test_the_limits_on_open_games(club, monkeypatch):
    monkeypatch.setattr(quotas, "MOST_GAMES_OF_A_SERVER", 52)
    for _ in range(50):
        await club.host.slash("draft new")
    assert "limit of 50 open games" in (await club.host.slash("imperium new")).text
    lobby = await club.guest.slash("draft new")
    assert "limit of 50 open games" in (await club.host.tap(lobby, "Join")).text
    await club.guest.slash("draft new")
    assert "server has reached its limit of 52" in (await club.guest.slash("draft new")).text
    await club.host.tap(await club.host.slash("game abort", game="1"), "Abort")
    assert "Join" in (await club.host.slash("draft new")).labels


async def test_the_limit_on_commands(world, club):
    for _ in range(120):
        assert "game master" in (await club.host.slash("help")).text
    assert "over 120 commands in a minute" in (await club.host.slash("draft new")).text
    assert world.sql("SELECT * FROM games") == []
    assert "game master" in (await club.guest.slash("help")).text
    await world.env.advance_time(60)
    assert "game master" in (await club.host.slash("help")).text
