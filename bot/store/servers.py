"""A server's settings and members."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.member import Member
from bot.store.server_sql import ServerSql
from content.languages import Language


@dataclass(slots=True)
class ServerSettings:
    """What a server has chosen under /settings."""

    # None follows the language of the Discord server.
    language: Language | None = None
    threads: bool = True
    organiser_role_id: int | None = None
    # The role that a lobby's host may ping.
    players_role_id: int | None = None
    # The ids of the games that the server does not offer.
    hidden_games: frozenset[str] = frozenset()


class Servers:
    """Stores and reads one server's settings, its members, and the lessons shown to them."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def ensure(self) -> None:
        """Give the server its row, which all of its other rows refer to."""
        await self._sql.run("INSERT OR IGNORE INTO servers (guild_id) VALUES (:guild)")

    async def settings(self) -> ServerSettings:
        row = await self._sql.row("SELECT * FROM servers WHERE guild_id = :guild")
        if row is None:
            return ServerSettings()
        return ServerSettings(
            Language(row["language"]) if row["language"] else None,
            bool(row["threads"]),
            row["organiser_role_id"],
            row["players_role_id"],
            frozenset(json.loads(row["hidden_games"])),
        )

    async def save_settings(self, settings: ServerSettings) -> None:
        await self.ensure()
        await self._sql.run(
            """UPDATE servers SET language = :language, threads = :threads,
            organiser_role_id = :role, players_role_id = :players_role, hidden_games = :hidden
            WHERE guild_id = :guild""",
            language=settings.language,
            threads=settings.threads,
            role=settings.organiser_role_id,
            players_role=settings.players_role_id,
            hidden=json.dumps(sorted(settings.hidden_games)),
        )

    async def note_greeting(self) -> bool:
        """Note that the server is greeted, and say whether it had not been before."""
        await self.ensure()
        rows = await self._sql.rows(
            """UPDATE servers SET is_greeted = 1 WHERE guild_id = :guild AND NOT is_greeted
            RETURNING guild_id"""
        )
        return bool(rows)

    async def member(self, user_id: int, name: str) -> Member:
        """This person's key on the server, made on first sight. Their name is kept fresh."""
        if (known := await self.known(user_id)) and known.name == name:
            return known
        await self.ensure()
        key = await self._sql.value(
            """INSERT INTO members (guild_id, user_id, name) VALUES (:guild, :user, :name)
            ON CONFLICT (guild_id, user_id) DO UPDATE SET name = :name RETURNING id""",
            user=user_id,
            name=name,
        )
        return Member(key, user_id, name)

    async def known(self, user_id: int) -> Member | None:
        row = await self._sql.row(
            "SELECT id, user_id, name FROM members WHERE guild_id = :guild AND user_id = :user",
            user=user_id,
        )
        return Member(*row) if row else None

    async def known_or_new(self, user_id: int, name: str) -> Member:
        """This person as a member, without writing: one who is not known yet has no key."""
        return await self.known(user_id) or Member(None, user_id, name)

    async def add_guest(self, name: str) -> int:
        """A member key for somebody who is not on Discord."""
        key: int = await self._sql.value(
            "INSERT INTO members (guild_id, name) VALUES (:guild, :name) RETURNING id", name=name
        )
        return key

    async def members(self, keys: Iterable[int]) -> dict[int, Member]:
        rows = await self._sql.rows(
            """SELECT id, user_id, name FROM members
            WHERE guild_id = :guild AND id IN (SELECT value FROM json_each(:keys))""",
            keys=str(list(keys)),
        )
        return {row["id"]: Member(*row) for row in rows}

    async def lessons_shown(self, user_id: int) -> dict[str, tuple[int, int] | None]:
        """Each tip that a user has had, with its game and log entry if it is still on show."""
        rows = await self._sql.rows(
            """SELECT lesson, game_id, entry FROM lessons WHERE guild_id = :guild
            AND member_id = (SELECT id FROM members WHERE guild_id = :guild AND user_id = :user)""",
            user=user_id,
        )
        return {lesson: (game, entry) if game else None for lesson, game, entry in rows}

    async def set_lessons_shown(
        self, user_id: int, lessons: dict[str, tuple[int, int] | None]
    ) -> None:
        await self._sql.run_each(
            """INSERT OR REPLACE INTO lessons SELECT :guild, id, :lesson, :game, :entry
            FROM members WHERE guild_id = :guild AND user_id = :user""",
            [
                {"user": user_id, "lesson": key, "game": at and at[0], "entry": at and at[1]}
                for key, at in lessons.items()
            ],
        )
