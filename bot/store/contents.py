"""The content that games have pinned, stored once by hash and shared by all servers."""

from hashlib import sha256

import aiosqlite


class Contents:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def pin(self, body: str) -> str:
        digest = sha256(body.encode()).hexdigest()
        await self._connection.execute_fetchall(
            "INSERT OR IGNORE INTO contents VALUES (?, ?)", (digest, body)
        )
        return digest

    async def body(self, digest: str) -> str:
        (row,) = await self._connection.execute_fetchall(
            "SELECT body FROM contents WHERE hash = ?", (digest,)
        )
        return str(row["body"])
