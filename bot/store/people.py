"""Users' own preferences, which are the same on every server."""

import aiosqlite

from bot.store.records import Preferences
from bot.store.scope import from_json, to_json


class People:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def preferences(self, user_id: int) -> Preferences:
        rows = await self._connection.execute_fetchall(
            "SELECT body FROM preferences WHERE user_id = ?", (user_id,)
        )
        return next((from_json(Preferences, row["body"]) for row in rows), Preferences())

    async def save(self, user_id: int, preferences: Preferences) -> None:
        await self._connection.execute_fetchall(
            "INSERT OR REPLACE INTO preferences VALUES (?, ?)",
            (user_id, to_json(Preferences, preferences)),
        )

    async def forget(self, user_id: int) -> None:
        await self._connection.execute_fetchall(
            "DELETE FROM preferences WHERE user_id = ?", (user_id,)
        )
