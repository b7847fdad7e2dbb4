"""Founding a campaign, and finding one. What members then do is in `campaign_sheets.py`."""

from bot.ad1666.ledger import Ledger, visible_campaigns
from bot.ad1666.store.campaigns import CampaignRecord
from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.packs.library import content_for
from bot.store.database import Database
from rules.ad1666.campaign import facts
from rules.ad1666.games.scenario import ScenarioGame


def _likelihood(record: CampaignRecord, caller: Caller, joined: set[int]) -> int:
    """How likely the caller is to mean a campaign. Being in its channel counts above joining."""
    in_channel = 2 if record.channel_id == caller.channel_id else 0
    return in_channel + (1 if record.id in joined else 0)


class Campaigns:
    """Founds campaigns, lists them and reads their ledgers."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def found(self, caller: Caller, terms: facts.Terms) -> Ledger:
        async with self._database.write(caller.guild_id) as tx:
            founder = await tx.server.member(caller.user_id, caller.name)
            language = caller.public_language(await tx.server.settings())
            pinned = await tx.contents.pin(await content_for(tx, ScenarioGame.kind))
            record = await Ad1666Tables(tx).campaigns.add(
                terms, founder.id, language, pinned, caller.channel_id
            )
            await tx.threads.remember(caller.thread)
            return await Ledger.load(tx, record.id)

    async def note_message(self, caller: Caller, campaign_id: int, message_id: int | None) -> None:
        """Remember a new campaign's standings message."""
        async with self._database.write(caller.guild_id) as tx:
            record = (await Ledger.load_for(tx, caller, campaign_id)).record
            await Ad1666Tables(tx).campaigns.set_message(campaign_id, record.channel_id, message_id)

    async def listed(self, caller: Caller) -> list[tuple[CampaignRecord, int]]:
        """The campaigns that the caller may see, each with how likely they are to mean it.

        The likeliest come first, and among equals the newest.
        """
        async with self._database.read(caller.guild_id) as tx:
            records = await visible_campaigns(tx, caller)
            mine = await Ad1666Tables(tx).campaigns.joined_by(caller.user_id)
        ranked = [(each, _likelihood(each, caller, mine)) for each in records]
        return sorted(ranked, key=lambda pair: -pair[1])

    async def ledger(self, caller: Caller, campaign_id: int) -> Ledger:
        async with self._database.read(caller.guild_id) as tx:
            return await Ledger.load_for(tx, caller, campaign_id)
