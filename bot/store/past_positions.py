"""The positions that a game has passed through: one for each completed turn or step."""

import asyncio
import json
import logging
import re
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from sqlite3 import Row

from bot.store.compression import compressed_lines, lines_in
from bot.store.server_sql import ServerSql
from rules.core.history import PastPosition

log = logging.getLogger(__name__)

_OF_GAME = "guild_id = :guild AND game_id = :game"
# For how many log entries a whole position serves the later ones as their dictionary.
_ENTRIES_A_BASE = 40
# What a player has typed, such as an open question. Erasing a member could not reach it in here.
_TYPED = re.compile(r'"text":"(?:[^"\\]|\\.)*"')


def _line(position: PastPosition) -> str:
    """A position's fields as a JSON object, which can gain more, then a tab and its snapshot."""
    fields = asdict(position)
    snapshot = fields.pop("snapshot")
    return f"{json.dumps(fields)}\t{snapshot}"


def archived(positions: Sequence[PastPosition]) -> bytes:
    """Positions as an archive holds them. Each costs little more than how it differs."""
    return compressed_lines(map(_line, positions))


def _read(archive: bytes | None, rows: Sequence[Row]) -> list[PastPosition]:
    parts = (line.split("\t", 1) for line in lines_in(archive))
    positions = [PastPosition(snapshot=text, **json.loads(fields)) for fields, text in parts]
    texts: dict[int | None, bytes] = {None: b""}
    has_gap = bool(archive) and not positions
    for number, round_, follows_gap, base, body in rows:
        try:
            texts[number] = zlib.decompressobj(zdict=texts[base]).decompress(body)
            text = texts[number].decode()
            positions.append(PastPosition(number, round_, text, has_gap or bool(follows_gap)))
            has_gap = False
        except (zlib.error, KeyError, UnicodeDecodeError):
            log.warning("A past position cannot be read, and is left out")
            has_gap = True
    return positions


class PastPositions:
    """Stores and reads the past positions of one server's games."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def add(self, game_id: int, position: PastPosition) -> None:
        """Store a position as how it differs from a recent whole one, or else whole."""
        base, dictionary = await self._recent_whole(game_id, position.number)
        compressor = zlib.compressobj(zdict=dictionary)
        text = _TYPED.sub('"text":"…"', position.snapshot).encode()
        await self._sql.run(
            """INSERT OR IGNORE INTO past_positions
            VALUES (:guild, :game, :number, :round, :gap, :base, :body)""",
            game=game_id,
            number=position.number,
            round=position.round,
            gap=position.follows_gap,
            base=base,
            body=compressor.compress(text) + compressor.flush(),
        )

    async def _recent_whole(self, game_id: int, before: int) -> tuple[int | None, bytes]:
        row = await self._sql.row(
            f"""SELECT number, body FROM past_positions WHERE {_OF_GAME} AND base IS NULL
            AND number BETWEEN :before - {_ENTRIES_A_BASE} AND :before - 1""",
            game=game_id,
            before=before,
        )
        try:
            return (row["number"], zlib.decompress(row["body"])) if row else (None, b"")
        except zlib.error:
            # A damaged position must not cost a move.
            return None, b""

    async def of(self, game_id: int) -> list[PastPosition]:
        """A game's past positions, oldest first, whether or not it has been archived."""
        archive = await self._sql.value(
            f"SELECT positions FROM archives WHERE {_OF_GAME}", game=game_id
        )
        rows = await self._sql.rows(
            f"""SELECT number, round, follows_gap, base, body FROM past_positions
            WHERE {_OF_GAME} ORDER BY number""",
            game=game_id,
        )
        return await asyncio.to_thread(_read, archive, rows)

    async def drop_from(self, game_id: int, number: int) -> None:
        """Drop the positions from this log entry on, as an undo must."""
        await self._sql.run(
            f"DELETE FROM past_positions WHERE {_OF_GAME} AND number >= :number",
            game=game_id,
            number=number,
        )

    async def are_lacking(self, game_id: int) -> bool:
        """Whether the game began before past positions were kept, and still lacks those."""
        lacks = await self._sql.value(
            "SELECT lacks_history FROM games WHERE guild_id = :guild AND id = :game", game=game_id
        )
        return bool(lacks)

    async def add_lacking(self, game_id: int, positions: Sequence[PastPosition]) -> None:
        for position in positions:
            await self.add(game_id, position)
        await self._sql.run(
            "UPDATE games SET lacks_history = 0 WHERE guild_id = :guild AND id = :game",
            game=game_id,
        )
