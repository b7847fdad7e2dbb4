"""Tournaments, as one kind of stored ledger."""

from bot.store.game_tables import OF_MEMBER, GameTables, PersonalRows
from bot.store.json_columns import to_json
from bot.store.ledgers import LedgerRecord, LedgerStore
from content.translations import N_
from rules.tournament.facts import Fact, Finished, StoredFact, Terms

TournamentRecord = LedgerRecord[Terms]

# Their lines hold no typed words, so there is nothing in them to erase.
TOURNAMENT_TABLES = GameTables(
    personal_rows=(
        PersonalRows(
            "tournament_lines",
            f"""SELECT campaign_id AS tournament, number, at, fact FROM ledger WHERE {OF_MEMBER}
            AND campaign_id IN (SELECT id FROM campaigns WHERE kind = 'tournament')""",
            json_columns=("fact",),
            summary=N_("Entries, band lists and scores in tournaments: {count}"),
        ),
    ),
    pinned_content=("SELECT content_hash FROM campaigns",),
)


class TournamentStore(LedgerStore[Terms, Fact]):
    kind = "tournament"
    terms_shape = Terms
    fact_shape = StoredFact

    async def finished(self) -> set[int]:
        """The ids of those that are over, without replaying any."""
        rows = await self._sql.rows(
            "SELECT campaign_id FROM ledger WHERE guild_id = :guild AND fact = :fact",
            fact=to_json(StoredFact, Finished()),
        )
        return {row["campaign_id"] for row in rows}
