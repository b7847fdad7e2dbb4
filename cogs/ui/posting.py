"""Posting and editing the bot's own messages in a channel, outside any interaction."""

from contextlib import suppress
from zlib import crc32

import discord

from bot.client import Tablewarden
from cogs.ui import codes, payloads
from cogs.ui.message import Message
from cogs.ui.text_fallback import TextFallback
from content.translations import Translator

_MOST_UNFINISHED = 10_000


class Poster:
    """Posts and edits messages in one channel. `tr` is the language of its posts."""

    def __init__(
        self, bot: Tablewarden, guild_id: int | None, channel_id: int, tr: Translator
    ) -> None:
        self._channel = bot.get_partial_messageable(channel_id)
        self._guild_id = guild_id
        self._unfinished = bot.unfinished_posts
        self._fallback = TextFallback(bot, tr, guild_id, channel_id)

    @classmethod
    async def by_dm(cls, bot: Tablewarden, user_id: int, tr: Translator) -> "Poster":
        return cls(bot, None, (await bot.create_dm(discord.Object(user_id))).id, tr)

    async def post(self, message: Message, nonce: str) -> int:
        """Post a message and give its id. Repeating a nonce repeats neither post nor ping."""
        if message.ping or (self._channel.id, nonce) in self._unfinished:
            return await self._post_with_ping(message, nonce)

        async def send(message: Message) -> int:
            return (
                await self._channel.send(nonce=nonce, **await payloads.new(message, self._guild_id))
            ).id

        return await self._fallback.send(message, send)

    async def rewrite(self, message_id: int, message: Message) -> None:
        async def edit(message: Message) -> None:
            posted = self._channel.get_partial_message(message_id)
            await posted.edit(**await payloads.edit(message, self._guild_id))

        await self._fallback.send(message, edit)

    async def _ping(self, message: Message, nonce: str) -> int:
        # A retry that has other people to ping must not be dropped as a repeat.
        nonce += f"{crc32(str(sorted(message.ping)).encode()) & 0xFFFF:x}"
        return (await self._channel.send(nonce=nonce, **payloads.notification(message))).id

    async def _post_with_ping(self, message: Message, nonce: str) -> int:
        """Send the plain message that pings, and then edit it into the full one."""
        key = self._channel.id, nonce
        # Discord forgets a nonce within minutes, and an upload can fail for longer than that.
        message_id, reached = self._unfinished.get(key, (None, set()))
        if message_id is None or not reached.issuperset(message.ping):
            outdated, message_id = message_id, await self._ping(message, nonce)
            self._unfinished[key] = message_id, set(message.ping)
            if len(self._unfinished) > _MOST_UNFINISHED:
                del self._unfinished[next(iter(self._unfinished))]
            if outdated and outdated != message_id:
                with suppress(discord.HTTPException):
                    await self._channel.get_partial_message(outdated).delete()
        try:
            await self.rewrite(message_id, message)
        except discord.HTTPException as error:
            if error.code in (codes.MESSAGE_GONE, codes.OLD_MESSAGE_EDITS):
                self._unfinished.pop(key, None)
            raise
        self._unfinished.pop(key, None)
        return message_id


async def post_by_dm(
    bot: Tablewarden, guild_id: int, user_id: int, tr: Translator, message: Message, nonce: str
) -> bool:
    """Send a DM and say whether it arrived. Closed DMs are noted, so that none is tried again."""
    try:
        await (await Poster.by_dm(bot, user_id, tr)).post(message, nonce)
    except discord.HTTPException as error:
        if error.code in codes.DMS_CLOSED:
            await bot.services.people.note_closed_dms(guild_id, user_id)
        return False
    return True
