"""The /band commands: building a band for a game, and keeping saved ones."""

import asyncio
from dataclasses import replace

from discord import app_commands

from bot.ad1666.saved_bands import Bands
from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ad1666.band import in_game
from cogs.ad1666.band.finding import band_choices, band_meant, suggest_bands
from cogs.ad1666.band.workshop import (
    band_blocks,
    open_workshop,
    show_to_all,
    workshop_of,
)
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.style import ACCENT
from cogs.ui.context import Interaction, answering
from cogs.ui.message import Menu, Message
from rules.ad1666.bands.text_form import LONGEST
from rules.ad1666.bands.workshop import LONGEST_NAME

group = app_commands.Group(
    name=word("command", "band"), description=about("Anno Domini 1666: bands")
)
_BAND, _TEXT = word("option", "band"), word("option", "text")
_WHICH = about("One of your saved bands")
_PASTED = about("A band in its text form, such as: Wołodyjowski + Disguise; 2x Dragoon")


@group.command(name=word("band", "build"), description=about("Build your band for a game"))
async def build(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await in_game.build_for_a_game(ctx)


@group.command(
    name=word("band", "new"), description=about("Build and save a band outside any game")
)
@app_commands.rename(name=word("option", "name"), text=_TEXT)
@app_commands.describe(name=about("What to call it"), text=_PASTED)
async def new(
    interaction: Interaction,
    name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
    text: app_commands.Range[str, 1, LONGEST] | None = None,
) -> None:
    async with answering(interaction) as ctx:
        workshop = await workshop_of(ctx)
        design = replace(workshop.blank(), name=name or "")
        design = await asyncio.to_thread(workshop.read, design, text) if text else design
        await open_workshop(ctx, (await ctx.services.of(Bands).add(ctx.caller, design)).id)


@group.command(name=word("band", "list"), description=about("Open one of your saved bands"))
async def list_bands(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        tr, saved = ctx.tr, await ctx.services.of(Bands).listed(ctx.caller)
        menu = Menu(
            tr("Choose a band"), Ad1666Control.DESIGN_OPEN.id(), await band_choices(ctx, saved)
        )
        count = tr("Your saved bands: {count}. `/band new` makes another.", count=len(saved))
        await ctx.reply(Message([count, menu], ACCENT))


@group.command(name=word("band", "show"), description=about("Show a saved band to this channel"))
@app_commands.rename(band=_BAND)
@app_commands.describe(band=_WHICH)
@app_commands.autocomplete(band=suggest_bands)
async def show(interaction: Interaction, band: str) -> None:
    async with answering(interaction) as ctx:
        await show_to_all(ctx, await band_meant(ctx, band))


@group.command(name=word("band", "check"), description=about("Check a band without saving it"))
@app_commands.rename(text=_TEXT)
@app_commands.describe(text=_PASTED)
async def check(interaction: Interaction, text: app_commands.Range[str, 1, LONGEST]) -> None:
    async with answering(interaction) as ctx:
        workshop = await workshop_of(ctx)
        design = await asyncio.to_thread(workshop.read, workshop.blank(), text)
        await ctx.reply(Message(band_blocks(ctx.tr, workshop, design), ACCENT))


@group.command(name=word("band", "use"), description=about("Bring a saved band into your game"))
@app_commands.rename(band=_BAND)
@app_commands.describe(band=_WHICH)
@app_commands.autocomplete(band=suggest_bands)
async def use(interaction: Interaction, band: str) -> None:
    async with answering(interaction) as ctx:
        await in_game.build_for_a_game(ctx, await band_meant(ctx, band))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
