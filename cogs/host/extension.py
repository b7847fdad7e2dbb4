"""/host status and backup, and telling the owner when a backup fails."""

import logging
import shutil
from functools import partial
from importlib.metadata import version

import discord
from discord import app_commands

from bot import clock
from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.config import StartFailed
from bot.store.backups import name_at
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.message import Attachment, Message
from cogs.ui.posting import Poster
from content.translations import Translator, translator
from render.markup import bullets, lines, plain
from render.pace import relative
from rules.core.asking import require
from rules.core.reasons import HostBackupFailed, HostBackupTooLarge, HostNotOwner
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)

_MOST_PARTS = 10
# Under the 25 MiB that one request may carry, whatever a server allows for a file.
_LARGEST_PART = 24 << 20

group = app_commands.Group(name=word("command", "host"), description=about("For the bot's owner"))


async def _require_owner(ctx: InteractionContext) -> None:
    owner = await ctx.interaction.client.fetch_owner_id()
    require(ctx.caller.user_id == owner, HostNotOwner())


def _failure_text(tr: Translator, cause: str) -> str:
    told = tr("⚠️ The daily backup failed. I try again each hour; `tablewarden doctor` can help.")
    return lines(told, plain(cause))


@group.command(name=word("host", "status"), description=about("Games, posts, disk and backups"))
async def status(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await _require_owner(ctx)
        tr, upkeep, path = ctx.tr, ctx.services.upkeep, ctx.services.database.path
        counts, last = await upkeep.counts(), await upkeep.backed_up_at()
        told = [
            tr("Started: {when}", when=relative(upkeep.started_at)),
            tr("Servers: {servers}. Games: {playing} in play, {stored} stored.", **counts),
            tr("Posts waiting: {owed}. Games that I cannot post: {stuck}.", **counts),
            tr(
                "Database: {size} MiB. Free on its disk: {free} MiB.",
                size=-(-path.stat().st_size >> 20),
                free=shutil.disk_usage(path).free >> 20,
            ),
            tr("Last daily backup: {when}", when=relative(last) if last else "—"),
        ]
        failure = upkeep.backup_failure and _failure_text(tr, upkeep.backup_failure)
        await ctx.reply(
            Message([f"### Tablewarden {version('tablewarden')}", bullets(told), failure])
        )


@group.command(name=word("host", "backup"), description=about("Download a copy of the database"))
async def backup(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await _require_owner(ctx)
        size = min(interaction.filesize_limit, _LARGEST_PART)
        try:
            packed = await ctx.services.upkeep.packed_backup(size * _MOST_PARTS)
        except (StartFailed, OSError) as error:
            raise Refusal(HostBackupFailed(cause=str(error).split(": ")[-1])) from error
        if packed is None:
            raise Refusal(HostBackupTooLarge())
        name, starts = f"{name_at('tablewarden', clock.now())}.gz", range(0, len(packed), size)
        told = ctx.tr(
            "Download this now, and keep it safe: it holds every hand and every player's id. "
            "`tablewarden restore` puts it back. Files: {count}.",
            count=len(starts),
        )
        for number, start in enumerate(starts, 1):
            part = Attachment(
                f"{name}.part{number}" if len(starts) > 1 else name, packed[start : start + size]
            )
            await ctx.whisper(Message([told if number == 1 else None, part]))


async def _alarm(bot: Tablewarden, cause: str) -> None:
    owner = await bot.fetch_owner_id()
    tr = translator((await bot.services.people.preferences(0, owner)).language)
    try:
        message = Message([_failure_text(tr, cause)], ping={owner: tr("The daily backup failed.")})
        await (await Poster.by_dm(bot, owner, tr)).post(message, f"backup-{clock.now()}")
    except discord.HTTPException:
        log.warning("The owner could not be told; /host status shows it", exc_info=True)


async def setup(bot: Tablewarden) -> None:
    bot.services.upkeep.alarm = partial(_alarm, bot)
    bot.tree.add_command(group)
