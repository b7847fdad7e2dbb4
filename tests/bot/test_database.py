"""The event loop never waits for SQLite, and a move needs few statements."""

import asyncio
import sqlite3
from contextlib import closing

import aiosqlite
import pytest

from bot.demo import simulator
from tests.support.playing import begin


@pytest.mark.parametrize("minutes_since_last_write", [0])
async def test_reads_are_answered_while_another_program_holds_the_write_lock(
    world, club, minutes_since_last_write
):
    duel, elsewhere = await begin(club), world.server("Elsewhere")
    player, panel = duel.mover, await duel.panel()
    await player.choose(panel, "Nickel", menu="Buy")
    simulator.jump(world.env, 60 * minutes_since_last_write)
    with closing(sqlite3.connect(world.path, isolation_level=None)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        with simulator.all_at_once(world.env):
            await player.actor.click(panel.handle, custom_id=panel.button("End turn")["custom_id"])
            here = await club.onlooker.actor.slash(club.channel, "game list")
            there = await elsewhere.host.actor.slash(elsewhere.channel, "game list")
            async with asyncio.timeout(60):
                while not (here.response and there.response):  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        assert "Imperium #1" in str(here.response.components)
        assert duel.mover is player
    await world.env.settle()
    assert duel.waiter is player, "the move waited for the lock, and was then made"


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
