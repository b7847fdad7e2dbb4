"""Games and a campaign played while the bot is killed again and again, and again in peace.

The players are deterministic, so both runs must end with the same logs, posts and ledger.
"""

import asyncio
import itertools
import random
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from pathlib import Path

from bot.cli.checking import check
from tools.loopback import LoopbackDiscord
from tools.loopback.forking import ForkingBot
from tools.loopback.protocol import Json
from tools.patient_players import CAMPAIGN, NO_LIMIT, PatientPlayers

_SERVER = 1666
_LATENCY = 0.02
# In each of the bot's lives, the campaign and so many games go on, each for so many taps.
_GAMES_IN_A_LIFE, _TAPS_IN_A_LIFE = 3, 8
_MOST_SECONDS = 600
# Against the computer one table is edited, unless a slow restart calls for a ping. So only the last
# table can be compared, once the computer has moved after the set-up.
_TABLE_EDITED_IN_PLACE = """SELECT 1 FROM seats JOIN entries USING (game_id)
WHERE game_id = ?1 AND computer IS NOT NULL AND seat = seats.number
AND entries.number > (
    SELECT min(number) FROM entries WHERE game_id = ?1 AND seat != seats.number)"""
_SEAL = "\n-# Hash of the sealed seed"
_GAMES: tuple[tuple[list[int], str, Json], ...] = (
    ([11, 12], "imperium new", {}),
    ([13], "imperium new", {"computers": 1}),
    ([14, 15], "draft new", {}),
    ([16, 17], "scenario new", {"scenario": "morderstwo-w-tawernie", "play": "quick"}),
    ([21], "scenario new", {"scenario": "zasadzka", "play": "quick"}),
    ([18, 19, 20], "imperium new", {"players": 3}),
)
_CAMPAIGNERS = 22, 23


class _Run:
    """One database and one Discord, over any number of the bot's lives."""

    def __init__(self, discord: LoopbackDiscord) -> None:
        self.discord, self.players = discord, PatientPlayers(discord)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._setup_ended_at_id = 0

    async def begin(self, games: list[tuple[list[int], str, Json]]) -> None:
        server, players = self.discord.add_server(id=_SERVER), self.players
        await self.discord.bot.start(fixed_seeds=True)
        begun = [await players.begin(server, *game) for game in games]
        people = await players.begin_campaign(server, _CAMPAIGNERS)
        await players.rest()
        self._setup_ended_at_id = self.discord.new_id()
        self._tasks = {game: asyncio.create_task(players.play_game(game)) for game in begun}
        self._tasks[CAMPAIGN] = asyncio.create_task(players.play_campaign(*people))

    async def play_and_kill(self, rng: random.Random) -> None:
        """Kill the bot at a random moment after one of the taps, and start it again.

        Counting taps and not seconds makes a slow machine's run as searching as a fast one's.
        """
        bot, players = self.discord.bot, self.players
        live = [game for game, task in self._tasks.items() if game != CAMPAIGN and not task.done()]
        going = [CAMPAIGN, *rng.sample(live, min(len(live), _GAMES_IN_A_LIFE))]
        last = rng.choice(going)
        players.allow(dict.fromkeys(going, _TAPS_IN_A_LIFE))
        left = rng.randrange(_TAPS_IN_A_LIFE)
        await self.discord.until(
            lambda: players.taps_left[last] <= left or self._tasks[last].done() or self._failed(),
            _MOST_SECONDS,
        )
        await asyncio.sleep(rng.uniform(0, 1.5 * players.usual_seconds))
        assert bot.is_running, bot.output
        await bot.kill()
        # Requests that had left the bot still arrive, and the players see what they did.
        await asyncio.sleep(2 * _LATENCY)
        players.allow({})
        await asyncio.gather(*self._failed())
        players.close()
        assert (await asyncio.to_thread(check, bot.database))[1] == []
        await bot.start(fixed_seeds=True)

    def _failed(self) -> list[asyncio.Task[None]]:
        return [task for task in self._tasks.values() if task.done() and task.exception()]

    async def play_to(self, ends: dict[int, int]) -> None:
        self.players.ends = ends
        self.players.allow(dict.fromkeys(self._tasks, NO_LIMIT))
        await asyncio.wait_for(asyncio.gather(*self._tasks.values()), 6 * _MOST_SECONDS)
        await self.players.rest()

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self.players.close()

    def logs(self) -> dict[int, list[object]]:
        logs = defaultdict[int, list[object]](list)
        statement = "SELECT game_id, seat, action, events, draws FROM entries ORDER BY number"
        for game, *entry in self.players.rows(statement):
            logs[game].append(entry)
        return logs

    def ledger(self) -> list[tuple[str, int | None]]:
        return self.players.rows("SELECT fact, member_id FROM ledger ORDER BY number")

    def posts(self, game: int) -> list[str]:
        """The text of what has been posted since the set-up."""
        posts = self.players.thread(game).posts
        if self.players.rows(_TABLE_EDITED_IN_PLACE, game):
            # The seed's hash is here only if the set-up's tap came before its lobby was noted.
            return [posts[-1].text.partition(_SEAL)[0]]
        return [post.text for post in posts if post.id > self._setup_ended_at_id]


@asynccontextmanager
async def _new_run(folder: Path) -> AsyncIterator[_Run]:
    await asyncio.to_thread(folder.mkdir)
    async with LoopbackDiscord(folder, latency=_LATENCY) as discord:
        discord.rate_limits.lift()
        discord.keeps_files = False
        discord.bot = bot = ForkingBot(discord, folder)
        async with aclosing(bot):
            with closing(_Run(discord)) as run:
                yield run


def _compare(killed: _Run, calm: _Run, games: range) -> dict[str, int]:
    players, ledger = killed.players, killed.ledger()
    accepted = players.accepted
    assert len(accepted) == len(set(accepted)), "an acknowledged tap had to be made again"
    logs, calm_logs = killed.logs(), calm.logs()
    differing = [game for game in logs | calm_logs if logs[game] != calm_logs[game]]
    assert not differing, f"a move is missing, or was applied twice, in the games {differing}"
    assert ledger == calm.ledger(), f"the ledgers differ: {ledger} and {calm.ledger()}"
    assert players.one("SELECT told_through FROM campaigns") == len(ledger), "news is missing"
    # A restart is quick enough for the nonce to stop every repeat.
    for game in games:
        assert killed.posts(game) == calm.posts(game), (
            f"the posts of game {game} differ: {killed.posts(game)} and {calm.posts(game)}"
        )
    results = """SELECT count(*) FROM ledger WHERE json_extract(fact, '$.kind') = 'played'
    AND (json_extract(fact, '$.game') IS NULL) = ?"""
    by_computers = """SELECT count(*) FROM entries JOIN seats USING (game_id)
    WHERE seat = seats.number AND computer IS NOT NULL"""
    return {
        "moves": sum(map(len, logs.values())),
        "moves by computers": players.one(by_computers),
        "acknowledged taps": len(accepted),
        "taps cut off": players.cut_off,
        "posts owed": sum(len(calm.posts(game)) for game in games),
        "posts sent": sum(len(killed.posts(game)) for game in games),
        "ledger lines": len(ledger),
        "entered results": players.one(results, True),
        "booked games": players.one(results, False),
    }


async def survive(folder: Path, kills: int, games: int, rng: random.Random) -> dict[str, int]:
    """Raise AssertionError if anything is lost, and give counts of what was tried."""
    # Games take their seeds in order, so another order gives other games.
    kinds = list(itertools.islice(itertools.cycle(rng.sample(_GAMES, len(_GAMES))), games))
    numbers = range(1, games + 1)
    async with _new_run(folder / "killed") as killed, _new_run(folder / "calm") as calm:
        await killed.begin(kinds)
        for _ in range(kills):
            await killed.play_and_kill(rng)
        ends = {game: killed.players.moves(game) + 3 for game in numbers}
        ends[CAMPAIGN] = max(killed.players.acts_begun, 2)
        await killed.play_to(ends)
        await killed.discord.bot.stop()
        await calm.begin(kinds)
        await calm.play_to(ends)
        return _compare(killed, calm, numbers)
