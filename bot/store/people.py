"""Users' own preferences, which are the same on every server."""

from dataclasses import dataclass
from sqlite3 import Connection

from bot.store.json_columns import from_json, to_json
from content.languages import Language


@dataclass(frozen=True, slots=True)
class Preferences:
    time_zone: str = "UTC"
    # From the first hour until the second, on their own clock.
    quiet_hours: tuple[int, int] | None = None
    away_until: int | None = None
    wants_dms: bool = False
    dms_are_closed: bool = False
    # For DMs, which have no interaction to take a language from.
    language: Language = Language.EN


class People:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def preferences(self, user_id: int) -> Preferences:
        rows = self._connection.execute(
            "SELECT body FROM preferences WHERE user_id = ?", (user_id,)
        ).fetchall()
        return next((from_json(Preferences, row["body"]) for row in rows), Preferences())

    async def save(self, user_id: int, preferences: Preferences) -> None:
        self._connection.execute(
            "INSERT OR REPLACE INTO preferences VALUES (?, ?)",
            (user_id, to_json(Preferences, preferences)),
        )

    async def forget(self, user_id: int) -> None:
        self._connection.execute("DELETE FROM preferences WHERE user_id = ?", (user_id,))
