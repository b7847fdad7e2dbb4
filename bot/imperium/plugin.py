"""Everything that Imperium offers to the bot."""

from bot.plugin import GamePlugin, Kind
from content import shipped
from content.imperium.schema import ImperiumContent
from render.imperium.presenter import ImperiumPresenter
from rules.imperium.game import Imperium


class ImperiumPlugin(GamePlugin[ImperiumContent]):
    title = "Imperium"
    kinds = (Kind(Imperium, ImperiumPresenter),)
    extensions = ("cogs.imperium.extension",)

    def shipped_content(self) -> ImperiumContent:
        return shipped.imperium()
