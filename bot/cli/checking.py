"""Whether a database is sound, and every live game in it can go on."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import registry
from bot.games.loaded_game import LoadedGame
from bot.store import backups, files
from bot.store.archives import Archives
from bot.store.database import Database
from bot.store.game_record import Status
from bot.store.schema import checked_version, migrate, newest_version
from bot.tournament.ledger import Tournament
from rules.core import lobby
from rules.core.log import DAMAGED


def _why_stuck(loaded: LoadedGame) -> str | None:
    """Say why an open game cannot go on, or give None if it can."""
    game = loaded.game
    if game.damaged:
        return f"has damaged values ({', '.join(game.damaged)})"
    if game.status is Status.LOBBY:
        loaded.rules.seat_count(lobby.options(loaded.rules, game.options))
        return None
    if not game.awaited or set(game.awaited) != set(loaded.rules.awaited(loaded.state)):
        return "does not wait for the players that its rules do"
    idle = [seat for seat in game.awaited if not loaded.rules.prompts(loaded.view(seat))]
    return f"offers player {idle[0] + 1} no move" if idle else None


async def _damaged_archives(database: Database) -> list[str]:
    async with database.look_up_all() as queries:
        games = await queries.archived_games()
    faults = []
    for guild_id, game_id in games:
        async with database.read(guild_id) as tx:
            if not await Archives(tx.sql).is_sound(game_id):
                faults.append(f"Game {game_id} has ended, and its archive is damaged.")
    return faults


async def _try_games(path: Path) -> tuple[int, list[str]]:
    """Load every open game and archive, and run the plugins' checks. Give the count and faults."""
    database, faults = Database(path), []
    await database.open_for_reading()
    try:
        async with database.look_up_all() as queries:
            games = await queries.open_games()
        for guild_id, game_id in games:
            try:
                async with database.read(guild_id) as tx:
                    loaded = await LoadedGame.load(tx, game_id)
                    entries = await loaded.entries(tx)
                why = None if loaded.game.status.has_ended else _why_stuck(loaded)
                if any(entry.action.verb == DAMAGED for entry in entries):
                    why = why or "has a damaged log entry"
            except Exception as error:
                # Only its type, since its message can quote a hand.
                why = f"does not load ({type(error).__name__})"
            faults += [f"Game {game_id} {why}."] if why else []
        faults += await _damaged_archives(database)
        for plugin in registry.plugins().values():
            faults += await plugin.check(database)
        faults += await Tournament.faults(database)
    finally:
        await database.close()
    return len(games), faults


def check(*parts: Path) -> tuple[int, list[str]]:
    """Check a copy of a database or backup. Give the number of open games, and every fault."""
    with TemporaryDirectory() as folder:
        path = backups.unpacked(parts, Path(folder))
        with files.reading(path) as connection:
            version = checked_version(connection, parts[0])
            if damage := files.damage_in(connection):
                return 0, [f"The file is damaged: {line}" for line in damage]
            if version < newest_version():
                files.copy(connection, path := Path(folder) / "upgraded.db")
                migrate(path, backups=None)
            return asyncio.run(_try_games(path))
