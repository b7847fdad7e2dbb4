"""Opening a database file and bringing its schema up to date."""

import os
import sqlite3
from contextlib import closing, suppress
from importlib import resources
from pathlib import Path

from bot.config import StartFailed
from bot.store import files

# "TWDN" in the file's header, so that another program's database is never migrated by mistake.
_APPLICATION_ID = 0x5457444E


def _migrations() -> dict[int, str]:
    """Each script by the version that it leads to, oldest first. The first creates the schema."""
    folder = resources.files("bot.store") / "migrations"
    scripts = sorted((file for file in folder.iterdir() if file.name.endswith(".sql")), key=str)
    return {int(script.name[:4]): script.read_text(encoding="utf-8") for script in scripts}


def newest_version() -> int:
    return max(_migrations())


def sqlite_version() -> str:
    if sqlite3.sqlite_version_info < (3, 37):
        raise StartFailed(f"SQLite {sqlite3.sqlite_version} is too old. Install a newer Python.")
    return sqlite3.sqlite_version


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    """The schema's version, or an error if this release must not touch the file."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    is_empty = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if (
        not is_empty
        and connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID
    ):
        raise StartFailed(f"{path} is not a Tablewarden database. Check TABLEWARDEN_DB.")
    if version > newest_version():
        raise StartFailed(f"{path} was written by a newer Tablewarden. Update this one.")
    if 0 < version < min(_migrations()):
        raise StartFailed(
            f"{path} was written before Tablewarden's first release, and cannot be upgraded. "
            "Move it away to begin with an empty database."
        )
    return version


def require_writable(path: Path) -> None:
    if path.is_dir():
        raise _unwritable(path, "it is a folder")
    if not path.parent.is_dir():
        raise _unwritable(path, "its folder does not exist")
    if path.exists() and not os.access(path, os.W_OK):
        raise _unwritable(path, "the file is read-only")


def migrate(path: Path, backups: Path | None) -> None:
    """Create or upgrade the database, with a backup first and one transaction for each step."""
    sqlite_version()
    require_writable(path)
    if Path(f"{path}-wal").exists() and path.exists():
        # Closing a writing connection would fold the journal into a file that is not ours.
        with files.reading(path) as connection:
            checked_version(connection, path)
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = checked_version(connection, path)
            if backups and 0 < version < newest_version():
                files.copy(
                    connection, files.made_folder(backups) / f"before-schema-{version + 1}.db"
                )
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in _migrations().items():
                if number <= version:
                    continue
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number};"
                    f"PRAGMA application_id = {_APPLICATION_ID}; COMMIT;"
                )
            connection.executescript("BEGIN IMMEDIATE; COMMIT;")
            _give_back_free_room(connection)
    except sqlite3.Error as error:
        raise _unwritable(path, str(error)) from error


def _give_back_free_room(connection: sqlite3.Connection) -> None:
    """Shrink a file of which a third is unused, as after an older release's games are archived."""
    (free,) = connection.execute("PRAGMA freelist_count").fetchone()
    (pages,) = connection.execute("PRAGMA page_count").fetchone()
    if 3 * free > pages:
        # It needs room for a copy. Without that, new games fill the unused pages instead.
        with suppress(sqlite3.OperationalError):
            connection.execute("VACUUM")


def _unwritable(path: Path, cause: str) -> StartFailed:
    return StartFailed(f"Cannot write the database {path}: {cause}. Check TABLEWARDEN_DB.")
