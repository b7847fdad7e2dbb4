import gc
import logging
import random
import socket
import sys

import pytest
from hypothesis import settings

from tests.support import shortcuts
from tests.support.world import running

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# Every bot loads its extensions anew, and would compile them anew without their cached bytecode.
sys.dont_write_bytecode = False


def pytest_collection_finish():
    """Keep the garbage collector from scanning the modules and the tests over and over."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the developer's token, .env or database, or can look up a host."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("TABLEWARDEN_DB", str(tmp_path / "test.db"))
    resolve = socket.getaddrinfo

    def loopback_only(host, *arguments, **named):
        assert host in ("127.0.0.1", "localhost"), f"a test tried to reach {host}"
        return resolve(host, *arguments, **named)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)


@pytest.fixture(autouse=True)
def quick_bots(request, monkeypatch):
    """Take the shortcuts that suit this test. Mark it `painted` if it needs real pictures."""
    shortcuts.translate_to_few_locales(monkeypatch)
    shortcuts.search_at_normal_priority(monkeypatch)
    shortcuts.think_in_this_process(monkeypatch)
    shortcuts.replay_in_this_process(monkeypatch)
    if request.path.name != "test_painting.py":
        shortcuts.paint_in_this_process(monkeypatch)
    folder = request.path.parent.name
    if folder in ("bot", "cogs", "games") and not request.node.get_closest_marker("painted"):
        shortcuts.skip_painting(monkeypatch)
    # Locks, full disks and other faults, which need the real thread, are tested in `bot`.
    if folder in ("cogs", "games"):
        shortcuts.run_sql_without_threads(monkeypatch)
        shortcuts.commit_without_flushing(monkeypatch)


@pytest.fixture
def errors():
    """What was logged as an error. A test that expects some must check and clear them."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not records, "\n".join(map(handler.format, records))


@pytest.fixture
def seeds(monkeypatch):
    """The bot's secret seeds become a fixed series, so that every test plays the same way."""
    series = random.Random(1666)
    monkeypatch.setattr("bot.seeds.secrets.token_bytes", series.randbytes)


@pytest.fixture
async def world(tmp_path, errors, seeds):
    async with running(tmp_path / "test.db") as world:
        yield world


@pytest.fixture
async def club(world):
    server = world.server()
    await world.env.settle()
    return server


@pytest.fixture
def rng():
    return random.Random(1945)
