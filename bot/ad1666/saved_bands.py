"""A member's own bands, kept outside any game. Every change is saved as it is made."""

from dataclasses import replace

from bot.ad1666.store.bands import SavedBand
from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.packs import library
from bot.store.database import Database, Transaction
from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import GAME_ID
from rules.ad1666.bands.workshop import Design, Workshop
from rules.ad1666.reasons.bands import BandTooManySaved, BandUnknown
from rules.core.prompts import Action
from rules.core.reasons import MoveStale
from rules.core.refusal import Refusal

# What one menu can list.
MOST_BANDS = 25


async def _workshop(tx: Transaction) -> Workshop:
    content = await library.content_of(tx, GAME_ID)
    assert isinstance(content, Ad1666Content)
    return Workshop(content)


async def _owned(tx: Transaction, caller: Caller, band_id: int) -> SavedBand:
    for band in await Ad1666Tables(tx).bands.of_user(caller.user_id):
        if band.id == band_id:
            return band
    raise Refusal(BandUnknown())


class Bands:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def listed(self, caller: Caller) -> list[SavedBand]:
        async with self._database.read(caller.guild_id) as tx:
            return await Ad1666Tables(tx).bands.of_user(caller.user_id)

    async def get(self, caller: Caller, band_id: int) -> SavedBand:
        async with self._database.read(caller.guild_id) as tx:
            return await _owned(tx, caller, band_id)

    async def add(self, caller: Caller, design: Design) -> SavedBand:
        async with self._database.write(caller.guild_id) as tx:
            member = await tx.server.member(caller.user_id, caller.name)
            if len(await Ad1666Tables(tx).bands.of_user(caller.user_id)) >= MOST_BANDS:
                raise Refusal(BandTooManySaved(limit=MOST_BANDS))
            return await Ad1666Tables(tx).bands.add(member.id, design)

    async def change(
        self, caller: Caller, band_id: int, revision: int, action: Action
    ) -> SavedBand:
        async with self._database.write(caller.guild_id) as tx:
            band = await _owned(tx, caller, band_id)
            if band.revision != revision:
                raise Refusal(MoveStale())
            design = (await _workshop(tx)).apply(band.design, action)
            band = replace(band, design=design, revision=revision + 1)
            await Ad1666Tables(tx).bands.save(band)
        return band

    async def delete(self, caller: Caller, band_id: int) -> None:
        async with self._database.write(caller.guild_id) as tx:
            await Ad1666Tables(tx).bands.delete((await _owned(tx, caller, band_id)).id)
