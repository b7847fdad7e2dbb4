"""/help"""

from discord import ButtonStyle, app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Button, Menu, Message, row
from render.help import FIRST_PAGE, help_pages
from render.presenter import Choice


@Control.HELP.handler
async def show_topic(ctx: InteractionContext, topic: str) -> None:
    """Show a page. One of a game that has since been hidden gives way to the first."""
    tr, plugins = ctx.tr, (await ctx.shown_plugins()).values()
    pages = help_pages({plugin.title: plugin.help for plugin in plugins})
    topic = topic if topic in pages else FIRST_PAGE
    page = pages[topic]
    others = [Choice(key, tr(other.title)) for key, other in pages.items() if key != topic]
    play = Button(tr("Play"), Control.PLAY.id(), ButtonStyle.primary)
    menu = Menu(tr("More help"), Control.HELP.id(), others)
    await ctx.reply(Message([f"### {tr(page.title)}", page.text(tr), row(play), menu]))


@app_commands.command(
    name=word("command", "help"), description=about("What I can do, and how to play")
)
async def help_command(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await show_topic(ctx, FIRST_PAGE)


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(help_command)
