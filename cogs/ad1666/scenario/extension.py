"""/scenario new, info and correct: playing a scenario, reading one, and putting one right."""

from functools import partial

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.options import WAYS_TO_PLAY, suggest_scenarios, suggest_standalone_scenarios
from cogs.ad1666.scenario import against_computer  # noqa: F401
from cogs.ad1666.scenario.correcting import open_corrections
from cogs.ad1666.style import ACCENT
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.lobby_posts import open_lobby
from cogs.ui.message import Button, Menu, Message, row
from cogs.ui.which_game import act_on_one
from content.ad1666.schema import Ad1666Content
from render.ad1666.lobby import scenario_choice
from render.ad1666.scenario.briefing import briefing
from rules.ad1666.draft.settings import GOLD_LIMITS, typed_options
from rules.ad1666.games.kinds import REFEREED
from rules.ad1666.games.scenario import ScenarioGame
from rules.core import names

group = app_commands.Group(
    name=word("command", "scenario"), description=about("Anno Domini 1666: refereed scenarios")
)


@group.command(
    name=word("scenario", "new"), description=about("Play a scenario, from the draft to the score")
)
@app_commands.rename(
    scenario=word("option", "scenario"), gold=word("option", "gold"), play=word("option", "play")
)
@app_commands.describe(
    scenario=about("The scenario to play; it can also be chosen in the lobby"),
    gold=about("The gold limit for a battle's bands (45 unless you agree on another)"),
    play=about("At a real table, or by post on a shared board"),
)
@app_commands.choices(play=WAYS_TO_PLAY)
@app_commands.autocomplete(scenario=suggest_scenarios)
async def new(
    interaction: Interaction,
    scenario: str | None = None,
    gold: app_commands.Range[int, GOLD_LIMITS[0], GOLD_LIMITS[-1]] | None = None,
    play: str | None = None,
) -> None:
    async with answering(interaction) as ctx:
        chosen = typed_options(await ctx.content(Ad1666Content), scenario, gold) | (
            {"play": play} if play else {}
        )
        await open_lobby(ctx, ScenarioGame.kind, chosen)


@group.command(
    name=word("scenario", "info"), description=about("Read a scenario's set-up, goals and rules")
)
@app_commands.rename(scenario=word("option", "scenario"))
@app_commands.describe(scenario=about("The scenario to read about"))
@app_commands.autocomplete(scenario=suggest_standalone_scenarios)
async def info(interaction: Interaction, scenario: str | None = None) -> None:
    async with answering(interaction) as ctx:
        await show_briefing(ctx, scenario)


@Ad1666Control.BRIEFING.handler
async def show_briefing(ctx: InteractionContext, typed: str | None = None) -> None:
    """Show a scenario's briefing, with the menu of all the others."""
    content, tr = await ctx.content(Ad1666Content), ctx.tr
    choices = [scenario_choice(tr, scenario) for scenario in content.standalone_scenarios]
    menu = Menu(tr("Choose a scenario"), Ad1666Control.BRIEFING.id(), choices)
    if typed is None:
        await ctx.reply(Message([tr("Which scenario do you want to read about?"), menu], ACCENT))
    else:
        scenario = names.find(typed, content.standalone_scenarios)
        on_paper = Button(tr("Print for the table"), Ad1666Control.PRINT_SCENARIO.id(scenario.id))
        await ctx.reply(Message([briefing(tr, content, scenario), row(on_paper), menu], ACCENT))


@group.command(
    name=word("scenario", "correct"),
    description=about("Organisers: put a running or finished scenario right, on the record"),
)
async def correct_game(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        here = await ctx.services.game_reader.near(ctx.caller)
        games = [game for game in here if game.kind in REFEREED]
        in_thread = [game for game in games if game.thread_id == ctx.caller.channel_id]
        await act_on_one(
            ctx, in_thread or games, Ad1666Control.CORRECT.id(), partial(open_corrections, ctx)
        )


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
