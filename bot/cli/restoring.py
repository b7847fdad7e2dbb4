"""Restoring a backup from the command line."""

import asyncio
from pathlib import Path

from bot.config import Config
from bot.jobs.after_restore import finish_restore
from bot.store import backups, files
from bot.store.database import Database
from bot.store.schema import checked_version, newest_version


async def _finish(database: Database) -> None:
    await database.open()
    try:
        await finish_restore(database)
    finally:
        await database.close()


def restore_backup(parts: list[Path], config: Config) -> Path | None:
    """Replace the database, and give the place where the replaced one is kept."""
    kept = backups.restore(parts, config.database, config.backups)
    with files.reading(config.database) as connection:
        version = checked_version(connection, config.database)
    # An older one may be meant for an older Tablewarden, so it waits for the bot's next start.
    if version == newest_version():
        asyncio.run(_finish(Database(config.database, config.backups)))
    return kept
