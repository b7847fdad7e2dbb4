"""Asking Discord whose a token is, and keeping the token in `.env`."""

import asyncio
import re
from dataclasses import dataclass

import discord

from bot.client import PERMISSIONS
from bot.config import ENV_FILE, StartFailed, env_text
from bot.launch import discord_failures, require_plausible

_TOKEN_LINE = re.compile(r"\s*(export\s+)?DISCORD_TOKEN\s*=")


@dataclass(frozen=True, slots=True)
class Application:
    name: str
    invite_link: str
    # With one, Discord sends taps there and never to the bot.
    has_endpoint: bool


def tidied(pasted: str) -> str:
    """The token, without what tends to be copied along with it."""
    return _TOKEN_LINE.sub("", pasted).strip().strip("\"'").removeprefix("Bot ").strip()


async def _ask(token: str) -> discord.AppInfo:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(token)
        assert client.application is not None
        return client.application


def application_of(token: str) -> Application:
    require_plausible(token)
    with discord_failures():
        found = asyncio.run(_ask(token))
    link = discord.utils.oauth_url(found.id, permissions=PERMISSIONS)
    return Application(found.name, link, bool(found.interactions_endpoint_url))


def save_token(token: str) -> None:
    """Every other line stays, and only the host's own account can read the file."""
    kept = [line for line in env_text().splitlines() if not _TOKEN_LINE.match(line)]
    draft = ENV_FILE.with_name(".env.new")
    try:
        draft.touch(0o600)
        draft.write_text("\n".join([*kept, f"DISCORD_TOKEN={token}", ""]), encoding="utf-8")
        draft.replace(ENV_FILE)
    except OSError as error:
        raise StartFailed(f"Cannot write {ENV_FILE}: {error.strerror}.") from None
