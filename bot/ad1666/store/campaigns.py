"""Campaigns and their ledgers."""

from dataclasses import dataclass
from sqlite3 import Row
from typing import Any

from bot.store.json_columns import from_json, to_json
from bot.store.server_sql import ServerSql
from content.languages import Language
from rules.ad1666.campaign.facts import Line, StoredFact, Terms


@dataclass(slots=True)
class CampaignRecord:
    id: int
    guild_id: int
    terms: Terms
    founder: int
    language: Language
    content_hash: str
    channel_id: int
    message_id: int | None
    lines: int
    told_through: int


def _record(row: Row) -> CampaignRecord:
    decoded = {"terms": from_json(Terms, row["terms"]), "language": Language(row["language"])}
    return CampaignRecord(**(dict(row) | decoded))


@dataclass(frozen=True, slots=True)
class StoredLines:
    """Unparsed, so that a ledger is quickly recognised as one that was read before."""

    rows: tuple[tuple[Any, ...], ...]

    def parsed(self) -> list[Line]:
        return [Line(n, from_json(StoredFact, fact), *rest) for n, fact, *rest in self.rows]


class CampaignStore:
    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def add(
        self, terms: Terms, founder: int | None, language: Language, content_hash: str, channel: int
    ) -> CampaignRecord:
        (row,) = await self._sql.rows(
            """INSERT INTO campaigns (guild_id, terms, founder, language, content_hash, channel_id)
            VALUES (:guild, :terms, :founder, :language, :content, :channel) RETURNING *""",
            terms=to_json(Terms, terms),
            founder=founder,
            language=language,
            content=content_hash,
            channel=channel,
        )
        return _record(row)

    async def get(self, campaign_id: int) -> CampaignRecord | None:
        # As text, since a forged id can be too large for SQLite's integers.
        row = await self._sql.row(
            "SELECT * FROM campaigns WHERE guild_id = :guild AND id = :id", id=str(campaign_id)
        )
        return _record(row) if row else None

    async def listed(self) -> list[CampaignRecord]:
        rows = await self._sql.rows(
            "SELECT * FROM campaigns WHERE guild_id = :guild ORDER BY id DESC"
        )
        return [_record(row) for row in rows]

    async def joined_by(self, user_id: int) -> set[int]:
        rows = await self._sql.rows(
            """SELECT DISTINCT campaign_id FROM ledger
            JOIN members ON members.id = json_extract(fact, '$.member')
            WHERE ledger.guild_id = :guild AND user_id = :user""",
            user=user_id,
        )
        return {row["campaign_id"] for row in rows}

    async def lines(self, campaign_id: int) -> StoredLines:
        rows = await self._sql.rows(
            """SELECT number, fact, member_id, at, reason, seed FROM ledger
            WHERE guild_id = :guild AND campaign_id = :id ORDER BY number""",
            id=campaign_id,
        )
        return StoredLines(tuple(map(tuple, rows)))

    async def contents_named(self, campaign_id: int) -> list[str]:
        rows = await self._sql.rows(
            """SELECT DISTINCT json_extract(fact, '$.content') FROM ledger
            WHERE guild_id = :guild AND campaign_id = :id AND fact LIKE '{"content":%'""",
            id=campaign_id,
        )
        return [row[0] for row in rows]

    async def append(self, campaign_id: int, line: Line) -> None:
        await self._sql.run(
            "INSERT INTO ledger VALUES (:guild, :id, :number, :fact, :by, :at, :reason, :seed)",
            id=campaign_id,
            number=line.number,
            fact=to_json(StoredFact, line.fact),
            by=line.by,
            at=line.at,
            reason=line.reason,
            seed=line.seed,
        )
        await self._sql.run(
            "UPDATE campaigns SET lines = :number WHERE guild_id = :guild AND id = :id",
            id=campaign_id,
            number=line.number,
        )

    async def set_message(self, campaign_id: int, channel_id: int, message_id: int | None) -> None:
        await self._sql.run(
            """UPDATE campaigns SET channel_id = :channel, message_id = :message
            WHERE guild_id = :guild AND id = :id""",
            id=campaign_id,
            channel=channel_id,
            message=message_id,
        )

    async def set_told_through(self, campaign_id: int, number: int) -> None:
        await self._sql.run(
            "UPDATE campaigns SET told_through = :number WHERE guild_id = :guild AND id = :id",
            id=campaign_id,
            number=number,
        )
