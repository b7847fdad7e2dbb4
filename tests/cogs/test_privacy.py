import asyncio
import json
from pathlib import Path

import pytest

from bot.cli.checking import check
from tests.support.campaigns import campaign_of, enter
from tests.support.own_rules import write_own_rule
from tests.support.photos import picture
from tests.support.playing import StartedGame, begin
from tests.support.playing_by_post import tavern
from tests.support.world import Person

WORDS = "Czy mogę strzelić przez okno, Zosiu?"


async def forget(person):
    warning = await person.tap(await person.slash("privacy"), "Delete my data")
    assert "is deleted" in (await person.tap(warning, "Delete it all")).text


def stored_bytes(world):
    return b"".join(Path(f"{world.path}{suffix}").read_bytes() for suffix in ("", "-wal"))


async def test_it_shows_and_exports_only_ones_own(world, club):
    other = world.server("Other")
    twin = Person(world, other.guild.add_member(club.host.actor.user), other.channel)
    await twin.slash("band new", name="Mine", text="Athos")
    await club.host.slash("reminders", timezone="Lisbon")
    duel = await begin(club)
    await duel.end_turn()
    await duel.end_turn()
    panel = await club.host.slash("privacy")
    assert panel.private
    assert "display name: 2\n- Games: 1" in panel.text
    raw = (await club.host.tap(panel, "Export my data")).files["my-data.json"]
    data = json.loads(raw)
    assert data["preferences"]["time_zone"] == "Europe/Lisbon"
    assert [band["design"]["name"] for s in data["servers"] for band in s["saved_bands"]] == [
        "Mine"
    ]
    assert not any(mark in raw.decode() for mark in ("Guest", str(club.guest.id)))


async def test_deleting_leaves_no_trace_and_the_others_games_whole(world, club, rng):
    club.host = leaver = club.person("Zofia Wyjątkowa")
    other = world.server("Other")
    await Person(world, other.guild.add_member(leaver.actor.user), other.channel).slash(
        "away", days=2
    )
    post, _, blue = await tavern(club)
    await leaver.type_into(await post.panel(leaver), "Ask the other side", WORDS)
    duel = await begin(club, life=10)
    await duel.end_turn()
    await begin(club, people=[leaver], computers=1)
    lobby = await leaver.slash("imperium new", players=3)
    await club.guest.tap(lobby, "Join")
    await leaver.slash("band new", name="Prywatna banda", text="Athos")
    await campaign_of(club, {club.guest: "King's", leaver: "Defenders"})
    await enter(leaver, club.guest, leaver, 7, 2)
    marks = [WORDS.encode(), leaver.name.encode(), b"Prywatna banda", leaver.id.to_bytes(8)]
    assert all(mark in stored_bytes(world) for mark in marks)

    await forget(leaver)
    assert [mark for mark in marks if mark in stored_bytes(world)] == []
    assert [world.game(n)["status"] for n in (1, 2, 3, 4)] == [
        "playing",
        "playing",
        "aborted",
        "lobby",
    ]
    assert "display name: 0" in (await leaver.slash("privacy")).text
    assert "Somebody" in (await club.guest.slash("stats")).text
    assert "Player 2" in (await club.guest.slash("campaign standings")).alt_text
    assert "…" in (await post.panel(blue)).text
    await club.onlooker.tap(duel.table, "Take the seat")
    await StartedGame(club, [club.onlooker, club.guest], duel.channel).play_out(rng)
    assert "Checked" in (await club.guest.slash("game verify", game="2")).text


async def test_nobody_waits_for_a_forgotten_players_consent(world, club):
    await begin(club)
    await forget(club.host)
    await club.guest.tap(await club.guest.slash("game abort"), "Abort")
    assert world.game()["status"] == "aborted"


def rows_of(world, guild_id):
    tables = """SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c
    WHERE m.type = 'table' AND c.name = 'guild_id'"""
    count = "SELECT count(*) FROM {} WHERE guild_id = ?"
    return sum(world.sql(count.format(table), guild_id)[0][0] for (table,) in world.sql(tables))


async def test_a_servers_data_goes_30_days_after_removal_but_not_for_an_outage(world, club):
    down, back = world.server("Down"), world.server("Back")
    for server in (club, down, back):
        await server.owner.tap(
            await server.owner.slash(
                "pack import",
                file=("a.csv", f"Name,Card text\nAthos,{server.guild.name} secret".encode()),
            ),
            "Apply",
        )
        await begin(server, "draft new", settings=["No reminders"])
        await campaign_of(server, {server.host: "King's", server.guest: "Defenders"})
        await server.host.slash("away", days=1)
        await write_own_rule(server.owner, "Clocks", f"{server.guild.name} secret")
        await server.owner.slash("pack photo", name="Athos", file=picture())
    backend = world.env.backend
    backend.remove_guild(club.guild.id)
    backend.remove_guild(back.guild.id)
    backend.emit("GUILD_DELETE", {"id": str(down.guild.id), "unavailable": True})
    await world.env.settle()
    await world.wait(29 * 24)
    backend._reserved_ids.remove(back.guild.id)
    world.server("Back", id=back.guild.id)
    await world.env.settle()
    await world.wait(23)
    assert rows_of(world, club.guild.id)
    await world.wait(2)
    assert [bool(rows_of(world, s.guild.id)) for s in (club, down, back)] == [False, True, True]
    assert world.sql("SELECT hash FROM contents WHERE body LIKE '%Club secret%'") == []
    assert len(world.sql("SELECT * FROM preferences")) == 2
    assert await asyncio.to_thread(check, world.path) == (2, [])


async def test_a_removal_while_the_bot_was_stopped_is_noticed(world, club):
    await begin(club)
    del world.env.backend.guilds[club.guild.id]
    await world.restart()
    assert world.sql("SELECT removed_at FROM servers") == [(world.now,)]


@pytest.mark.parametrize(
    "damage",
    ["games SET options = '{'", "games SET kind = 'chess'", "entries SET events = '{'"],
)
async def test_an_unreadable_game_does_not_stop_a_deletion(world, club, damage):
    duel = await begin(club)
    leaver = duel.mover
    await duel.end_turn()
    world.sql(f"UPDATE {damage}")
    await forget(leaver)
    assert world.sql("SELECT * FROM members WHERE user_id = ?", leaver.id) == []


async def test_deleting_ones_data_is_no_way_into_the_opponents_seat(club):
    duel = await begin(club)
    await club.host.choose(await club.host.slash("game seat"), "Offer it")
    await forget(club.guest)
    assert "by name" in (await club.guest.tap(duel.table, "Take the seat: Host")).text
    await club.host.slash("game seat", to=club.onlooker.actor)
    await club.onlooker.tap(duel.table, "Take the seat: Host")
    assert "**Host** → **Onlooker**" in duel.table.text
