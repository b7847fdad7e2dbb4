"""A move is stored before it is shown, and its post goes out whatever Discord does meanwhile."""

import sqlite3

import pytest

from bot.store.posts import Posts
from tests.support.playing import StartedGame, begin

MESSAGES = "/channels/*/messages"


@pytest.fixture
async def duel(club):
    return await begin(club)


async def test_a_post_is_retried_after_a_server_error(world, duel):
    next_player = duel.waiter
    world.env.inject_error("POST", MESSAGES, status=503, times=2)
    await duel.end_turn()
    assert len(duel.posts) == 1
    await world.env.advance_time(30)
    assert len(duel.posts) == 2
    assert duel.table.pinged == {next_player.id}
    sends = [each.json for each in world.env.http_requests if each.path.endswith("/messages")]
    assert len({send["nonce"] for send in sends[-3:]}) == 1, "so that Discord can drop a repeat"


async def test_an_owed_post_survives_a_restart(world, duel):
    world.env.inject_error("POST", MESSAGES, status=503)
    await duel.end_turn()
    await world.restart()
    await world.env.advance_time(10)
    assert len(duel.posts) == 2
    assert world.sql("SELECT id FROM outbox") == []


async def test_a_newer_table_replaces_an_unsent_one_and_keeps_its_events(world, duel):
    first, second = duel.mover, duel.waiter
    world.env.inject_error("POST", MESSAGES, status=503)
    await duel.end_turn(first, "Nickel")
    await duel.end_turn(second, "Soldier")
    await world.env.advance_time(30)
    assert len(duel.posts) == 2
    assert "buys Nickel" in duel.table.text
    assert "buys Soldier" in duel.table.text
    assert duel.table.pinged == {first.id}


async def test_when_the_thread_is_gone_the_game_goes_on_in_the_channel(world, club, duel):
    world.env.inject_error(
        "POST", f"/channels/{duel.channel.id}/*", status=404, code=10003, times=None
    )
    await duel.end_turn()
    assert "buys Nickel" in StartedGame(club, duel.people, club.channel).table.text


async def test_a_barred_channel_is_left_alone_until_a_player_shows_the_game(world, club, duel):
    for channel in (duel.channel, club.channel):
        world.env.inject_error(
            "POST", f"/channels/{channel.id}/*", status=403, code=50001, times=None
        )
    await duel.end_turn()
    requests = len(world.env.http_requests)
    await world.env.advance_time(60)
    assert len(world.env.http_requests) == requests
    elsewhere = club.guild.create_text_channel("elsewhere")
    await club.onlooker.slash("game show", where=elsewhere, game="1")
    assert club.posts(elsewhere) == []
    await club.host.slash("game show", where=elsewhere)
    assert "buys Nickel" in club.posts(elsewhere)[0].text


async def test_with_too_many_threads_the_game_is_played_in_the_channel(world, club):
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    duel = await begin(club)
    assert not duel.channel.is_thread
    assert "To move" in duel.table.text


async def test_a_move_whose_reply_fails_is_still_made_and_posted(world, duel):
    panel, player = await duel.panel(), duel.mover
    await player.choose(panel, "Nickel", menu="Buy")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=2)
    await player.actor.click(panel.handle, custom_id=panel.button("End turn")["custom_id"])
    assert duel.waiter is player


async def test_a_failed_transaction_stores_nothing(world, duel, errors, monkeypatch):
    panel, player = await duel.panel(), duel.mover
    await player.choose(panel, "Nickel", menu="Buy")
    moves = world.game()["moves"]

    async def full_disk(*arguments):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Posts, "add", full_disk)
        assert "Something went wrong" in (await player.tap(panel, "End turn")).text
    assert world.sql("SELECT max(number) FROM entries") == [(moves,)]
    assert errors.pop()
    await player.tap(panel, "End turn")
    assert duel.waiter is player
