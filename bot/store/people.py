"""Users' own preferences, which are the same on every server."""

from dataclasses import dataclass

from aiosqlite import Connection

from bot.store.json_columns import from_json, to_json
from content.languages import Language


@dataclass(frozen=True, slots=True)
class Preferences:
    """When and how a user wants to be reminded."""

    time_zone: str = "UTC"
    # From the first hour until the second, on their own clock.
    quiet_hours: tuple[int, int] | None = None
    away_until: int | None = None
    wants_dms: bool = False
    dms_are_closed: bool = False
    # For DMs, which have no interaction to take a language from.
    language: Language = Language.EN


class PreferenceStore:
    """Stores and reads users' preferences."""

    def __init__(self, connection: Connection) -> None:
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
