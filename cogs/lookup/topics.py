"""The screens of /rules: a topic, a choice between topics, and the opening page."""

import asyncio

from discord import ButtonStyle

from bot.own_rules import OwnRulebook
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.message import Block, Button, Menu, Message, Row, row
from content.translations import Translator
from render.markup import dotted, lines, one_line, plain, small
from render.presenter import Choice
from render.rule_search import search
from render.rulebook import Topic, own_topic

_RELATED, _OFFERED = 8, 4


def own_topic_id(rule_id: int) -> str:
    return f"own.{rule_id}"


def own_topics(tr: Translator, book: OwnRulebook) -> list[Topic]:
    return [own_topic(tr, own_topic_id(each.id), each.title, each.text) for each in book.entries]


async def all_topics(ctx: InteractionContext, book: OwnRulebook) -> list[Topic]:
    """The server's own entries, every game's summaries, then what is worded from its content."""
    plugins, topics = await ctx.shown_plugins(), own_topics(ctx.tr, book)
    topics += [topic for plugin in plugins.values() for topic in plugin.rule_summaries()]
    for game, plugin in plugins.items():
        content = await ctx.services.packs.content_of(ctx.caller, game)
        topics += await asyncio.to_thread(plugin.rule_topics, content)
    return topics


def topic_menu(
    tr: Translator, placeholder: str, topics: list[Topic], control: Control = Control.RULE
) -> Menu:
    choices = [Choice(f"#{each.id}", each.title(tr), each.source) for each in topics]
    return Menu(placeholder, control.id(), choices)


def link_line(tr: Translator, book: OwnRulebook) -> str | None:
    return book.link and small(tr("This server's rulebook: {link}", link=f"<{book.link}>"))


def _editing_buttons(tr: Translator, book: OwnRulebook, topic: Topic) -> Row | None:
    for entry in book.entries:
        if book.can_edit and own_topic_id(entry.id) == topic.id:
            return row(
                Button(tr("Change the entry"), Control.OWN_RULE_EDIT.id(entry.id)),
                Button(tr("Edit our rules"), Control.OWN_RULES.id()),
                Button(
                    tr("Remove the entry"),
                    Control.OWN_RULE_ASK_REMOVE.id(entry.id),
                    ButtonStyle.danger,
                ),
            )
    return None


def _page(tr: Translator, book: OwnRulebook, topic: Topic, topics: list[Topic]) -> Message:
    basics = [each for each in topics if each.is_for_beginners and each.source == topic.source]
    named = [each for each in topics if each.id in topic.leads_to]
    near = {each.id: each for each in [*named, *search(topics, topic.title(tr)).topics, *basics]}
    related = [each for each in near.values() if each is not topic]
    return Message(
        [
            lines(f"### {plain(topic.title(tr))}", small(topic.source), topic.text(tr)),
            link_line(tr, book),
            _editing_buttons(tr, book, topic),
            topic_menu(tr, tr("See also"), related[:_RELATED]),
        ]
    )


def _guesses(tr: Translator, typed: str, guesses: list[Topic]) -> list[Block]:
    offered = guesses[:_OFFERED]
    # A phone cuts a long label short, so the game is named only where it tells them apart.
    is_mixed = len({each.source for each in offered}) > 1
    buttons = [
        Button(
            dotted(each.title(tr), each.source if is_mixed else None),
            Control.RULE.id(f"#{each.id}"),
        )
        for each in offered
    ]
    return [
        tr("I am not sure which rule “{typed}” means. These come closest:", typed=typed),
        Row(buttons, width=1),
        topic_menu(tr, tr("See also"), guesses[_OFFERED : _OFFERED + _RELATED]),
    ]


def _opening(tr: Translator, book: OwnRulebook, typed: str, topics: list[Topic]) -> list[Block]:
    return [
        tr("I found no rule about “{typed}”. Try another word, or choose:", typed=typed)
        if typed
        else tr("Type a word after `/rules`, or choose:"),
        topic_menu(tr, tr("The basics"), [each for each in topics if each.is_for_beginners]),
        topic_menu(tr, tr("This server's own rules"), own_topics(tr, book), Control.OWN_RULE),
        row(Button(tr("Edit our rules"), Control.OWN_RULES.id()) if book.can_edit else None),
    ]


# Two controls, because two menus of one message cannot share an id.
@Control.OWN_RULE.handler
@Control.RULE.handler
async def show_topic(ctx: InteractionContext, typed: str) -> None:
    """Answer what was typed, or a topic's id after `#`."""
    tr, book = ctx.tr, await ctx.services.own_rules.current(ctx.caller)
    topics = await all_topics(ctx, book)
    if typed.startswith("#own.") and (number := typed.removeprefix("#own.")).isdecimal():
        # This refuses an entry that has been removed since it was offered.
        book.entry(int(number))
    # A phone may send a suggestion's label in place of its value.
    named = [t for t in topics if typed in (f"#{t.id}", dotted(t.title(tr), t.source))]
    # The first search indexes every topic.
    found = await asyncio.to_thread(search, topics, typed.partition(" · ")[0])
    if named or found.is_sure:
        await ctx.reply(_page(tr, book, (named or found.topics)[0], topics))
        return
    shown = plain(one_line(typed))
    blocks = (
        _guesses(tr, shown, found.topics) if found.topics else _opening(tr, book, shown, topics)
    )
    await ctx.reply(Message([*blocks, link_line(tr, book)]))
