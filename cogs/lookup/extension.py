"""/rules and /card"""

from discord import app_commands

from bot import registry
from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ui import limits
from cogs.ui.autocomplete import Suggestions, suggestions
from cogs.ui.cards import card_meant, suggest_cards, table_of
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Menu, Message
from content.packs.entries import context_of, name_of
from render import packs, rulebook
from render.markup import dotted, lines, one_line, plain, small
from render.presenter import Choice

_RELATED = 8


async def _topics(ctx: InteractionContext) -> list[rulebook.Topic]:
    """Every game's summaries, then the topics that are worded from this server's content."""
    plugins = registry.plugins()
    topics = [topic for plugin in plugins.values() for topic in plugin.rule_summaries()]
    for game, plugin in plugins.items():
        topics += plugin.rule_topics(await ctx.services.packs.content_of(ctx.caller, game))
    return topics


async def _suggest_topics(interaction: Interaction, typed: str) -> Suggestions:
    ctx = InteractionContext(interaction)
    found = rulebook.search(await _topics(ctx), typed)
    return suggestions((dotted(each.title(ctx.tr), each.game), f"#{each.id}") for each in found)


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


@Control.RULE.handler
async def show_topic(ctx: InteractionContext, typed: str) -> None:
    tr, topics = ctx.tr, await _topics(ctx)
    named = [each for each in topics if typed == f"#{each.id}"]
    found = named or (rulebook.search(topics, typed.partition(" · ")[0]) if typed else [])
    text = (
        tr(
            "I found no rule about “{typed}”. Try another word, or choose:",
            typed=plain(one_line(typed)),
        )
        if typed
        else tr("Type a word after `/rules`, or choose:")
    )
    others = [each for each in topics if each.is_for_beginners]
    if found:
        best = found[0]
        text = lines(f"### {plain(best.title(tr))}", small(best.game), best.text(tr))
        near = found[1:] or rulebook.search(topics, best.title(tr))
        others = [each for each in near if each is not best][:_RELATED]
    choices = [
        Choice(f"#{each.id}", each.title(tr), each.game) for each in others[: limits.MENU_CHOICES]
    ]
    await ctx.reply(Message([text, Menu(tr("See also"), Control.RULE.id(), choices)]))


@app_commands.command(
    name=word("command", "card"),
    description=about("Any character, equipment or Imperium card, and where its values come from"),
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
                    *plugin.card_face(tr, version.content, key),
                    packs.card_sheet(table, entry, context_of(tr, entries)),
                ]
            )
        )


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(rules)
    bot.tree.add_command(card)
