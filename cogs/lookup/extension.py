"""/rules and /card"""

import asyncio

from discord import app_commands

from bot import registry
from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.lookup import own_rules  # noqa: F401
from cogs.lookup.topics import all_topics, show_topic
from cogs.ui.autocomplete import Suggestions, suggestions
from cogs.ui.cards import card_meant, suggest_cards, table_of
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.message import Message
from content.packs.entries import context_of, name_of
from render import packs
from render.markup import dotted, lines, plain, small
from render.rule_search import search


async def _suggest_topics(interaction: Interaction, typed: str) -> Suggestions:
    ctx = InteractionContext(interaction)
    topics = await all_topics(ctx, await ctx.services.own_rules.current(ctx.caller))
    found = (await asyncio.to_thread(search, topics, typed)).topics if typed else topics
    return suggestions((dotted(each.title(ctx.tr), each.source), f"#{each.id}") for each in found)


@app_commands.command(
    name=word("command", "rules"),
    description=about("Look up a rule, a keyword, a table or a ruling"),
)
@app_commands.rename(topic=word("option", "topic"))
@app_commands.describe(topic=about("A word or two, in any language"))
@app_commands.autocomplete(topic=_suggest_topics)
async def rules(
    interaction: Interaction, topic: app_commands.Range[str, 1, 100] | None = None
) -> None:
    async with answering(interaction) as ctx:
        await show_topic(ctx, topic or "")


@app_commands.command(
    name=word("command", "card"),
    description=about("Any card, and where its values come from"),
)
@app_commands.rename(name=word("option", "name"))
@app_commands.describe(name=about("The card's name, in any language"))
@app_commands.autocomplete(name=suggest_cards)
async def card(interaction: Interaction, name: app_commands.Range[str, 1, 100]) -> None:
    async with answering(interaction) as ctx:
        (section, key), tr = await card_meant(ctx, name), ctx.tr
        game, table = table_of(section)
        version, plugin = (
            await ctx.services.packs.current(ctx.caller, game),
            registry.plugins()[game],
        )
        entries = version.entries
        entry = entries[section][key]
        heading = lines(
            f"### {plain(name_of(entry, tr))}",
            small(dotted(plugin.title, tr(table.title))),
        )
        await ctx.reply(
            Message(
                [
                    heading,
                    *await ctx.services.packs.card_face(ctx.caller, tr, version, section, key),
                    packs.card_sheet(table, entry, context_of(tr, entries), plugin.face_fields),
                ]
            )
        )


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(rules)
    bot.tree.add_command(card)
