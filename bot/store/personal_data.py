"""All that one server's rows hold of a member, for showing it to them and for erasing it."""

import json
from typing import Any

from bot.store.server_sql import ServerSql

# The answers and the events' data in which a player's own words are kept.
_TYPED_ANSWERS = ("line", "query", "reply", "note", "text")
_TYPED_DATA = "text"
_BLANK = "…"
_MINE = "guild_id = :guild AND member_id = :member"


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class PersonalData:
    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def _listed(self, sql: str, member_id: int | None) -> list[dict[str, Any]]:
        return [dict(row) for row in await self._sql.rows(sql, member=member_id)]

    async def games(self, member_id: int | None) -> list[dict[str, Any]]:
        return await self._listed(
            f"""SELECT id, kind, status FROM games WHERE guild_id = :guild AND id IN (
                SELECT game_id FROM seats WHERE {_MINE} UNION
                SELECT game_id FROM entries WHERE {_MINE})""",
            member_id,
        )

    async def of(self, member_id: int | None) -> dict[str, list[dict[str, Any]]]:
        """Without events and draws, which can hold other players' secrets."""
        sources = {
            "moves": "game_id AS game, number, action FROM entries",
            "watched_games": "game_id AS game FROM watchers",
            "saved_bands": "design FROM saved_bands",
            "campaign_lines": "campaign_id AS campaign, number, at, fact, reason FROM ledger",
            "pack_changes": "game, version, at FROM packs",
            "tips_shown": "lesson FROM lessons",
        }
        found = {"games": await self.games(member_id)}
        for name, source in sources.items():
            rows = await self._listed(f"SELECT {source} WHERE {_MINE}", member_id)
            found[name] = [
                row
                | {key: json.loads(row[key]) for key in row.keys() & {"action", "design", "fact"}}
                for row in rows
            ]
        return found

    async def erase(self, member_id: int | None) -> None:
        """The member key stays, with nobody behind it, so that others' games remain whole."""
        await self._blank_words(member_id)
        for statement in (
            *(
                f"DELETE FROM {table} WHERE {_MINE}"
                for table in ("watchers", "saved_bands", "lessons", "campaign_forms")
            ),
            f"DELETE FROM packs WHERE {_MINE} AND NOT is_applied",
            f"UPDATE seats SET form = NULL WHERE {_MINE}",
            f"""UPDATE ledger SET reason = iif(reason = '', '', :blank),
            fact = json_replace(fact, '$.name', '') WHERE {_MINE}""",
            "UPDATE members SET user_id = NULL, name = '' WHERE guild_id = :guild AND id = :member",
        ):
            await self._sql.run(statement, member=member_id, blank=_BLANK)

    async def _blank_words(self, member_id: int | None) -> None:
        for row in await self._listed(f"SELECT * FROM entries WHERE {_MINE}", member_id):
            try:
                action, events = json.loads(row["action"]), json.loads(row["events"])
                typed = action["answers"].keys() & _TYPED_ANSWERS
                # A counter's name is part of the position, which is the other players' too.
                spoken = (event["data"] for event in events if event["kind"] != "counter")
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
