"""A list of who has deleted their data, kept beside the backups so that a restore honours it.

A line is a hash that only a database which still has that person's row can recognise.
"""

from hashlib import sha256
from pathlib import Path

from bot.store import files
from bot.store.member import Member

_FILE = "erased.txt"


def fingerprint(guild_id: int, member: Member) -> str:
    return sha256(f"{guild_id}:{member.id}:{member.user_id}".encode()).hexdigest()


def add(folder: Path, guild_id: int, member: Member) -> None:
    with (files.made_folder(folder) / _FILE).open("a", encoding="ascii") as file:
        file.write(f"\n{fingerprint(guild_id, member)}")


def listed(folder: Path) -> set[str]:
    path = folder / _FILE
    return set(path.read_text("ascii", "replace").split()) if path.is_file() else set()
