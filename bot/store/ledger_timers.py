"""When each campaign or tournament is next looked at, and what its timer remembers."""

from bot.store.json_columns import from_json, to_json
from bot.store.server_sql import ServerSql
from rules.league.waits import Chases

_OF_LEDGER = "guild_id = :guild AND campaign_id = :id"


class LedgerTimers:
    """One server's rows of `ledger_timers`."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def set_due(self, ledger_id: int, due_at: int | None = 0) -> None:
        """Have a ledger looked at then: by default at once, and with None only after a new line."""
        await self._sql.run(
            """INSERT INTO ledger_timers (guild_id, campaign_id, due_at) VALUES (:guild, :id, :due)
            ON CONFLICT DO UPDATE SET due_at = :due""",
            id=ledger_id,
            due=due_at,
        )

    async def chases(self, ledger_id: int) -> tuple[Chases, int]:
        """Who has been told what, and how many seconds the ledger has lost to outages by now."""
        row = await self._sql.row(f"SELECT * FROM ledger_timers WHERE {_OF_LEDGER}", id=ledger_id)
        return (from_json(Chases, row["chases"]), row["time_lost"]) if row else (Chases(), 0)

    async def save(self, ledger_id: int, chases: Chases) -> None:
        await self._sql.run(
            f"UPDATE ledger_timers SET chases = :chases WHERE {_OF_LEDGER}",
            id=ledger_id,
            chases=to_json(Chases, chases),
        )
