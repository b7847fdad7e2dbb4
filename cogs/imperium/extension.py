"""/imperium new"""

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ui.lobby import open_lobby
from cogs.ui.visit import Interaction, visiting
from rules.imperium.game import Imperium

group = app_commands.Group(
    name=word("command", "imperium"), description=about("Imperium, the deck-building game")
)


@group.command(
    name=word("imperium", "new"), description=about("Open a table for a game of Imperium")
)
async def new(interaction: Interaction) -> None:
    async with visiting(interaction) as visit:
        await open_lobby(visit, Imperium.kind, {})


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
