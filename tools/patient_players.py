"""The kill test's players, who wait while the bot is down and repeat a tap that got no answer."""

import asyncio
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from tools.loopback import Interaction, LoopbackDiscord, Message, Person, Server
from tools.loopback.interactions import FIRST_RESPONSE_SECONDS
from tools.loopback.protocol import MENU
from tools.players import Players, Tap, position, taps_for

# What goes on by itself is a strand: a game, known by its id, or the campaign with its games.
CAMPAIGN = 0
NO_LIMIT = 10**6
_MOVES_BEFORE_CONCEDING = 6
_THINKING = """SELECT 1 FROM seats JOIN games ON games.id = game_id
WHERE awaited AND computer IS NOT NULL AND status = 'playing' AND game_id = coalesce(?, game_id)"""

FoundT = TypeVar("FoundT")


def _tap_labelled(message: Message, label: str) -> Tap:
    """The tap on the button, or else the menu's choice, whose label starts so."""
    if any(each.startswith(label) for each in message.labels):
        return Tap(message.button(label))
    for menu in message.parts(MENU):
        for option in menu["options"]:
            if label in option["label"]:
                return Tap(menu, (option["value"],))
    raise AssertionError(f"{label!r} is not offered on {message}")


class PatientPlayers(Players):
    def __init__(self, discord: LoopbackDiscord) -> None:
        super().__init__(discord)
        # Every tap in a game that its player saw accepted.
        self.accepted: list[tuple[object, ...]] = []
        self.cut_off = self.acts_begun = 0
        # How long an answer has lately taken.
        self.usual_seconds = 0.1
        # By strand: the taps allowed in this life of the bot, and the move or Act to stop at.
        self.taps_left: dict[int, int] = {}
        self.ends: dict[int, int] = {}
        self._life_ended = asyncio.Event()

    def allow(self, taps: dict[int, int]) -> None:
        """Begin a life of the bot, or with no taps a time when it is down."""
        self.taps_left = taps
        self._life_ended.set()
        self._life_ended = asyncio.Event()

    async def _when(self, strand: int, find: Callable[[], FoundT | None]) -> FoundT:
        """Wait until a strand may go on and something is found. A dead bot's file is left shut."""
        while True:
            if not self.taps_left.get(strand):
                await self._life_ended.wait()
            elif found := find():
                return found
            else:
                await asyncio.sleep(0.03)

    async def _send_once(self, strand: int, send: Callable[[], Interaction]) -> Message | None:
        """The answer, or None if the bot died first or a busy machine made it too late."""
        await self._when(strand, lambda: True)
        self.taps_left[strand] -= 1
        sent, life_ended, started = send(), self._life_ended, time.monotonic()

        def has_expired() -> bool:
            is_late = self.discord.now() - sent.sent_at > FIRST_RESPONSE_SECONDS
            return is_late and not sent.callback_type

        await self.discord.until(lambda: sent.answer or life_ended.is_set() or has_expired(), 120)
        if sent.answer is None:
            self.cut_off += 1
            return None
        assert "went wrong" not in sent.answer.text, self.discord.bot.output
        self.usual_seconds += (time.monotonic() - started - self.usual_seconds) / 4
        return sent.answer

    async def _send(self, strand: int, send: Callable[[], Interaction]) -> Message:
        while not (answer := await self._send_once(strand, send)):
            pass
        return answer

    @staticmethod
    def _tapping(person: Person, message: Message, tap: Tap) -> Interaction:
        message.choices.clear()
        return tap.send(person, message)

    async def rest(self) -> None:
        """Wait until no computer is thinking and no post is owed."""
        await self.discord.until(lambda: not (self.one(_THINKING, None) or self.posts_owed()), 300)

    # Games

    async def _advance(self, strand: int, game: int, person: Person, panel: Message) -> None:
        before = position(panel)
        for tap in taps_for(panel):
            control, send = tap.control["custom_id"], partial(self._tapping, person, panel, tap)
            # A report's first tap is no move, and may be made twice, so the panel is opened anew.
            reply = await (self._send_once if ":begin:" in control else self._send)(strand, send)
            if reply is None or "out of date" in reply.text:
                return
            if position(reply) != before:
                self.accepted.append((game, before, person.id, control, tap.values))
                return
        raise AssertionError(f"game {game} offers no move:\n{panel.text}")

    async def _play(self, strand: int, game: int, last_move: Callable[[], int]) -> None:
        def is_done() -> bool:
            return not self.is_playing(game) or self.moves(game) >= last_move()

        def awaited() -> Person | bool | None:
            # A computer that is awaited too goes first, so that the order is the same in each run.
            return not self.one(_THINKING, game) and (is_done() or self.mover(game))

        while isinstance(person := await self._when(strand, awaited), Person):
            panel = await self._send(strand, partial(self.send_control, person, game, "mine"))
            # Opening it can draw a hand, which a panel that goes straight on has done already.
            await self._when(strand, lambda: True)
            if not is_done():
                await self._advance(strand, game, person, panel)

    async def play_game(self, game: int) -> None:
        await self._play(game, game, lambda: self.ends.get(game, NO_LIMIT))

    # The campaign

    async def begin_campaign(self, server: Server, user_ids: Sequence[int]) -> list[Person]:
        people = [self.person(server, each) for each in user_ids]
        await people[0].slash("campaign new", name="Kills", auto_pair=False)
        self.allow({CAMPAIGN: NO_LIMIT})
        for person, faction in zip(people, ("Defenders", "King's"), strict=True):
            await self._on_sheet(person, "Join", faction)
        self.allow({})
        return people

    async def _tap(self, person: Person, sheet: Message, tap: Tap) -> Message:
        return await self._send(CAMPAIGN, partial(self._tapping, person, sheet, tap))

    async def _on_sheet(self, person: Person, *labels: str) -> Message:
        sheet = await self._send(CAMPAIGN, partial(person.send_slash, "campaign sheet"))
        for label in labels:
            sheet = await self._tap(person, sheet, _tap_labelled(sheet, label))
        return sheet

    async def _enter_a_result(self, founder: Person, other: Person) -> None:
        sheet = await self._on_sheet(founder, "Enter a result")
        for menu in sheet.menus("Choose a scenario"):
            sheet = await self._tap(founder, sheet, Tap(menu, (menu["options"][0]["value"],)))
        if "Who was red" in sheet.text:
            sheet = await self._tap(founder, sheet, _tap_labelled(sheet, founder.name))
        for badge, points in (("🟥", "7"), ("🔷", "2")):
            sheet = await self._tap(founder, sheet, Tap(sheet.menus(badge)[0], (points,)))
        await self._tap(founder, sheet, _tap_labelled(sheet, "Confirm"))
        await self._on_sheet(other, "Yes")

    async def _play_and_concede(self, founder: Person) -> None:
        """Draft and play with the bot. The concession books the game."""
        sheet = await self._on_sheet(founder, "Draft for", "Random deal", "Play it")
        while "Back" in sheet.labels:
            sheet = await self._tap(founder, sheet, _tap_labelled(sheet, sheet.labels[0]))
        game = await self._when(CAMPAIGN, lambda: self.one("SELECT max(id) FROM games"))
        await self._play(CAMPAIGN, game, lambda: _MOVES_BEFORE_CONCEDING)
        await self._send(CAMPAIGN, partial(self.send_control, founder, game, "concede"))

    async def play_campaign(self, founder: Person, other: Person) -> None:
        """Play Act after Act, by turns with the bot and away from it."""
        while self.acts_begun < self.ends.get(CAMPAIGN, NO_LIMIT):
            self.acts_begun += 1
            await self._on_sheet(founder, "Pair a round", "Yes")
            if self.acts_begun % 2:
                await self._enter_a_result(founder, other)
            else:
                await self._play_and_concede(founder)
            for person in (founder, other):
                if "Do you want a rematch?" in (sheet := await self._on_sheet(person)).text:
                    await self._tap(person, sheet, _tap_labelled(sheet, "No"))
