"""How Imperium's content is laid out in a pack."""

from content.imperium import pack_tables
from content.imperium.schema import TOO_MANY, ImperiumContent
from content.imperium.shipped import GAME_ID, TITLE, shipped_imperium
from content.packs.format import PackFormat


class ImperiumPackFormat(PackFormat):
    """A table for each kind of card, which a CSV file combines into one."""

    game = GAME_ID
    title = TITLE
    model = ImperiumContent
    tables = pack_tables.TABLES
    csv_table = pack_tables.CARDS
    most_rows = 550
    too_many = TOO_MANY

    def shipped(self) -> ImperiumContent:
        return shipped_imperium()
