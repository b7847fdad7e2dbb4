"""How long each command holds the event loop, at ten times the usual size.

From the project's folder: python -m bench.holds [campaign records log band tournament]

The commands go through the simulated Discord, whose own work is counted too. All times are CPU
time, and include the posts and timers that a command sets off.
"""

import asyncio
import itertools
import json
import os
import random
import sqlite3
import statistics
import sys
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from bench.campaign import PLAYERS, league
from bench.stock import copy_rows
from bot import registry
from bot.launch import share_the_interpreter
from bot.store.json_columns import to_json
from content.ad1666.shipped import GAME_ID, shipped_ad1666
from rules.ad1666.campaign.facts import StoredFact
from tests.support import campaigns, tournaments
from tests.support.playing import begin, steps
from tests.support.world import running

TARGET_MS = 50
GAMES, ENTRIES, MOVES, CHARACTERS, ENTRANTS, WRITES = 5000, 3000, 50_000, 400, 64, 7
LANGUAGES = ("en", "pl", "pt")
missed = []


class Watch:
    """Times each turn of the loop, and each stretch in which no other thread could run."""

    def __init__(self):
        self.turn = self.locked = self.total = 0.0
        self._is_over = threading.Event()

    def _probe(self):
        last = time.process_time()
        while not self._is_over.wait(0.002):
            now = time.process_time()
            self.locked, last = max(self.locked, now - last), now
        self._own = time.thread_time()

    @contextmanager
    def watching(self):
        run, probe = asyncio.Handle._run, threading.Thread(target=self._probe)

        def timed(handle):
            began = time.thread_time()
            run(handle)
            self.turn = max(self.turn, time.thread_time() - began)

        began = time.process_time()
        probe.start()
        try:
            with mock.patch.object(asyncio.Handle, "_run", timed):
                yield
        finally:
            self._is_over.set()
            probe.join()
        self.total = time.process_time() - began - self._own


async def watched(command):
    # As a task, so that its first turn is timed too.
    with (watch := Watch()).watching():
        return await asyncio.create_task(command), watch


def report(name, watch):
    turn, locked, total = (1000 * each for each in (watch.turn, watch.locked, watch.total))
    is_missed = max(turn, locked) > TARGET_MS
    missed.extend([name] if is_missed else [])
    print(
        f"{name:48}{turn:8.0f}{locked:8.0f}{total:8.0f}{'  over' if is_missed else ''}", flush=True
    )


async def measure(name, command):
    answer, watch = await watched(command)
    report(name, watch)
    return answer


@contextmanager
def stored(world):
    with closing(sqlite3.connect(world.path)) as connection, connection:
        yield connection


def add_members(connection, count):
    connection.executemany(
        "INSERT OR IGNORE INTO members (id, guild_id, user_id, name) "
        "SELECT ?1, guild_id, ?1, 'Player ' || ?1 FROM servers",
        [(key,) for key in range(1, count + 1)],
    )


async def found_league(world, host, games):
    await host.slash("campaign new", name=f"League of {games}")
    ((guild, key),) = world.sql("SELECT guild_id, max(id) FROM campaigns")
    rows = [
        (guild, key, line.number, to_json(StoredFact, line.fact), line.seed)
        for line in league(games)
    ]
    with stored(world) as connection:
        add_members(connection, len(PLAYERS))
        connection.executemany("INSERT INTO ledger VALUES (?, ?, ?, ?, 1, 0, '', ?)", rows)
        connection.execute(
            "UPDATE campaigns SET lines = ?1, told_through = ?1 WHERE id = ?2", (len(rows), key)
        )


async def one_write(world, host, name):
    """Give a player a point, up to the last tap, which is watched with the news and the timer."""
    sheet = await host.slash("campaign sheet", campaign=name)
    await steps(host, sheet, "Organise", "Grant", "Player 2", "Points", "+1")

    async def write():
        await host.type_into(sheet, "Type", "For painting")
        await world.wait(0)

    return (await watched(write()))[1]


async def campaign(world, club):
    host, sizes = club.host, {f"League of {games}": [] for games in (GAMES // 100, GAMES)}
    for games in (GAMES // 100, GAMES):
        await found_league(world, host, games)
        await measure(f"A campaign of {games} games, first read", host.slash("campaign standings"))
    for _, (name, watches) in itertools.product(range(WRITES), sizes.items()):
        watches.append(await one_write(world, host, name))
    for name, watches in sizes.items():
        report(f"{name}: a write, the worst of {WRITES}", max(watches, key=lambda w: w.turn))
    small, big = (statistics.median(w.total for w in watches) for watches in sizes.values())
    print(f"A write costs {1000 * big:.0f} ms against {1000 * small:.0f}: {big / small:.2f} times")
    for command in ("standings", "chronicle", "ledger", "sheet", "export"):
        await measure(f"/campaign {command}", host.slash(f"campaign {command}"))
    await measure("/stats with that campaign", host.slash("stats"))
    screen = await measure("/campaign round", host.slash("campaign round"))
    await measure("Previewing a round", host.tap(screen, "Pair"))
    await measure("Pairing it", host.tap(screen, "Yes"))
    await measure("The ledger's timer, after a week", world.wait(7 * 24))
    for name, place in (("newest", 0), ("25th newest", -1)):
        sheet = await steps(host, await campaigns.sheet_of(host), "Organise")
        await measure("Listing what can be voided", steps(host, sheet, "Void"))
        await host.select(sheet, sheet.menu(), [sheet.menu()["options"][place]["value"]])
        await measure(f"Previewing a void of the {name} line", host.type_into(sheet, "Type", "No"))
        await measure("Writing it", host.tap(sheet, "Yes"))


async def ended_game(club):
    game, rng = await begin(club), random.Random(0)
    for _ in range(4):
        await game.play_turn(rng)
    return game


def lengthen_log(connection, count):
    """Repeat the first game's entries until it has about so many, and give how many."""
    (moves,) = connection.execute("SELECT moves FROM games WHERE id = 1").fetchone()
    for copy in range(1, count // moves):
        where = f"game_id = 1 AND number BETWEEN 1 AND {moves}"
        copy_rows(connection, "entries", where, number=f"number + {copy * moves}")
    last = count // moves * moves
    connection.execute("UPDATE games SET moves = ?1, posted_through = ?1 WHERE id = 1", (last,))
    connection.execute("UPDATE seats SET seen = ? WHERE game_id = 1", (last,))


async def concede(host):
    await host.tap(await host.slash("game concede"), "Concede")


async def log(world, club):
    await ended_game(club)
    with stored(world) as connection:
        lengthen_log(connection, ENTRIES)
    host = club.host
    page = await measure(f"/game log of {ENTRIES} entries", host.slash("game log"))
    oldest = page.button("Earlier")["custom_id"].rpartition(":")[0] + ":999"
    await measure("Its oldest page", host.send_id(page, oldest))
    await measure("Conceding it", concede(host))
    for command in ("export", "verify"):
        await measure(f"/game {command}", host.slash(f"game {command}"))


async def records(world, club):
    await ended_game(club)
    await concede(host := club.host)
    rng = random.Random(0)
    with stored(world) as connection:
        add_members(connection, 100)
        for key in range(2, GAMES + 1):
            copy_rows(connection, "games", "id = 1", id=str(key), thread_id="NULL")
            first, second = rng.sample(range(1, 101), 2)
            holder = f"iif(number, {first}, {second})"
            copy_rows(connection, "seats", "game_id = 1", game_id=str(key), member_id=holder)
        (each,) = connection.execute("SELECT count(*) FROM entries").fetchone()
        for key in range(2, MOVES // each):
            copy_rows(connection, "entries", "game_id = 1", game_id=str(key), member_id="1")
    await measure(f"/stats over {GAMES} games, at first", host.slash("stats"))
    await measure("/stats again", host.slash("stats"))
    await measure("/game list", host.slash("game list"))
    screen = await measure(f"/privacy with {MOVES} moves", host.slash("privacy"))
    await measure("Exporting them", host.tap(screen, "Export"))
    await measure("Deleting them", steps(host, screen, "Delete my", "Delete it all"))


async def band(world, club):
    host, shipped = club.host, shipped_ad1666()
    cards = registry.pack_checks(GAME_ID).pack_format.entries_of(shipped)["characters"]
    hired = [c.id for c in shipped.characters if not c.form_of and c.arms[0] not in shipped.faction]
    added = {
        f"hired-{n}": cards[key] | {"id": f"hired-{n}", "name": dict.fromkeys(LANGUAGES, f"No {n}")}
        for n, key in zip(range(CHARACTERS - len(cards)), itertools.cycle(hired), strict=False)
    }
    await host.slash("band new")
    world.sql(
        """INSERT INTO packs (guild_id, game, version, is_applied, cause, changes, member_id, at,
        overlay) SELECT guild_id, ?, 1, 1, 'import', 1, id, 0, ? FROM members""",
        GAME_ID,
        json.dumps({"characters": added}),
    )
    screen = await measure(f"/band new with {CHARACTERS} characters", host.slash("band new"))
    await measure("Suggesting a band", host.tap(screen, "Suggest"))
    await measure("/band check of 400 letters", host.slash("band check", text="atos; dx; " * 40))
    await measure("/draft new with it", host.slash("draft new"))
    await measure("/campaign new with it", host.slash("campaign new", name="League"))


async def tournament(world, club):
    await tournaments.tournament_of(club, 4, starts=False)
    with stored(world) as connection:
        add_members(connection, ENTRANTS + 1)
        for key in range(6, ENTRANTS + 2):
            fact = f"json_set(fact, '$.member', {key})"
            copy_rows(connection, "ledger", "number = 5", number=str(key), fact=fact)
        connection.execute("UPDATE campaigns SET lines = ?1, told_through = ?1", (ENTRANTS + 1,))
    await measure(f"Pairing {ENTRANTS} players", tournaments.start(club.host))
    for command in ("standings", "sheet", "export"):
        await measure(f"/tournament {command}", club.host.slash(f"tournament {command}"))


async def run(part):
    with TemporaryDirectory() as folder:
        os.environ["TABLEWARDEN_DB"] = str(path := Path(folder, "bench.db"))
        async with running(path) as world:
            club = world.server()
            await world.env.settle()
            await club.host.slash("help")
            share_the_interpreter()
            await part(world, club)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (campaign, records, log, band, tournament)}
    print(f"{'Milliseconds of CPU':48}{'Turn':>8}{'Locked':>8}{'In all':>8}")
    for name in sys.argv[1:] or parts:
        # Looking every millisecond for the bot to fall idle would be counted as its work.
        with mock.patch("bot.demo.simulator.poll_quickly"):
            asyncio.run(run(parts[name]))
    print(f"Over {TARGET_MS} ms: {'; '.join(missed) or 'none'}")
