"""A server's own maps, and the photos of its real boards."""

from bot.store.server_sql import ServerSql
from content.ad1666.map_schema import Map

_OWN = "own-"


def _number(map_id: str) -> int | None:
    number = map_id.removeprefix(_OWN)
    return (
        int(number) if map_id.startswith(_OWN) and number.isdecimal() and len(number) < 10 else None
    )


class MapStore:
    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def bodies(self) -> tuple[str, ...]:
        rows = await self._sql.rows(
            """SELECT json_set(body, '$.id', :own || id) FROM maps
            WHERE guild_id = :guild AND NOT is_removed ORDER BY id""",
            own=_OWN,
        )
        return tuple(row[0] for row in rows)

    async def listed(self) -> list[Map]:
        return [Map.model_validate_json(body) for body in await self.bodies()]

    async def add(self, drawn: Map, photo: bytes | None) -> None:
        await self._sql.run(
            "INSERT INTO maps (guild_id, body, photo) VALUES (:guild, :body, :photo)",
            body=drawn.model_dump_json(),
            photo=photo,
        )

    async def remove(self, map_id: str) -> None:
        await self._sql.run(
            "UPDATE maps SET is_removed = 1 WHERE guild_id = :guild AND id = :id",
            id=_number(map_id),
        )

    async def photo(self, map_id: str) -> bytes | None:
        if (number := _number(map_id)) is None:
            return None
        photo: bytes | None = await self._sql.value(
            "SELECT photo FROM maps WHERE guild_id = :guild AND id = :id", id=number
        )
        return photo
