"""The content that games have pinned, stored once by hash and shared by all servers."""

from hashlib import sha256
from sqlite3 import Connection


class Contents:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def pin(self, body: str) -> str:
        digest = sha256(body.encode()).hexdigest()
        self._connection.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (digest, body))
        return digest

    async def body(self, digest: str) -> str:
        (row,) = self._connection.execute("SELECT body FROM contents WHERE hash = ?", (digest,))
        return str(row["body"])
