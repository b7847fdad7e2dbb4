"""/game export, and `tablewarden verify` on what it gives."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from render.replays import digest_of
from tests.support.playing import begin


@pytest.fixture
async def duel(club):
    duel = await begin(club)
    for _ in range(3):
        await duel.end_turn(buying="Soldier")
    return duel


@pytest.fixture
async def replay(club, duel):
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    return json.loads((await club.onlooker.slash("game export")).files["game-1-replay.json"])


def verify(tmp_path, body, *options):
    path = tmp_path / "replay.json"
    path.write_bytes(body if isinstance(body, bytes) else json.dumps(body).encode())
    result = CliRunner().invoke(app, ["verify", str(path), *options])
    return result.exit_code, result.output


async def test_private_moves_change_nothing_in_a_running_games_export(world, duel, tmp_path):
    before = (await duel.waiter.slash("game export")).files
    await duel.panel()
    await duel.waiter.tap(await duel.panel(duel.waiter), "See next hand")
    after = (await duel.mover.slash("game export")).files
    assert after == before
    body = json.loads(after["game-1-replay.json"])
    assert (body["seed"], body["draws"]) == (None, [])
    assert "buys Soldier" in after["game-1-log.txt"].decode()
    assert "🔒" not in after["game-1-log.txt"].decode()
    assert "had not ended" in verify(tmp_path, body)[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_an_ended_game_verifies_however_it_was_saved(club, replay, tmp_path, encoding):
    assert replay["hash"] in club.posts()[0].text
    text = json.dumps(replay, indent=2, sort_keys=True).replace("\n", "\r\n")
    code, said = verify(tmp_path, text.encode(encoding), "--hash", replay["hash"].upper())
    assert (code, f"all {len(replay['draws'])} draws follow" in said) == (0, True)


def another_card(body):
    draw = next(each for each in body["draws"] if len(set(each["candidates"])) > 1)
    draw["drawn"] = next(each for each in draw["candidates"] if each != draw["drawn"])


async def test_tampering_is_caught_even_with_a_fresh_digest(replay, tmp_path):
    for spoil, said in (
        (another_card, "does not follow"),
        (lambda body: body["draws"].pop(), "missing"),
        (lambda body: body["draws"].reverse(), "out of order"),
        (lambda body: body["draws"][0].update(position=-1), "does not follow"),
        (lambda body: body.update(seed="00" * 32), "does not fit"),
        (lambda body: body.update(seed="zz"), "“seed” is missing or wrong"),
    ):
        body = json.loads(json.dumps(replay))
        spoil(body)
        code, output = verify(tmp_path, body | {"digest": digest_of(body)})
        assert (code, said in output) == (1, True), output
    assert "has been changed" in verify(tmp_path, replay | {"players": ["A", "B"]})[1]
    assert "has been changed" in verify(tmp_path, replay | {"digest": None})[1]
    assert "does not fit" in verify(tmp_path, replay, "--hash", "ab" * 32)[1]
    assert "not whole JSON" in verify(tmp_path, json.dumps(replay).encode()[:-9])[1]


async def test_the_record_from_game_verify_is_checked_too(club, replay, tmp_path):
    record = (await club.host.slash("game verify")).files["game-1-draws.json"]
    assert verify(tmp_path, record)[0] == 0
    assert "[🔒 Host]" in (await club.host.slash("game export")).files["game-1-log.txt"].decode()


async def test_a_game_whose_rules_do_not_load_can_be_exported(world, club, duel):
    world.sql("UPDATE contents SET body = 'broken'")
    await world.restart()
    assert b"soldado" in (await club.host.slash("game export")).files["game-1-log.txt"]
