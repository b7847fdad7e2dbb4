"""The event loop never waits for SQLite, and a move needs few statements."""

import asyncio
import sqlite3
from contextlib import closing

import aiosqlite

from bot.services import Services
from bot.store.database import Database
from tests.support.playing import begin


async def test_reads_are_answered_while_another_program_holds_the_write_lock(world, club):
    duel, elsewhere = await begin(club), world.server("Elsewhere")
    await world.env.settle()
    with closing(sqlite3.connect(world.path, isolation_level=None)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        assert "To move" in (await club.onlooker.slash("game show", duel.channel)).text
        assert "game master" in (await elsewhere.host.slash("help")).text


async def test_a_waiting_write_holds_up_no_read_and_no_answer(tmp_path):
    services = Services(database := Database(tmp_path / "locked.db"))
    await database.open()
    with closing(sqlite3.connect(database.path, isolation_level=None)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        await services.timekeeping.allow_for_gap_before_answering()
        writing = asyncio.create_task(database.save_note("word", "written"))
        assert (await database.note("word"), writing.done()) == (None, False)
    await writing
    assert await database.note("word") == "written"
    assert await database.note("alive_at"), "the check for a gap went on, and came first"
    await database.close()


async def test_a_move_takes_few_trips_to_the_database(club, monkeypatch):
    duel = await begin(club)
    await duel.end_turn()
    await duel.end_turn()
    panel, statements = await duel.panel(), []

    def counting(run):
        return lambda connection, sql, *values: (
            statements.append(sql) or run(connection, sql, *values)
        )

    for name in ("execute_fetchall", "executemany"):
        monkeypatch.setattr(
            aiosqlite.Connection, name, counting(getattr(aiosqlite.Connection, name))
        )
    await duel.mover.choose(panel, "Nickel", menu="Buy")
    assert 0 < len(statements) <= 8, statements
