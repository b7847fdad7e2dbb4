"""Time to open each view of a big campaign. From the project's folder: python -m bench.campaign"""

import asyncio
import random
import statistics
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

from bot.ad1666.campaigns import Campaigns
from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.services import Services
from bot.store.database import Database
from bot.store.ledger_cache import LedgerCache
from cogs.ad1666.campaign import pages, sheet
from content.ad1666.shipped import shipped_ad1666
from content.languages import Language
from content.translations import translator
from render.canvas import Picture
from rules.ad1666.campaign import facts
from rules.ad1666.campaign.fielding import likely_band
from rules.ad1666.campaign.replay import replay_ledger
from rules.ad1666.model.copies import plain_key

CALLER = Caller(1, 1, 1, "Player 1", Language.EN, True, frozenset(), can_see=lambda _: True)
TERMS, PLAYERS, REPEATS = facts.Terms("League"), range(1, facts.MOST_PLAYERS + 1), 5


def numbered(written):
    return [facts.Line(n, fact, 1, seed=n.to_bytes(32)) for n, fact in enumerate(written, 1)]


def league(games):
    """Each Act is one battle of two full bands, in which a hero falls."""
    content, rng = shipped_ad1666(), random.Random(0)
    battle = content.every_scenario[content.drawn_battles[0]]
    factions = [each.id for each in content.factions if each.kreuzers]
    written = [facts.Joined(key, factions[key % len(factions)]) for key in PLAYERS]
    campaign = replay_ledger(content, TERMS, numbered([*written, facts.Paired(1, 2)]))
    act = campaign.players[1].act
    bands = {
        key: likely_band(campaign, act, campaign.players[key], battle, "red") for key in PLAYERS
    }
    for _ in range(games):
        players = dict(zip(("red", "blue"), rng.sample(PLAYERS, 2), strict=True))
        figures = tuple(
            facts.Served(f"{side}.{key}", plain_key(key), side, key, side == "blue" and not at)
            for side, player in players.items()
            for at, key in enumerate(bands[player])
        )
        line, points = len(written) + 1, {"red": rng.randint(5, 9), "blue": rng.randint(0, 4)}
        written += [
            facts.Paired(*players.values()),
            facts.Played(line, battle.id, players, points, "red", figures, awaits=players["blue"]),
            facts.Confirmed(line + 1),
            facts.Decided(line, players["blue"], "rematch", agrees=False),
        ]
    return numbered(written)


async def draw(message):
    for picture in (block for block in message.blocks if isinstance(block, Picture)):
        picture.draw()


async def measure(path, games):
    services = Services(Database(path))
    await services.database.open()
    campaign = (await services.of(Campaigns).found(CALLER, TERMS)).record.id
    async with services.database.write(CALLER.guild_id) as tx:
        for key in PLAYERS[1:]:
            await tx.server.member(key, f"Player {key}")
        for line in league(games):
            await Ad1666Tables(tx).campaigns.append(campaign, line)
    state = (await services.of(Campaigns).ledger(CALLER, campaign)).campaign
    figures = statistics.mean(len(game.figures) for game in state.results.values())
    print(f"{len(state.results)} games of {figures:.0f} figures, {len(state.flags)} lines flagged")
    visit = SimpleNamespace(
        services=services,
        caller=CALLER,
        tr=translator(Language.EN),
        reply=draw,
        interaction=SimpleNamespace(guild=None),
    )
    views = {
        name: lambda name=name: pages.show_page(visit, name, campaign)
        for name in ("standings", "chronicle", "ledger")
    }
    views["sheet"] = lambda: sheet.open_sheet(visit, campaign)
    views["export"] = lambda: pages.export(visit, campaign)
    for name, view in views.items():
        cold, warm = [], []
        for _ in range(REPEATS):
            services.database._ledger_cache = LedgerCache()
            for times in (cold, warm):
                started = time.perf_counter()
                await view()
                times.append(1000 * (time.perf_counter() - started))
        print(f"  {name}: {statistics.median(warm):.0f} ms, cold {statistics.median(cold):.0f} ms")
    await services.database.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for size in (500, 5000):
            asyncio.run(measure(Path(folder, f"{size}.db"), size))
