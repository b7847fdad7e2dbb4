"""The cards that come with Tablewarden, read once from `data/`."""

from functools import cache

from content.data_files import load_data
from content.imperium.schema import ImperiumContent

GAME_ID, TITLE, PACKAGE = "imperium", "Imperium", "content.imperium"


@cache
def shipped_imperium() -> ImperiumContent:
    return ImperiumContent.model_validate(load_data(PACKAGE, "cards"))
