"""The versions of a server's own content."""

from dataclasses import asdict, dataclass

from bot.store.server_sql import ServerSql

_VERSIONS_KEPT = 200


@dataclass(frozen=True, slots=True)
class Pack:
    """One version of a server's content, as what differs from the shipped content."""

    game: str
    version: int = 0
    overlay: str = "{}"
    cause: str = ""
    changes: int = 0
    member_id: int = 0
    at: int = 0


_FIELDS = "game, version, overlay, cause, changes, member_id, at"


class PackStore:
    """Stores and reads one server's packs, and proposed changes to them."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def history(self, game: str, most: int, before: int = 10**9) -> list[Pack]:
        """The applied versions, newest first."""
        rows = await self._sql.rows(
            f"""SELECT {_FIELDS} FROM packs
            WHERE guild_id = :guild AND game = :game AND is_applied AND version < :before
            ORDER BY version DESC LIMIT :most""",
            game=game,
            most=most,
            before=before,
        )
        return [Pack(**row) for row in rows]

    async def newest(self, game: str) -> Pack:
        return next(iter(await self.history(game, 1)), Pack(game))

    async def propose(self, pack: Pack) -> int:
        """Store a version that waits to be confirmed, in place of the member's last such."""
        await self._sql.run(
            """DELETE FROM packs
            WHERE guild_id = :guild AND member_id = :member AND game = :game AND NOT is_applied""",
            game=pack.game,
            member=pack.member_id,
        )
        proposal: int = await self._sql.value(
            f"""INSERT INTO packs (guild_id, is_applied, {_FIELDS})
            VALUES (:guild, 0, :game, :version, :overlay, :cause, :changes, :member_id, :at)
            RETURNING id""",
            **asdict(pack),
        )
        return proposal

    async def proposed(self, proposal: int) -> Pack | None:
        row = await self._sql.row(
            f"SELECT {_FIELDS} FROM packs WHERE guild_id = :guild AND id = :id AND NOT is_applied",
            id=str(proposal),
        )
        return Pack(**row) if row else None

    async def apply(self, proposal: int, pack: Pack) -> None:
        await self._sql.run(
            "UPDATE packs SET is_applied = 1 WHERE guild_id = :guild AND id = :id", id=proposal
        )
        await self._sql.run(
            "DELETE FROM packs WHERE guild_id = :guild AND game = :game AND version <= :oldest",
            game=pack.game,
            oldest=pack.version - _VERSIONS_KEPT,
        )
