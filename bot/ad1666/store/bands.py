"""The bands that members keep outside any game."""

from dataclasses import dataclass

from bot.store.json_columns import from_json, to_json
from bot.store.server_sql import ServerSql
from rules.ad1666.bands.workshop import Design


@dataclass(frozen=True, slots=True)
class SavedBand:
    id: int
    design: Design


class BandStore:
    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def of_user(self, user_id: int) -> list[SavedBand]:
        rows = await self._sql.rows(
            """SELECT saved_bands.* FROM saved_bands JOIN members ON members.id = member_id
            WHERE saved_bands.guild_id = :guild AND user_id = :user ORDER BY saved_bands.id""",
            user=user_id,
        )
        return [SavedBand(r["id"], from_json(Design, r["design"])) for r in rows]

    async def add(self, member_id: int | None, design: Design) -> SavedBand:
        band_id = await self._sql.value(
            """INSERT INTO saved_bands (guild_id, member_id, design)
            VALUES (:guild, :member, :design) RETURNING id""",
            member=member_id,
            design=to_json(Design, design),
        )
        return SavedBand(band_id, design)

    async def save(self, band: SavedBand) -> None:
        await self._sql.run(
            """UPDATE saved_bands SET design = :design
            WHERE guild_id = :guild AND id = :id""",
            id=band.id,
            design=to_json(Design, band.design),
        )

    async def delete(self, band_id: int) -> None:
        await self._sql.run(
            "DELETE FROM saved_bands WHERE guild_id = :guild AND id = :id", id=band_id
        )
