"""The demo: one simulated channel, served to a browser on this machine alone."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.preview import Preview

from bot.client import PERMISSIONS, Tablewarden
from bot.config import StartFailed
from bot.demo import simulator

_USERS = {"Player 1": "en-US", "Player 2": "en-US", "Gracz 3": "pl", "Jogador 4": "pt-BR"}
_WELCOME = """\
## The Tablewarden demo
This is the real bot on a simulated Discord. Nothing leaves your machine, and nothing is kept.
Tap **Learn to play** below for a guided fight in Anno Domini 1666.
Or tap **Imperium against the computer**, and then **My move**.
-# To play both sides, switch **Viewing as**. Gracz 3 reads Polish, and Jogador 4 Portuguese."""


async def tick(env: simcord.Env, preview: Preview, clicks: asyncio.Lock) -> None:
    """The simulated clock stands still, and the page does not see posts that no tap waited for."""
    async with clicks:
        before = len(env.http_requests)
        await env.advance_time(1)
        # A needless refresh can lose a click, so it is kept for what the clock set off.
        if len(env.http_requests) > before:
            await preview.refresh()


async def _keep_time(env: simcord.Env, preview: Preview) -> None:
    clicks = simulator.queue_actions(preview)
    while True:
        await asyncio.sleep(1)
        await tick(env, preview, clicks)


def _cancel_when_terminated() -> None:
    """As Ctrl+C does. An exception raised by the signal itself could land anywhere, and be lost."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))


async def _serve(database: Path, port: int | None, say: Callable[[str], None]) -> None:
    _cancel_when_terminated()
    async with Tablewarden(database) as bot, simcord.run(bot, settle_timeout=30) as env:
        simulator.poll_quickly(env)
        simulator.name_bot(env, "Tablewarden")
        users = [env.create_user(name) for name in _USERS]
        guild = env.create_guild("Tablewarden demo", owner=users[0])
        members = [guild.add_member(user) for user in users]
        simulator.grant(env, guild, PERMISSIONS)
        # The preview cannot follow a thread, and where threads are barred the bot plays in place.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        channel = guild.create_text_channel("games", overwrites={guild.default_role: no_threads})
        simulator.say_as_bot(env, channel, _WELCOME)
        await simulator.announce_joining(env, guild)
        locales = {user.id: _USERS[user.name] for user in users}
        with simulator.speaking(locales), simulator.fresh_menus():
            async with env.preview(
                channel, viewers=members, layout="channel", port=port
            ) as preview:
                say(f"Open this in your browser (Ctrl+C stops the demo):\n{preview.url}")
                clock = asyncio.create_task(_keep_time(env, preview))
                try:
                    await preview.wait_closed()
                finally:
                    clock.cancel()
                    await asyncio.wait([clock])


def run(port: int | None, say: Callable[[str], None]) -> None:
    stopped = suppress(KeyboardInterrupt, asyncio.CancelledError)
    with TemporaryDirectory(prefix="tablewarden-demo-") as folder, stopped:
        try:
            asyncio.run(_serve(Path(folder) / "demo.db", port, say))
        except (OSError, simcord.SetupError) as error:
            raise StartFailed(f"Cannot start the demo: {error}") from None
