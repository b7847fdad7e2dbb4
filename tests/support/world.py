"""The bot on a simulated Discord, and people who use it by slash commands and taps alone."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing

import simcord
from simcord.components import walk_components

import bot
from bot.client import PERMISSIONS
from bot.demo import simulator

BUTTON, MENU, ROLE_MENU, TEXT, GALLERY = 2, 3, 6, 10, 12
MORE = "tw1:more"


class Screen:
    """One message as a person sees it now. A tap that edits it shows here too."""

    def __init__(self, world, channel, message_id, viewer=None):
        self.world, self.channel, self.id, self.viewer = world, channel, message_id, viewer

    @property
    def stored(self):
        return self.world.env.backend.get_message(self.channel.id, self.id)

    @property
    def handle(self):
        return simcord.ResponseMessage(self.world.env, self.stored)

    def parts(self, *types):
        return [part for part in walk_components(self.stored.components) if part["type"] in types]

    @property
    def text(self):
        return "\n".join(part["content"] for part in self.parts(TEXT))

    @property
    def private(self):
        return self.handle.ephemeral

    @property
    def labels(self):
        return [part["label"] for part in self.parts(BUTTON) if not part.get("disabled")]

    @property
    def pinged(self):
        """Who is notified, which is not everybody who is mentioned."""
        return set(self.stored.ping_user_ids)

    @property
    def files(self):
        cdn = self.world.env.backend.cdn
        return {each["filename"]: cdn.get(each["url"]) for each in self.stored.attachments}

    @property
    def under_more(self):
        """The choices of the More… menu, each as the button that it stands for."""
        return [
            {"type": BUTTON, "label": each["label"], "custom_id": each["value"], "menu": key}
            for menu in self.parts(MENU)
            if (key := menu["custom_id"]).startswith(MORE)
            for each in menu["options"]
        ]

    @property
    def offered(self):
        """The labels of the buttons, and then of the choices under More…."""
        return self.labels + [each["label"] for each in self.under_more]

    @property
    def alt_text(self):
        items = (item for gallery in self.parts(GALLERY) for item in gallery["items"])
        return "\n".join(item["description"] for item in items)

    def button(self, label):
        """The button whose label begins so, or else such a choice under More…."""
        buttons = self.parts(BUTTON) + self.under_more
        found = [part for part in buttons if part["label"].startswith(label)]
        assert found, f"no {label!r} among {self.offered} in:\n{self.text}"
        return found[0]

    def menu(self, placeholder=""):
        """A menu by how its question begins, whether that is in it or in bold above it."""
        found, above = [], ""
        for part in self.parts(TEXT, MENU, ROLE_MENU):
            if part["type"] == TEXT:
                above = part["content"].rpartition("\n")[2].replace("\\", "")
                continue
            is_headed = part["placeholder"] != "More…" and above.startswith(f"**{placeholder}")
            if is_headed or part["placeholder"].startswith(placeholder):
                found.append(part)
            above = ""
        assert found, f"no menu {placeholder!r} in:\n{self.text}"
        return found[0]

    def options(self, placeholder=""):
        return {option["label"]: option["value"] for option in self.menu(placeholder)["options"]}


class Person:
    """A member who uses the bot. Each action returns the message that answers it."""

    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel, self.id = world, actor, channel, actor.id
        self.name = actor.name

    def speaks(self, locale):
        self.world.locales[self.id] = locale
        return self

    def _seen(self, result, channel):
        assert result.acknowledged, "the interaction was never answered"
        last = result.followups[-1] if result.followups else result.response
        return Screen(self.world, channel, last.id, self)

    async def slash(self, name, /, where=None, **options):
        channel = where or self.channel
        return self._seen(await self.actor.slash(channel, name, **options), channel)

    @property
    def dms(self):
        channel = self.actor.user.dm_channel
        return [
            Screen(self.world, channel, key) for key in self.world.env.backend.messages[channel.id]
        ]

    async def suggestions(self, name, option, typed):
        return await self.actor.autocomplete(self.channel, name, option, typed)

    async def tap(self, screen, label):
        return await self.press(screen, screen.button(label))

    async def _click(self, screen, button):
        if "menu" in button:
            return await self.actor.select(
                screen.handle, [button["custom_id"]], custom_id=button["menu"]
            )
        return await self.actor.click(screen.handle, custom_id=button["custom_id"])

    async def press(self, screen, button):
        return self._seen(await self._click(screen, button), screen.channel)

    async def select(self, screen, menu, values):
        result = await self.actor.select(screen.handle, values, custom_id=menu["custom_id"])
        return self._seen(result, screen.channel)

    async def choose(self, screen, *labels, menu=""):
        """Choose a menu's options by how their labels begin. A label given twice takes two."""
        control, values = screen.menu(menu), []
        is_listed = any(o["label"].startswith(labels[:1]) for o in control["options"])
        holding = [b["menu"] for b in screen.under_more if b["label"].startswith(labels[:1])]
        if holding and not is_listed:
            control = next(each for each in screen.parts(MENU) if each["custom_id"] == holding[0])
        for label in labels:
            fitting = [o["value"] for o in control["options"] if o["label"].startswith(label)]
            unused = [value for value in fitting if value not in values]
            assert unused, f"no {label!r} among {[o['label'] for o in control['options']]}"
            values.append(unused[0])
        return await self.select(screen, control, values)

    async def type_into(self, screen, label, text):
        """Tap a button that opens a dialog, and submit this text."""
        opened = await self._click(screen, screen.button(label))
        return self._seen(await self.actor.submit_modal(opened, {"text": text}), screen.channel)

    async def send_id(self, screen, custom_id, *values):
        """Send a control's id whether or not the message offers it. None if a dialog opens."""
        data = {"custom_id": custom_id, "component_type": MENU if values else BUTTON}
        if values:
            data["values"] = list(values)
        env = self.world.env
        result = await simulator.send_control(env, self.actor, screen.channel, screen.id, data)
        return None if result.modal else self._seen(result, screen.channel)


class Server:
    """A Discord server with one channel, an owner, and members called Host, Guest and Onlooker."""

    def __init__(self, world, name, **pinned):
        self.world = world
        env = world.env
        owner = env.create_user("Owner")
        self.guild = env.create_guild(name, owner=owner, **pinned)
        simulator.grant(env, self.guild, PERMISSIONS)
        self.channel = self.guild.create_text_channel("games")
        self.owner = Person(world, self.guild.add_member(owner), self.channel)
        self.host, self.guest, self.onlooker = map(self.person, ("Host", "Guest", "Onlooker"))

    def person(self, name, roles=()):
        actor = self.guild.add_member(self.world.env.create_user(name), roles=roles)
        return Person(self.world, actor, self.channel)

    def posts(self, channel=None):
        channel = channel or self.channel
        stored = self.world.env.backend.messages[channel.id].values()
        return [
            Screen(self.world, channel, m.id) for m in stored if m.components and m.visible_to(None)
        ]


class World:
    """The running bot, its simulated Discord, its clock and its database."""

    def __init__(self, env, path):
        self.env, self.path, self.locales = env, path, {}

    def server(self, name="Club", **pinned):
        return Server(self, name, **pinned)

    async def restart(self):
        await self.env.restart_bot(bot.create_bot())

    @property
    def now(self):
        return int(self.env.now().timestamp())

    async def wait(self, hours, *, is_up=True):
        """Let hours pass in one jump, since the bot's loop would tick 720 times for each."""
        simulator.jump(self.env, hours * 3600)
        if is_up:
            self.sql("INSERT OR REPLACE INTO notes VALUES ('alive_at', ?)", str(self.now))
        await self.env.advance_time(5)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def game(self, game_id=1):
        ((status, moves),) = self.sql("SELECT status, moves FROM games WHERE id = ?", game_id)
        return {"status": status, "moves": moves}

    def _newest_snapshot(self, game_id):
        newest = "SELECT number, body FROM snapshots WHERE game_id = ? ORDER BY number DESC LIMIT 1"
        ((number, body),) = self.sql(newest, game_id)
        return number, json.loads(body)

    def state(self, game_id=1):
        return self._newest_snapshot(game_id)[1]["state"]

    def rig(self, change, game_id=1):
        """Edit a game's newest snapshot, to reach a position that would take long to play to."""
        number, snapshot = self._newest_snapshot(game_id)
        change(snapshot["state"])
        update = "UPDATE snapshots SET body = ? WHERE game_id = ? AND number = ?"
        self.sql(update, json.dumps(snapshot), game_id, number)


@asynccontextmanager
async def running(path):
    """The bot as `create_bot` makes it. TABLEWARDEN_DB must already point at `path`."""
    # Not `simcord.run`, which must end in the context that it began in; a fixture does not.
    env = simcord.Env(bot.create_bot(), settle_timeout=60)
    simulator.poll_quickly(env)
    await env.start()
    world = World(env, path)
    try:
        with simulator.speaking(world.locales):
            yield world
    finally:
        await env.shutdown()
    env.raise_errors()
