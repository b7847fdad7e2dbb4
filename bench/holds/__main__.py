"""How long each command holds the event loop, at ten times the usual size.

From the project's folder: python -m bench.holds [PART ...]
The parts are campaign, corrections, tournament, log, records, crowd, band and pack. `writes` is
only the campaign's first lines.

The commands go through the simulated Discord, whose own work is counted too. All times are CPU
time, and include the posts and timers that a command sets off.
"""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from bench.holds.cards import band, pack
from bench.holds.games import crowd, log, records
from bench.holds.leagues import campaign, corrections, tournament, writes
from bench.holds.watch import HEADING, TARGET_MS, missed
from bot.launch import share_the_interpreter
from tests.support.world import running

PARTS = (campaign, corrections, tournament, log, records, crowd, band, pack)


async def run(part):
    with TemporaryDirectory() as folder:
        os.environ["TABLEWARDEN_DB"] = str(path := Path(folder, "bench.db"))
        async with running(path) as world:
            club = world.server()
            await world.env.settle()
            await club.host.slash("help")
            share_the_interpreter()
            await part(world, club)


if __name__ == "__main__":
    named = {part.__name__: part for part in (*PARTS, writes)}
    print(HEADING)
    for part in [named[name] for name in sys.argv[1:]] or PARTS:
        # Looking every millisecond for the bot to fall idle would be counted as its work.
        with mock.patch("bot.demo.simulator.poll_quickly"):
            asyncio.run(run(part))
    print(f"Over {TARGET_MS} ms: {'; '.join(missed) or 'none'}")
