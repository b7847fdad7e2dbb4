"""The ledgers of campaigns and tournaments. Both kinds are rows of the table `campaigns`."""

from dataclasses import dataclass
from sqlite3 import Row
from typing import Any, ClassVar, Generic, TypeVar

from bot.store.cross_server import CrossServerQueries, Key
from bot.store.json_columns import from_json, to_json
from bot.store.server_sql import ServerSql
from content.languages import Language
from rules.league.line import Line

TermsT = TypeVar("TermsT")
FactT = TypeVar("FactT")
# For each move, the channel that was left and the message that had the standings there.
FormerPosts = list[tuple[int, int | None]]


@dataclass(slots=True)
class LedgerRecord(Generic[TermsT]):
    id: int
    guild_id: int
    kind: str
    terms: TermsT
    founder: int
    language: Language
    content_hash: str
    channel_id: int
    message_id: int | None
    lines: int
    told_through: int
    former_posts: FormerPosts
    # It changes whenever a line that was already written does, as by an erasure.
    edition: int


@dataclass(frozen=True, slots=True)
class StoredLines:
    """Lines as they are stored, so that parsing them can be left to a thread."""

    fact_shape: Any
    rows: list[Row]

    def parsed(self) -> list[Line[Any]]:
        return [Line(n, from_json(self.fact_shape, fact), *rest) for n, fact, *rest in self.rows]


class LedgerStore(Generic[TermsT, FactT]):
    """One server's ledgers of one kind. A subclass names the kind and its stored shapes."""

    kind: ClassVar[str]
    terms_shape: ClassVar[Any]
    fact_shape: ClassVar[Any]

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    @classmethod
    async def on_all_servers(cls, queries: CrossServerQueries) -> list[Key]:
        return await queries.keys(f"SELECT guild_id, id FROM campaigns WHERE kind = '{cls.kind}'")

    def _record(self, row: Row) -> LedgerRecord[TermsT]:
        terms, language = from_json(self.terms_shape, row["terms"]), Language(row["language"])
        columns: dict[str, Any] = dict(row) | {"terms": terms, "language": language}
        columns["former_posts"] = from_json(FormerPosts, row["former_posts"])
        return LedgerRecord(**columns)

    async def add(
        self,
        terms: TermsT,
        founder: int | None,
        language: Language,
        content_hash: str,
        channel: int,
    ) -> LedgerRecord[TermsT]:
        (row,) = await self._sql.rows(
            """INSERT INTO campaigns
            (guild_id, kind, terms, founder, language, content_hash, channel_id, edition)
            VALUES (:guild, :kind, :terms, :founder, :language, :content, :channel, random())
            RETURNING *""",
            kind=self.kind,
            terms=to_json(self.terms_shape, terms),
            founder=founder,
            language=language,
            content=content_hash,
            channel=channel,
        )
        return self._record(row)

    async def get(self, ledger_id: int) -> LedgerRecord[TermsT] | None:
        # As text, since a forged id can be too large for SQLite's integers.
        row = await self._sql.row(
            "SELECT * FROM campaigns WHERE guild_id = :guild AND id = :id AND kind = :kind",
            id=str(ledger_id),
            kind=self.kind,
        )
        return self._record(row) if row else None

    async def listed(self) -> list[LedgerRecord[TermsT]]:
        rows = await self._sql.rows(
            "SELECT * FROM campaigns WHERE guild_id = :guild AND kind = :kind ORDER BY id DESC",
            kind=self.kind,
        )
        return [self._record(row) for row in rows]

    async def joined_by(self, user_id: int) -> set[int]:
        """The ids of the ledgers, of any kind, with a line about a user."""
        rows = await self._sql.rows(
            """SELECT DISTINCT campaign_id FROM ledger INDEXED BY ledger_lines_naming_members
            JOIN members ON members.id = json_extract(fact, '$.member')
            WHERE ledger.guild_id = :guild AND instr(fact, '"member"') AND user_id = :user""",
            user=user_id,
        )
        return {row["campaign_id"] for row in rows}

    async def lines(self, ledger_id: int, after: int, through: int) -> StoredLines:
        rows = await self._sql.rows(
            """SELECT number, fact, member_id, at, reason, seed FROM ledger
            WHERE guild_id = :guild AND campaign_id = :id AND number > :after AND number <= :through
            ORDER BY number""",
            id=ledger_id,
            after=after,
            through=through,
        )
        return StoredLines(self.fact_shape, rows)

    def as_stored(self, fact: FactT) -> FactT:
        """A fact as it will be read back, so that a restart changes nothing."""
        stored: FactT = from_json(self.fact_shape, to_json(self.fact_shape, fact))
        return stored

    async def append(self, ledger_id: int, line: Line[FactT]) -> None:
        await self._sql.run(
            "INSERT INTO ledger VALUES (:guild, :id, :number, :fact, :by, :at, :reason, :seed)",
            id=ledger_id,
            number=line.number,
            fact=to_json(self.fact_shape, line.fact),
            by=line.by,
            at=line.at,
            reason=line.reason,
            seed=line.seed,
        )
        await self._sql.run(
            "UPDATE campaigns SET lines = :number WHERE guild_id = :guild AND id = :id",
            id=ledger_id,
            number=line.number,
        )

    async def set_message(self, ledger_id: int, channel_id: int, message_id: int | None) -> None:
        """Note the standings' message, unless the ledger has meanwhile left its channel."""
        await self._sql.run(
            """UPDATE campaigns SET message_id = :message
            WHERE guild_id = :guild AND id = :id AND channel_id = :channel""",
            id=ledger_id,
            channel=channel_id,
            message=message_id,
        )

    async def move(self, record: LedgerRecord[TermsT], channel_id: int) -> None:
        former = [*record.former_posts, (record.channel_id, record.message_id)]
        await self._sql.run(
            """UPDATE campaigns SET channel_id = :channel, message_id = NULL, former_posts = :former
            WHERE guild_id = :guild AND id = :id""",
            id=record.id,
            channel=channel_id,
            former=to_json(FormerPosts, former),
        )

    async def set_told_through(self, ledger_id: int, number: int) -> None:
        await self._sql.run(
            "UPDATE campaigns SET told_through = :number WHERE guild_id = :guild AND id = :id",
            id=ledger_id,
            number=number,
        )
