"""The host's work on campaigns and event decks: new seeds after a restore."""

import logging

from bot.ad1666.ledger import Ledger
from bot.ad1666.store.campaigns import CampaignStore
from bot.ad1666.store.tables import Ad1666Tables, all_channels_with_decks
from bot.seeds import new_seed
from bot.store.database import Database, Transaction
from rules.ad1666.campaign.facts import Reseeded
from rules.ad1666.campaign.steps import next_step
from rules.core.draws import LaterSeed

log = logging.getLogger(__name__)


async def _reseed_deck(tx: Transaction, channel_id: int) -> None:
    if in_use := await Ad1666Tables(tx).decks.in_use(channel_id):
        deck_id, deck = in_use
        deck.later_seeds.append(LaterSeed(len(deck.draws), new_seed().hex()))
        await Ad1666Tables(tx).decks.save(deck_id, deck)


async def _reseed_acts(tx: Transaction, campaign_id: int) -> None:
    try:
        ledger = await Ledger.load(tx, campaign_id)
    except (ValueError, LookupError):
        log.warning("A campaign is unreadable, and is passed over", extra={"campaign": campaign_id})
        return
    campaign, reseeded = ledger.campaign, []
    for act in campaign.open_acts:
        next_step(campaign.within(act), act)
        reseeded.append(Reseeded(act.id, len(act.draws)))
    await ledger.append(tx, reseeded, None)


async def reseed_all(database: Database) -> None:
    """Give every deck and open Act a new seed, since players may have seen the old one's draws."""
    async with database.look_up_all() as queries:
        channels = await all_channels_with_decks(queries)
        campaigns = await CampaignStore.on_all_servers(queries)
    for guild_id, channel_id in channels:
        async with database.write(guild_id) as tx:
            await _reseed_deck(tx, channel_id)
    for guild_id, campaign_id in campaigns:
        async with database.write(guild_id) as tx:
            await _reseed_acts(tx, campaign_id)
