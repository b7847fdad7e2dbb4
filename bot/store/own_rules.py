"""The entries and the link that a server's organisers have added to /rules."""

from dataclasses import dataclass

from bot.store.server_sql import ServerSql


@dataclass(frozen=True, slots=True)
class OwnRule:
    """One entry, as an organiser typed it."""

    id: int
    title: str
    text: str


class OwnRuleRows:
    """Stores and reads one server's entries and link."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def entries(self) -> list[OwnRule]:
        rows = await self._sql.rows(
            "SELECT id, title, text FROM own_rules WHERE guild_id = :guild ORDER BY id"
        )
        return [OwnRule(*row) for row in rows]

    async def add(self, title: str, text: str) -> int:
        rule_id: int = await self._sql.value(
            """INSERT INTO own_rules (guild_id, title, text) VALUES (:guild, :title, :text)
            RETURNING id""",
            title=title,
            text=text,
        )
        return rule_id

    async def change(self, rule_id: int, title: str, text: str) -> None:
        await self._sql.run(
            """UPDATE own_rules SET title = :title, text = :text
            WHERE guild_id = :guild AND id = :id""",
            id=rule_id,
            title=title,
            text=text,
        )

    async def remove(self, rule_id: int) -> None:
        await self._sql.run(
            "DELETE FROM own_rules WHERE guild_id = :guild AND id = :id", id=rule_id
        )

    async def link(self) -> str | None:
        link: str | None = await self._sql.value(
            "SELECT rulebook_link FROM servers WHERE guild_id = :guild"
        )
        return link

    async def set_link(self, link: str | None) -> None:
        await self._sql.run(
            "UPDATE servers SET rulebook_link = :link WHERE guild_id = :guild", link=link
        )
