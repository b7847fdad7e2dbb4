"""Where `DYNO` is set, only a mounted volume will do."""

import os

import pytest

from bot import volumes
from bot.config import StartFailed, load_config

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Procfile hosts run Linux")


@pytest.fixture
def mount(tmp_path, monkeypatch):
    """Pretend that a file system of some kind is mounted on the folder `data`."""

    def mount(file_system):
        table = tmp_path / "mountinfo"
        table.write_text(f"1 0 8:1 / / rw - ext4 a rw\n2 1 8:2 / /data rw - {file_system} b rw\n")
        monkeypatch.setattr(volumes, "_MOUNTS", table)
        monkeypatch.setattr(volumes, "_device", lambda p: os.makedev(8, 1 + ("data" in p.parts)))
        monkeypatch.setenv("DYNO", "worker.1")

    return mount


def test_a_database_on_a_volume_is_accepted(mount, monkeypatch):
    mount("ext4")
    monkeypatch.setenv("TABLEWARDEN_DB", "/data/games.db")
    assert volumes.require_lasting_disk(load_config()) is None


@pytest.mark.parametrize(
    ("file_system", "settings", "named"),
    [
        ("ext4", {"TABLEWARDEN_DB": "/app/games.db"}, "TABLEWARDEN_DB"),
        ("ext4", {"TABLEWARDEN_DB": "/data/../games.db"}, "TABLEWARDEN_DB"),
        ("tmpfs", {"TABLEWARDEN_DB": "/data/games.db"}, "TABLEWARDEN_DB"),
        ("ext4", {"TABLEWARDEN_DB": "/data/a.db", "TABLEWARDEN_BACKUPS": "/b"}, "_BACKUPS"),
    ],
)
def test_anywhere_else_is_refused(mount, monkeypatch, file_system, settings, named):
    mount(file_system)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(StartFailed, match=named):
        volumes.require_lasting_disk(load_config())
