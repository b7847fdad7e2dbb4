"""The loopback Discord enforces Discord's rules. These tests stand in for the bot."""

import asyncio
import json
import socket
import sys

import aiohttp
import pytest

from tools.loopback import ApiError, LoopbackDiscord, NotAcknowledged, NothingSent
from tools.loopback.protocol import COMPONENTS_V2, EPHEMERAL, TOKEN

MENU = {"type": 3, "custom_id": "menu", "options": [{"label": "Map", "value": "map"}]}
WITH_MENU = {"flags": COMPONENTS_V2, "components": [{"type": 1, "components": [MENU]}]}
GALLERY = {"type": 12, "items": [{"media": {"url": "attachment://board.png"}}]}
PICTURE = {"flags": COMPONENTS_V2, "components": [GALLERY]}
HELLO = {"content": "Hello"}


def v2(text):
    return {"flags": COMPONENTS_V2, "components": [{"type": 10, "content": text}]}


class Client:
    """Each request gives Discord's error code, or else the HTTP status."""

    def __init__(self, discord, session):
        self.discord, self.session = discord, session

    async def call(self, method, path, body=None, *, file=False):
        sent = {"json": body}
        if file:
            sent = {"data": aiohttp.FormData({"payload_json": json.dumps(body)})}
            sent["data"].add_field("files[0]", b"png", filename="board.png")
        url = f"{self.discord.url}/api/v10{path}"
        async with self.session.request(method, url, **sent) as response:
            self.headers, self.body = response.headers, await response.json(content_type=None)
        return (self.body or {}).get("code") or response.status

    async def post(self, channel, body=HELLO, **more):
        return await self.call("POST", f"/channels/{channel.id}/messages", body, **more)

    async def edit(self, message, body, **more):
        path = f"/channels/{message.channel.id}/messages/{message.id}"
        return await self.call("PATCH", path, body, **more)

    async def respond(self, interaction, kind, data=None, **more):
        path = f"/interactions/{interaction.id}/{interaction.token}/callback"
        return await self.call("POST", path, {"type": kind, "data": data}, **more)

    async def webhook(self, method, interaction, body=None):
        tail = "" if method == "POST" else "/messages/@original"
        return await self.call(method, f"/webhooks/900/{interaction.token}{tail}", body)


@pytest.fixture
async def discord(tmp_path):
    async with LoopbackDiscord(tmp_path) as discord:
        discord.application.commands = [{"id": "1", "name": "help"}]
        yield discord


@pytest.fixture
async def client(discord):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        yield Client(discord, session)


@pytest.fixture
def server(discord):
    return discord.add_server()


@pytest.fixture
def ann(server):
    return server.person("Ann")


async def test_an_upload_counts_towards_the_three_seconds(discord, client, ann):
    discord.upload_seconds, asked = 0.2, ann.send_slash("help")
    discord.skip(2.9)
    assert await client.respond(asked, 4, PICTURE, file=True) == 10062
    with pytest.raises(NotAcknowledged):
        await asked.finished()


async def test_a_token_takes_one_first_response_and_lasts_15_minutes(discord, client, ann):
    asked = ann.send_slash("help")
    assert await client.webhook("POST", asked, HELLO) == 10015
    assert await client.respond(asked, 6) == 50035
    assert await client.respond(asked, 4, HELLO) == 200
    assert await client.respond(asked, 4, HELLO) == 40060
    discord.skip(890)
    assert await client.webhook("PATCH", asked, HELLO) == 200
    discord.skip(11)
    assert await client.webhook("PATCH", asked, HELLO) == 50027


async def test_a_defer_fixes_who_sees_the_first_followup(client, ann):
    asked = ann.send_slash("help")
    await client.respond(asked, 5)
    for text in ("First", "Second"):
        await client.webhook("POST", asked, {"content": text, "flags": EPHEMERAL})
    assert [post.text for post in ann.server.channel.posts] == ["First"]


async def test_a_public_followup_replaces_a_private_placeholder_as_the_answer(client, ann):
    asked = ann.send_slash("help")
    answer = asyncio.create_task(asked.finished())
    await client.respond(asked, 5, {"flags": EPHEMERAL})
    await client.webhook("PATCH", asked, {"content": "One moment"})
    assert await client.webhook("DELETE", asked) == 204
    await client.webhook("POST", asked, v2("Hello"))
    assert [await answer] == ann.server.channel.posts


async def test_a_menu_keeps_its_choice_until_its_message_is_edited(client, server, ann):
    await client.post(server.channel, WITH_MENU)
    (post,) = server.channel.posts
    asked = ann.send_choose(post, "Map")
    with pytest.raises(NothingSent):
        ann.send_choose(post, "Map")
    await client.respond(asked, 7, {"components": post.components})
    await client.webhook("POST", asked, v2("Hello"))
    assert (await asked.finished()).text == "Hello"
    ann.send_choose(post, "Map")


async def test_only_a_new_message_pings_and_only_its_content_shows(client, server, ann):
    ping = f"<@{ann.id}>"
    await client.post(server.channel, {"content": ping, "allowed_mentions": {"parse": []}})
    await client.edit(server.channel.posts[0], {"content": ping})
    await client.post(server.channel, {"content": ping})
    await client.post(server.channel, v2(ping))
    assert ann.notifications == [ping, ""]


async def test_a_plain_message_becomes_v2_and_not_back(client, server):
    await client.post(server.channel)
    (post,) = server.channel.posts
    assert await client.edit(post, PICTURE, file=True) == 50035
    assert await client.edit(post, PICTURE | {"content": None}) == 50035
    assert await client.edit(post, PICTURE | {"content": None}, file=True) == 200
    assert await client.edit(post, {"components": client.body["components"]}) == 200
    assert post.files == {"board.png": b"png"}
    assert await client.edit(post, HELLO | {"flags": 0, "components": []}) == 50035


@pytest.mark.parametrize("body", [{"content": "x" * 2001}, v2("x" * 4001), v2("x") | HELLO])
async def test_an_invalid_message_is_refused(client, server, body):
    assert await client.post(server.channel, body) == 50035


async def test_a_nonce_stops_repeats_for_a_few_minutes(discord, client, server):
    for seconds, posts in ((0, 1), (60, 1), (600, 2)):
        discord.skip(seconds)
        await client.post(server.channel, HELLO | {"nonce": "1", "enforce_nonce": True})
        assert len(server.channel.posts) == posts


async def test_a_channel_takes_five_messages_in_five_seconds(discord, client, server):
    assert [await client.post(server.channel) for _ in range(6)] == [200] * 5 + [429]
    assert client.headers["X-RateLimit-Remaining"] == "0"
    discord.skip(client.body["retry_after"])
    assert await client.post(server.channel) == 200
    discord.refuse_next("POST", "/messages", ApiError.rate_limited(1))
    assert [await client.post(server.channel) for _ in range(2)] == [429, 200]


async def test_permissions_and_limited_uploads(client, server, ann):
    channel, thread = server.channel, server.channel.add_thread()
    channel.deny("send_messages", "attach_files")
    assert [await client.post(each) for each in (channel, thread)] == [50013, 200]
    assert await client.edit(thread.posts[0], HELLO, file=True) == 50013
    channel.deny("view_channel")
    assert await client.post(thread) == 50001
    server.uploads_limited = True
    assert await client.respond(ann.send_slash("help"), 4, PICTURE, file=True) == 400001


async def test_archived_and_private_threads(client, server, ann):
    thread = server.channel.add_thread(private=True)
    assert await client.post(thread) == 50001
    ann.mention_bot(thread)
    assert await client.post(thread) == 200
    thread.archive()
    assert await client.edit(thread.posts[0], HELLO) == 50083
    assert await client.post(thread) == 200
    assert not thread.archived
    thread.archive(locked=True)
    assert await client.post(thread) == 160005


async def test_places_where_the_bot_cannot_post(discord, client, server, ann):
    ann.accepts_dms = False
    assert await client.post(ann.dm) == 50007
    assert await client.post(server.add_channel(forum=True)) == 50008
    assert await client.post(discord.add_server(bot_scope=False).channel) == 50001
    discord.application.token = "another"
    assert await client.post(server.channel) == 401


async def test_a_resumed_session_gets_the_events_that_it_missed(discord, client, ann):
    async with client.session.ws_connect(discord.gateway.url) as first:
        await first.send_json({"op": 2, "d": {"token": TOKEN}})
        _, ready, guild = [await first.receive_json() for _ in range(3)]
        discord.gateway.drop()
    ann.send_slash("help")
    async with client.session.ws_connect(discord.gateway.url) as second:
        resume = {"token": TOKEN, "session_id": ready["d"]["session_id"], "seq": guild["s"]}
        await second.send_json({"op": 6, "d": resume})
        events = [(await second.receive_json()).get("t") for _ in range(3)]
    assert events == [None, "INTERACTION_CREATE", "RESUMED"]


async def test_a_worker_of_the_bot_reaches_no_other_port(discord):
    worker = "import socket, sys; socket.socket().connect(('127.0.0.1', int(sys.argv[1])))"
    parent = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))"

    async def connect(port):
        command = sys.executable, "-c", parent, sys.executable, "-c", worker, str(port)
        process = await asyncio.create_subprocess_exec(
            *command, env=discord.bot.environment(), stderr=asyncio.subprocess.PIPE
        )
        return (await process.communicate())[1]

    assert await connect(discord.port) == b""
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert b"Refused to contact" in await connect(other.getsockname()[1])
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()
