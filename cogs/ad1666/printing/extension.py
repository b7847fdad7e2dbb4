"""/print band, scenario, game and campaign: A4 sheets for a real table."""

from functools import partial

from discord import app_commands

from bot.ad1666.campaigns import Campaigns
from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.store.game_record import GameRecord, Status
from cogs.ad1666.band.finding import band_meant, suggest_bands
from cogs.ad1666.campaign import finding
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.options import suggest_standalone_scenarios
from cogs.ad1666.printing import sheets
from cogs.ad1666.style import ACCENT
from cogs.ui.context import Interaction, answering
from cogs.ui.message import Message
from cogs.ui.which_game import act_on_one
from rules.ad1666.games.kinds import REFEREED

group = app_commands.Group(
    name=word("command", "print"), description=about("Anno Domini 1666: A4 sheets for a real table")
)


@group.command(
    name=word("print", "band"), description=about("Print a saved band, with boxes for its wounds")
)
@app_commands.rename(band=word("option", "band"))
@app_commands.describe(band=about("One of your saved bands"))
@app_commands.autocomplete(band=suggest_bands)
async def print_band(interaction: Interaction, band: str) -> None:
    async with answering(interaction) as ctx:
        await sheets.print_band(ctx, await band_meant(ctx, band))


@group.command(
    name=word("print", "scenario"),
    description=about("Print a scenario's map, set-up, goals and turn track"),
)
@app_commands.rename(scenario=word("option", "scenario"))
@app_commands.describe(scenario=about("The scenario to print"))
@app_commands.autocomplete(scenario=suggest_standalone_scenarios)
async def print_scenario(interaction: Interaction, scenario: str) -> None:
    async with answering(interaction) as ctx:
        await sheets.print_scenario(ctx, scenario)


def _can_be_printed(game: GameRecord) -> bool:
    return game.kind in REFEREED and game.status is not Status.LOBBY


@group.command(
    name=word("print", "game"), description=about("Print your game's scenario and bands")
)
async def print_game(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        meant = await ctx.services.game_reader.likely_meant(ctx.caller, _can_be_printed)
        games = [game for game in meant if game.kind in REFEREED]
        await act_on_one(ctx, games, Ad1666Control.PRINT_GAME.id(), partial(sheets.print_game, ctx))


@group.command(
    name=word("print", "campaign"),
    description=about("Print your campaign's soldiers, with their experience"),
)
@app_commands.rename(campaign=word("option", "campaign"), player=word("option", "player"))
@app_commands.describe(
    campaign=about("Which campaign; left out, the newest one here"),
    player=about("Whose soldiers; left out, your own"),
)
@app_commands.autocomplete(campaign=finding.suggest_campaigns, player=finding.suggest_players)
async def print_campaign(
    interaction: Interaction, campaign: str | None = None, player: str | None = None
) -> None:
    async with answering(interaction) as ctx:
        key = await finding.campaign_meant(ctx, campaign)
        ledger = await ctx.services.of(Campaigns).ledger(ctx.caller, key)
        players = ledger.campaign.players
        own = [each for each in players if ledger.holder(each).user_id == ctx.caller.user_id]
        if meant := ([finding.player_meant(ctx, ledger, player)] if player else own):
            await sheets.print_roster(ctx, key, meant[0])
        else:
            hint = ctx.tr(
                "You are not playing in this campaign. Name a player, and I will print their "
                "soldiers."
            )
            await ctx.reply(Message([hint], ACCENT))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
