"""The host's commands, backups, the log, and /host."""

import asyncio
import gzip
import json
import logging
import os
import re
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import discord
import pytest
from filelock import FileLock
from typer.testing import CliRunner

from bot.cli import app
from bot.config import load_config
from bot.logs import JsonLines
from bot.store.backups import back_up_daily
from bot.store.schema import migrate
from tests.support import released
from tests.support.playing import begin

TOKEN = "not-a-real-token"


def run(*arguments, **named):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **named)
    return result.exit_code, result.output


async def beside(*arguments):
    return await asyncio.to_thread(run, *arguments)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def database(tmp_path):
    path = released.copy_of(released.MID_PLAY, tmp_path)
    migrate(path, backups=None)
    sql(path, "PRAGMA journal_mode = DELETE")
    return path


@pytest.fixture
def portal(monkeypatch):
    """Stands in for Discord's answer to a token."""
    application = SimpleNamespace(id=1666, name="Warden")

    async def login(self, token):
        if token != TOKEN:
            raise discord.LoginFailure

    monkeypatch.setattr(discord.Client, "login", login)
    monkeypatch.setattr(discord.Client, "application", application)
    return application


@pytest.mark.parametrize(
    "pasted", [TOKEN, f' "{TOKEN}" ', f"Bot {TOKEN}", f"DISCORD_TOKEN={TOKEN}"]
)
def test_setup_checks_the_token_and_saves_it_beside_what_was_there(portal, tmp_path, pasted):
    env = tmp_path / ".env"
    env.write_bytes("# mój bot\r\nDISCORD_TOKEN=old\r\nOTHER=1".encode("utf-16"))
    code, said = run("setup", input=f"{pasted}\n")
    assert (code, "client_id=1666" in said, TOKEN in said) == (0, True, False)
    assert env.read_text(encoding="utf-8") == f"# mój bot\nOTHER=1\nDISCORD_TOKEN={TOKEN}\n"
    assert load_config().token.get_secret_value() == TOKEN
    assert os.name == "nt" or env.stat().st_mode & 0o077 == 0


def test_doctor_finds_a_missing_token_a_damaged_game_and_no_room_for_backups(database, monkeypatch):
    code, said = run("doctor")
    assert (code, said.count("FAULT"), "tablewarden setup" in said) == (1, 2, True)
    monkeypatch.setenv("TABLEWARDEN_BACKUPS", str(database))
    sql(database, "UPDATE snapshots SET body = '{}'")
    assert run("doctor")[1].count("FAULT") == 4


def test_setup_saves_no_rejected_token(portal, tmp_path):
    code, said = run("setup", input="wrong\n")
    assert (code, "Discord rejected" in said, list(tmp_path.iterdir())) == (1, True, [])


@pytest.mark.parametrize("old", [released.MID_PLAY, released.ENDED])
def test_check_reads_a_released_database_and_leaves_it_as_it_was(old, tmp_path):
    path = released.copy_of(old, tmp_path)
    assert (run("check")[0], path.read_bytes()) == (0, released.read(old))


def test_check_names_each_game_that_cannot_go_on(database):
    live = [row[0] for row in sql(database, "SELECT id FROM games WHERE status = 'playing'")]
    sql(database, f"UPDATE snapshots SET body = '{{' WHERE game_id = {live[0]}")
    sql(database, f"UPDATE seats SET awaited = 0 WHERE game_id = {live[1]}")
    code, said = run("check")
    assert (code, [line.split()[1] for line in said.splitlines()]) == (1, list(map(str, live[:2])))


def spoil(path):
    raw = bytearray(path.read_bytes())
    raw[8192:65536] = b"\xff" * (65536 - 8192)
    path.write_bytes(raw)


def test_a_damaged_database_is_found_never_backed_up_and_kept_when_replaced(database, tmp_path):
    games = sql(database, "SELECT id, kind, status FROM games")
    assert run("backup", "good.db") == (0, "good.db\n")
    assert "already exists" in run("backup", "good.db")[1]
    spoil(database)
    damaged = database.read_bytes()
    assert (run("check")[0], run("backup", "bad.db")[0], (tmp_path / "bad.db").exists()) == (
        1,
        1,
        False,
    )
    assert run("restore", "good.db")[0] == 0
    assert (run("check")[0], sql(database, "SELECT id, kind, status FROM games")) == (0, games)
    (kept,) = (tmp_path / "test-backups").iterdir()
    assert kept.read_bytes() == damaged


def test_a_linked_database_is_restored_where_it_lies(database, tmp_path, monkeypatch):
    (link := tmp_path / "link.db").symlink_to(database)
    monkeypatch.setenv("TABLEWARDEN_DB", str(link))
    run("backup", "whole.db")
    sql(database, "DELETE FROM saved_bands")
    assert run("restore", "whole.db")[0] == 0
    assert (link.is_symlink(), sql(database, "SELECT count(*) FROM saved_bands")) == (True, [(1,)])


def test_a_whole_database_is_not_taken_for_a_part_by_its_name(database):
    run("backup", "campaign-part2.db")
    assert [run(verb, "campaign-part2.db")[0] for verb in ("check", "restore")] == [0, 0]


def test_copies_set_aside_expire_with_their_journals(database, tmp_path):
    folder = tmp_path / "kept"
    folder.mkdir()
    for name in ("before-restore-1.db", "before-restore-1.db-wal", "manual-1.db"):
        (folder / name).touch()
        os.utime(folder / name, (0, 0))
    for day in range(2):
        back_up_daily(database, folder, day * 86400)
    assert {each.name.partition("-")[0] for each in folder.iterdir()} == {"daily", "manual"}


def test_a_bad_backup_or_a_running_bot_restores_nothing(database, tmp_path):
    before = database.read_bytes()
    spoil(shutil.copy(database, tmp_path / "damaged.db"))
    sql(shutil.copy(database, tmp_path / "newer.db"), "PRAGMA user_version = 999")
    (tmp_path / "cut.db.gz").write_bytes(gzip.compress(before)[:-99])
    (tmp_path / "empty.db").touch()
    (tmp_path / "list.db").write_text("a shopping list" * 99)
    for name, said in {
        "damaged.db": "damaged.db",
        "newer.db": "newer Tablewarden",
        "cut.db.gz": "cut short",
        "empty.db": "is empty",
        "list.db": "not a database",
        "missing.db": "No such file",
    }.items():
        code, output = run("restore", name)
        assert (code, said in output) == (1, True), output
    with FileLock(f"{database}.lock"):
        assert "already running" in run("restore", database)[1]
    assert database.read_bytes() == before


@pytest.mark.parametrize(
    ("version", "said"), [(999, "newer Tablewarden"), (1, "first release"), (6, "first release")]
)
def test_a_newer_or_unreleased_database_is_refused_untouched_by_everything(
    database, monkeypatch, version, said
):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    sql(database, f"PRAGMA user_version = {version}")
    before = database.read_bytes()
    for command in ("run", "check", "backup"):
        assert said in run(command)[1]
    assert database.read_bytes() == before


def test_a_backup_comes_before_a_migration(tmp_path):
    path, folder = released.copy_of(released.MID_PLAY, tmp_path), tmp_path / "kept"
    games = sql(path, "SELECT * FROM games")
    for _ in range(2):
        migrate(path, folder)
    (copy,) = folder.iterdir()
    assert sql(copy, "PRAGMA user_version") == [(7,)]
    assert sql(copy, "SELECT * FROM games") == games


def test_a_new_database_has_the_schema_of_an_upgraded_one(database, tmp_path):
    def schema(path):
        rows = sql(path, "SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
        return {name: re.sub(r"--.*|\s", "", text) for name, text in rows}

    migrate(tmp_path / "new.db", backups=None)
    assert schema(tmp_path / "new.db") == schema(database)


async def test_daily_backups_rotate(world, club, tmp_path):
    await begin(club)
    for hours in (2, *[24] * 9):
        await world.wait(hours)
    names = sorted(path.name[:16] for path in (tmp_path / "test-backups").iterdir())
    assert names == [f"daily-2026-01-{day:02}" for day in range(4, 11)]


async def test_the_owner_alone_has_host_and_is_told_when_backups_fail(
    world, club, tmp_path, errors
):
    world.env.bot.owner_id = club.guest.id
    for command in ("host status", "host backup"):
        assert "Only the bot's owner" in (await club.owner.slash(command)).text
    await begin(club, settings=["No reminders"])
    (tmp_path / "test-backups").touch()
    for _ in range(3):
        await world.wait(2)
    (dm,) = club.guest.dms
    assert "backup failed" in dm.text
    status = await club.guest.slash("host status")
    assert (status.private, "1 in play" in status.text, "backup failed" in status.text) == (
        True,
    ) * 3
    assert "could not make the copy" in (await club.guest.slash("host backup")).text
    errors.clear()
    (tmp_path / "test-backups").unlink()
    await world.wait(2)
    assert "backup failed" not in (await club.guest.slash("host status")).text


@pytest.mark.parametrize("largest", [10**7, 6000])
async def test_a_downloaded_backup_restores_the_game_as_it_was(
    world, club, tmp_path, monkeypatch, largest
):
    monkeypatch.setattr(
        discord.Interaction, "filesize_limit", property(lambda self: largest, lambda *_: None)
    )
    world.env.bot.owner_id = club.owner.id
    duel = await begin(club)
    mover = duel.mover
    await club.owner.slash("host backup")
    stored = world.env.backend.messages[club.channel.id].values()
    parts = [(m.visible_to(None), each) for m in stored for each in m.attachments]
    assert (any(public for public, _ in parts), len(parts) > 1) == (False, largest == 6000)
    for _, part in parts:
        (tmp_path / part["filename"]).write_bytes(world.env.backend.cdn.get(part["url"]))
    assert (await beside("check", *(part["filename"] for _, part in parts)))[0] == 0
    lost = await duel.panel()
    await mover.choose(lost, "Soldier", menu="Buy")

    monkeypatch.setenv("TABLEWARDEN_DB", str(tmp_path / "new.db"))
    world.path = tmp_path / "new.db"
    assert (await beside("restore", *(part["filename"] for _, part in reversed(parts))))[0] == 0
    await world.restart()
    await world.env.advance_time(5)
    assert (len(duel.posts), duel.table.pinged, world.game()["moves"]) == (2, {mover.id}, 1)
    await duel.panel()
    assert "out of date" in (await mover.tap(lost, "End turn")).text


def test_a_log_line_is_json_without_tokens():
    error = OSError("POST /webhooks/123/aW50ZXJhY3Rpb24.x-y failed")
    record = logging.LogRecord(
        "bot", logging.ERROR, "", 0, "With %s\n", (TOKEN,), (OSError, error, None)
    )
    (line,) = JsonLines(TOKEN).format(record).splitlines()
    assert json.loads(line)["message"] == "With [hidden]\n"
    assert json.loads(line)["error"]["message"] == "POST /webhooks/[hidden] failed"
