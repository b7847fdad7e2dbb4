"""Games played while the bot is killed again and again, against the same games played in peace.

The players are deterministic, so both runs must end with the same logs and the same posts.
"""

import asyncio
import itertools
import random
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.cli.checking import check
from tools.loopback import LoopbackDiscord, Message, Person
from tools.loopback.protocol import Json
from tools.players import Players, Tap, position, taps_for

_SERVER = 1666
_AT_ONCE = 6
_LATENCY = 0.02
_LONGEST_LIFE_SECONDS = 1.0
_NO_LIMIT = 10**6
# Against the computer one table is edited, unless a slow restart calls for a ping. So only the last
# table can be compared, once the computer has moved after the set-up.
_TABLE_EDITED_IN_PLACE = """SELECT 1 FROM seats JOIN entries USING (game_id)
WHERE game_id = ?1 AND computer IS NOT NULL AND seat = seats.number
AND entries.number > (
    SELECT min(number) FROM entries WHERE game_id = ?1 AND seat != seats.number)"""
_GAMES: tuple[tuple[list[int], str, Json], ...] = (
    ([11, 12], "imperium new", {}),
    ([13], "imperium new", {"computers": 1}),
    ([14, 15], "draft new", {}),
    ([16, 17], "scenario new", {"scenario": "morderstwo-w-tawernie", "play": "quick"}),
    ([18, 19, 20], "imperium new", {"players": 3}),
)


@dataclass(frozen=True)
class _Attempt:
    person: Person
    panel: Message
    position: str
    tap: Tap


class _Run:
    """One database and one Discord, over any number of the bot's lives."""

    def __init__(self, discord: LoopbackDiscord) -> None:
        self.discord, self.players = discord, Players(discord)
        # Every tap that its player saw accepted.
        self.accepted: list[tuple[object, ...]] = []
        self.cut_off = 0
        self._unanswered: dict[int, _Attempt] = {}
        self._setup_ended_at_id = 0

    async def begin_games(self, count: int, copy_to: Path) -> None:
        server = self.discord.add_server(id=_SERVER)
        await self.discord.bot.start(fixed_seeds=True)
        for users, command, options in itertools.islice(itertools.cycle(_GAMES), count):
            await self.players.begin(server, users, command, options)
        self._setup_ended_at_id = self.discord.new_id()
        with (
            closing(sqlite3.connect(self.discord.bot.database)) as source,
            closing(sqlite3.connect(copy_to)) as copy,
        ):
            source.backup(copy)

    async def _try(self, game: int, attempt: _Attempt) -> bool:
        self._unanswered[game] = attempt
        tap = attempt.tap
        reply = await tap.send(attempt.person, attempt.panel).finished()
        del self._unanswered[game]
        assert "went wrong" not in reply.text, self.discord.bot.output
        if position(reply) == attempt.position or "out of date" in reply.text:
            return False
        self.accepted.append(
            (game, attempt.position, attempt.person.id, tap.control["custom_id"], tap.values)
        )
        return True

    async def _play_game(self, game: int, last_move: int, slots: asyncio.Semaphore) -> None:
        async with slots:
            while person := await self.players.next_mover(game, _NO_LIMIT):
                panel = await self.players.open_panel(person, game)
                # Opening it can draw a hand, which a panel that goes straight on has done already.
                if self.players.moves(game) >= last_move:
                    return
                before = position(panel)
                for tap in taps_for(panel):
                    if await self._try(game, _Attempt(person, panel, before, tap)):
                        break
                else:
                    raise AssertionError(f"game {game} offers no move:\n{panel.text}")

    async def play(self, last_moves: dict[int, int]) -> None:
        # Somebody whose tap got no answer taps again. A report's first tap is no move.
        for game, attempt in list(self._unanswered.items()):
            self.cut_off += 1
            if ":begin:" in attempt.tap.control["custom_id"]:
                del self._unanswered[game]
            else:
                attempt.panel.choices.clear()
                await self._try(game, attempt)
        slots = asyncio.Semaphore(_AT_ONCE)
        async with asyncio.TaskGroup() as group:
            for game, last_move in last_moves.items():
                group.create_task(self._play_game(game, last_move, slots))
        await self.players.settle()

    async def play_and_kill(self, games: int, seconds: float) -> None:
        bot = self.discord.bot
        playing = asyncio.create_task(self.play(dict.fromkeys(range(1, games + 1), _NO_LIMIT)))
        await asyncio.sleep(seconds)
        assert bot.is_running, bot.output
        await bot.kill()
        # Requests that had left the bot still arrive, and the players see what they did.
        await asyncio.sleep(2 * _LATENCY)
        playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing
            raise AssertionError("every game has ended")
        self.players.close()
        assert (await asyncio.to_thread(check, bot.database))[1] == []

    def logs(self) -> dict[int, list[object]]:
        logs = defaultdict[int, list[object]](list)
        statement = "SELECT game_id, seat, action, events, draws FROM entries ORDER BY number"
        for game, *entry in self.players.rows(statement):
            logs[game].append(entry)
        return logs

    def posts(self, game: int) -> list[str]:
        """The text of what has been posted since the set-up."""
        posts = self.players.thread(game).posts
        if self.players.rows(_TABLE_EDITED_IN_PLACE, game):
            return [posts[-1].text]
        return [post.text for post in posts if post.id > self._setup_ended_at_id]


@asynccontextmanager
async def _new_run(folder: Path) -> AsyncIterator[_Run]:
    await asyncio.to_thread(folder.mkdir)
    async with LoopbackDiscord(folder, latency=_LATENCY) as discord:
        discord.rate_limits.lift()
        discord.keeps_files = False
        run = _Run(discord)
        with closing(run.players):
            yield run


async def survive(folder: Path, kills: int, games: int, rng: random.Random) -> dict[str, int]:
    """Raise AssertionError if anything is lost, and give counts of what was tried."""
    async with _new_run(folder / "killed") as killed, _new_run(folder / "calm") as calm:
        await killed.begin_games(games, copy_to=calm.discord.bot.database)
        calm.players.restore_threads()
        for _ in range(kills):
            await killed.play_and_kill(games, rng.uniform(0, _LONGEST_LIFE_SECONDS))
            await killed.discord.bot.start(fixed_seeds=True)
        last_moves = {game: len(log) + 3 for game, log in killed.logs().items()}
        await killed.play(last_moves)
        await calm.discord.bot.start(fixed_seeds=True)
        await calm.play(last_moves)

        accepted = killed.accepted
        assert len(accepted) == len(set(accepted)), "an acknowledged tap had to be made again"
        assert killed.logs() == calm.logs(), "a move is missing, or was applied twice"
        # A restart is quick enough for the nonce to stop every repeat.
        for game in last_moves:
            assert killed.posts(game) == calm.posts(game), (
                f"the posts of game {game} differ: {killed.posts(game)} and {calm.posts(game)}"
            )
        return {
            "moves": sum(map(len, killed.logs().values())),
            "acknowledged taps": len(accepted),
            "taps cut off": killed.cut_off,
            "posts owed": sum(len(calm.posts(game)) for game in last_moves),
            "posts sent": sum(len(killed.posts(game)) for game in last_moves),
        }
