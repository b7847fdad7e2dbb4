"""Each thing that a host's set-up needs. A check gives what it found, or fails with the cure."""

import asyncio
import os
import shutil
from collections.abc import Callable

import aiohttp
import discord

from bot.cli import checking, token_setup
from bot.client import owner_of
from bot.config import Config, StartFailed
from bot.launch import (
    MOST_SERVERS,
    TOO_MANY_SERVERS,
    discord_failures,
    gateway_failure,
    require_plausible,
)
from bot.store.schema import require_writable, sqlite_version
from bot.volumes import require_lasting_disk

_LEAST_FREE_MIB = 200
_SECONDS_FOR_GATEWAY = 15


def _database(config: Config) -> str:
    require_lasting_disk(config)
    require_writable(config.database)
    if not config.database.exists():
        return f"{config.database.resolve()} will be made at the first start."
    games, faults = checking.check(config.database)
    if faults:
        raise StartFailed(f"{faults[0]} `tablewarden check` lists every fault.")
    return f"{config.database.resolve()} is sound. Open games: {games}."


def _backups(config: Config) -> str:
    folder = config.backups.resolve()
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise StartFailed(f"Cannot write in {folder}. Check TABLEWARDEN_BACKUPS.")
    size = config.database.stat().st_size >> 20 if config.database.is_file() else 0
    if (free := shutil.disk_usage(nearest).free >> 20) < size + _LEAST_FREE_MIB:
        raise StartFailed(f"Only {free} MiB are free in {nearest}. Make room for a backup.")
    newest = max(folder.glob("daily-*.db"), default=None)
    return f"{newest or f'None yet in {folder}'}; {free} MiB are free."


def _portal_faults(application: discord.AppInfo) -> list[str]:
    """What is set wrongly in the Developer Portal."""
    in_servers = application.guild_integration_config
    install = (in_servers and in_servers.oauth2_install_params) or application.install_params
    faults = []
    if application.interactions_endpoint_url:
        faults.append(
            "No command would reach the bot. In the Developer Portal, empty the Interactions "
            "Endpoint URL."
        )
    if application.bot_require_code_grant:
        faults.append(
            "The invite link would not add the bot. On the Developer Portal's Bot page, turn off "
            "Requires OAuth2 Code Grant."
        )
    if install and "bot" not in install.scopes:
        faults.append(
            "Discord's own Add App button would add the commands without the bot. On the Developer "
            "Portal's Installation page, add the bot scope to Guild Install."
        )
    return faults


def _discord(config: Config) -> str:
    application = token_setup.application_of(config.token.get_secret_value())
    servers = application.approximate_guild_count
    if servers > MOST_SERVERS:
        raise StartFailed(TOO_MANY_SERVERS)
    if faults := _portal_faults(application):
        raise StartFailed(" ".join(faults))
    return (
        f"The token is {application.name}'s. Servers: {servers}. Only user {owner_of(application)} "
        f"can use /host. Invite it with {token_setup.invite_link(application)}"
    )


async def _sessions_left(token: str) -> int:
    """Open the gateway without starting a session, which would take taps from a running bot."""
    async with token_setup.logged_in(token) as client:
        _, url, limit = await client.http.get_bot_gateway()
        try:
            async with asyncio.timeout(_SECONDS_FOR_GATEWAY):
                query = "v=10&encoding=json&compress=zlib-stream"
                async with await client.http.ws_connect(f"{url}?{query}") as socket:
                    await socket.receive()
        except (aiohttp.ClientError, OSError) as error:
            raise gateway_failure(error) from None
        return limit["remaining"]


def _gateway(config: Config) -> str:
    token = config.token.get_secret_value()
    require_plausible(token)
    with discord_failures():
        left = asyncio.run(_sessions_left(token))
    if not left:
        raise StartFailed(
            "The bot has used all of today's starts, and one more would make Discord reset its "
            "token. Find what keeps restarting it, and wait a day."
        )
    return f"It answers. Starts left today: {left}."


CHECKS: dict[str, Callable[[Config], str]] = {
    "SQLite": lambda config: f"Version {sqlite_version()}.",
    "Database": _database,
    "Backups": _backups,
    "Discord": _discord,
    "Gateway": _gateway,
}
