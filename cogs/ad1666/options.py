"""The choices and the autocomplete that several of Anno Domini 1666's commands share."""

from discord import app_commands

from bot.command_tree import about
from cogs.ui.autocomplete import Suggestions, suggest_entries
from cogs.ui.context import Interaction, InteractionContext
from content.ad1666.schema import Ad1666Content
from rules.ad1666.draft.settings import POST, QUICK

WAYS_TO_PLAY = [
    app_commands.Choice(name=about("At a real table"), value="table"),
    app_commands.Choice(name=about("By post, on a shared board"), value=POST),
    app_commands.Choice(name=about("By post, quick start"), value=QUICK),
]


async def suggest_scenarios(interaction: Interaction, typed: str) -> Suggestions:
    """Autocomplete the scenarios for two players."""
    content = await InteractionContext(interaction).content(Ad1666Content)
    return suggest_entries(interaction, typed, content.scenarios)


async def suggest_standalone_scenarios(interaction: Interaction, typed: str) -> Suggestions:
    """Autocomplete every scenario that can be played outside a campaign, in any mode."""
    content = await InteractionContext(interaction).content(Ad1666Content)
    return suggest_entries(interaction, typed, content.standalone_scenarios)
