"""The Discord client."""

import logging
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.command_tree import CommandTranslator, sync_if_changed
from bot.services.all import Services

log = logging.getLogger(__name__)

FEATURES = (
    "table",
    "imperium",
    "draft",
    "scenario",
    "post",
    "band",
    "event",
    "archenemy",
    "campaign",
    "pack",
    "lookup",
    "stats",
    "game",
    "settings",
    "help",
)
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
_SECONDS_TO_FINISH = 10


class Tablewarden(commands.Bot):
    def __init__(self, database: Path) -> None:
        # The bot never joins voice, so the advice to install its libraries is noise.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.services = Services(database)

    async def setup_hook(self) -> None:
        await self.services.database.open()
        await self.tree.set_translator(CommandTranslator())
        for name in (f"cogs.{feature}.extension" for feature in FEATURES):
            if name not in self.extensions:
                await self.load_extension(name)
        self._keep_house.start()
        await sync_if_changed(self.tree, self.services.database)

    async def close(self) -> None:
        await self.services.computers.errands.finish(patience=0)
        await self.services.outbox.errands.finish(_SECONDS_TO_FINISH)
        await self.services.outbox.herald.errands.finish(_SECONDS_TO_FINISH)
        await super().close()
        self._keep_house.cancel()
        await self.services.database.close()

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    @tasks.loop(seconds=5)
    async def _keep_house(self) -> None:
        try:
            await self.services.computers.wake_all_due()
            await self.services.outbox.wake_all_due()
        except Exception:
            # An exception would end the loop, and with it every retry.
            log.exception("Could not look for work that is due")

    @_keep_house.after_loop
    async def _release(self) -> None:
        # Where the tasks are cancelled without close(), open connections would hang the process.
        self.services.computers.thinker.stop()
        await self.services.database.close()
