"""Games played while the bot is killed again and again, against the same games played in peace.

The players are deterministic, so both runs must end with the same logs and the same posts.
"""

import asyncio
import itertools
import json
import multiprocessing
import os
import random
import shutil
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from unittest import mock

from bot.client import FEATURES
from bot.host.checking import check
from tests.support.wire import taps_for, wired

GUILD = 1666
_AT_ONCE = 6
_GAMES = (
    ([11, 12], "imperium new", {}),
    ([13], "imperium new", {"computers": 1}),
    ([14, 15], "draft new", {}),
    ([16, 17], "scenario new", {"scenario": "morderstwo-w-tawernie", "play": "quick"}),
    ([18, 19, 20], "imperium new", {"players": 3}),
)


class _Witness:
    """What Discord has seen. It is written past Python's buffers, so it outlives a kill."""

    def __init__(self, database):
        self._path = database.with_suffix(".seen")
        self._path.touch()

    def note(self, *facts):
        with self._path.open("ab", buffering=0) as file:
            file.write(json.dumps(facts).encode() + b"\n")

    def facts(self, *kinds):
        every = map(json.loads, self._path.read_text().splitlines())
        return [facts for facts in every if facts[0] in kinds]

    def unanswered(self):
        latest = {game: (kind, tap) for kind, game, tap in self.facts("sent", "made", "refused")}
        return {game: tap for game, (kind, tap) in latest.items() if kind == "sent"}

    def posts(self):
        texts = defaultdict(list)
        for _, text in self.facts("post"):
            texts[text.partition("\n")[0]].append(text)
        return texts


async def _tap(wire, witness, game, tap):
    witness.note("sent", game, tap)
    reply = await wire.tap(GUILD, *tap[1:])
    is_made = reply.place != tap[0] and "out of date" not in reply.text
    witness.note("made" if is_made else "refused", game, tap)
    return is_made


async def _play(wire, witness, game, until, turns):
    async with turns:
        while not wire.is_over(game) and wire.moves(game) < until:
            if (user := wire.mover(GUILD, game)) is None:
                await asyncio.sleep(0.005)
                continue
            panel = await wire.tap(GUILD, user, f"tw1:mine:{game}")
            for tap in taps_for(panel):
                if await _tap(wire, witness, game, [panel.place, user, *tap]):
                    break
            else:
                raise AssertionError(f"game {game} offers no move:\n{panel.text}")


async def _live(path, goals, ready):
    witness, turns = _Witness(path), asyncio.Semaphore(_AT_ONCE)
    # This also loads the content, so that no kill is spent on waiting for it.
    assert (await asyncio.to_thread(check, path))[1] == []
    async with wired(path, [GUILD], delay=0.02) as wire:
        wire.on_post = lambda channel, post: witness.note("post", post.text)
        ready.send(True)
        # Somebody whose tap got no answer taps again. A report's first tap is no move.
        for game, tap in witness.unanswered().items():
            if ":report:" not in tap[2]:
                await _tap(wire, witness, game, tap)
        await asyncio.gather(*(_play(wire, witness, *goal, turns) for goal in goals.items()))
        await wire.settle()


async def _stock(path, count):
    async with wired(path, [GUILD]) as wire:
        for users, command, options in itertools.islice(itertools.cycle(_GAMES), count):
            await wire.begin(GUILD, users, command, **options)


def _in_child(job, path, *arguments):
    os.environ["TABLEWARDEN_DB"] = str(path)
    with (
        mock.patch("bot.computers.new_seed", return_value=b"always the same"),
        mock.patch("bot.seeds.secrets.token_bytes", random.Random(1666).randbytes),
    ):
        asyncio.run(job(path, *arguments))


def _logs(path):
    logs = defaultdict(list)
    with closing(sqlite3.connect(path)) as connection:
        statement = "SELECT game_id, seat, action, events, draws FROM entries ORDER BY number"
        for game, *entry in connection.execute(statement):
            logs[game].append(entry)
    return logs


def _without_repeats(texts):
    return [text for text, _ in itertools.groupby(texts)]


def survive(folder, kills, games, rng):
    """Raises AssertionError if anything is lost. Gives counts of what was tried."""
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__, *(f"cogs.{name}.extension" for name in FEATURES)])
    killed, calm = folder / "killed.db", folder / "calm.db"
    hears, ready = processes.Pipe(duplex=False)

    def start(*arguments):
        child = processes.Process(target=_in_child, args=arguments, daemon=True)
        child.start()
        return child

    def finish(*arguments):
        child = start(*arguments)
        child.join(900)
        assert child.exitcode == 0

    finish(_stock, killed, games)
    shutil.copy(killed, calm)
    for _ in range(kills):
        child = start(_live, killed, dict.fromkeys(range(1, games + 1), 10**6), ready)
        assert hears.poll(60), "the bot does not start again"
        hears.recv()
        time.sleep(rng.uniform(0, 0.6))
        assert child.is_alive(), "it has failed, or every game has ended"
        child.kill()
        child.join()

    goals = {game: len(log) + 3 for game, log in _logs(killed).items()}
    for path in (killed, calm):
        finish(_live, path, goals, ready)
    witness = _Witness(killed)
    made = [json.dumps(facts) for facts in witness.facts("made")]
    assert len(made) == len(set(made)), "an acknowledged tap had to be made again"
    assert _logs(killed) == _logs(calm), "a move is missing, or was applied twice"
    posts, owed = witness.posts(), _Witness(calm).posts()
    assert posts.keys() == owed.keys()
    for game, texts in posts.items():
        assert _without_repeats(texts) == _without_repeats(owed[game]), game
    return {
        "moves": sum(map(len, _logs(killed).values())),
        "acknowledged taps": len(made),
        "taps cut off": len(witness.facts("sent")) - len(witness.facts("made", "refused")),
        "posts owed": sum(map(len, owed.values())),
        "posts sent": sum(map(len, posts.values())),
    }
