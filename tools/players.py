"""Scripted players on the loopback Discord, who learn whose move it is from the database."""

import random
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle

from tools.loopback import Channel, Interaction, LoopbackDiscord, Message, Person, Server
from tools.loopback.protocol import BUTTON, MENU, ROW, Json


@dataclass(frozen=True)
class Tap:
    control: Json
    # What to choose, if the control is a menu.
    values: tuple[str, ...] | None = None

    def send(self, person: Person, message: Message) -> Interaction:
        if self.values is None:
            return person.send_press(message, self.control)
        return person.send_select(message, self.control, self.values)


def position(panel: Message) -> str:
    """Identify what a panel offers. Every accepted tap changes it, as ids carry a revision."""
    return " ".join(part["custom_id"] for part in panel.parts(BUTTON, MENU))


def _name(control: Json) -> str:
    """A control's name, or for a form's control the step that it takes."""
    _, name, *arguments = str(control["custom_id"]).split(":")
    return arguments[1] if name == "form" else name


def controls(message: Message, *names: str) -> list[Json]:
    usable = (part for part in message.parts(BUTTON, MENU) if not part.get("disabled"))
    return [part for part in usable if _name(part) in names]


def tap_named(message: Message, name: str) -> Tap | None:
    """The tap on the control with this name, whether it is a button or a choice under More…."""
    under_more = (
        Tap(menu, (option["value"],))
        for menu in controls(message, "more")
        for option in menu["options"]
        if _name({"custom_id": option["value"]}) == name
    )
    return next(iter([*map(Tap, controls(message, name)), *under_more]), None)


def _priority(control: Json) -> tuple[bool, ...]:
    verb = control["custom_id"].split(":")[5]
    is_main = control["type"] == MENU or control["style"] == ButtonStyle.primary.value
    return verb != "lock", verb != "suggest", not is_main


def taps_for(panel: Message) -> list[Tap]:
    """What a player might try, in order. The same panel always gives the same taps."""
    offered = controls(panel, "answer", "tick", "begin")
    offered = [each for each in offered if each.get("style") != ButtonStyle.danger.value]
    rng, taps = random.Random(position(panel)), []
    rng.shuffle(offered)
    onward = [*sorted(offered, key=_priority), *controls(panel, "confirm")]
    for control in [*onward, *controls(panel, "back")]:
        values = [each["value"] for each in control.get("options", ()) if "🔒" not in each["label"]]
        if control["type"] == BUTTON:
            taps.append(Tap(control))
        elif len(values) >= (count := max(control["min_values"], 1)):
            taps.append(Tap(control, tuple(rng.sample(values, count))))
    return taps


class Players:
    """The people of every game in the bot's database. Games are named by their ids."""

    def __init__(self, discord: LoopbackDiscord) -> None:
        self.discord = discord
        self._connection: sqlite3.Connection | None = None
        self._people: dict[tuple[int, int], Person] = {}

    def rows(self, statement: str, *values: object) -> list[Any]:
        if self._connection is None:
            # Read-only, so that closing it does not tidy up after a bot that was killed.
            uri = f"{self.discord.bot.database.resolve().as_uri()}?mode=ro"
            self._connection = sqlite3.connect(uri, uri=True)
        return self._connection.execute(statement, values).fetchall()

    def one(self, statement: str, *values: object) -> Any:
        return next((row[0] for row in self.rows(statement, *values)), None)

    def close(self) -> None:
        """Let go of the database until it is next needed."""
        if self._connection:
            self._connection.close()
        self._connection = None

    def person(self, server: Server, user_id: int) -> Person:
        if (key := (server.id, user_id)) not in self._people:
            self._people[key] = server.person(f"Player {user_id}", id=user_id)
        return self._people[key]

    def restore_threads(self) -> None:
        """Create the servers and threads of a database that was played on another loopback."""
        live = "SELECT guild_id, thread_id FROM games WHERE status = 'playing'"
        for server_id, thread_id in self.rows(live):
            server = self.discord.servers.get(server_id) or self.discord.add_server(id=server_id)
            server.channel.add_thread(id=thread_id)

    def thread(self, game: int) -> Channel:
        return self.discord.channels[self.one("SELECT thread_id FROM games WHERE id = ?", game)]

    def moves(self, game: int) -> int:
        return int(self.one("SELECT moves FROM games WHERE id = ?", game))

    def is_playing(self, game: int) -> bool:
        return bool(self.one("SELECT status = 'playing' FROM games WHERE id = ?", game))

    def posts_owed(self) -> int:
        return int(self.one("SELECT count(*) FROM outbox"))

    def mover(self, game: int) -> Person | None:
        """Whom the game waits for, once its post is out: people move when they are pinged."""
        server_id = self.one("SELECT guild_id FROM games WHERE id = ?", game)
        user_id = self.one(
            """SELECT user_id FROM seats JOIN members ON members.id = member_id
            WHERE seats.guild_id = ?1 AND game_id = ?2 AND awaited AND computer IS NULL
            AND NOT EXISTS (SELECT 1 FROM outbox
                WHERE guild_id = ?1 AND subject = 'game' AND subject_id = ?2)
            ORDER BY number LIMIT 1""",
            server_id,
            game,
        )
        return self.person(self.discord.servers[server_id], user_id) if user_id else None

    async def next_mover(self, game: int, last_move: int) -> Person | None:
        """Wait for somebody's move. None if the game has ended, or has had `last_move` moves."""

        def is_done() -> bool:
            return not self.is_playing(game) or self.moves(game) >= last_move

        # Computers may still be moving, so the count is read again once a person is awaited.
        await self.discord.until(lambda: is_done() or self.mover(game), 120)
        return None if is_done() else self.mover(game)

    async def settle(self) -> None:
        """Wait until every owed post is out."""
        await self.discord.until(lambda: not self.posts_owed(), 120)

    async def begin(
        self, server: Server, user_ids: Sequence[int], command: str, options: Json
    ) -> int:
        """Open a lobby and fill it, which starts the game. Somebody alone plays the computer."""
        host, *guests = (self.person(server, each) for each in user_ids)
        lobby = await host.slash(command, **options)
        game = int(self.one("SELECT max(id) FROM games"))
        for guest in guests:
            await guest.press(lobby, controls(lobby, "join")[0])
        if not guests and (filling := controls(lobby, "fill")):
            await host.press(lobby, filling[0])
        await self.discord.until(lambda: self.is_playing(game))
        await self.settle()
        return game

    def send_control(self, person: Person, game: int, name: str) -> Interaction:
        """Tap one of a game's buttons on a stand-in post, as a restored thread holds no posts."""
        button = {"type": BUTTON, "style": 1, "label": name, "custom_id": f"tw1:{name}:{game}"}
        row = {"type": ROW, "components": [button]}
        post = Message(self.discord.new_id(), self.thread(game), components=[row])
        return person.send_press(post, button)

    async def open_panel(self, person: Person, game: int) -> Message:
        return await self.send_control(person, game, "mine").finished()

    async def advance(self, person: Person, game: int) -> None:
        """Open the panel, and try its controls until one is accepted."""
        panel = await self.open_panel(person, game)
        before = position(panel)
        for tap in taps_for(panel):
            if position(await tap.send(person, panel).finished()) != before:
                return
        raise AssertionError(f"game {game} offers no move:\n{panel.text}")

    async def play(self, game: int, last_move: int) -> None:
        while person := await self.next_mover(game, last_move):
            await self.advance(person, game)
