"""The content that games have pinned, stored once by hash and shared by all servers."""

from hashlib import sha256

from aiosqlite import Connection

_MOST_CACHED = 32


class ContentCache(dict[str, str]):
    """The bodies that were read last, by hash. What a hash stands for never changes."""

    def remember(self, digest: str, body: str) -> None:
        self[digest] = body
        if len(self) > _MOST_CACHED:
            del self[next(iter(self))]


class Contents:
    """Stores and reads pinned content, as canonical JSON."""

    def __init__(self, connection: Connection, cache: ContentCache) -> None:
        self._connection = connection
        self._cache = cache

    async def pin(self, body: str) -> str:
        """Store this content unless it is stored already, and give its hash."""
        digest = sha256(body.encode()).hexdigest()
        await self._connection.execute_fetchall(
            "INSERT OR IGNORE INTO contents VALUES (?, ?)", (digest, body)
        )
        return digest

    async def body(self, digest: str) -> str:
        body = self._cache.pop(digest, None)
        if body is None:
            ((body,),) = await self._connection.execute_fetchall(
                "SELECT body FROM contents WHERE hash = ?", (digest,)
            )
        self._cache.remember(digest, body)
        return body
