"""An evening's play on the loopback Discord, by people who know only what their screens show."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from tools.loopback import Channel, LoopbackDiscord, Message, Person, Server
from tools.players import controls, tap_named, taps_for


@dataclass
class Game:
    """A game that has begun, where it is posted, and the people at it."""

    channel: Channel
    people: Sequence[Person]

    async def table(self, after: Message | None = None) -> Message:
        """Wait for the newest post to be finished, and to be a later one than `after`."""

        def newest() -> Message | None:
            posts = self.channel.posts
            return posts[-1] if posts and posts[-1].is_v2 and posts[-1] is not after else None

        return await self.channel.discord.until(newest, 60)

    def mover(self, table: Message) -> Person:
        (pinged,) = (person for person in self.people if person.id in table.mentioned)
        return pinged

    async def start_turn(self) -> tuple[Person, Message]:
        """Whoever was pinged opens their panel."""
        table = await self.table()
        person = self.mover(table)
        return person, await person.tap(table, "My move")

    async def play_turn(self) -> Message:
        """Follow the suggestions, or else take any choice, until the next table is posted."""
        table = await self.table()
        person, panel = await self.start_turn()
        while "Waiting for" not in panel.text and not _has_ended(panel):
            if suggest := tap_named(panel, "suggest"):
                await person.tap(await suggest.send(person, panel).finished(), "Do that")
            else:
                await taps_for(panel)[0].send(person, panel).finished()
        return await self.table(after=table)

    async def play_out(self) -> Message:
        """Play to the end, and give the last table."""
        table = await self.table()
        while controls(table, "mine"):
            table = await self.play_turn()
        return table


def _has_ended(panel: Message) -> bool:
    return not (controls(panel, "answer", "tick", "back") or tap_named(panel, "tips"))


async def begin(people: Sequence[Person], command: str, where: Channel | None = None) -> Game:
    """Open a lobby and fill it. In a text channel the game gets a thread."""
    host, *guests = people
    lobby = await host.slash(command, where)
    for guest in guests:
        await guest.tap(lobby, "Join")
    discord = host.server.discord
    if lobby.channel.parent:
        game = Game(lobby.channel, people)
        await game.table(after=lobby)
    else:
        game = Game(await discord.until(lambda: discord.channels.get(lobby.id)), people)
        await game.table()
    return game


async def _draft_and_band(people: Sequence[Person]) -> dict[str, Message]:
    draft = await begin(people, "draft new")
    drafted = await draft.play_out()
    for person in people:
        builder = await person.slash("band build", draft.channel)
        await person.tap(await person.tap(builder, "Suggest"), "Lock")
    await draft.channel.discord.until(lambda: "Set-up:" in draft.channel.posts[-1].text, 60)
    return {"draft": drafted, "bands": draft.channel.posts[-1]}


async def _duel_and_cards(people: Sequence[Person]) -> dict[str, Message]:
    host = people[0]
    return {
        "event": await host.slash("event draw"),
        "complication": await host.slash("archenemy complication", scenario="wielka-ucieczka"),
        "duel": await (await begin(people, "imperium new")).play_out(),
    }


async def play_evening(server: Server) -> dict[str, Message]:
    """Play a draft, its bands, an event card, a complication and a duel; give each's last post."""
    people = [server.person("Ann"), server.person("Bob")]
    first, second = await asyncio.gather(_draft_and_band(people), _duel_and_cards(people))
    return first | second


def slowest_acknowledgement(discord: LoopbackDiscord) -> float:
    """In seconds. It is infinite if any interaction went without one."""
    times = (each.seconds_to_acknowledge for each in discord.interactions.values())
    return max(float("inf") if seconds is None else seconds for seconds in times)
