"""The outbox's rows: the posts that are still to be sent."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from bot.store.server_sql import ServerSql

GAME = "game"
_ABOUT = "guild_id = :guild AND subject = :subject AND subject_id = :id"


class GamePost(StrEnum):
    """The kinds of post about a game."""

    TABLE = "table"
    REQUEST = "request"
    REMINDER = "reminder"
    EXPIRY_WARNING = "expiry_warning"
    EXPIRY = "expiry"


@dataclass(frozen=True, slots=True)
class Subject:
    """What posts are about: a game, or something of a kind that is registered with the outbox.

    The posts about one subject go out in order.
    """

    kind: str
    id: int

    @classmethod
    def game(cls, game_id: int) -> Self:
        return cls(GAME, game_id)


@dataclass(frozen=True, slots=True)
class PendingPost:
    """An intent to post. It is laid out and drawn only when it is sent."""

    # The outbox's rows that it stands for, oldest first.
    ids: list[int]
    kind: str
    # The seats to ping.
    ping: list[int]
    attempts: int
    # None once it has been given up.
    due_at: float | None
    is_last: bool


class Posts:
    """Stores and reads one server's pending posts, within one transaction."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql
        # The subjects whose posts are to be sent as soon as the transaction has committed.
        self.made_due: set[Subject] = set()

    async def add(self, subject: Subject, kind: str, ping: Iterable[int] = ()) -> None:
        """Add a post, and make any earlier ones about its subject due again."""
        await self._sql.run(
            """INSERT INTO outbox (guild_id, subject, subject_id, kind, ping)
            VALUES (:guild, :subject, :id, :kind, :ping)""",
            subject=subject.kind,
            id=subject.id,
            kind=kind,
            ping=json.dumps(sorted(ping)),
        )
        await self.retry_now(subject)

    async def first(self, subject: Subject) -> PendingPost | None:
        """The oldest post, merged with the later ones of its kind: one message serves all."""
        rows = await self._sql.rows(
            f"SELECT * FROM outbox WHERE {_ABOUT} ORDER BY id", subject=subject.kind, id=subject.id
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
            is_last=len(merged) == len(rows),
        )

    async def remove(self, post: PendingPost) -> None:
        await self._sql.run(
            """DELETE FROM outbox
            WHERE guild_id = :guild AND id IN (SELECT value FROM json_each(:ids))""",
            ids=str(post.ids),
        )

    async def postpone(self, subject: Subject, due_at: float | None) -> None:
        """Count a failed attempt, and hold back all of the subject's posts. None gives them up."""
        await self._sql.run(
            f"UPDATE outbox SET attempts = attempts + 1, due_at = :due WHERE {_ABOUT}",
            subject=subject.kind,
            id=subject.id,
            due=due_at,
        )

    async def retry_now(self, subject: Subject) -> None:
        await self._sql.run(
            f"UPDATE outbox SET attempts = 0, due_at = 0 WHERE {_ABOUT}",
            subject=subject.kind,
            id=subject.id,
        )
        self.made_due.add(subject)
