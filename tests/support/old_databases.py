"""Writes `tests/fixtures/schema-<n>.db`: every kind of game in mid-play, stored by this version.

Run it as a module after adding a migration or a kind of game. Never replace or delete an older
file: each stands for the databases that hosts have, and every later version must finish its games.
"""

import asyncio
import os
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.campaigns import campaign_of, enter
from tests.support.playing import begin, drafted, hunting, mustered, steps
from tests.support.world import running

FIXTURES = Path(__file__).parents[1] / "fixtures"
GUILD_ID = 1666


async def _by_post(club):
    """With an order left and a card face down, two watch tokens from its end."""
    post, red, blue = await mustered(club, "dorwac-malego", "Athos", "Boss", ["By post, on"])
    for person in (red, blue):
        await steps(person, await post.panel(person), "Place the rest")
    orders = ("Standing orders", "Set a card", "For defence", "The top card")
    panel = await steps(red, await post.panel(red), *orders)
    await red.select(panel, menu := panel.menu("Play a card"), [menu["options"][0]["value"]])
    for _ in range(10):
        await steps(red, panel, "Report", "Discard a watch token")


async def _fill(world):
    club, rng = world.server(id=GUILD_ID), random.Random(1)
    await club.owner.slash("settings", threads=True, organiser=club.guild.create_role("Referees"))

    _, red, _ = await drafted(club)
    builder = await red.slash("band build")
    await red.choose(builder, "Wołodyjowski", "Dragoon")
    await red.tap(builder, "Lock")
    await club.host.slash("band new", name="Kept", text="Zagłoba + Disguise; 2x Dragoon")

    for scenario in ("zasadzka", "krwawe-przyjecie"):
        red_band = "d'Artagnan + Strong wine; Athos; 2x Musketeer"
        game, _, _ = await mustered(club, scenario, red_band, "Boss; Fence; 2x Henchman")
        for _ in range(10):
            await game.play_turn(rng)

    hunt = await hunting(club, "porwanie", [club.host, club.guest, club.owner])
    for _ in range(6):
        await hunt.play_turn(rng)

    await _by_post(club)

    for command, turns in (("imperium new", 14), ("draft new", 6)):
        game = await begin(club, command)
        for _ in range(turns):
            await game.play_turn(rng)
        await game.panel()

    # Against computers, with a turn queued.
    coop = await begin(club, mode="coop", computers=2, level="easy", life=10)
    for _ in range(6):
        await coop.follow_advice()
    waiter, panel = coop.waiter, await coop.panel(coop.waiter)
    for label in ("See next hand", "Queue my turn"):
        await waiter.tap(panel, label)

    await campaign_of(club, {club.host: "Defenders", club.guest: "King's"}, name="Kept")
    await enter(club.host, club.guest, club.host, 7, 2)

    pack = await club.owner.slash("pack import", file=("ours.csv", b"Name,Cost\nAthos,2"))
    await club.owner.tap(pack, "Apply")

    # With a deadline, paused, watched, and with a seat on offer.
    slow = await begin(club, "draft new", settings=["Time for a turn: 3 days"])
    await club.owner.slash("game pause", slow.channel)
    await club.owner.slash("game watch", slow.channel)
    await club.host.slash("game seat", slow.channel, to=club.owner.actor)
    await club.host.slash("reminders", timezone="Warsaw", quiet_from=22, quiet_until=8)

    await club.host.slash("imperium new")
    for _ in range(3):
        await club.host.slash("event draw")


async def _write():
    with TemporaryDirectory() as folder:
        path = Path(folder) / "new.db"
        os.environ["TABLEWARDEN_DB"] = str(path)
        async with running(path) as world:
            await _fill(world)
        ((version,),) = world.sql("PRAGMA user_version")
        # This fails rather than overwrite.
        world.sql("VACUUM INTO ?", str(FIXTURES / f"schema-{version}.db"))


if __name__ == "__main__":
    asyncio.run(_write())
