"""A server whose pack has as many characters as a pack may."""

import itertools
import json

from bench.holds.watch import measure, measure_commands
from bot import registry
from content.ad1666.schema import MOST_CHARACTERS
from content.ad1666.shipped import GAME_ID, shipped_ad1666
from tests.support.playing import begin

LANGUAGES = ("en", "pl", "pt")


async def _fill_pack(world, host):
    shipped = shipped_ad1666()
    cards = registry.pack_checks(GAME_ID).pack_format.entries_of(shipped)["characters"]
    hired = [c.id for c in shipped.characters if not c.form_of and c.arms[0] not in shipped.faction]
    added = {
        f"hired-{n}": cards[key] | {"id": f"hired-{n}", "name": dict.fromkeys(LANGUAGES, f"No {n}")}
        for n, key in zip(range(MOST_CHARACTERS - len(cards)), itertools.cycle(hired), strict=False)
    }
    await host.slash("band new")
    world.sql(
        """INSERT INTO packs (guild_id, game, version, is_applied, cause, changes, member_id, at,
        overlay) SELECT guild_id, ?, 1, 1, 'import', 1, id, 0, ? FROM members""",
        GAME_ID,
        json.dumps({"characters": added}),
    )


async def band(world, club):
    await _fill_pack(world, host := club.host)
    screen = await measure(f"/band new with {MOST_CHARACTERS} characters", host.slash("band new"))
    await measure("Suggesting a band", host.tap(screen, "Suggest"))
    await measure("/band check of 400 letters", host.slash("band check", text="atos; dx; " * 40))
    await measure("/draft new with it", host.slash("draft new"))
    await measure("/campaign new with it", host.slash("campaign new", name="League"))
    await measure("/tournament new with it", host.slash("tournament new", game=GAME_ID))
    await measure_commands(host, "scenario new", "archenemy new")
    names = "; ".join(f"No {n}" for n in range(100, 340))
    await measure("/band check of 240 names", host.slash("band check", text=names))
    assert (await measure("/print band", host.slash("print band", band="#1"))).files
    await measure("Beginning a quick game with it", begin(club, "scenario new", play="quick"))
    game = await begin(club, "scenario new", settings=("No draft",))
    for faction in ("King's", "Viennese"):
        await measure("Choosing a faction", game.mover.choose(await game.panel(), faction))
    panel = await measure("The builder in that game", game.panel(host))
    await measure("Suggesting a band there", host.tap(panel, "Suggest"))


async def pack(world, club):
    await _fill_pack(world, owner := club.owner)
    await measure(f"/card of {MOST_CHARACTERS} characters", owner.slash("card", name="Athos"))
    await measure("Suggesting a card", owner.suggestions("card", "name", "atos"))
    await measure("/rules", owner.slash("rules", topic="cover"))
    await measure("Suggesting a rule", owner.suggestions("rules", "topic", "cov"))
    exported = await measure("/pack export", owner.slash("pack export", game=GAME_ID))
    (file,) = exported.files.items()
    await measure("/pack import of that", owner.slash("pack import", file=file))
    file = "costs.csv", "\n".join(["Name,Cost", *(f"No {n},3" for n in range(300))]).encode()
    preview = await measure("/pack import of 300 changes", owner.slash("pack import", file=file))
    await measure("Applying them", owner.tap(preview, "Apply"))
    card = await measure("/pack edit", owner.slash("pack edit", name="Athos"))
    await measure("Confirming a card", owner.tap(card, "All of this"))
    owned = await measure("/pack owned", owner.slash("pack owned"))
    await measure("Giving up every expansion", owner.select(owned, owned.menu("No exp"), []))
    await measure("/pack restore", owner.slash("pack restore", game=GAME_ID, version=1))
