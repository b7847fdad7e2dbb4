"""Anno Domini 1666's own tables, and the statements that shared jobs run on them."""

from bot.ad1666.store.bands import BandStore
from bot.ad1666.store.campaigns import CampaignStore
from bot.ad1666.store.card_photos import CardPhotoStore
from bot.ad1666.store.decks import DeckStore
from bot.ad1666.store.maps import MapStore
from bot.store.cross_server import CrossServerQueries, Key
from bot.store.database import Transaction
from bot.store.game_tables import OF_MEMBER, GameTables, PersonalRows
from content.translations import N_

TABLES = GameTables(
    personal_rows=(
        PersonalRows(
            "saved_bands",
            f"SELECT design FROM saved_bands WHERE {OF_MEMBER}",
            json_columns=("design",),
            summary=N_("Saved bands: {count}"),
        ),
        PersonalRows(
            "campaign_lines",
            f"""SELECT campaign_id AS campaign, number, at, fact, reason FROM ledger
            WHERE {OF_MEMBER}
            AND campaign_id IN (SELECT id FROM campaigns WHERE kind = 'campaign')""",
            json_columns=("fact",),
            summary=N_("Lines in campaign ledgers: {count}"),
        ),
    ),
    erase_member=(
        f"DELETE FROM saved_bands WHERE {OF_MEMBER}",
        f"""UPDATE ledger SET reason = iif(reason = '', '', :blank),
        fact = json_replace(fact, '$.name', '') WHERE {OF_MEMBER}""",
    ),
    # A counter's name is the other players' too.
    events_kept=("counter",),
    pinned_content=(
        "SELECT content_hash FROM campaigns",
        "SELECT coalesce(json_extract(fact, '$.content'), '') FROM ledger",
    ),
)


class Ad1666Tables:
    """One server's rows in these tables, within a transaction."""

    def __init__(self, tx: Transaction) -> None:
        self.bands = BandStore(tx.sql)
        self.campaigns = CampaignStore(tx.sql)
        self.card_photos = CardPhotoStore(tx.sql)
        self.decks = DeckStore(tx.sql)
        self.maps = MapStore(tx.sql)


async def all_channels_with_decks(queries: CrossServerQueries) -> list[Key]:
    return await queries.keys("SELECT guild_id, channel_id FROM decks")
