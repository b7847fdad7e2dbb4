"""Making an ended game small on disk.

Its undo snapshots go. Its past positions, and the events and draws of its log entries, move into
one compressed row. Every entry keeps its own row, with who did what, and `Logs.entries` puts
the rest back.
"""

import asyncio
import json
from dataclasses import dataclass

from bot.store.compression import compressed_lines, is_intact, lines_in
from bot.store.logs import ARCHIVED
from bot.store.past_positions import PastPositions, archived
from bot.store.server_sql import ServerSql

_OF_GAME = "guild_id = :guild AND game_id = :id"
# Left whole are entries with typed words, which erasing a member must reach, and the table's own,
# which SQL looks for.
_TO_ARCHIVE = f"""{_OF_GAME} AND draws != '{ARCHIVED}'
    AND NOT instr(events, '"text"') AND NOT instr(events, '"table.')"""


@dataclass(frozen=True, slots=True)
class Archive:
    """What is to be stored for a game whose log ends with the entry `through`."""

    through: int
    numbers: list[int]
    entries: bytes
    positions: bytes


class Archives:
    """Archives one server's games."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def _newest_entry(self, game_id: int) -> int | None:
        moves: int | None = await self._sql.value(
            "SELECT moves FROM games WHERE guild_id = :guild AND id = :id", id=game_id
        )
        return moves

    async def is_sound(self, game_id: int) -> bool:
        """Whether a game's archive can be read, and has every entry that was moved into it."""
        row = await self._sql.row(
            f"SELECT entries, positions FROM archives WHERE {_OF_GAME}", id=game_id
        )
        if row is None or not all(map(is_intact, row)):
            return False
        moved = await self._sql.rows(
            f"SELECT number FROM entries WHERE {_OF_GAME} AND draws = '{ARCHIVED}'", id=game_id
        )
        held = {json.loads(line)[0] for line in lines_in(row["entries"])}
        return held.issuperset(each["number"] for each in moved)

    async def prepare(self, game_id: int) -> Archive:
        """Compress a game, with what it had archived before. This needs no write lock."""
        before = await self._sql.value(f"SELECT entries FROM archives WHERE {_OF_GAME}", id=game_id)
        rows = await self._sql.rows(
            f"SELECT number, events, draws FROM entries WHERE {_TO_ARCHIVE} ORDER BY number",
            id=game_id,
        )
        positions = await PastPositions(self._sql).of(game_id)

        def entries() -> bytes:
            return compressed_lines([*lines_in(before), *(json.dumps(list(row)) for row in rows)])

        return Archive(
            await self._newest_entry(game_id) or 0,
            [row["number"] for row in rows],
            await asyncio.to_thread(entries),
            await asyncio.to_thread(archived, positions),
        )

    async def store(self, game_id: int, archive: Archive) -> None:
        """Put an archive in place of what it holds, unless the game has changed meanwhile."""
        if await self._newest_entry(game_id) != archive.through:
            return
        for statement in (
            "INSERT OR REPLACE INTO archives VALUES (:guild, :id, :entries, :positions)",
            # Written anew, since rows that only grew shorter would keep their pages.
            f"""INSERT OR REPLACE INTO entries (guild_id, game_id, number, seat, member_id, action,
                events, draws, barrier, aside, undone)
            SELECT guild_id, game_id, number, seat, member_id, action,
                '[]', '{ARCHIVED}', barrier, aside, undone
            FROM entries WHERE {_OF_GAME} AND number IN (SELECT value FROM json_each(:numbers))""",
            f"DELETE FROM past_positions WHERE {_OF_GAME}",
            f"""DELETE FROM snapshots WHERE {_OF_GAME}
            AND number < (SELECT max(number) FROM snapshots WHERE {_OF_GAME})""",
            "UPDATE games SET archived_through = moves WHERE guild_id = :guild AND id = :id",
        ):
            await self._sql.run(
                statement,
                id=game_id,
                entries=archive.entries,
                positions=archive.positions,
                numbers=str(archive.numbers),
            )
