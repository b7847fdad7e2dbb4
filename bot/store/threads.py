"""The threads that games and campaigns were opened in, for when Discord has archived them."""

from dataclasses import asdict, dataclass

import aiosqlite

from bot.store.server_sql import ServerSql


@dataclass(frozen=True, slots=True)
class Thread:
    """What decides who can see a thread."""

    id: int
    parent_id: int
    is_private: bool


async def all_threads(connection: aiosqlite.Connection) -> dict[int, Thread]:
    """Every server's stored threads, by id."""
    rows = await connection.execute_fetchall("SELECT id, parent_id, is_private FROM threads")
    return {key: Thread(key, parent_id, bool(is_private)) for key, parent_id, is_private in rows}


class Threads:
    """Stores one server's threads, and keeps the copy in memory in step."""

    def __init__(self, sql: ServerSql, in_memory: dict[int, Thread]) -> None:
        self._sql = sql
        self._in_memory = in_memory

    async def remember(self, thread: Thread | None) -> None:
        """Store the thread that something is opened in or moved to. None is a plain channel."""
        if thread is None:
            return
        await self._sql.run(
            "INSERT OR IGNORE INTO threads VALUES (:id, :guild, :parent_id, :is_private)",
            **asdict(thread),
        )
        self._in_memory[thread.id] = thread
