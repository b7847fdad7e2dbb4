"""Going on in text where a picture cannot be drawn, or Discord will not take a message's files."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord

from bot import clock
from bot.client import Tablewarden
from bot.jobs.painting import PaintingFailed
from cogs.ui import codes
from cogs.ui.message import Attachment, Block, Message
from content.translations import Translator
from render.canvas import Picture
from render.markup import lines, plain, small

# Discord bans a bot that earns too many refusals, so a refusal is remembered for this long.
_SECONDS_WITHOUT_UPLOADS = 600

ResultT = TypeVar("ResultT")


def _described(tr: Translator, block: Block | None, message: Message) -> Block | None:
    match block:
        case Picture(text_form=text) if text:
            is_said = any(isinstance(each, str) and text in each for each in message.blocks)
            return lines(small(tr("🖼️ I cannot upload pictures here.")), None if is_said else text)
        case Picture():
            return small(tr("🖼️ I cannot upload pictures here. {text}", text=plain(block.alt_text)))
        case Attachment():
            return tr(
                "📎 Discord would not take {file}: it is too large, or uploads are limited here.",
                file=plain(block.filename),
            )
    return block


class TextFallback:
    """Sends a message whole or in text, and remembers where in a server uploads are refused."""

    def __init__(
        self, bot: Tablewarden, tr: Translator, guild_id: int | None, channel_id: int | None = None
    ) -> None:
        self._barred_until = bot.uploads_barred_until
        self._tr = tr
        # What each refusal applies to.
        self._places = {codes.UPLOADS_LIMITED: guild_id, codes.NO_PERMISSION: channel_id}

    def in_text(self, message: Message) -> Message:
        """The message with each picture's description in its place."""
        return replace(
            message, blocks=[_described(self._tr, each, message) for each in message.blocks]
        )

    async def send(
        self, message: Message, send: Callable[[Message], Awaitable[ResultT]]
    ) -> ResultT:
        """Send the message whole, or else in text."""
        if not message.has_files:
            return await send(message)
        places = filter(None, self._places.values())
        barred_until = (self._barred_until.get(place, 0) for place in places)
        if any(clock.is_ahead(moment, _SECONDS_WITHOUT_UPLOADS) for moment in barred_until):
            return await send(self.in_text(message))
        try:
            return await send(message)
        except PaintingFailed:
            barred = None
        except discord.HTTPException as error:
            if error.code not in (*self._places, *codes.TOO_LARGE) and error.status != 413:
                raise
            barred = self._places.get(error.code)
        result = await send(self.in_text(message))
        # Only now is it known that the files were the problem, and not posting as such.
        if barred:
            self._barred_until[barred] = clock.now() + _SECONDS_WITHOUT_UPLOADS
        return result
