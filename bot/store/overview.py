"""The host's list of every server's games. It only reads, so it works beside a running bot."""

import sqlite3
from pathlib import Path

from bot.store import files
from bot.store.schema import checked_version


def all_games(path: Path) -> list[dict[str, int | str]]:
    if not path.exists():
        return []
    with files.reading(path) as connection:
        if checked_version(connection, path) == 0:
            return []
        connection.row_factory = sqlite3.Row
        rows = connection.execute("SELECT id, kind, status, moves FROM games ORDER BY id")
        return [dict(row) for row in rows]
