"""The controls with which organisers add their own entries to /rules, and link their rulebook."""

from discord import ButtonStyle

from bot.own_rules import LONGEST_LINK, LONGEST_TEXT, LONGEST_TITLE, MOST_ENTRIES
from cogs.lookup.topics import link_line, own_topic_id, own_topics, show_topic, topic_menu
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.message import Box, Button, Dialog, Message, row
from render.markup import lines, plain, small
from rules.core.refusal import Refusal

# In a control's id, in place of an entry's.
_NEW = 0


@Control.OWN_RULES.handler
async def show_editor(ctx: InteractionContext) -> None:
    tr, book = ctx.tr, await ctx.services.own_rules.for_editing(ctx.caller)
    limits = tr(
        "Entries: {count} of {most}. Characters in each: up to {longest}.",
        count=len(book.entries),
        most=MOST_ENTRIES,
        longest=LONGEST_TEXT,
    )
    text = lines(
        "### " + tr("This server's own rules"),
        tr("Everybody here finds these entries with `/rules`. They do not change how I play."),
        small(limits),
        link_line(tr, book),
    )
    has_room = len(book.entries) < MOST_ENTRIES
    add = Button(tr("Add an entry"), Control.OWN_RULE_EDIT.id(_NEW), ButtonStyle.primary, has_room)
    link = Button(tr("Link to our rulebook"), Control.RULEBOOK_LINK_EDIT.id())
    unlink = Button(
        tr("Remove the link"), Control.RULEBOOK_LINK_ASK_REMOVE.id(), ButtonStyle.danger
    )
    entries = topic_menu(tr, tr("Change or remove an entry"), own_topics(tr, book))
    await ctx.reply(Message([text, row(add, link, unlink if book.link else None), entries]))


@Control.OWN_RULE_EDIT.handler
async def edit_entry(ctx: InteractionContext, rule_id: int) -> None:
    tr, book = ctx.tr, await ctx.services.own_rules.for_editing(ctx.caller)
    entry = None if rule_id == _NEW else book.entry(rule_id)
    await ctx.ask_to_type(
        Dialog(
            tr("This server's own rule"),
            tr("Title, in words that players will look for"),
            Control.OWN_RULE_SAVE.id(rule_id),
            LONGEST_TITLE,
            entry.title if entry else "",
            [Box(tr("The rule, as plain text"), LONGEST_TEXT, entry.text if entry else "")],
        )
    )


@Control.OWN_RULE_SAVE.handler
async def save_entry(ctx: InteractionContext, rule_id: int, title: str, text: str) -> None:
    try:
        saved = await ctx.services.own_rules.save(ctx.caller, rule_id or None, title, text)
    except Refusal as refusal:
        await ctx.whisper(Message([ctx.notice_of(refusal)]))
    else:
        await show_topic(ctx, f"#{own_topic_id(saved)}")


async def _confirm(ctx: InteractionContext, question: str, label: str, control: str) -> None:
    back = Button(ctx.tr("Back"), Control.OWN_RULES.id())
    await ctx.reply(Message([question, row(Button(label, control, ButtonStyle.danger), back)]))


@Control.OWN_RULE_ASK_REMOVE.handler
async def ask_to_remove_entry(ctx: InteractionContext, rule_id: int) -> None:
    tr, book = ctx.tr, await ctx.services.own_rules.for_editing(ctx.caller)
    question = tr("Remove the entry “{title}” for good?", title=plain(book.entry(rule_id).title))
    await _confirm(ctx, question, tr("Remove the entry"), Control.OWN_RULE_REMOVE.id(rule_id))


@Control.OWN_RULE_REMOVE.handler
async def remove_entry(ctx: InteractionContext, rule_id: int) -> None:
    await ctx.services.own_rules.remove(ctx.caller, rule_id)
    await show_editor(ctx)


@Control.RULEBOOK_LINK_EDIT.handler
async def edit_link(ctx: InteractionContext) -> None:
    tr, book = ctx.tr, await ctx.services.own_rules.for_editing(ctx.caller)
    title, control = tr("Link to our rulebook"), Control.RULEBOOK_LINK_SAVE.id()
    await ctx.ask_to_type(Dialog(title, tr("Web address"), control, LONGEST_LINK, book.link or ""))


@Control.RULEBOOK_LINK_SAVE.handler
async def save_link(ctx: InteractionContext, typed: str) -> None:
    await ctx.services.own_rules.set_link(ctx.caller, typed)
    await show_editor(ctx)


@Control.RULEBOOK_LINK_ASK_REMOVE.handler
async def ask_to_remove_link(ctx: InteractionContext) -> None:
    tr = ctx.tr
    question = tr("Remove the link to this server's rulebook?")
    await _confirm(ctx, question, tr("Remove the link"), Control.RULEBOOK_LINK_REMOVE.id())


@Control.RULEBOOK_LINK_REMOVE.handler
async def remove_link(ctx: InteractionContext) -> None:
    await ctx.services.own_rules.remove_link(ctx.caller)
    await show_editor(ctx)
