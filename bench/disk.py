"""What an ended game takes on disk, before and after it is archived.

    python -m bench.disk

Each game is played against the computer and copied 20 times, so that part-filled pages count
fairly. Sizes are the growth of the whole file, indexes and all, after a VACUUM.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.stock import copy_rows
from bot.games.history import History
from bot.store.database import Database
from tools.stored_game import BY_POST, GUILD, play_stored_game

COPIES = 20
GAMES = {
    "Imperium duel": ("imperium", {}),
    "Scenario by post": ("scenario", BY_POST | {"scenario": "zasadzka"}),
}


def _bytes_a_game(path: Path, tables: tuple[str, ...]) -> float:
    """How much a copy of the database grows for each copy of game 1's rows in these tables."""
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(":memory:")) as copy:
        source.backup(copy)

        def size() -> int:
            copy.commit()
            copy.execute("VACUUM")
            return len(copy.serialize())

        before = size()
        for number in range(2, 2 + COPIES):
            copy_rows(copy, "games", "id = 1", id=str(number))
            for table in tables:
                copy_rows(copy, table, "game_id = 1", game_id=str(number))
        return (size() - before) / COPIES


async def _measure(path: Path, name: str, kind: str, chosen: dict[str, str]) -> None:
    database, always = Database(path), ("seats", "entries", "snapshots")
    await database.open()
    try:
        game_id = await play_stored_game(database, kind, chosen, name)
        bare = _bytes_a_game(path, always)
        ended = _bytes_a_game(path, (*always, "past_positions"))
        await History(database).archive(GUILD, game_id)
        archived = _bytes_a_game(path, (*always, "past_positions", "archives"))
    finally:
        await database.close()
    print(
        f"{name}: log and undo snapshots {bare / 1000:.0f} KB, "
        f"with past positions {ended / 1000:.0f} KB, "
        f"archived {archived / 1000:.0f} KB ({archived / bare:.2f} of the first)"
    )


def main() -> None:
    for name, (kind, chosen) in GAMES.items():
        with TemporaryDirectory() as folder:
            asyncio.run(_measure(Path(folder) / "games.db", name, kind, chosen))


if __name__ == "__main__":
    main()
