"""The one message that the bot posts when it joins a server."""

import logging

import discord

from bot import registry
from bot.client import Tablewarden
from cogs.play.starting import start_blocks
from cogs.ui import codes
from cogs.ui.controls import Control
from cogs.ui.message import Button, Message
from cogs.ui.posting import Poster
from content.languages import Language
from content.translations import Translator, translator
from render.help import FIRST_PAGE, introduction
from render.markup import lines, small

log = logging.getLogger(__name__)

_CHANNELS_TRIED = 3


def _greeting(tr: Translator, hidden: frozenset[str]) -> Message:
    plugins = registry.shown_plugins(hidden).values()
    text = lines(
        introduction(tr, [plugin.title for plugin in plugins]),
        small(tr("Organisers: `/settings` sets my language, and hides a game you do not play.")),
    )
    more = [
        Button(tr("My games"), Control.PLAY.id()),
        Button(tr("Help"), Control.HELP.id(FIRST_PAGE)),
    ]
    return Message([text, *start_blocks(tr, plugins, has_primary=True, more=more)])


def _channels(guild: discord.Guild) -> list[discord.TextChannel]:
    """Where the bot may post: the system channel first, then those where everybody writes."""
    allowed = [
        channel
        for channel in guild.text_channels
        if channel.permissions_for(guild.me).send_messages and not channel.is_news()
    ]
    return sorted(
        allowed,
        key=lambda channel: (
            channel != guild.system_channel,
            not channel.permissions_for(guild.default_role).send_messages,
        ),
    )


async def greet(bot: Tablewarden, guild: discord.Guild) -> None:
    """Say what the bot is for. That is noted beforehand, so that no server is greeted twice."""
    channels = _channels(guild)[:_CHANNELS_TRIED]
    if not channels or not await bot.services.settings.note_greeting(guild.id):
        return
    settings = await bot.services.settings.of_server(guild.id)
    tr = translator(settings.language or Language.of_locale(guild.preferred_locale.value))
    message = _greeting(tr, settings.hidden_games)
    for channel in channels:
        try:
            await Poster(bot, guild.id, channel.id, tr).post(message, str(channel.id))
        except discord.HTTPException as error:
            log.info("A greeting was refused", extra={"server": guild.id}, exc_info=True)
            if codes.is_final(error):
                continue
        return


async def greet_missed(bot: Tablewarden) -> None:
    """Greet the servers that added the bot while it was offline, of which Discord tells nothing."""
    guilds = {guild.id: guild for guild in bot.guilds if not guild.unavailable}
    joined_at = {key: at.timestamp() for key, each in guilds.items() if (at := each.me.joined_at)}
    for guild_id in await bot.services.settings.new_servers(joined_at):
        await greet(bot, guilds[guild_id])
