"""Database files as a whole: opening one to read, checking it, and copying it safely."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import StartFailed


def uri_of(path: Path, mode: str) -> str:
    return f"{path.resolve().as_uri()}?mode={mode}"


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """It only reads, so it works beside a running bot."""
    if not path.is_file():
        raise StartFailed(f"There is no database at {path}.")
    try:
        with closing(sqlite3.connect(uri_of(path, "ro"), uri=True)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise StartFailed(f"Cannot read the database {path}: {error}.") from error


def damage_in(connection: sqlite3.Connection) -> list[str]:
    found = [line for (line,) in connection.execute("PRAGMA integrity_check") if line != "ok"]
    orphans = {row[0] for row in connection.execute("PRAGMA foreign_key_check")}
    return found + [f"rows of {table} point at nothing" for table in sorted(orphans)]


def copy(source: sqlite3.Connection, target: Path) -> None:
    """One moment's state, in one file, which appears whole and checked or not at all."""
    try:
        with TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as folder:
            draft = Path(folder) / target.name
            draft.touch(0o600)
            with closing(sqlite3.connect(draft)) as written:
                source.backup(written)
                written.execute("PRAGMA journal_mode = DELETE")
                (verdict,) = written.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise StartFailed(f"The database is damaged, so it was not copied: {verdict}")
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StartFailed(f"Cannot write the copy {target}: {cause}.") from error


def made_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StartFailed(f"Cannot make the folder {folder}: {error.strerror}.") from error
    return folder
