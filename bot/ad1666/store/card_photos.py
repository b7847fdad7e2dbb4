"""The photos of a server's real cards."""

from bot.store.server_sql import ServerSql

_ONE = "guild_id = :guild AND section = :section AND card = :card"


class CardPhotoStore:
    """Keeps one photo for a card, which is named by its pack's section and its id."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def cards(self) -> set[tuple[str, str]]:
        rows = await self._sql.rows("SELECT section, card FROM card_photos WHERE guild_id = :guild")
        return {(section, card) for section, card in rows}

    async def get(self, section: str, card: str) -> bytes | None:
        photo: bytes | None = await self._sql.value(
            f"SELECT photo FROM card_photos WHERE {_ONE}", section=section, card=card
        )
        return photo

    async def portraits(self) -> dict[str, bytes]:
        """The squares for the characters' tokens, by character."""
        rows = await self._sql.rows(
            """SELECT card, portrait FROM card_photos
            WHERE guild_id = :guild AND section = 'characters'"""
        )
        return {row[0]: row[1] for row in rows}

    async def put(self, section: str, card: str, photo: bytes, portrait: bytes) -> None:
        await self._sql.run(
            """INSERT OR REPLACE INTO card_photos (guild_id, section, card, portrait, photo)
            VALUES (:guild, :section, :card, :portrait, :photo)""",
            section=section,
            card=card,
            portrait=portrait,
            photo=photo,
        )

    async def remove(self, section: str, card: str) -> None:
        await self._sql.run(f"DELETE FROM card_photos WHERE {_ONE}", section=section, card=card)
