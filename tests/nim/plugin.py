"""Everything that Nim offers to the bot."""

from bot.plugin import GamePlugin, Kind
from bot.registry import Listing
from render.help import GameHelp
from tests.nim.presenter import NimPresenter
from tests.nim.rules import Nim, NimContent

LISTING = Listing("nim", "tests.nim.plugin:NimPlugin")


class NimPlugin(GamePlugin[NimContent]):
    title = "Nim"
    kinds = (Kind(Nim, NimPresenter),)
    extensions = ("tests.nim.extension",)
    help = GameHelp(commands=("`/nim`: play Nim.",))

    def shipped_content(self):
        return NimContent()
