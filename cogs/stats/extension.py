"""/stats"""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ui.context import Interaction, answering
from cogs.ui.message import Message
from content.ad1666.schema import Ad1666Content
from content.imperium.schema import ImperiumContent
from content.schema import ContentEntry
from content.translations import N_, Translator
from render.markup import one_line, plain, small
from render.stats import stats_text

_MODES = {"duel": N_("Duel"), "ffa": N_("Free-for-all"), "coop": N_("Co-op, in pairs")}


def _namer(tr: Translator, *entries: ContentEntry) -> Callable[[str], str]:
    names = {entry.id: tr.name(entry.name) for entry in entries} | {
        k: tr(v) for k, v in _MODES.items()
    }
    return lambda key: names.get(key, key)


@app_commands.command(
    name=word("command", "stats"),
    description=about("A player's or this server's records and ratings"),
)
@app_commands.rename(player=word("option", "player"))
@app_commands.describe(player=about("Whose record; left out, the whole server's"))
async def stats(interaction: Interaction, player: discord.Member | None = None) -> None:
    async with answering(interaction) as ctx:
        tr, records, ad1666 = (
            ctx.tr,
            await ctx.services.stats.records(ctx.caller),
            await ctx.content(Ad1666Content),
        )
        names = {key: member.name for key, member in records.members.items()}
        keys = (
            key for key, member in records.members.items() if player and member.user_id == player.id
        )
        # No member has the key 0, so somebody who has never played has an empty record.
        member = next(keys, 0) if player else None
        games = (
            (
                "Anno Domini 1666",
                records.ad1666,
                (*ad1666.factions, *ad1666.every_scenario.values()),
            ),
            (
                "Imperium",
                records.imperium,
                (await ctx.content(ImperiumContent)).countries,
            ),
        )
        key = tr(
            "Records are won–drawn–lost, by faction and then by scenario or mode. Ratings are "
            "openskill's, start at 0, and leave out games with a computer. Leaving a game "
            "counts as conceding it."
        )
        heading = plain(one_line(player.display_name)) if player else tr("This server's records")
        told = (
            stats_text(tr, title, history, member, names, _namer(tr, *named))
            for title, history, named in games
        )
        await ctx.reply(Message([f"### {heading}", *told, small(key)]))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(stats)
