"""A game with a long log, and a server with very many games."""

import random

from bench.holds.rows import add_members, stored
from bench.holds.watch import measure, measure_commands
from bench.stock import copy_rows
from bot.games.quotas import MOST_GAMES_OF_A_PERSON, MOST_GAMES_OF_A_SERVER
from bot.jobs.upkeep import DAYS_AFTER_REMOVAL
from tests.support.playing import begin, steps

GAMES, ENTRIES, MOVES = 5000, 3000, 50_000


async def ended_game(club):
    game, rng = await begin(club), random.Random(0)
    for _ in range(4):
        await game.play_turn(rng)
    return game


def lengthen_log(connection, count):
    """Repeat the first game's entries until it has about so many, and give how many."""
    (moves,) = connection.execute("SELECT moves FROM games WHERE id = 1").fetchone()
    for copy in range(1, count // moves):
        where = f"game_id = 1 AND number BETWEEN 1 AND {moves}"
        for table in ("entries", "past_positions"):
            copy_rows(connection, table, where, number=f"number + {copy * moves}")
    last = count // moves * moves
    connection.execute("UPDATE games SET moves = ?1, posted_through = ?1 WHERE id = 1", (last,))
    connection.execute("UPDATE seats SET seen = ? WHERE game_id = 1", (last,))


async def concede(host):
    await host.tap(await host.slash("game concede"), "Concede")


async def log(world, club):
    await ended_game(club)
    with stored(world) as connection:
        lengthen_log(connection, ENTRIES)
    host = club.host
    page = await measure(f"/game log of {ENTRIES} entries", host.slash("game log"))
    oldest = page.button("Earlier")["custom_id"].rpartition(":")[0] + ":999"
    await measure("Its oldest page", host.send_id(page, oldest))
    await measure("Conceding it", concede(host))
    await measure_commands(host, "game export", "game verify")
    await measure("Archiving it", world.wait(2))
    assert world.sql("SELECT 1 FROM archives")
    await measure("/game export of the archive", host.slash("game export"))
    table = await host.slash("game show")
    await measure("Stepping back through it", host.tap(table, "Step back"))
    table = await host.slash("game show")
    await measure("Its battle report", host.tap(table, "Post a battle report"))


async def records(world, club):
    await ended_game(club)
    await concede(host := club.host)
    rng = random.Random(0)
    with stored(world) as connection:
        add_members(connection, 100)
        for key in range(2, GAMES + 1):
            copy_rows(connection, "games", "id = 1", id=str(key), thread_id="NULL")
            first, second = rng.sample(range(1, 101), 2)
            holder = f"iif(number, {first}, {second})"
            copy_rows(connection, "seats", "game_id = 1", game_id=str(key), member_id=holder)
        (each,) = connection.execute("SELECT count(*) FROM entries").fetchone()
        for key in range(2, MOVES // each):
            copy_rows(connection, "entries", "game_id = 1", game_id=str(key), member_id="1")
    await measure(f"/stats over {GAMES} games, at first", host.slash("stats"))
    await measure("/stats again", host.slash("stats"))
    await measure("/game list", host.slash("game list"))
    screen = await measure(f"/privacy with {MOVES} moves", host.slash("privacy"))
    await measure("Exporting them", host.tap(screen, "Export"))
    await measure("Deleting them", steps(host, screen, "Delete my", "Delete it all"))
    world.env.bot.owner_id = club.owner.id
    await measure_commands(club.owner, "host status", "host backup")
    await measure("The daily backup, and a round of archiving", world.wait(2))
    await measure("Purging the server", _purge(world))


async def _purge(world):
    world.sql("UPDATE servers SET removed_at = ?", world.now - DAYS_AFTER_REMOVAL * 24 * 3600)
    await world.env.bot.services.upkeep.purge()
    assert not world.sql("SELECT 1 FROM games")


async def crowd(world, club):
    """As many running games as a server may have, with as many of one person's as they may."""
    await ended_game(club)
    with stored(world) as connection:
        add_members(connection, 100)
        for key in range(2, MOST_GAMES_OF_A_SERVER + 1):
            copy_rows(connection, "games", "id = 1", id=str(key), thread_id="NULL")
            holder = (
                "member_id" if key <= MOST_GAMES_OF_A_PERSON else f"{3 + key % 49} + 49 * number"
            )
            copy_rows(connection, "seats", "game_id = 1", game_id=str(key), member_id=holder)
            for table in ("entries", "snapshots"):
                copy_rows(connection, table, "game_id = 1", game_id=str(key))
    host = club.host
    await measure(f"/play with {MOST_GAMES_OF_A_SERVER} running games", host.slash("play"))
    await measure_commands(host, "game list", "game show", "reminders")
    await measure_commands(club.owner, "pack move")
    await measure("An outage of a day", world.wait(24, is_up=False))
    await measure("Their reminders, all at once", world.wait(25))
    await measure("/away", host.slash("away", days=3))
    screen = await host.slash("privacy")
    await measure("Deleting a player of many", steps(host, screen, "Delete my", "Delete it all"))
