"""A database for `bench.load`: a few servers' games are played, and then copied to many."""

import asyncio
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.packs import give_packs
from content.ad1666.shipped import shipped_ad1666
from tools.loopback import LoopbackDiscord
from tools.players import Players

SERVERS, SERVERS_WITH_PACKS, ORIGINALS = 200, 500, 20
ENDED_ORIGINALS, MOVES_OF_ENDED = 5, 60
_IDS_PER_COPY = 10**4


def _live_games(guild):
    """Five for each server. One game in a hundred is against the computer that searches."""
    scenarios = list(shipped_ad1666().scenario.values())
    scenario = [each.id for each in scenarios if each in shipped_ad1666().standalone_scenarios]
    duel = ([11, 12], "imperium new", {})
    return [
        ([11], "imperium new", {"computers": 1, "level": "hard"}) if guild == 1 else duel,
        duel,
        ([11, 12, 13, 14], "imperium new", {"players": 4}),
        ([13, 14], "draft new", {}),
        ([15, 16], "scenario new", {"scenario": scenario[guild % len(scenario)], "play": "quick"}),
    ]


async def _play_originals(players):
    rng, servers = random.Random(1666), players.discord.servers
    for server in servers.values():
        for users, command, options in _live_games(server.id):
            game = await players.begin(server, users, command, options)
            depth = {"draft new": (0, 8), "scenario new": (25, 45)}.get(command, (5, 40))
            await players.play(game, rng.randint(*depth))
    for _ in range(ENDED_ORIGINALS):
        game = await players.begin(servers[1], [11, 12], "imperium new", {})
        await players.play(game, MOVES_OF_ENDED)
        await players.send_control(players.person(servers[1], 11), game, "concede").finished()
        assert not players.is_playing(game)
    await players.settle()


async def _originals(path):
    with TemporaryDirectory() as folder:
        async with LoopbackDiscord(Path(folder)) as discord:
            discord.rate_limits.lift()
            discord.keeps_files = False
            for server_id in range(1, ORIGINALS + 1):
                discord.add_server(id=server_id)
            await discord.bot.start()
            with closing(Players(discord)) as players:
                await _play_originals(players)
            # A clean stop leaves the whole database in its one file.
            assert await discord.bot.stop() == 0, discord.bot.output
            shutil.copy(discord.bot.database, path)


def copy_rows(connection, table, where, **changed):
    columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changed.get(column, column) for column in columns)
    connection.execute(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {where}")


def _multiply(connection, stored, servers):
    ended = "SELECT min(id), max(id) FROM games WHERE status = 'finished'"
    first, last = connection.execute(ended).fetchone()
    for copy in range(1, servers // ORIGINALS):
        by, originals = copy * _IDS_PER_COPY, f"guild_id <= {ORIGINALS}"
        moved = {name: f"{name} + {by}" for name in ("id", "game_id", "member_id", "thread_id")}
        moved |= {name: f"{name} + {copy * ORIGINALS}" for name in ("guild_id", "channel_id")}
        for table in ("servers", "members"):
            copy_rows(connection, table, originals, **moved)
        copy_rows(connection, "games", f"{originals} AND id < {first}", **moved)
        for table in ("seats", "entries", "snapshots"):
            copy_rows(connection, table, f"{originals} AND game_id < {first}", **moved)
    (count,) = connection.execute("SELECT count(*) FROM games").fetchone()
    for copy in range((stored - count) // ENDED_ORIGINALS):
        by, guild = servers * _IDS_PER_COPY + copy * ENDED_ORIGINALS, 1 + copy % servers
        member = f"(SELECT min(id) FROM members WHERE guild_id = {guild})"
        moved = {"id": f"id + {by}", "game_id": f"game_id + {by}", "guild_id": str(guild)}
        copy_rows(connection, "games", f"id BETWEEN {first} AND {last}", **moved)
        for table in ("seats", "entries", "snapshots"):
            where = f"guild_id = 1 AND game_id BETWEEN {first} AND {last}"
            copy_rows(connection, table, where, **moved, member_id=member)


def stock(folder, stored, *, with_packs=False):
    folder.mkdir(parents=True, exist_ok=True)
    originals, path = folder / "originals.db", folder / f"{stored}{'-packs' * with_packs}.db"
    if not originals.exists():
        asyncio.run(_originals(originals))
    if not path.exists():
        unfinished = shutil.copy(originals, path.with_suffix(".unfinished"))
        with closing(sqlite3.connect(unfinished)) as connection, connection:
            _multiply(connection, stored, SERVERS_WITH_PACKS if with_packs else SERVERS)
            if with_packs:
                give_packs(connection)
        unfinished.rename(path)
    return path
