import asyncio
import json
import os
import re
import sqlite3
import subprocess
import sys
import urllib.request
from contextlib import closing

import aiohttp
import discord
import pytest
from filelock import FileLock
from typer.testing import CliRunner

import bot
from bot.cli import app
from bot.client import Tablewarden
from bot.config import load_config
from bot.packs import library
from content.ad1666.shipped import shipped_ad1666
from tests.support.playing import begin
from tests.support.world import running

COMMAND = [sys.executable, "-c", "from bot.cli import app; app()"]


def failure(*arguments):
    """The one line that a failing command prints."""
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


@pytest.fixture
def token(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "not-a-real-token")


async def test_all_content_is_parsed_before_the_bot_connects(tmp_path):
    shipped_ad1666.cache_clear()
    library.built.cache_clear()
    async with running(tmp_path / "test.db"):
        assert shipped_ad1666.cache_info().currsize == 1


def test_a_missing_token():
    assert "DISCORD_TOKEN is not set" in failure("run")


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (discord.LoginFailure(), "Discord rejected DISCORD_TOKEN"),
        (aiohttp.ClientConnectionError("no route"), "Cannot reach Discord: no route"),
    ],
)
def test_a_login_that_fails(token, monkeypatch, error, said):
    async def login(self, token):
        raise error

    monkeypatch.setattr(Tablewarden, "login", login)
    assert said in failure("run")


def test_connecting_prints_the_invite_link(token, monkeypatch):
    async def connected(self, *arguments):
        assert arguments in [(), ("not-a-real-token",)]

    monkeypatch.setattr(Tablewarden, "login", connected)
    monkeypatch.setattr(Tablewarden, "connect", connected)
    monkeypatch.setattr(Tablewarden, "application_id", 1666)
    result = CliRunner().invoke(app, ["run", "--or-demo"])
    assert result.exit_code == 0
    assert "https://discord.com/oauth2/authorize?client_id=1666" in result.output


@pytest.mark.parametrize(
    ("path", "said"), [("missing/x.db", "does not exist"), (".", "is a folder")]
)
def test_an_unwritable_database(token, monkeypatch, path, said):
    monkeypatch.setenv("TABLEWARDEN_DB", path)
    assert said in failure("run")


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("CREATE TABLE recipes (name)", "not a Tablewarden database"),
        ("PRAGMA user_version = 999", "newer Tablewarden"),
        (None, "file is not a database"),
    ],
)
def test_a_file_that_is_not_ours_is_left_untouched(token, tmp_path, script, said):
    path = tmp_path / "test.db"
    if script:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    else:
        path.write_text("a shopping list, and a long one" * 10)
    before = path.read_bytes()
    assert said in failure("run")
    assert said in failure("games", "--json")
    assert path.read_bytes() == before


def test_a_second_copy_on_the_same_database(token, tmp_path):
    with FileLock(tmp_path / "test.db.lock"):
        assert "already running" in failure("run")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("DISCORD_TOKEN=abc.def\n", "utf-8"),
        ("DISCORD_TOKEN=abc.def\r\n", "utf-8-sig"),
        ("DISCORD_TOKEN=abc.def\r\n", "utf-16"),
        ('# mój bot\nOTHER=1\nexport DISCORD_TOKEN = " abc.def\u00a0"', "utf-8"),
    ],
)
def test_a_dot_env_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    assert load_config().token.get_secret_value() == "abc.def"


def test_create_bot_needs_no_token_and_touches_nothing(tmp_path):
    assert isinstance(bot.create_bot(), discord.Client)
    assert CliRunner().invoke(app, ["games", "--json"]).output == "[]\n"
    assert list(tmp_path.iterdir()) == []


async def test_games_are_listed_while_the_bot_runs(club):
    await (await begin(club)).panel()
    await club.host.slash("draft new")
    listed = await asyncio.to_thread(subprocess.check_output, [*COMMAND, "games", "--json"])
    assert json.loads(listed) == [
        {"id": 1, "kind": "imperium", "status": "playing", "moves": 1},
        {"id": 2, "kind": "draft", "status": "lobby", "moves": 0},
    ]
    assert "playing" in CliRunner().invoke(app, ["games"]).output


def test_without_a_token_the_demo_serves_on_loopback_and_leaves_nothing(tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    command = [*COMMAND, "run", "--or-demo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as demo:
        try:
            said = "".join(demo.stdout.readline() for _ in range(3))
            (url,) = re.findall(r"http://127\.0\.0\.1:\d+/", said)
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                assert b"SimCord" in page.read()
        finally:
            demo.terminate()
    assert "No DISCORD_TOKEN" in said
    assert demo.returncode == 0
    assert list(tmp_path.iterdir()) == []
