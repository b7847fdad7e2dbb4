"""/rules and /card"""

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ui import limits
from cogs.ui.cards import card_meant, suggest_cards
from cogs.ui.choosing import Suggestions, suggestions
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Menu, Message
from content.ad1666.schema import Ad1666Content
from content.imperium.schema import ImperiumContent
from content.packs.entries import context_of, entries_of, name_of
from content.packs.tables import BY_SECTION
from render import packs, rulebook
from render.imperium.card_picture import card_picture
from render.imperium.card_text import full_text
from render.markup import dotted, lines, one_line, plain, small
from render.presenter import Choice

_RELATED = 8


async def _topics(ctx: InteractionContext) -> list[rulebook.Topic]:
    return rulebook.topics(await ctx.content(Ad1666Content))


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
    others = [each for each in topics if each.id in rulebook.FIRST_STEPS]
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
        table = BY_SECTION[section]
        content = (await ctx.services.packs.current(ctx.caller, table.game)).content
        entries, picture, does = entries_of(content), None, None
        entry = entries[section][key]
        if isinstance(content, ImperiumContent):
            picture = card_picture(content, tr, content.card[key])
            does = lines(*map(plain, full_text(content, tr, content.card[key])))
        heading = lines(
            f"### {plain(name_of(entry, tr))}",
            small(dotted(packs.GAMES[table.game], tr(table.title))),
        )
        await ctx.reply(
            Message(
                [heading, picture, does, packs.card_sheet(table, entry, context_of(tr, entries))]
            )
        )


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(rules)
    bot.tree.add_command(card)
