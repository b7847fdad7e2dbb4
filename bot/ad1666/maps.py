"""Keeping a server's own maps."""

from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.store.database import Database, Transaction
from content.ad1666.map_schema import Map
from rules.ad1666.reasons.board import MapLimitReached, MapNotAllowed
from rules.core.refusal import Refusal

# With the house map, they fill one menu.
MOST_MAPS = 24


async def _require_organiser(tx: Transaction, caller: Caller) -> None:
    if not caller.is_organiser(await tx.server.settings()):
        raise Refusal(MapNotAllowed())


class Maps:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def require_organiser(self, caller: Caller) -> None:
        async with self._database.read(caller.guild_id) as tx:
            await _require_organiser(tx, caller)

    async def listed(self, caller: Caller) -> list[Map]:
        async with self._database.read(caller.guild_id) as tx:
            return await Ad1666Tables(tx).maps.listed()

    async def photo(self, caller: Caller, map_id: str) -> bytes | None:
        async with self._database.read(caller.guild_id) as tx:
            return await Ad1666Tables(tx).maps.photo(map_id)

    async def add(self, caller: Caller, drawn: Map, photo: bytes | None = None) -> bytes | None:
        """It takes the place of one with the same name for the same scenarios. Give its photo.

        A drawn map that is edited keeps the photo under it, for as long as that still fits.
        """
        async with self._database.write(caller.guild_id) as tx:
            await _require_organiser(tx, caller)
            await tx.server.member(caller.user_id, caller.name)
            for old in await Ad1666Tables(tx).maps.listed():
                if (old.name, old.scenarios) == (drawn.name, drawn.scenarios):
                    if not (photo or old.photo) and old.plan.extent == drawn.plan.extent:
                        photo = await Ad1666Tables(tx).maps.photo(old.id)
                    await Ad1666Tables(tx).maps.remove(old.id)
            if len(await Ad1666Tables(tx).maps.listed()) >= MOST_MAPS:
                raise Refusal(MapLimitReached(limit=MOST_MAPS))
            await Ad1666Tables(tx).maps.add(drawn, photo)
            return photo

    async def remove(self, caller: Caller, map_id: str) -> None:
        async with self._database.write(caller.guild_id) as tx:
            await _require_organiser(tx, caller)
            await Ad1666Tables(tx).maps.remove(map_id)
