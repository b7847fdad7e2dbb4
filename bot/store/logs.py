"""Each game's log and its recent snapshots."""

import logging
from sqlite3 import Row

from bot.store.json_columns import from_json, to_json
from bot.store.server_sql import ServerSql
from rules.core.draws import Draw
from rules.core.events import StoredEvent
from rules.core.log import CORRECT, DAMAGED, LogEntry
from rules.core.prompts import Action
from rules.core.table_events import EntryDamaged
from rules.core.undo import SNAPSHOTS_KEPT

log = logging.getLogger(__name__)


def _entry(row: Row) -> LogEntry:
    """Read a log entry. A damaged one leaves a marked gap, since games go on from snapshots."""
    try:
        action, events = (
            from_json(Action, row["action"]),
            from_json(list[StoredEvent], row["events"]),
        )
        draws = from_json(list[Draw], row["draws"])
    except ValueError:
        log.warning("A log entry cannot be read", extra={"game": row["game_id"]})
        action, events, draws = Action(DAMAGED), [StoredEvent(EntryDamaged.kind, {})], []
    flags = (bool(row[name]) for name in ("barrier", "undone", "aside"))
    return LogEntry(row["number"], row["seat"], action, events, draws, *flags)


class Logs:
    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def append(
        self, game_id: int, entry: LogEntry, member_id: int | None, snapshot: str | None
    ) -> None:
        await self._sql.run(
            """INSERT INTO entries
            (guild_id, game_id, number, seat, member_id, action, events, draws, barrier, aside)
            VALUES
            (:guild, :game, :number, :seat, :member, :action, :events, :draws, :barrier, :aside)""",
            game=game_id,
            number=entry.number,
            seat=entry.seat,
            member=member_id,
            action=to_json(Action, entry.action),
            events=to_json(list[StoredEvent], entry.events),
            draws=to_json(list[Draw], entry.draws),
            barrier=entry.barrier,
            aside=entry.aside,
        )
        if snapshot is None:
            return
        await self._sql.run(
            "INSERT INTO snapshots VALUES (:guild, :game, :number, :body)",
            game=game_id,
            number=entry.number,
            body=snapshot,
        )
        await self._sql.run(
            """DELETE FROM snapshots WHERE guild_id = :guild AND game_id = :game
            AND number < :oldest""",
            game=game_id,
            oldest=await self.oldest_within_reach(game_id),
        )

    async def oldest_within_reach(self, game_id: int) -> int:
        """The entry whose snapshot the longest undo would restore. Asides do not count."""
        number = await self._sql.value(
            """SELECT number FROM entries WHERE guild_id = :guild AND game_id = :game
            AND NOT aside ORDER BY number DESC LIMIT 1 OFFSET :kept""",
            game=game_id,
            kept=SNAPSHOTS_KEPT,
        )
        return number or 0

    async def entries(self, game_id: int, first: int = 0) -> list[LogEntry]:
        rows = await self._sql.rows(
            """SELECT * FROM entries WHERE guild_id = :guild AND game_id = :game
            AND number >= :first ORDER BY number""",
            game=game_id,
            first=first,
        )
        return list(map(_entry, rows))

    async def correctors(self, game_id: int) -> set[int]:
        """The keys of the members who have corrected this game, as organisers."""
        rows = await self._sql.rows(
            """SELECT DISTINCT member_id FROM entries WHERE guild_id = :guild AND game_id = :game
            AND iif(json_valid(action), json_extract(action, '$.verb'), '') = :verb""",
            game=game_id,
            verb=CORRECT,
        )
        return {row[0] for row in rows}

    async def mark_undone(self, game_id: int, numbers: list[int]) -> None:
        await self._sql.run(
            """UPDATE entries SET undone = 1 WHERE guild_id = :guild AND game_id = :game
            AND number IN (SELECT value FROM json_each(:numbers))""",
            game=game_id,
            numbers=str(numbers),
        )

    async def snapshot(self, game_id: int, after_entry: int) -> str | None:
        body: str | None = await self._sql.value(
            """SELECT body FROM snapshots WHERE guild_id = :guild AND game_id = :game
            AND number <= :number ORDER BY number DESC LIMIT 1""",
            game=game_id,
            number=after_entry,
        )
        return body
