"""SQL that can reach one server's rows only."""

from sqlite3 import Row
from typing import Any

from bot.store.batching import BatchingConnection


def _require_limited(sql: str) -> None:
    if ":guild" not in sql:
        raise ValueError(f"statement is not limited to a server: {sql}")


class ServerSql:
    """Runs statements with `:guild` bound, and rejects any that does not use it.

    Each result is a trip to the connection's thread, which costs more than a simple statement does.
    """

    def __init__(self, connection: BatchingConnection, guild_id: int) -> None:
        self._connection = connection
        self.guild_id = guild_id

    async def rows(self, sql: str, /, **values: object) -> list[Row]:
        _require_limited(sql)
        return list(await self._connection.execute_fetchall(sql, values | {"guild": self.guild_id}))

    async def row(self, sql: str, /, **values: object) -> Row | None:
        return next(iter(await self.rows(sql, **values)), None)

    async def run(self, sql: str, /, **values: object) -> None:
        await self.run_each(sql, [values])

    async def run_each(self, sql: str, rows: list[dict[str, object]]) -> None:
        _require_limited(sql)
        await self._connection.run_each(sql, [row | {"guild": self.guild_id} for row in rows])

    async def value(self, sql: str, /, **values: object) -> Any:
        row = await self.row(sql, **values)
        return None if row is None else row[0]
