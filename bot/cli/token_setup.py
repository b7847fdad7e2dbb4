"""Asking Discord whose a token is, and keeping the token in `.env`."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.client import PERMISSIONS
from bot.config import ENV_FILE, StartFailed, env_text
from bot.launch import discord_failures, require_plausible

_TOKEN_LINE = re.compile(r"\s*(export\s+)?DISCORD_TOKEN\s*=")


def tidied(pasted: str) -> str:
    """The token, without what tends to be copied along with it."""
    return _TOKEN_LINE.sub("", pasted).strip().strip("\"'").removeprefix("Bot ").strip()


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[discord.Client]:
    """A client that has logged in, but opens no gateway session."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(token)
        yield client


async def _ask(token: str) -> discord.AppInfo:
    async with logged_in(token) as client:
        assert client.application is not None
        return client.application


def application_of(token: str) -> discord.AppInfo:
    require_plausible(token)
    with discord_failures():
        return asyncio.run(_ask(token))


def invite_link(application: discord.AppInfo) -> str:
    return discord.utils.oauth_url(application.id, permissions=PERMISSIONS)


def save_token(token: str) -> None:
    """Write the token to `.env`, keeping its other lines. Only the host's account can read it."""
    kept = [line for line in env_text().splitlines() if not _TOKEN_LINE.match(line)]
    draft = ENV_FILE.with_name(".env.new")
    try:
        draft.touch(0o600)
        draft.write_text("\n".join([*kept, f"DISCORD_TOKEN={token}", ""]), encoding="utf-8")
        draft.replace(ENV_FILE)
    except OSError as error:
        raise StartFailed(f"Cannot write {ENV_FILE}: {error.strerror}.") from None
