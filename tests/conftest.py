import logging
import random
import socket

import pytest
from hypothesis import settings

from tests.support.world import running

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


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


@pytest.fixture
def blank_boards(monkeypatch):
    """For long games, which would spend most of their time drawing what other tests look at."""
    monkeypatch.setattr("render.ad1666.board.board_picture._Painter.paint", lambda self: b"png")
