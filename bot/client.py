"""The Discord client."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot import clock
from bot.command_tree import CommandTranslator, sync_if_changed
from bot.services.all import Services
from bot.store.database import Database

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
    "reminders",
    "privacy",
    "settings",
    "host",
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
# For each of three steps, within the 30 seconds that hosts allow between SIGTERM and SIGKILL.
_SECONDS_TO_FINISH = 8
_HOUSEKEEPING_SECONDS, _UPKEEP_SECONDS = 5, 300


async def _attempt(job: Callable[[], Awaitable[None]]) -> None:
    try:
        await job()
    except Exception:
        # An exception would end the loop, and with it every retry.
        log.exception("%s failed", job.__qualname__)


def _rest(loop: tasks.Loop[Any], seconds: int) -> None:
    """Count the next tick from now, or the loop makes up all that a suspended machine missed."""
    if loop.next_iteration and loop.seconds:
        early = (loop.next_iteration - discord.utils.utcnow()).total_seconds()
        loop.change_interval(seconds=max(loop.seconds - early, 0) + seconds)


class Tablewarden(commands.Bot):
    def __init__(self, database: Path, backups: Path | None = None) -> None:
        # The bot never joins voice, so the advice to install its libraries is noise.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            # A longer wait is left to the outbox, where it holds nothing up.
            max_ratelimit_timeout=30,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.services = Services(Database(database, backups))
        self.is_stopping = False
        # The tasks that are answering somebody.
        self.visits: set[asyncio.Task[object]] = set()
        self._is_connected = False

    async def setup_hook(self) -> None:
        await self.services.database.open()
        await self.tree.set_translator(CommandTranslator())
        for name in (f"cogs.{feature}.extension" for feature in FEATURES):
            if name not in self.extensions:
                await self.load_extension(name)
        self.services.upkeep.started_at = clock.now()
        self._keep_house.start()
        self._keep_up.start()
        await sync_if_changed(self.tree, self.services.database)

    async def on_ready(self) -> None:
        self._is_connected = True
        await self._note_presence()

    async def on_resumed(self) -> None:
        self._is_connected = True

    async def on_disconnect(self) -> None:
        self._is_connected = False

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note_presence()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._note_presence()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._note_presence()

    async def _note_presence(self) -> None:
        """A server in an outage stays among `guilds`, so it does not count as removed."""
        if self.is_ready():
            await self.services.upkeep.note_presence({guild.id for guild in self.guilds})

    async def _purge(self) -> None:
        # A server's return may have gone unrecorded, as on a full disk.
        await self._note_presence()
        await self.services.upkeep.purge()

    async def close(self) -> None:
        self.is_stopping = True
        if self.visits:
            await asyncio.wait(self.visits, timeout=_SECONDS_TO_FINISH)
        await self.services.timekeeping.errands.finish(patience=1)
        await self.services.computers.errands.finish(patience=0)
        await self.services.outbox.errands.finish(_SECONDS_TO_FINISH)
        await self.services.outbox.herald.errands.finish(_SECONDS_TO_FINISH)
        await super().close()
        self._keep_house.cancel()
        self._keep_up.cancel()
        await self.services.database.close()

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    @tasks.loop(seconds=_HOUSEKEEPING_SECONDS)
    async def _keep_house(self) -> None:
        if self.is_stopping:
            return
        await _attempt(self.services.computers.wake_all_due)
        await _attempt(self.services.outbox.wake_all_due)
        if self._is_connected:
            await _attempt(self.services.timekeeping.wake_all_due)
        _rest(self._keep_house, _HOUSEKEEPING_SECONDS)

    @tasks.loop(seconds=_UPKEEP_SECONDS)
    async def _keep_up(self) -> None:
        await _attempt(self.services.upkeep.back_up_if_due)
        if self._is_connected:
            await _attempt(self._purge)
        _rest(self._keep_up, _UPKEEP_SECONDS)

    @_keep_house.after_loop
    async def _release(self) -> None:
        # Where the tasks are cancelled without close(), open connections would hang the process.
        self.services.computers.thinker.stop()
        await self.services.database.close()
