"""Each game's log and its recent snapshots."""

import asyncio
import json
import logging
from typing import Any

from bot.store.compression import lines_in
from bot.store.json_columns import from_json, json_rows, rows_from, to_json
from bot.store.server_sql import ServerSql
from rules.core.draws import Draw
from rules.core.events import StoredEvent
from rules.core.log import DAMAGED, LogEntry
from rules.core.prompts import Action
from rules.core.table_events import EntryDamaged, SeatPassed
from rules.core.undo import SNAPSHOTS_KEPT

log = logging.getLogger(__name__)


# In place of the draws of an entry whose events and draws are in its game's archive.
ARCHIVED = ""
_ENTRIES_BETWEEN_PRUNINGS = 5
_MOST_PARSED_ON_THE_LOOP = 300
_ENTRY_ROWS = json_rows(
    "game_id", "number", "seat", "action", "events", "draws", "barrier", "undone", "aside"
)
# The entry whose snapshot the longest undo of game `:id` would restore. Asides do not count.
OLDEST_UNDO_REACHES = f"""coalesce((SELECT number FROM entries
    WHERE guild_id = :guild AND game_id = :id AND NOT aside
    ORDER BY number DESC LIMIT 1 OFFSET {SNAPSHOTS_KEPT}), 0)"""

# Two columns to select beside the row of game `:id`.
RECENT_ENTRIES = f"""(SELECT {_ENTRY_ROWS} FROM entries WHERE guild_id = :guild AND game_id = :id
    AND number >= {OLDEST_UNDO_REACHES}) AS recent_entries"""
NEWEST_SNAPSHOT = """(SELECT body FROM snapshots WHERE guild_id = :guild AND game_id = :id
    AND number <= games.moves ORDER BY number DESC LIMIT 1) AS snapshot"""


def _entry(row: dict[str, Any]) -> LogEntry:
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


def _fill_from(archive: bytes | None, rows: dict[int, dict[str, Any]]) -> None:
    """Give the rows of archived entries, by number, their events and draws again."""
    for number, events, draws in map(json.loads, lines_in(archive)):
        if number in rows:
            rows[number].update(events=events, draws=draws)


class Logs:
    """Stores and reads the log entries and snapshots of one server's games."""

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
        if entry.number % _ENTRIES_BETWEEN_PRUNINGS == 0:
            await self._sql.run(
                f"""DELETE FROM snapshots WHERE guild_id = :guild AND game_id = :id
                AND number < {OLDEST_UNDO_REACHES}""",
                id=game_id,
            )

    async def entries(
        self, game_id: int, first: int = 0, last: int | None = None
    ) -> list[LogEntry]:
        gathered = await self._sql.value(
            f"""SELECT {_ENTRY_ROWS} FROM entries WHERE guild_id = :guild AND game_id = :game
            AND number BETWEEN :first AND coalesce(:last, number)""",
            game=game_id,
            first=first,
            last=last,
        )
        return await self.entries_from(game_id, gathered)

    async def entries_from(self, game_id: int, gathered: str) -> list[LogEntry]:
        """Read log entries that were selected as one value, such as `RECENT_ENTRIES`."""
        rows = rows_from(gathered)
        if wanted := {row["number"]: row for row in rows if row["draws"] == ARCHIVED}:
            archive = await self._sql.value(
                "SELECT entries FROM archives WHERE guild_id = :guild AND game_id = :game",
                game=game_id,
            )
            await asyncio.to_thread(_fill_from, archive, wanted)
        if len(rows) > _MOST_PARSED_ON_THE_LOOP:
            return await asyncio.to_thread(lambda: list(map(_entry, rows)))
        return list(map(_entry, rows))

    async def handovers(self, game_id: int) -> list[LogEntry]:
        """The entries at which a seat passed on."""
        gathered = await self._sql.value(
            f"""SELECT {_ENTRY_ROWS} FROM entries
            WHERE guild_id = :guild AND game_id = :game AND instr(events, :kind)""",
            game=game_id,
            kind=SeatPassed.kind,
        )
        return await self.entries_from(game_id, gathered)

    async def mark_undone(self, game_id: int, numbers: list[int]) -> None:
        await self._sql.run(
            """UPDATE entries SET undone = 1 WHERE guild_id = :guild AND game_id = :game
            AND number IN (SELECT value FROM json_each(:numbers))""",
            game=game_id,
            numbers=str(numbers),
        )

    async def snapshot(self, game_id: int, after_entry: int) -> str | None:
        """The game's state as it was after this entry."""
        body: str | None = await self._sql.value(
            """SELECT body FROM snapshots WHERE guild_id = :guild AND game_id = :game
            AND number <= :number ORDER BY number DESC LIMIT 1""",
            game=game_id,
            number=after_entry,
        )
        return body

    async def snapshots(self, game_id: int) -> dict[int, str]:
        """All of the game's snapshots that are left, by entry."""
        rows = await self._sql.rows(
            "SELECT number, body FROM snapshots WHERE guild_id = :guild AND game_id = :game",
            game=game_id,
        )
        return {row["number"]: row["body"] for row in rows}
