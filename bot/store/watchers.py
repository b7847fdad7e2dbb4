"""The spectators who follow a game."""

from bot.store.member import Member
from bot.store.server_sql import ServerSql

# A message can ping 100, and the players come first.
_MOST_TOLD = 50


class Watchers:
    """Stores and reads who is to be told when a game ends."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def users(self, game_id: int) -> list[int]:
        rows = await self._sql.rows(
            """SELECT user_id FROM watchers JOIN members ON members.id = member_id
            WHERE watchers.guild_id = :guild AND game_id = :game LIMIT :most""",
            game=game_id,
            most=_MOST_TOLD,
        )
        return [row["user_id"] for row in rows]

    async def set(self, game_id: int, member: Member, *, is_watching: bool) -> None:
        add = "INSERT OR IGNORE INTO watchers VALUES (:guild, :game, :member)"
        remove = """DELETE FROM watchers
        WHERE guild_id = :guild AND game_id = :game AND member_id = :member"""
        await self._sql.run(add if is_watching else remove, game=game_id, member=member.id)
