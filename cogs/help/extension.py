"""/help"""

from discord import app_commands

from bot import registry
from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Menu, Message
from render.help import help_pages
from render.presenter import Choice
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal


@Control.HELP.handler
async def show_topic(ctx: InteractionContext, topic: str) -> None:
    pages = help_pages(plugin.help for plugin in registry.plugins().values())
    if topic not in pages:
        raise Refusal(ControlUnknown())
    tr, page = ctx.tr, pages[topic]
    others = [Choice(key, tr(other.title)) for key, other in pages.items() if key != topic]
    menu = Menu(tr("More help"), Control.HELP.id(), others)
    await ctx.reply(Message([f"### {tr(page.title)}", page.text(tr), menu]))


@app_commands.command(
    name=word("command", "help"), description=about("What I can do, and how to play")
)
async def help_command(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await show_topic(ctx, "start")


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(help_command)
