"""Writing rows straight into the running bot's database, to reach a size that would take long."""

import sqlite3
from contextlib import closing, contextmanager


@contextmanager
def stored(world):
    with closing(sqlite3.connect(world.path)) as connection, connection:
        yield connection


def add_members(connection, count):
    connection.executemany(
        "INSERT OR IGNORE INTO members (id, guild_id, user_id, name) "
        "SELECT ?1, guild_id, ?1, 'Player ' || ?1 FROM servers",
        [(key,) for key in range(1, count + 1)],
    )
