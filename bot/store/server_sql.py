"""SQL that can reach one server's rows only."""

from sqlite3 import Connection, Row
from typing import Any


def _require_limited(sql: str) -> None:
    if ":guild" not in sql:
        raise ValueError(f"statement is not limited to a server: {sql}")


class ServerSql:
    """Runs statements with `:guild` bound, and rejects any that does not use it."""

    def __init__(self, connection: Connection, guild_id: int) -> None:
        self.connection = connection
        self.guild_id = guild_id

    async def rows(self, sql: str, /, **values: object) -> list[Row]:
        _require_limited(sql)
        return self.connection.execute(sql, values | {"guild": self.guild_id}).fetchall()

    async def row(self, sql: str, /, **values: object) -> Row | None:
        return next(iter(await self.rows(sql, **values)), None)

    async def run(self, sql: str, /, **values: object) -> None:
        await self.rows(sql, **values)

    async def run_each(self, sql: str, rows: list[dict[str, object]]) -> None:
        _require_limited(sql)
        self.connection.executemany(sql, [row | {"guild": self.guild_id} for row in rows])

    async def value(self, sql: str, /, **values: object) -> Any:
        row = await self.row(sql, **values)
        return None if row is None else row[0]
