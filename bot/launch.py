"""Running the bot against the real Discord, with one clear line for each way of failing to."""

import asyncio
import gc
import logging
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
from bot.jobs.worker_loop import collect_less_often
from bot.store.schema import migrate, require_writable
from bot.volumes import require_lasting_disk

# Beyond this Discord demands several gateway connections, and Tablewarden makes one.
MOST_SERVERS = 2500
TOO_MANY_SERVERS = (
    f"One Tablewarden serves up to {MOST_SERVERS:,} servers. Remove it from some, or run a second "
    "application with a database of its own."
)


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Lock the database, since two bots would each answer every tap. Dying frees the lock."""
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
    # aiosqlite's threads, which need the interpreter many times a statement, wait 1 ms and not 5.
    sys.setswitchinterval(0.001)
    # A full collection would otherwise walk all the code and content, with every tap waiting.
    gc.freeze()
    collect_less_often()


async def _connect(bot: discord.Client) -> None:
    """Stay connected to the gateway, and fail plainly if the very first connection cannot be made.

    discord.py takes that for a lost connection, logs it, and trips over the missing socket.
    """

    def has_connected(_: object = None) -> bool:
        return bot.ws is not None

    library_log = logging.getLogger("discord.client")
    library_log.addFilter(has_connected)
    try:
        await bot.connect()
    except AttributeError as error:
        if has_connected():
            raise
        raise gateway_failure(error.__context__) from None
    finally:
        library_log.removeFilter(has_connected)


def gateway_failure(cause: BaseException | None) -> StartFailed:
    told = " ".join(str(cause).split()) or type(cause).__name__
    return StartFailed(
        f"Cannot reach Discord's gateway: {told}. Check that this machine allows WebSockets, and "
        "that Discord is up."
    )


async def _serve(token: str, say: Callable[[str], None]) -> None:
    serving = asyncio.current_task()
    assert serving is not None
    # Windows has no such handlers. Ctrl+C cancels this task there, as it does everywhere.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    async with create_bot() as bot:
        await bot.login(token)
        share_the_interpreter()
        say(f"Logged in as {bot.user}. Invite it to a server with:\n{bot.invite_link}")
        connection = asyncio.create_task(_connect(bot))
        try:
            await asyncio.shield(connection)
        finally:
            # The gateway stays open while the bot closes, so that late taps get an answer.
            await bot.close()
            connection.cancel()


def require_plausible(token: str) -> None:
    if not token:
        raise StartFailed("DISCORD_TOKEN is not set. Run `tablewarden setup`, or put it in .env.")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise StartFailed("DISCORD_TOKEN holds characters that no token has. Copy it again.")


@contextmanager
def discord_failures() -> Iterator[None]:
    """Turn each way of failing to reach Discord into a line for the host."""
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
        known = {4004: rejected, 4011: TOO_MANY_SERVERS}
        raise StartFailed(known.get(error.code, closed)) from None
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
