"""Keeping the database off a disk that a Procfile host wipes at every restart."""

import os
from pathlib import Path

from bot.config import Config, StartFailed

_MOUNTS = Path("/proc/self/mountinfo")
_PASSING_FILE_SYSTEMS = ("tmpfs", "ramfs", "devtmpfs", "overlay")


def _device(path: Path) -> int:
    """The device that holds this path, or would hold it once it is made."""
    path = path.resolve()
    return next(each for each in (path, *path.parents) if each.exists()).stat().st_dev


def _is_passing(device: int) -> bool:
    """Whether a device is memory, or a container's own layer."""
    mounts = (line.split() for line in _MOUNTS.read_text().splitlines())
    return any(
        mount[2] == f"{os.major(device)}:{os.minor(device)}"
        and mount[mount.index("-") + 1] in _PASSING_FILE_SYSTEMS
        for mount in mounts
    )


def is_on_volume(folder: Path) -> bool:
    """Whether a folder is on a mounted disk other than those of the system and the program."""
    device = _device(folder)
    wiped = {_device(Path(each)) for each in (os.sep, "/tmp", __file__)}
    return device not in wiped and not _is_passing(device)


def require_lasting_disk(config: Config) -> None:
    """Where `DYNO` is set, refuse a database or backups that are not on a mounted volume."""
    folders = {
        "TABLEWARDEN_DB": config.database.resolve().parent,
        "TABLEWARDEN_BACKUPS": config.backups,
    }
    for setting, folder in folders.items():
        if config.dyno and not is_on_volume(folder):
            raise StartFailed(
                f"DYNO is set, so this host wipes {folder} at every restart, and all that it holds "
                f"would be lost. Point {setting} into a mounted volume. Heroku itself has none."
            )
