"""Making, rotating and restoring backups."""

import gzip
import re
import shutil
import sqlite3
import time
import zlib
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import StartFailed
from bot.store import files
from bot.store.schema import checked_version, require_writable

DAILY_KEPT = 7
# For the copies made before a migration or a restore, which hold users' data as any other does.
SAFEGUARD_DAYS = 30
RESTORED_NOTE = "restored"
# For the case that the replaced database is lost, and cannot say which ids it has given out.
_IDS_SKIPPED = 1000
_GZIP, _SQLITE = b"\x1f\x8b", b"SQLite format 3"


def name_at(purpose: str, moment: float) -> str:
    return f"{purpose}-{datetime.fromtimestamp(moment, UTC):%Y-%m-%d-%H%M%S}.db"


def back_up(database: Path, target: Path) -> None:
    if target.exists():
        raise StartFailed(f"{target} already exists. Choose another name.")
    with files.reading(database) as connection:
        checked_version(connection, database)
        files.copy(connection, target)


def back_up_daily(database: Path, folder: Path, moment: int) -> None:
    """Make the day's backup, and only then delete the copies that have had their time."""
    newest = files.made_folder(folder) / name_at("daily", moment)
    back_up(database, newest)
    # One dated in the future was made by a wrong clock, and must not stay for ever.
    daily = sorted(folder.glob("daily-*.db"), key=lambda path: (path <= newest, path))
    # Going by the backup before this one, a clock that has just jumped ahead expires nothing.
    expired = min(each.stat().st_mtime for each in daily[-2:]) - (SAFEGUARD_DAYS - 1) * 86400
    for old in daily[:-DAILY_KEPT]:
        old.unlink()
    for safeguard in (*folder.glob("before-schema-*.db"), *folder.glob("before-restore-*.db*")):
        if len(daily) > 1 and safeguard.stat().st_mtime < expired:
            safeguard.unlink()
    # What a kill in the middle of a copy has left.
    for leftover in folder.glob(".unfinished-*"):
        if leftover.stat().st_mtime < time.time() - 3600:
            shutil.rmtree(leftover)


def packed(database: Path, folder: Path, most_bytes: int) -> bytes | None:
    """A compressed backup, to be sent off the machine. None if it is larger than this."""
    with TemporaryDirectory(prefix=".unfinished-", dir=files.made_folder(folder)) as scratch:
        plain, small = Path(scratch) / "tablewarden.db", Path(scratch) / "tablewarden.db.gz"
        back_up(database, plain)
        with plain.open("rb") as source, gzip.open(small, "wb", compresslevel=6) as target:
            shutil.copyfileobj(source, target)
        return small.read_bytes() if small.stat().st_size <= most_bytes else None


def _part_number(path: Path) -> int:
    return int(next(iter(re.findall(r"part(\d+)", path.name)), 0))


def unpacked(parts: Sequence[Path], folder: Path) -> Path:
    joined, plain = folder / "joined", folder / "backup.db"
    try:
        with parts[0].open("rb") as first:
            head = first.read(len(_SQLITE))
        # A later part has no mark of its own, and is known only by its name.
        is_packed = head.startswith(_GZIP) or (head != _SQLITE and _part_number(parts[0]))
        if len(parts) == 1 and not is_packed:
            return parts[0]
        with joined.open("wb") as target:
            for part in sorted(parts, key=_part_number):
                target.write(part.read_bytes())
        with gzip.open(joined) as source, plain.open("wb") as target:
            shutil.copyfileobj(source, target)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise StartFailed("That backup is cut short or damaged. Name all of its parts.") from None
    except OSError as error:
        raise StartFailed(f"Cannot read {error.filename or parts[0]}: {error.strerror}.") from None
    return plain


def _set_aside(database: Path, folder: Path) -> Path:
    kept = files.made_folder(folder) / name_at("before-restore", time.time())
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}+")
    try:
        with files.reading(database) as connection:
            files.copy(connection, kept)
    except StartFailed:
        # A damaged file is the usual reason to restore, and is kept as it is.
        for suffix in ("", "-wal"):
            if Path(f"{database}{suffix}").exists():
                shutil.copy(f"{database}{suffix}", f"{kept}{suffix}")
    return kept


def _highest_ids(database: Path) -> dict[str, int]:
    try:
        with files.reading(database) as connection:
            return dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
    except StartFailed:
        return {}


def _mark_as_restored(copy: Path, replaced: Path) -> None:
    """Leave a note for `finish_restore`, and see that no id on a posted button is given twice."""
    used = _highest_ids(replaced)
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute("INSERT OR REPLACE INTO notes VALUES (?, '1')", (RESTORED_NOTE,))
        numbered = "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
        restored = dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
        connection.execute("DELETE FROM sqlite_sequence")
        for (table,) in connection.execute(numbered).fetchall():
            highest = max(restored.get(table, 0), used.get(table, 0)) + _IDS_SKIPPED
            connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, highest))


def restore(parts: Sequence[Path], database: Path, folder: Path) -> Path | None:
    """Gives where the database that it replaced is kept. The bot must not be running."""
    # Through a link, so that the database stays on the disk that the host chose.
    database = database.resolve()
    require_writable(database)
    with TemporaryDirectory(prefix=".unfinished-", dir=database.parent) as scratch:
        ready = Path(scratch) / "ready.db"
        with files.reading(unpacked(parts, Path(scratch))) as connection:
            if checked_version(connection, parts[0]) == 0:
                raise StartFailed(f"{parts[0]} is empty, so nothing was restored.")
            if damage := files.damage_in(connection):
                raise StartFailed(f"{parts[0]} is damaged, so nothing was restored: {damage[0]}")
            files.copy(connection, ready)
        _mark_as_restored(ready, database)
        try:
            kept = _set_aside(database, folder) if database.exists() else None
            for suffix in ("-wal", "-shm"):
                Path(f"{database}{suffix}").unlink(missing_ok=True)
            ready.replace(database)
        except OSError as error:
            raise StartFailed(f"Cannot replace {database}: {error.strerror}.") from None
    return kept
