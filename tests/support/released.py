"""What the first release stored and posted. Its own code wrote these files, so never change them.

- `schema-7.db`: every kind of game in mid-play.
- `schema-7-ended.db.gz`: ended games, two long campaigns, a map, a photo board and two packs.
- `schema-7-logs.json.gz`: how it worded the logs of both, in English and Polish.
- `pack-1.*`: its exports, with Athos changed and confirmed, and a Gustav and a Reiter added.
- `event-samples.jsonl`: every kind and shape of event, with a game to read it in, and its wording.
- `posted-controls.jsonl`: who saw a control in the second database, its id, and a menu's choice.
"""

import gzip
import json
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.world import running

FIXTURES = Path(__file__).parents[1] / "fixtures"
MID_PLAY, ENDED = "schema-7.db", "schema-7-ended.db.gz"
GUILD_ID = 1666


def read(name):
    stored = (FIXTURES / name).read_bytes()
    return gzip.decompress(stored) if name.endswith(".gz") else stored


def rows(name):
    return [json.loads(line) for line in read(name).splitlines()]


def copy_of(name, folder):
    path = folder / "test.db"
    path.write_bytes(read(name))
    return path


@asynccontextmanager
async def stored_server(name, folder):
    """The stored server, with its people and its channel put back in a new simulation."""
    async with running(copy_of(name, folder)) as world:
        club = world.server(id=GUILD_ID)
        await world.env.settle()
        world.sql("UPDATE members SET user_id = -id")
        for person in (club.owner, club.host, club.guest, club.onlooker):
            world.sql("UPDATE members SET user_id = ? WHERE name = ?", person.id, person.name)
        world.sql("UPDATE games SET channel_id = ?, thread_id = NULL", club.channel.id)
        for table in ("decks", "campaigns"):
            world.sql(f"UPDATE {table} SET channel_id = ?", club.channel.id)
        yield club
