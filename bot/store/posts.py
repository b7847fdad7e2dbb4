"""The outbox's rows: the posts that each game is owed."""

import json
from collections.abc import Iterable

from bot.store.records import OwedPost
from bot.store.scope import Scope


class Posts:
    def __init__(self, scope: Scope) -> None:
        self._sql = scope

    async def owe(self, game_id: int, kind: str, position: int, ping: Iterable[int] = ()) -> None:
        """Owe a post. It replaces an unsent one of its kind, and takes over that one's ping."""
        replaced = await self._sql.rows(
            """DELETE FROM outbox WHERE guild_id = :guild AND game_id = :game AND kind = :kind
            RETURNING ping""",
            game=game_id,
            kind=kind,
        )
        seats = set(ping).union(*(json.loads(row["ping"]) for row in replaced))
        await self._sql.run(
            """INSERT INTO outbox (guild_id, game_id, kind, position, ping)
            VALUES (:guild, :game, :kind, :position, :ping)""",
            game=game_id,
            kind=kind,
            position=position,
            ping=json.dumps(sorted(seats)),
        )
        await self.retry_now(game_id)

    async def first(self, game_id: int) -> OwedPost | None:
        row = await self._sql.row(
            "SELECT * FROM outbox WHERE guild_id = :guild AND game_id = :game ORDER BY id LIMIT 1",
            game=game_id,
        )
        if row is None:
            return None
        ping = json.loads(row["ping"])
        return OwedPost(
            row["id"], row["kind"], row["position"], ping, row["attempts"], row["due_at"]
        )

    async def settle(self, post: OwedPost) -> None:
        await self._sql.run("DELETE FROM outbox WHERE guild_id = :guild AND id = :id", id=post.id)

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
