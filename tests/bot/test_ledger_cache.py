"""A ledger that is kept between transactions is always the one that is stored."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace

import pytest

from bot.ad1666.campaigns import Campaigns
from bot.ad1666.ledger import Ledger
from bot.caller import Caller
from bot.services import Services
from bot.store.database import Database
from bot.store.ledger_cache import KnownLedger, LedgerCache
from content.languages import Language
from rules.ad1666.campaign import facts

CALLER = Caller(1, 1, 1, "Host", Language.EN, True, frozenset(), can_see=lambda _: True)


@pytest.fixture
async def services(tmp_path):
    services = Services(Database(tmp_path / "test.db"))
    await services.database.open()
    await services.of(Campaigns).found(CALLER, facts.Terms("League"))
    async with services.database.write(1) as tx:
        await (await Ledger.load(tx, 1)).append(tx, [facts.Joined(1, "musketeers")], 1)
    yield services
    await services.database.close()


async def award(tx, points, reason=""):
    await (await Ledger.load(tx, 1)).append(tx, [facts.Adjusted(1, "points", points)], 1, reason)


async def points_in(tx):
    return (await Ledger.load(tx, 1)).campaign.players[1].points


async def stored(services):
    return (await services.of(Campaigns).ledger(CALLER, 1)).campaign


async def test_a_write_is_seen_only_once_it_has_committed(services):
    database = services.database
    with suppress(ZeroDivisionError):
        async with database.write(1) as tx:
            await award(tx, 5)
            assert (await points_in(tx), (await stored(services)).players[1].points) == (5, 0)
            raise ZeroDivisionError
    async with database.read(1) as early:
        assert await points_in(early) == 0
        for points in range(1, 6):
            async with database.write(1) as tx:
                await award(tx, points)
            assert await points_in(early) == 0
    assert (await stored(services)).players[1].points == 1 + 2 + 3 + 4 + 5


async def test_an_erasure_reaches_a_kept_ledger_unless_it_is_rolled_back(services):
    async with services.database.write(1) as tx:
        await award(tx, 1, "My own words")
    with suppress(ZeroDivisionError):
        async with services.database.write(1) as tx:
            await tx.sql.run("UPDATE ledger SET reason = 'Lost' WHERE guild_id = :guild")
            assert (await Ledger.load(tx, 1)).campaign.lines[-1].reason == "Lost"
            raise ZeroDivisionError
    assert (await stored(services)).lines[-1].reason == "My own words"
    await services.people.forget(CALLER)
    assert (await stored(services)).lines[-1].reason == "…"


async def test_a_dropped_ledger_is_freed_over_several_turns_of_the_loop():
    cache, parts = LedgerCache(), [object() for _ in range(5000)]
    cache.keep(1, KnownLedger(7, len(parts), SimpleNamespace(parts=parts)))
    cache.drop_other_editions(1, 8)
    assert (cache.nearest(1, 7, 5000), len(parts)) == (None, 5000)
    await asyncio.sleep(0)
    assert 0 < len(parts) < 5000
    for _ in range(5):
        await asyncio.sleep(0)
    assert not parts
