"""Each thing that a host's set-up needs. A check gives what it found, or fails with the cure."""

import os
import shutil
from collections.abc import Callable

from bot.config import Config, StartFailed
from bot.host import checking, enrolling
from bot.launch import require_lasting_disk
from bot.store.schema import require_writable, sqlite_version

_LEAST_FREE_MIB = 200


def _database(config: Config) -> str:
    require_lasting_disk(config)
    require_writable(config.database)
    if not config.database.exists():
        return f"{config.database.resolve()} will be made at the first start."
    games, faults = checking.check(config.database)
    if faults:
        raise StartFailed(f"{faults[0]} `tablewarden check` lists every fault.")
    return f"{config.database.resolve()} is sound. Open games: {games}."


def _backups(config: Config) -> str:
    folder = config.backups.resolve()
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise StartFailed(f"Cannot write in {folder}. Check TABLEWARDEN_BACKUPS.")
    size = config.database.stat().st_size >> 20 if config.database.is_file() else 0
    if (free := shutil.disk_usage(nearest).free >> 20) < size + _LEAST_FREE_MIB:
        raise StartFailed(f"Only {free} MiB are free in {nearest}. Make room for a backup.")
    newest = max(folder.glob("daily-*.db"), default=None)
    return f"{newest or f'None yet in {folder}'}; {free} MiB are free."


def _discord(config: Config) -> str:
    application = enrolling.application_of(config.token.get_secret_value())
    if application.has_endpoint:
        raise StartFailed(
            "No command would reach the bot. In the Developer Portal, empty the Interactions "
            "Endpoint URL."
        )
    return f"The token is {application.name}'s. Invite it with {application.invite_link}"


CHECKS: dict[str, Callable[[Config], str]] = {
    "SQLite": lambda config: f"Version {sqlite_version()}.",
    "Database": _database,
    "Backups": _backups,
    "Discord": _discord,
}
