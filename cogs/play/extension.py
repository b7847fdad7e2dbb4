"""/play"""

from functools import partial

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.play.greeting import greet, greet_missed
from cogs.play.screen import show_play
from cogs.ui.context import Interaction, answering


@app_commands.command(
    name=word("command", "play"), description=about("Your games, tables to join, and new games")
)
async def play(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await show_play(ctx)


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(play)
    bot.add_listener(partial(greet, bot), "on_guild_join")
    bot.add_listener(partial(greet_missed, bot), "on_ready")
