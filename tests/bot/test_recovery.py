"""A restore, a damaged row or a wrong clock loses nothing more than it must."""

import asyncio
import json
import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest
from typer.testing import CliRunner

from bot import clock
from bot.cli import app
from tests.cogs.test_results import claimed, record_of
from tests.support.campaign_time import reminders, written
from tests.support.campaigns import campaign_of, fill_in, roster_of, sheet_of
from tests.support.playing import begin, give

YEAR = 365 * 86400


async def command(*arguments):
    result = await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)))
    return result.exit_code, result.output


@pytest.fixture
def restore(world, tmp_path, monkeypatch):
    """Restore `kept.db` where the database is lost, and start the bot on it."""
    monkeypatch.setenv("TABLEWARDEN_BACKUPS", str(tmp_path / "test-backups"))

    async def restored():
        world.path = world.path.with_stem(f"{world.path.stem}+")
        monkeypatch.setenv("TABLEWARDEN_DB", str(world.path))
        assert (await command("restore", "kept.db"))[0] == 0
        await world.restart()
        await world.env.advance_time(5)

    return restored


async def test_a_restored_game_goes_on_from_a_fresh_seed_and_can_be_verified(
    world, club, restore, tmp_path
):
    duel = await begin(club)
    await duel.end_turn()
    await command("backup", "kept.db")
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    ((seen, position),) = world.sql("SELECT seed, stream_position FROM games")
    await restore()
    announced = duel.table.text.partition("fresh seed, whose hash is `")[2][:64]
    for _ in range(2):
        await duel.end_turn()
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    assert "Checked" in (await club.host.slash("game verify")).text
    replay = (await club.host.slash("game export")).files["game-1-replay.json"]
    (later,) = json.loads(replay)["later_seeds"]
    assert (later["position"], later["seed"] != seen.hex()) == (position, True)
    assert sha256(bytes.fromhex(later["seed"])).hexdigest() == announced
    (tmp_path / "replay.json").write_bytes(replay)
    code, said = await command("verify", "replay.json", "--hash", sha256(seen).hexdigest())
    assert (code, announced in said) == (0, True)


async def test_a_restore_gives_every_turn_and_lobby_its_full_time(world, club, restore):
    duel = await begin(club, settings=["Time for a turn: 24", "If late: the player concedes"])
    await club.onlooker.slash("imperium new")
    await world.wait(23.5)
    await command("backup", "kept.db")
    await duel.end_turn()
    await world.wait(5)
    await restore()
    due = world.sql("SELECT max(deadline_at) FROM seats UNION SELECT max(lobby_until) FROM games")
    assert [round((at - world.now) / 3600) for (at,) in due] == [24, 7 * 24]


async def test_a_restore_asks_again_about_a_claimed_result(world, club, restore):
    game, red, blue = await claimed(club)
    old = game.table
    agree = old.button("The result is right")["custom_id"]
    await world.wait(47)
    await command("backup", "kept.db")
    await blue.tap(old, "Dispute")
    await restore()
    assert (game.table.pinged, "Dispute it" in game.table.labels) == ({blue.id}, True)
    assert "settled" in (await blue.send_id(old, agree)).text
    await world.wait(47)
    assert await record_of(red) is None
    await world.wait(1)
    assert await record_of(red) == "1–0–0"


async def test_a_restored_campaign_warns_afresh_before_it_settles(world, club, restore):
    await campaign_of(club, {club.host: "King's", club.guest: "Defenders"}, days=4)
    await world.wait(48)
    await world.wait(47)
    await command("backup", "kept.db")
    await restore()
    await world.wait(0)
    await world.wait(47.9)
    assert (len(reminders(club)), written(world, "forfeited")) == (2, [])
    await world.wait(0.2)
    assert len(written(world, "forfeited")) == 1


async def test_a_restored_deck_does_not_deal_the_cards_that_were_seen(world, club, restore):
    async def ten_cards():
        for _ in range(10):
            await club.host.slash("event draw")
        return world.sql("SELECT draws FROM decks")

    await club.host.slash("event draw")
    await command("backup", "kept.db")
    seen = await ten_cards()
    await restore()
    assert await ten_cards() != seen
    assert "Checked" in (await club.host.slash("event shuffle")).text


async def test_no_button_from_before_a_restore_confirms_a_newer_result(world, club, restore):
    await campaign_of(club, {club.host: "King's", club.guest: "Defenders"})
    await command("backup", "kept.db")
    shown_earlier = []
    for points in ((7, 2), (20, 0), (19, 0)):
        await fill_in(club.host, await sheet_of(club.host), "Host", *points)
        ledger = world.sql("SELECT * FROM ledger")
        for sheet, control in shown_earlier:
            assert "out of date" in (await club.guest.send_id(sheet, control)).text
        assert world.sql("SELECT * FROM ledger") == ledger
        sheet = await sheet_of(club.guest)
        shown_earlier.append((sheet, sheet.button("Yes")["custom_id"]))
        await restore()
    assert "fresh seed" in (await roster_of(club.host)).text


async def test_a_restore_drops_every_form_and_outdates_its_controls(world, club, restore):
    duel = await begin(club)
    give(world, "tanque")
    player, panel = duel.mover, await duel.panel()
    await player.tap(panel, "Tank")
    asked, untouched = [await player.slash("band new") for _ in "12"]
    await player.tap(asked, "Faction")
    await command("backup", "kept.db")
    await restore()
    assert world.sql("SELECT * FROM forms WHERE form IS NOT NULL") == []
    for screen, label in ((panel, "A2"), (asked, "Back"), (untouched, "Faction")):
        assert "out of date" in (await player.tap(screen, label)).text


async def test_whoever_deleted_their_data_is_not_brought_back(world, club, restore):
    leaver = club.person("Zbigniew")
    await begin(club, people=[club.host, leaver])
    await leaver.slash("reminders", timezone="Warsaw")
    await command("backup", "kept.db")
    await leaver.tap(await leaver.tap(await leaver.slash("privacy"), "Delete my"), "Delete it all")
    await restore()
    assert world.sql("SELECT user_id FROM members WHERE user_id") == [(club.host.id,)]
    assert world.sql("SELECT * FROM preferences") == []
    assert b"Zbigniew" not in world.path.read_bytes()


async def test_data_deleted_while_a_backup_reads_leaves_the_journal_afterwards(world, club):
    leaver = club.person("Zbigniew")
    await begin(club, people=[club.host, leaver])
    with closing(sqlite3.connect(world.path)) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM members").fetchall()
        warning = await leaver.tap(await leaver.slash("privacy"), "Delete my")
        assert "is deleted" in (await leaver.tap(warning, "Delete it all")).text
    await world.env.advance_time(5)
    assert not any(b"Zbigniew" in path.read_bytes() for path in world.path.parent.glob("test.db*"))


@pytest.mark.parametrize("error", [YEAR, -YEAR])
async def test_a_clock_that_is_wrong_for_five_minutes_changes_no_wait(
    world, club, monkeypatch, tmp_path, error
):
    timed = ["Time for a turn: 24", "If late: the player concedes"]
    await begin(club, settings=timed)
    played = await begin(club, settings=timed)
    await world.wait(2)
    with monkeypatch.context() as patch:
        patch.setattr(clock, "now", lambda: world.now + error)
        await played.end_turn()
        await world.env.advance_time(300)
    await world.env.advance_time(5)
    statuses = []
    for hours in (21.5, 1, 2):
        await world.wait(hours)
        statuses.append([world.game(number)["status"] == "finished" for number in (1, 2)])
    assert statuses == [[False, False], [True, False], [True, True]]
    for _ in range(8):
        await world.wait(24)
        await world.env.advance_time(300)
    days = sorted(path.name[6:16] for path in (tmp_path / "test-backups").glob("daily-*"))
    assert days == [f"2026-01-{day:02}" for day in range(4, 11)]


DAMAGE = [
    "UPDATE entries SET events = '[\"tanque\"]' WHERE number = 1",
    "UPDATE entries SET action = CAST(x'ff00fe' AS TEXT), draws = '{' WHERE number = 2",
    "UPDATE games SET options = 'tanque', pace = '[', request = '7', former = '', entrants = '{'",
    "UPDATE seats SET offer = 'x'",
    "INSERT INTO forms SELECT guild_id, 'seat', game_id, number, member_id, 0, '{', 0 FROM seats",
    "UPDATE snapshots SET body = '{'",
    "DELETE FROM snapshots",
    "UPDATE contents SET body = '{'",
]


@pytest.mark.parametrize("ending", ["abort", "concede"])
@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_game_can_be_exported_and_ended(world, club, damage, ending):
    duel = await begin(club, people=[club.host, club.guest, club.onlooker], players=3)
    await duel.end_turn()
    world.sql(damage)
    assert (await command("check"))[0] == 1
    assert len((await club.host.slash("game export")).files) == 2
    assert "#1" in (await club.host.slash("game show")).text
    for person in [club.owner] if ending == "abort" else [club.host, club.guest]:
        await person.tap(await person.slash(f"game {ending}", game="1"), ending.title())
    assert ("aborted" if ending == "abort" else "**Onlooker** wins") in duel.posts[-1].text
    assert len((await club.host.slash("game export")).files) == 2
