"""/stats"""

import asyncio

import discord
from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ui.context import Interaction, answering
from cogs.ui.message import Message
from render.markup import one_line, plain, small
from render.stats import stats_text
from rules.core.ratings import GAMES_FOR_A_RANK


@app_commands.command(
    name=word("command", "stats"),
    description=about("A player's or this server's records and ratings"),
)
@app_commands.rename(player=word("option", "player"))
@app_commands.describe(player=about("Whose record; left out, the whole server's"))
async def stats(interaction: Interaction, player: discord.Member | None = None) -> None:
    async with answering(interaction) as ctx:
        tr, records = ctx.tr, await ctx.services.stats.records(ctx.caller)
        names = {key: member.name for key, member in records.members.items()}
        keys = (
            key for key, member in records.members.items() if player and member.user_id == player.id
        )
        # No member has the key 0, so somebody who has never played has an empty record.
        member = next(keys, 0) if player else None
        told = []
        for game, plugin in (await ctx.shown_plugins()).items():
            labels = plugin.record_labels(tr, await ctx.services.packs.content_of(ctx.caller, game))
            parts = tr, plugin.title, records.played[game], member, names, labels
            told.append(await asyncio.to_thread(stats_text, *parts))
        legend = tr(
            "Records are won–drawn–lost, by faction and then by scenario or mode. Ranks weigh whom "
            "you beat, and take {count} rated games. Games with a computer are not rated. Leaving "
            "a game counts as conceding it.",
            count=GAMES_FOR_A_RANK,
        )
        heading = plain(one_line(player.display_name)) if player else tr("This server's records")
        await ctx.reply(Message([f"### {heading}", *told, small(legend)]))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(stats)
