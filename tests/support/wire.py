"""The real bot on a stub transport: for load and kills, where SimCord's own weight would count."""

import asyncio
import itertools
import json
import random
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass

from discord.webhook.async_ import async_context

import bot
from bot.client import PERMISSIONS

BUTTON, MENU, TEXT, DANGER = 2, 3, 10, 4
_SLASH, _TAP, _PRIVATE = 2, 3, 64
_OPTION_TYPES = {str: 3, int: 4}


def _user(user_id):
    return {"id": user_id, "username": f"Player {user_id}", "discriminator": "0", "avatar": None}


def _message(message_id, flags=0):
    return {"id": message_id, "type": 0, "content": "", "flags": flags}


def _channel(channel_id):
    return {"id": channel_id, "type": 0, "name": "games", "position": 0}


def _walk(parts):
    for part in parts:
        yield part
        yield from _walk(part.get("components", ()))


@dataclass
class Sent:
    id: int
    body: dict

    def parts(self, *types):
        return [part for part in _walk(self.body.get("components", ())) if part["type"] in types]

    @property
    def text(self):
        return "\n".join(part["content"] for part in self.parts(TEXT))

    @property
    def place(self):
        """Every tap that is taken changes this, since controls carry their prompt's number."""
        return " ".join(part["custom_id"] for part in self.parts(BUTTON, MENU))

    def controls(self, *names):
        usable = (part for part in self.parts(BUTTON, MENU) if not part.get("disabled"))
        return [part for part in usable if part["custom_id"].split(":")[1] in names]


def _body(payload, form, files):
    for file in files or ():
        file.fp.read()
    return json.loads(form[0]["value"]) if form else payload


class Wire:
    """A server's one channel has the server's id."""

    def __init__(self, path, delay):
        self.bot, self.delay = bot.create_bot(), delay
        self.requests = Counter()
        self.on_post = lambda channel_id, post: None
        self.database = sqlite3.connect(path)
        self._ids, self._answers = itertools.count(10**15), {}

    async def _request(self, route, *, files=None, form=None, json=None, **_):
        self.requests[f"{route.method} {route.path}"] += 1
        if route.path.endswith("/commands"):
            return []
        if route.path == "/oauth2/applications/@me":
            unused = ("name", "description", "icon", "bot_public", "bot_require_code_grant")
            return dict.fromkeys((*unused, "verify_key")) | {"id": 1, "owner": _user(2)}
        if route.path.endswith("/threads"):
            return {"id": route.url.split("/")[-2]}
        post = Sent(next(self._ids), _body(json, form, files))
        await asyncio.sleep(self.delay / 2)
        self.on_post(int(route.channel_id), post)
        await asyncio.sleep(self.delay / 2)
        return _message(post.id)

    async def _respond(self, route, session, *, payload=None, multipart=None, files=None, **_):
        body, key = _body(payload, multipart, files), int(route.webhook_token)
        if answer := self._answers.pop(key, None):
            answer.set_result(Sent(key, body.get("data", {})))
        await asyncio.sleep(self.delay)
        if route.path.endswith("/callback"):
            return {"interaction": {"id": key, "response_message_id": key}}
        return _message(key)

    async def _interact(self, guild, user, kind, data, **more):
        key, state = next(self._ids), self.bot._connection
        self._answers[key] = answer = asyncio.get_running_loop().create_future()
        payload = {
            "id": key,
            "token": str(key),
            "type": kind,
            "data": data,
            "version": 1,
            "application_id": 1,
            "attachment_size_limit": 10**7,
            "guild_id": guild,
            "channel": _channel(guild),
            "app_permissions": PERMISSIONS.value,
            "member": {"user": _user(user), "roles": [], "flags": 0, "permissions": 0},
        }
        state.parse_interaction_create(payload | more)
        return await answer

    async def slash(self, guild, user, command, **options):
        name, subcommand = command.split()
        given = [
            {"name": key, "type": _OPTION_TYPES[type(value)], "value": value}
            for key, value in options.items()
        ]
        inner = {"name": subcommand, "type": 1, "options": given}
        return await self._interact(guild, user, _SLASH, {"name": name, "options": [inner]})

    async def tap(self, guild, user, custom_id, values=None, on=None):
        """`on` is a public message's id. Without one, the tap is on a private panel."""
        data = {"custom_id": custom_id, "component_type": BUTTON if values is None else MENU}
        message = _message(on) if on else _message(1, _PRIVATE)
        data |= {} if values is None else {"values": values}
        return await self._interact(guild, user, _TAP, data, message=message)

    async def begin(self, guild, users, command, **options):
        lobby = await self.slash(guild, users[0], command, **options)
        await self.settle()
        for user in users[1:]:
            await self.tap(guild, user, lobby.controls("join")[0]["custom_id"], on=lobby.id)
        await self.settle()
        return self.one("SELECT max(id) FROM games")

    async def settle(self):
        while self.bot.visits or self.one("SELECT count(*) FROM outbox"):  # noqa: ASYNC110
            await asyncio.sleep(0.005)

    def one(self, statement, *values):
        return next((row[0] for row in self.database.execute(statement, values).fetchall()), None)

    def moves(self, game):
        return self.one("SELECT moves FROM games WHERE id = ?", game)

    def is_over(self, game):
        return self.one("SELECT status FROM games WHERE id = ?", game) != "playing"

    def mover(self, guild, game):
        """Whom the game waits for, once its post is out: people move when they are pinged."""
        return self.one(
            """SELECT user_id FROM seats JOIN members ON members.id = member_id
            WHERE seats.guild_id = ?1 AND game_id = ?2 AND awaited AND computer IS NULL
            AND NOT EXISTS (SELECT 1 FROM outbox WHERE guild_id = ?1 AND game_id = ?2)
            ORDER BY number LIMIT 1""",
            guild,
            game,
        )


def taps_for(panel):
    """What a player might try, in order. The same panel always gives the same taps."""
    offered = [p for p in panel.controls("answer", "tick", "report") if p.get("style") != DANGER]
    rng = random.Random(panel.place)
    rng.shuffle(offered)

    def urge(part):
        verb = part["custom_id"].split(":")[5]
        is_main = part["type"] == MENU or part["style"] == 1
        return (verb != "lock", verb != "suggest", not is_main)

    for part in [*sorted(offered, key=urge), *panel.controls("back")]:
        values = [each["value"] for each in part.get("options", ()) if "🔒" not in each["label"]]
        if part["type"] == BUTTON:
            yield part["custom_id"], None
        elif len(values) >= (count := max(part["min_values"], 1)):
            yield part["custom_id"], rng.sample(values, count)


@asynccontextmanager
async def wired(path, servers=(), delay=0.0):
    """TABLEWARDEN_DB must already point at `path`. A request to Discord takes `delay` seconds."""
    wire = Wire(path, delay)

    async def static_login(token):
        return _user(1)

    wire.bot.http.static_login, wire.bot.http.request = static_login, wire._request
    async_context.get().request = wire._respond
    with closing(wire.database):
        async with wire.bot:
            await wire.bot.login("stub")
            for guild in servers:
                channels = [_channel(guild), *(_channel(1000 * guild + n) for n in range(30))]
                wire.bot._connection._add_guild_from_data({"id": guild, "channels": channels})
            await wire.bot.on_resumed()
            yield wire
