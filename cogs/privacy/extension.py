"""/privacy"""

import json
from typing import Any

from discord import ButtonStyle, app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.store.backups import SAFEGUARD_DAYS
from bot.upkeep import DAYS_AFTER_REMOVAL
from cogs.ui.controls import Control
from cogs.ui.message import Attachment, Button, Message, row
from cogs.ui.visit import Interaction, Visit, visiting
from content.translations import N_, Translator
from render.text.markup import bullets, lines, small
from rules.core.refusal import Refusal

_COUNTED = {
    "games": N_("Games: {count}"),
    "moves": N_("Moves, with anything that you typed in them: {count}"),
    "saved_bands": N_("Saved bands: {count}"),
    "campaign_lines": N_("Lines in campaign ledgers: {count}"),
}


def _overview(tr: Translator, stored: dict[str, Any]) -> Message:
    servers = stored["servers"]
    counts = [
        tr("Servers on which I keep your Discord id and display name: {count}", count=len(servers)),
        *(
            tr(text, count=sum(len(each[key]) for each in servers))
            for key, text in _COUNTED.items()
        ),
        tr("Whatever you have set with `/reminders` and `/away`"),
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
async def act(visit: Visit, action: str) -> None:
    people, tr = visit.services.people, visit.tr
    if action == "export":
        text = json.dumps(await people.stored_about(visit.caller), ensure_ascii=False)
        await visit.whisper(Message([Attachment("my-data.json", text.encode())]))
    elif action == "ask":
        await visit.reply(_warning(tr))
    elif action == "delete":
        await people.forget(visit.caller)
        await visit.whisper(
            Message([tr("Your data is deleted. If you play again, you start afresh.")])
        )
    else:
        raise Refusal.because("control.unknown")


@app_commands.command(
    name=word("command", "privacy"),
    description=about("See, export or delete what I store about you"),
)
async def privacy(interaction: Interaction) -> None:
    async with visiting(interaction) as visit:
        stored = await visit.services.people.stored_about(visit.caller)
        await visit.whisper(_overview(visit.tr, stored))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(privacy)
