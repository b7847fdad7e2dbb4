"""/privacy"""

import asyncio
from typing import Any

from discord import ButtonStyle, app_commands

from bot import registry
from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.jobs.upkeep import DAYS_AFTER_REMOVAL
from bot.store.backups import SAFEGUARD_DAYS
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Attachment, Button, Message, row
from content.translations import N_, Translator
from render.json_files import json_file
from render.markup import bullets, lines, small
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal

_COUNTED = {
    "games": N_("Games: {count}"),
    "moves": N_("Moves, with anything that you typed in them: {count}"),
}


def _overview(tr: Translator, stored: dict[str, Any]) -> Message:
    servers = stored["servers"]
    of_games = {
        rows.key: rows.summary
        for tables in registry.tables()
        for rows in tables.personal_rows
        if rows.summary
    }
    counts = [
        tr("Servers on which I keep your Discord id and display name: {count}", count=len(servers)),
        *(
            tr(text, count=sum(len(each[key]) for each in servers))
            for key, text in (_COUNTED | of_games).items()
        ),
        tr("Whatever you have set with `/reminders` and `/away`"),
        tr("Any cards, maps and photos that you add belong to the server, and stay with it"),
    ]
    policy = tr(
        "I use it only to run your games, share it with nobody, and cannot read your chat. A "
        "server's data is deleted {days} days after I am removed from it.",
        days=DAYS_AFTER_REMOVAL,
    )
    buttons = row(
        Button(tr("Export my data"), Control.PRIVACY.id("export")),
        Button(tr("Delete my data"), Control.PRIVACY.id("ask"), ButtonStyle.danger),
    )
    return Message([lines(tr("### What I store about you"), bullets(counts), policy), buttons])


def _warning(tr: Translator) -> Message:
    told = tr(
        "Delete your data on **every** server? Your name, typed words, saved bands and records "
        "go for good. Your moves stay in others' games, under no name, and your seats are left "
        "for anybody to take."
    )
    kept = tr(
        "Messages already posted stay in Discord, and the host's backups expire within {days} "
        "days.",
        days=SAFEGUARD_DAYS,
    )
    buttons = row(
        Button(tr("Delete it all"), Control.PRIVACY.id("delete"), ButtonStyle.danger),
        Button(tr("No, leave it"), Control.KEEP.id()),
    )
    return Message([lines(told, small(kept)), buttons])


@Control.PRIVACY.handler
async def act(ctx: InteractionContext, action: str) -> None:
    people, tr = ctx.services.people, ctx.tr
    if action == "export":
        file = await asyncio.to_thread(json_file, await people.stored_about(ctx.caller))
        await ctx.whisper(Message([Attachment("my-data.json", file)]))
    elif action == "ask":
        await ctx.reply(_warning(tr))
    elif action == "delete":
        await people.forget(ctx.caller)
        await ctx.whisper(
            Message([tr("Your data is deleted. If you play again, you start afresh.")])
        )
    else:
        raise Refusal(ControlUnknown())


@app_commands.command(
    name=word("command", "privacy"),
    description=about("See, export or delete what I store about you"),
)
async def privacy(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        stored = await ctx.services.people.stored_about(ctx.caller)
        await ctx.whisper(_overview(ctx.tr, stored))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(privacy)
