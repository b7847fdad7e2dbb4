"""Keeping the photos of a server's real cards."""

from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.packs import library
from bot.packs.versions import require_organiser
from bot.store.database import Database
from content.ad1666.shipped import GAME_ID
from rules.ad1666.reasons.board import CardPhotoLimitReached
from rules.core.asking import require

MOST_PHOTOS = 200


class CardPhotos:
    """Anybody may look at a card's photo. Only organisers may change it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, caller: Caller, section: str, card: str) -> bytes | None:
        async with self._database.read(caller.guild_id) as tx:
            return await Ad1666Tables(tx).card_photos.get(section, card)

    async def put(
        self, caller: Caller, section: str, card: str, photo: bytes, portrait: bytes
    ) -> None:
        """Give a card this photo, in place of any that it had."""
        async with self._database.write(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            await tx.server.member(caller.user_id, caller.name)
            store, content = Ad1666Tables(tx).card_photos, await library.content_of(tx, GAME_ID)
            others = await store.cards() - {(section, card)}
            # A card that has left the pack keeps its photo for a restore, until room is needed.
            for its_section, key in list(others) if len(others) >= MOST_PHOTOS else ():
                if all(each.id != key for each in getattr(content, its_section)):
                    await store.remove(its_section, key)
                    others.remove((its_section, key))
            require(len(others) < MOST_PHOTOS, CardPhotoLimitReached(limit=MOST_PHOTOS))
            await store.put(section, card, photo, portrait)

    async def remove(self, caller: Caller, section: str, card: str) -> None:
        async with self._database.write(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            await Ad1666Tables(tx).card_photos.remove(section, card)
