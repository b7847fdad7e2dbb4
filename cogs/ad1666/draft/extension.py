"""/draft new: opening a draft."""

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ad1666.options import suggest_scenarios
from cogs.ui.context import Interaction, answering
from cogs.ui.lobby_posts import open_lobby
from content.ad1666.schema import Ad1666Content
from rules.ad1666.draft.settings import GOLD_LIMITS, typed_options
from rules.ad1666.games.draft import Draft

group = app_commands.Group(
    name=word("command", "draft"), description=about("Anno Domini 1666: drafting characters")
)


@group.command(name=word("draft", "new"), description=about("Open a draft for two players"))
@app_commands.rename(scenario=word("option", "scenario"), gold=word("option", "gold"))
@app_commands.describe(
    scenario=about("The scenario to draft for; it can also be chosen in the lobby"),
    gold=about("The gold limit for a battle's bands (45 unless you agree on another)"),
)
@app_commands.autocomplete(scenario=suggest_scenarios)
async def new(
    interaction: Interaction,
    scenario: str | None = None,
    gold: app_commands.Range[int, GOLD_LIMITS[0], GOLD_LIMITS[-1]] | None = None,
) -> None:
    async with answering(interaction) as ctx:
        await open_lobby(
            ctx, Draft.kind, typed_options(await ctx.content(Ad1666Content), scenario, gold)
        )


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
