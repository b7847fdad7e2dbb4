"""The event loop never waits for SQLite, and a move needs few statements."""

import asyncio
import random
import sqlite3
from asyncio import CancelledError
from contextlib import closing, suppress

import aiosqlite
import pytest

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
    panel, trips, go = await duel.panel(), [], aiosqlite.Connection._execute
    monkeypatch.setattr(
        aiosqlite.Connection, "_execute", lambda *call: trips.append(call[1:]) or go(*call)
    )
    await duel.mover.choose(panel, "Nickel", menu="Buy")
    assert 0 < len(trips) <= 6, trips


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "batches.db")
    await database.open()
    yield database
    await database.close()


NOTE = "INSERT INTO notes VALUES (:name, :guild)"


async def test_a_transaction_reads_what_it_has_written(database):
    async with database.write(7) as tx:
        await tx.sql.run(NOTE, name="first")
        assert await tx.sql.value("SELECT name FROM notes WHERE value = :guild") == "first"
        await tx.sql.run(NOTE, name="last")
    assert await database.note("last") == "7"


@pytest.mark.parametrize("ignores_the_error", [False, True])
async def test_nothing_is_kept_of_a_transaction_with_a_failed_write(database, ignores_the_error):
    async def write_one_twice():
        async with database.write(7) as tx:
            await tx.sql.run_each(NOTE, [{"name": "first"}, {"name": "first"}])
            if ignores_the_error:
                with suppress(sqlite3.IntegrityError):
                    await tx.sql.value("SELECT :guild")
            await tx.sql.run(NOTE, name="last")

    with pytest.raises(sqlite3.IntegrityError):
        await write_one_twice()
    await database.save_note("later", "written")
    notes = [await database.note(name) for name in ("first", "last", "later")]
    assert notes == [None, None, "written"]


async def test_writes_that_follow_closely_each_stand_or_fall_alone(database):
    """Each begins before the last one's commit has come back."""
    rng = random.Random(1666)
    fates = [rng.choice(["kept", "kept", "failing", "refused", "cancelled"]) for _ in range(60)]
    seen = {}

    async def write(number, fate):
        async with database.write(7) as tx:
            if rng.random() < 0.5:
                seen[number] = await tx.sql.value("SELECT count(*) FROM notes WHERE value = :guild")
            await tx.sql.run_each(NOTE, [{"name": str(number)}] * (2 if fate == "failing" else 1))
            if fate == "refused":
                raise KeyError
            if fate == "cancelled":
                # It takes effect while the commit is on its way, and so too late to stop it.
                asyncio.current_task().cancel()

    ends = await asyncio.gather(*map(write, range(len(fates)), fates), return_exceptions=True)
    errors = {"failing": sqlite3.IntegrityError, "refused": KeyError, "cancelled": CancelledError}
    assert list(map(type, ends)) == [errors.get(fate, type(None)) for fate in fates]
    await database.save_note("after", "all of them")
    are_kept = [fate in ("kept", "cancelled") for fate in fates]
    assert [bool(await database.note(str(number))) for number in range(len(fates))] == are_kept
    assert seen == {number: sum(are_kept[:number]) for number in seen}
