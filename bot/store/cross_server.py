"""The few statements that reach across servers: finding work that is due, and upkeep."""

from collections.abc import Collection, Sequence
from sqlite3 import Row

import aiosqlite

from bot.store.game_tables import GameTables
from bot.store.member import Member

Key = tuple[int, int]
_PRESENT = "guild_id NOT IN (SELECT guild_id FROM servers WHERE removed_at IS NOT NULL)"


class CrossServerQueries:
    """Runs the statements that are not limited to one server."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _rows(self, sql: str, **values: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def keys(self, sql: str, **values: object) -> list[Key]:
        """The distinct pairs that a query gives: a server's id, and the id of something in it."""
        return list(dict.fromkeys((row[0], row[1]) for row in await self._rows(sql, **values)))

    async def subjects_with_posts_due(self, kind: str, now: int, longest_wait: int) -> list[Key]:
        """The subjects of one kind whose posts are due, or were put off by a wrong clock."""
        return await self.keys(
            """SELECT guild_id, subject_id FROM outbox
            WHERE (due_at <= :now OR due_at > :now + :longest) AND subject = :kind""",
            kind=kind,
            now=now,
            longest=longest_wait,
        )

    async def games_awaiting_computers(self) -> list[Key]:
        return await self.keys(
            """SELECT guild_id, game_id FROM seats
            WHERE awaited AND (computer IS NOT NULL OR second IS NOT NULL)"""
        )

    async def games_due(self, now: int) -> list[Key]:
        return await self.keys(
            f"SELECT guild_id, id FROM games WHERE due_at <= :now AND {_PRESENT}", now=now
        )

    async def running_games_without_history(self, limit: int) -> list[Key]:
        return await self.keys(
            """SELECT guild_id, id FROM games WHERE lacks_history AND status = 'playing'
            LIMIT :limit""",
            limit=limit,
        )

    async def games_to_archive(self, ended_by: int, limit: int) -> list[Key]:
        return await self.keys(
            """SELECT guild_id, id FROM games
            WHERE status IN ('finished', 'aborted') AND archived_through < moves
            AND claim IS NULL AND coalesce(ended_at, 0) <= :moment LIMIT :limit""",
            moment=ended_by,
            limit=limit,
        )

    async def ledgers_due(self, kind: str, now: int) -> list[Key]:
        return await self.keys(
            f"""SELECT guild_id, campaign_id FROM ledger_timers WHERE due_at <= :now AND {_PRESENT}
            AND (SELECT kind FROM campaigns WHERE id = campaign_id) = :kind""",
            kind=kind,
            now=now,
        )

    async def forget_warnings(self, now: int) -> None:
        """Have every ledger warn afresh before it settles anything."""
        await self._rows(
            """UPDATE ledger_timers SET due_at = 0,
            chases = json_object('known_from', :now, 'lost', time_lost)""",
            now=now,
        )

    async def open_games(self) -> list[Key]:
        return await self.keys(
            "SELECT guild_id, id FROM games WHERE status IN ('lobby', 'playing')"
        )

    async def archived_games(self) -> list[Key]:
        return await self.keys("SELECT guild_id, id FROM games WHERE archived_through >= 0")

    async def unsettled_games(self) -> list[Key]:
        """The open games, and those whose result waits for agreement."""
        return await self.keys(
            "SELECT guild_id, id FROM games WHERE status IN ('lobby', 'playing') OR claim NOT NULL"
        )

    async def servers_of(self, user_id: int) -> list[int]:
        rows = await self._rows("SELECT guild_id FROM members WHERE user_id = :user", user=user_id)
        return [row[0] for row in rows]

    async def counts(self) -> dict[str, int]:
        (row,) = await self._rows(
            """SELECT (SELECT count(*) FROM servers WHERE removed_at IS NULL) AS servers,
            (SELECT count(*) FROM games WHERE status = 'playing') AS playing,
            (SELECT count(*) FROM games) AS stored,
            (SELECT count(*) FROM outbox WHERE due_at IS NOT NULL) AS owed,
            (SELECT count(DISTINCT subject_id) FROM outbox WHERE due_at IS NULL) AS stuck"""
        )
        return dict(row)

    async def note(self, name: str) -> str | None:
        rows = await self._rows("SELECT value FROM notes WHERE name = :name", name=name)
        return next((row[0] for row in rows), None)

    async def save_note(self, name: str, value: object) -> None:
        await self._rows(
            "INSERT OR REPLACE INTO notes VALUES (:name, :value)", name=name, value=str(value)
        )

    async def put_back_clocks(self, seconds: int, guild_id: int | None = None) -> None:
        """Give every running clock, or one server's, this much more time, or less."""
        running = "due_at IS NOT NULL AND guild_id = coalesce(:guild, guild_id)"
        for statement in (
            f"""UPDATE seats SET remind_at = remind_at + :by, deadline_at = deadline_at + :by,
            warn_at = warn_at + :by
            WHERE (guild_id, game_id) IN (SELECT guild_id, id FROM games WHERE {running})""",
            f"""UPDATE games SET due_at = due_at + :by, lobby_until = lobby_until + :by,
            counts_at = counts_at + :by WHERE {running}""",
            f"UPDATE ledger_timers SET due_at = 0, time_lost = time_lost + :by WHERE {running}",
        ):
            await self._rows(statement, by=seconds, guild=guild_id)

    async def allow_for_gap(self, seconds: int) -> None:
        """Move every stored time along with a jump of the clock, so that no wait changes."""
        await self.put_back_clocks(seconds)
        await self._rows(
            "UPDATE servers SET removed_at = removed_at + :by WHERE removed_at", by=seconds
        )
        await self._rows("UPDATE outbox SET due_at = 0 WHERE due_at")

    async def raise_counters(self, by: int) -> None:
        """Make every number that a control carries one that no control has carried yet."""
        for statement in (
            "UPDATE games SET prompt_counter = prompt_counter + :by",
            "UPDATE seats SET revision = revision + :by",
            "UPDATE servers SET first_form_revision = first_form_revision + :by",
            "UPDATE forms SET revision = revision + :by, form = NULL",
        ):
            await self._rows(statement, by=by)

    async def people(self) -> list[tuple[int, Member]]:
        """Every member who is a Discord user, with their server."""
        rows = await self._rows("SELECT guild_id, id, user_id, name FROM members WHERE user_id")
        return [(guild_id, Member(*member)) for guild_id, *member in rows]

    async def drop_note(self, name: str) -> None:
        await self._rows("DELETE FROM notes WHERE name = :name", name=name)

    async def server_ids(self) -> set[int]:
        """The servers that have stored anything."""
        return {row[0] for row in await self._rows("SELECT guild_id FROM servers")}

    async def note_presence(self, present: Collection[int], now: int) -> None:
        """Record which servers the bot is in, and since when it is gone from any other."""
        for guild_id, removed_at in await self._rows("SELECT guild_id, removed_at FROM servers"):
            if (guild_id in present) == (removed_at is None):
                continue
            await self._rows(
                "UPDATE servers SET removed_at = :at WHERE guild_id = :guild",
                at=None if removed_at else now,
                guild=guild_id,
            )
            if removed_at:
                await self.put_back_clocks(now - removed_at, guild_id)

    async def purge_server_removed_before(
        self, moment: int, tables: Sequence[GameTables]
    ) -> int | None:
        """Delete one such server's data, and give its id. Only one, so that no move waits long."""
        rows = await self._rows(
            "SELECT guild_id FROM servers WHERE removed_at <= :moment LIMIT 1", moment=moment
        )
        if not rows:
            return None
        guild_id: int = rows[0][0]
        pinned = ["SELECT content_hash FROM games"]
        pinned += [query for each in tables for query in each.pinned_content]
        for statement in (
            "DELETE FROM games WHERE guild_id = :guild",
            "DELETE FROM servers WHERE guild_id = :guild",
            """DELETE FROM preferences
            WHERE NOT EXISTS (SELECT 1 FROM members WHERE user_id = preferences.user_id)""",
            f"DELETE FROM contents WHERE hash NOT IN ({' UNION '.join(pinned)})",
        ):
            await self._rows(statement, guild=guild_id)
        return guild_id
