"""All that one server's rows hold of a member, for showing it to them and for erasing it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from sqlite3 import Row
from typing import Any

from bot.store.game_tables import OF_MEMBER, GameTables, PersonalRows
from bot.store.server_sql import ServerSql
from rules.core.events import StoredEvent

# The answers and the events' data in which a player's own words are kept.
_TYPED_ANSWERS = ("line", "query", "reply", "note", "text")
_TYPED_DATA = "text"
_BLANK = "…"
# SQLite finds the few entries that may have any, so that the bot need not parse them all.
_MAY_HAVE_WORDS = " OR ".join(
    [
        *(f"""instr(action, '"{name}"')""" for name in _TYPED_ANSWERS),
        f"""instr(events, '"{_TYPED_DATA}"')""",
    ]
)

_MOVES = PersonalRows(
    "moves", f"SELECT game_id AS game, number, action FROM entries WHERE {OF_MEMBER}", ("action",)
)
_WATCHED_GAMES = PersonalRows(
    "watched_games", f"SELECT game_id AS game FROM watchers WHERE {OF_MEMBER}"
)
_PACK_CHANGES = PersonalRows(
    "pack_changes", f"SELECT game, version, at FROM packs WHERE {OF_MEMBER}"
)
_TIPS_SHOWN = PersonalRows("tips_shown", f"SELECT lesson FROM lessons WHERE {OF_MEMBER}")


def is_erased(event: StoredEvent) -> bool:
    """Whether an event held typed words, and their author has erased them."""
    return event.data.get(_TYPED_DATA) == _BLANK


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True, slots=True)
class StoredRows:
    """Rows that are parsed only one by one as they are read, since there may be very many."""

    rows: list[Row]
    json_columns: Sequence[str]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for row in self.rows:
            yield dict(row) | {name: json.loads(row[name]) for name in self.json_columns}


class PersonalData:
    """Reads and erases one member's rows."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def _listed(self, sql: str, member_id: int | None) -> list[dict[str, Any]]:
        return [dict(row) for row in await self._sql.rows(sql, member=member_id)]

    async def games(self, member_id: int | None) -> list[dict[str, Any]]:
        return await self._listed(
            f"""SELECT id, kind, status FROM games WHERE guild_id = :guild AND id IN (
                SELECT game_id FROM seats WHERE {OF_MEMBER} UNION
                SELECT game_id FROM entries WHERE {OF_MEMBER})""",
            member_id,
        )

    async def of(self, member_id: int | None, tables: Sequence[GameTables]) -> dict[str, object]:
        """A member's rows, without events and draws, which can hold other players' secrets."""
        of_games = (rows for each in tables for rows in each.personal_rows)
        found: dict[str, object] = {"games": await self.games(member_id)}
        for source in (_MOVES, _WATCHED_GAMES, *of_games, _PACK_CHANGES, _TIPS_SHOWN):
            rows = await self._sql.rows(source.query, member=member_id)
            found[source.key] = StoredRows(rows, source.json_columns)
        return found

    async def erase(self, member_id: int | None, tables: Sequence[GameTables]) -> None:
        """Erase a member. Their key stays, with nobody behind it, so others' games remain whole."""
        await self._blank_words(member_id, {kind for each in tables for kind in each.events_kept})
        for statement in (
            *(statement for each in tables for statement in each.erase_member),
            f"DELETE FROM watchers WHERE {OF_MEMBER}",
            f"DELETE FROM lessons WHERE {OF_MEMBER}",
            f"DELETE FROM packs WHERE {OF_MEMBER} AND NOT is_applied",
            f"DELETE FROM forms WHERE {OF_MEMBER}",
            "UPDATE members SET user_id = NULL, name = '' WHERE guild_id = :guild AND id = :member",
        ):
            await self._sql.run(statement, member=member_id, blank=_BLANK)

    async def _blank_words(self, member_id: int | None, events_kept: set[str]) -> None:
        """Blank what a member has typed, in their log entries and in snapshots."""
        query = f"SELECT * FROM entries WHERE {OF_MEMBER} AND ({_MAY_HAVE_WORDS})"
        for row in await self._sql.rows(query, member=member_id):
            try:
                action, events = json.loads(row["action"]), json.loads(row["events"])
                typed = action["answers"].keys() & _TYPED_ANSWERS
                spoken = (event["data"] for event in events if event["kind"] not in events_kept)
                told = [data for data in spoken if _TYPED_DATA in data]
            except (ValueError, LookupError, TypeError):
                # A damaged entry must not stand in the way of erasing the rest.
                continue
            if not (typed or told):
                continue
            action["answers"] |= dict.fromkeys(typed, _BLANK)
            for data in told:
                await self._sql.run(
                    """UPDATE snapshots SET body = replace(body, :old, :new)
                    WHERE guild_id = :guild AND game_id = :game""",
                    game=row["game_id"],
                    old=f'"{_TYPED_DATA}":{_compact(data[_TYPED_DATA])}',
                    new=f'"{_TYPED_DATA}":"{_BLANK}"',
                )
                data[_TYPED_DATA] = _BLANK
            await self._sql.run(
                """UPDATE entries SET action = :action, events = :events
                WHERE guild_id = :guild AND game_id = :game AND number = :number""",
                game=row["game_id"],
                number=row["number"],
                action=_compact(action),
                events=_compact(events),
            )
