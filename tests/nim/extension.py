"""/nim"""

from discord import app_commands

from cogs.ui.context import Interaction, answering
from cogs.ui.lobby_posts import open_lobby
from tests.nim.rules import Nim


@app_commands.command(name="nim", description="Open a table for a game of Nim")
async def nim(interaction: Interaction):
    async with answering(interaction) as ctx:
        await open_lobby(ctx, Nim.kind, {})


async def setup(bot):
    bot.tree.add_command(nim)
