"""The outbox's rows: the posts that each game is owed."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.server_sql import ServerSql


@dataclass(frozen=True, slots=True)
class PendingPost:
    """An intent to post. It is laid out and drawn only when it is sent."""

    # The outbox's rows that it stands for, oldest first.
    ids: list[int]
    kind: str
    ping: list[int]
    attempts: int
    due_at: float | None


class Posts:
    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def add(self, game_id: int, kind: str, position: int, ping: Iterable[int] = ()) -> None:
        await self._sql.run(
            """INSERT INTO outbox (guild_id, game_id, kind, position, ping)
            VALUES (:guild, :game, :kind, :position, :ping)""",
            game=game_id,
            kind=kind,
            position=position,
            ping=json.dumps(sorted(ping)),
        )
        await self.retry_now(game_id)

    async def first(self, game_id: int) -> PendingPost | None:
        """The oldest post owed, merged with the later ones of its kind: one message serves all."""
        rows = await self._sql.rows(
            "SELECT * FROM outbox WHERE guild_id = :guild AND game_id = :game ORDER BY id",
            game=game_id,
        )
        if not rows:
            return None
        oldest = rows[0]
        merged = [row for row in rows if row["kind"] == oldest["kind"]]
        return PendingPost(
            ids=[row["id"] for row in merged],
            kind=oldest["kind"],
            ping=sorted({seat for row in merged for seat in json.loads(row["ping"])}),
            attempts=oldest["attempts"],
            due_at=oldest["due_at"],
        )

    async def remove(self, post: PendingPost) -> None:
        await self._sql.run(
            """DELETE FROM outbox
            WHERE guild_id = :guild AND id IN (SELECT value FROM json_each(:ids))""",
            ids=str(post.ids),
        )

    async def postpone(self, game_id: int, due_at: float | None) -> None:
        """Hold back all of a game's posts, since they must go out in order."""
        await self._sql.run(
            """UPDATE outbox SET attempts = attempts + 1, due_at = :due
            WHERE guild_id = :guild AND game_id = :game""",
            game=game_id,
            due=due_at,
        )

    async def retry_now(self, game_id: int) -> None:
        await self._sql.run(
            """UPDATE outbox SET attempts = 0, due_at = 0
            WHERE guild_id = :guild AND game_id = :game""",
            game=game_id,
        )
