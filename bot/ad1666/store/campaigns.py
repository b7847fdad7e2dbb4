"""Campaigns, as one kind of stored ledger."""

from bot.store.ledgers import LedgerRecord, LedgerStore
from rules.ad1666.campaign.facts import Fact, StoredFact, Terms

CampaignRecord = LedgerRecord[Terms]


class CampaignStore(LedgerStore[Terms, Fact]):
    kind = "campaign"
    terms_shape = Terms
    fact_shape = StoredFact

    async def contents_named(self, campaign_id: int) -> list[str]:
        rows = await self._sql.rows(
            """SELECT DISTINCT json_extract(fact, '$.content') FROM ledger
            WHERE guild_id = :guild AND campaign_id = :id AND fact LIKE '{"content":%'""",
            id=campaign_id,
        )
        return [row[0] for row in rows]
