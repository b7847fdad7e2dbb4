"""The Discord client."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import clock, registry
from bot.command_tree import CommandTranslator, sync_if_changed
from bot.jobs.after_restore import finish_restore
from bot.jobs.painting import start_painter
from bot.jobs.repeating import Repeating
from bot.packs import library
from bot.recent_pings import RecentPings
from bot.services import Services
from bot.store.database import Database

log = logging.getLogger(__name__)

_SHARED_COGS = (
    "table",
    "pack",
    "lookup",
    "stats",
    "tournament",
    "game",
    "reminders",
    "privacy",
    "settings",
    "host",
    "play",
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
# For each of two steps, within the 30 seconds that hosts allow between SIGTERM and SIGKILL.
_SECONDS_TO_FINISH = 8
_DUE_WORK_SECONDS, _UPKEEP_SECONDS = 5, 300


def extension_names() -> list[str]:
    """Every extension to load. The games' come last, so that they can add to a shared command."""
    of_games = (name for plugin in registry.plugins().values() for name in plugin.extensions)
    return [*(f"cogs.{name}.extension" for name in _SHARED_COGS), *of_games]


def owner_of(application: discord.AppInfo) -> int:
    """The id of the one user who owns the application. A team's other members do not count."""
    return (application.team and application.team.owner_id) or application.owner.id


async def _attempt(job: Callable[[], Awaitable[None]]) -> None:
    """Run one of a loop's jobs, and log its failure."""
    try:
        await job()
    except Exception:
        # An exception would end the loop, and with it every retry.
        log.exception("%s failed", job.__qualname__)


class Tablewarden(commands.Bot):
    """The bot: it owns the services, loads the extensions and runs the background loops."""

    def __init__(self, database: Path, backups: Path | None = None) -> None:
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
        self.services = Services(Database(database, backups))
        self.is_stopping = False
        # The tasks that are answering somebody.
        self._answering: set[asyncio.Task[Any]] = set()
        # For a server or a channel that has refused a file: when to try one again.
        self.uploads_barred_until: dict[int, int] = {}
        # By channel and nonce, each ping still to be edited into its post, and whom it reached.
        self.unfinished_posts: dict[tuple[int, str], tuple[int, set[int]]] = {}
        self.recent_pings = RecentPings()
        self._is_connected = False
        self._loops = (
            Repeating(self._run_due_work, _DUE_WORK_SECONDS),
            Repeating(self._run_upkeep, _UPKEEP_SECONDS),
        )
        self._loops[0].after_loop(self._release)

    async def setup_hook(self) -> None:
        await self.services.database.open()
        presenters = [kind.presenter for kind in registry.kinds().values()]
        await asyncio.gather(asyncio.to_thread(library.preload), start_painter(presenters))
        await finish_restore(self.services.database)
        await self.tree.set_translator(CommandTranslator())
        for name in extension_names():
            if name not in self.extensions:
                await self.load_extension(name)
        self.services.upkeep.started_at = clock.now()
        for loop in self._loops:
            loop.start()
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
        """Record which servers the bot is in. One in an outage stays among `guilds`, and counts."""
        if self.is_ready():
            await self.services.timekeeping.allow_for_gap()
            await self.services.upkeep.note_presence({guild.id for guild in self.guilds})

    async def _purge(self) -> None:
        # A server's return may have gone unrecorded, as on a full disk.
        await self._note_presence()
        await self.services.upkeep.purge()

    def track_answer(self, task: asyncio.Task[Any] | None) -> None:
        """Have `close` wait for this task, which is answering somebody."""
        assert task is not None
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    async def _finish_answers(self, grace_seconds: float) -> None:
        if self._answering:
            await asyncio.wait(self._answering, timeout=grace_seconds)

    async def close(self) -> None:
        """Finish the taps and posts in hand. Until then, new taps are told of the restart."""
        log.info("Stopping")
        self.is_stopping = True
        await self._finish_answers(_SECONDS_TO_FINISH)
        await self.services.timekeeping.tasks.shut_down(grace_seconds=1)
        await self.services.ledger_timer.shut_down(grace_seconds=1)
        await self.services.computers.tasks.shut_down(grace_seconds=0)
        await self.services.outbox.shut_down(grace_seconds=_SECONDS_TO_FINISH)
        await self._finish_answers(1)
        await super().close()
        for loop in self._loops:
            loop.cancel()
        await self.services.database.close()

    async def fetch_owner_id(self) -> int:
        """Ask who owns the application now, so that a former owner cannot read hands any more."""
        return self.owner_id or owner_of(await self.application_info())

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def _act_on_time(self) -> None:
        # The first step allows for any outage, so its failure must stop the second.
        await self.services.timekeeping.schedule_due()
        await self.services.ledger_timer.schedule_due()

    async def _run_due_work(self) -> None:
        if self.is_stopping:
            return
        if self._is_connected:
            await _attempt(self._act_on_time)
        await _attempt(self.services.computers.schedule_due)
        await _attempt(self.services.outbox.schedule_due)
        await _attempt(self.services.upkeep.empty_journal_if_due)

    async def _run_upkeep(self) -> None:
        await _attempt(self.services.upkeep.back_up_if_due)
        if self._is_connected:
            await _attempt(self._purge)
            await _attempt(self.services.history.do_upkeep)

    async def _release(self) -> None:
        # Where the tasks are cancelled without close(), open connections would hang the process.
        await self.services.database.close()
