"""Running the bot against the real Discord, with one clear line for each way of failing to."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import discord
from filelock import FileLock, Timeout

from bot import create_bot
from bot.config import Config, StartFailed
from bot.store.schema import migrate, require_writable


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Two copies would each answer every tap. The system frees the lock if this one is killed."""
    lock = FileLock(f"{database.resolve()}.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise StartFailed(f"Another Tablewarden is already running on {database}.") from None
    except OSError as error:
        raise StartFailed(
            f"Cannot write beside the database {database}: {error.strerror}."
        ) from None
    try:
        yield
    finally:
        lock.release()


def share_the_interpreter() -> None:
    """Keep replies quick under load. Call it once everything is loaded."""
    # The event loop gets the interpreter back from a painter within 1 ms, instead of 5.
    sys.setswitchinterval(0.001)
    # A full collection would otherwise walk all the code and content, with every tap waiting.
    gc.freeze()


async def _serve(token: str, say: Callable[[str], None]) -> None:
    serving = asyncio.current_task()
    assert serving is not None
    # Windows has no such handlers. Ctrl+C cancels this task there, as it does everywhere.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    async with create_bot() as bot:
        await bot.login(token)
        share_the_interpreter()
        say(f"Connected as {bot.user}. Invite it to a server with:\n{bot.invite_link}")
        await bot.connect()


def require_plausible(token: str) -> None:
    if not token:
        raise StartFailed("DISCORD_TOKEN is not set. Run `tablewarden setup`, or put it in .env.")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise StartFailed("DISCORD_TOKEN holds characters that no token has. Copy it again.")


def require_lasting_disk(config: Config) -> None:
    if config.dyno and "database" not in config.model_fields_set:
        raise StartFailed(
            "DYNO is set, so this host wipes its disk at every restart, and all games would be "
            "lost. Set TABLEWARDEN_DB to a file on a persistent disk."
        )


@contextmanager
def discord_failures() -> Iterator[None]:
    rejected = (
        "Discord rejected DISCORD_TOKEN. Copy a new token from the Developer Portal's Bot page."
    )
    try:
        yield
    except discord.LoginFailure:
        raise StartFailed(rejected) from None
    except discord.PrivilegedIntentsRequired:
        raise StartFailed("Discord closed the connection with code 4014.") from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection with code {error.code}."
        raise StartFailed(rejected if error.code == 4004 else closed) from None
    except (aiohttp.ClientError, TimeoutError, discord.HTTPException) as error:
        raise StartFailed(f"Cannot reach Discord: {' '.join(str(error).split())}") from None


def run(config: Config, say: Callable[[str], None]) -> None:
    token = config.token.get_secret_value()
    require_lasting_disk(config)
    require_plausible(token)
    require_writable(config.database)
    with sole_use(config.database), discord_failures():
        migrate(config.database, config.backups)
        try:
            asyncio.run(_serve(token, say))
        except (KeyboardInterrupt, asyncio.CancelledError):
            say("Stopped.")
