"""Campaigns, as one kind of stored ledger."""

from bot.store.ledgers import LedgerRecord, LedgerStore
from rules.ad1666.campaign.facts import Fact, StoredFact, Terms

CampaignRecord = LedgerRecord[Terms]


class CampaignStore(LedgerStore[Terms, Fact]):
    kind = "campaign"
    terms_shape = Terms
    fact_shape = StoredFact
