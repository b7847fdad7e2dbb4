"""/help"""

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Menu, Message
from render.help import TOPICS
from render.presenter import Choice
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal


@Control.HELP.handler
async def show_topic(ctx: InteractionContext, topic: str) -> None:
    if topic not in TOPICS:
        raise Refusal(ControlUnknown())
    tr, (heading, page) = ctx.tr, TOPICS[topic]
    others = [Choice(key, tr(name)) for key, (name, _) in TOPICS.items() if key != topic]
    menu = Menu(tr("More help"), Control.HELP.id(), others)
    await ctx.reply(Message([f"### {tr(heading)}", page(tr), menu]))


@app_commands.command(
    name=word("command", "help"), description=about("What I can do, and how to play")
)
async def help_command(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await show_topic(ctx, "start")


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(help_command)
