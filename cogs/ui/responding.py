"""Answering an interaction within Discord's three seconds, however long the answer takes.

Nothing slow comes before the first response. An answer with a file is acknowledged while it is
drawn, and an interaction that has no answer yet is acknowledged by a timer.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto
from typing import TypeVar

import aiohttp
import discord

from bot.client import Tablewarden
from bot.jobs.painting import PaintingFailed
from cogs.ui import codes, payloads
from cogs.ui.message import Dialog, Message
from cogs.ui.payloads import Payload
from cogs.ui.text_fallback import TextFallback
from content.languages import Language
from content.translations import translator
from rules.core.reasons import DialogTooLate
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)

Interaction = discord.Interaction[Tablewarden]
ResultT = TypeVar("ResultT")

# The rest of the three seconds is for the way here and back.
SECONDS_BEFORE_DEFERRING = 1.5
_SECONDS_FOR_SUGGESTIONS = 2
_NETWORK_FAILURES = (discord.DiscordServerError, aiohttp.ClientError, OSError)


class _Original(Enum):
    """What an edit of the "original response" would change. The first response settles it."""

    NOTHING_YET = auto()
    TAPPED_MESSAGE = auto()
    PRIVATE_PLACEHOLDER = auto()
    PUBLIC_PLACEHOLDER = auto()
    OWN_ANSWER = auto()


def _placeholder(*, private: bool) -> _Original:
    return _Original.PRIVATE_PLACEHOLDER if private else _Original.PUBLIC_PLACEHOLDER


class Responder:
    """The one way in which an interaction is answered."""

    def __init__(self, interaction: Interaction) -> None:
        self.tr = translator(Language.of_locale(interaction.locale.value))
        self.has_answered = False
        self._interaction = interaction
        self._guild_id = interaction.guild_id
        self._fallback = TextFallback(interaction.client, self.tr, interaction.guild_id)
        self._original = _Original.NOTHING_YET
        # Where a command's answer had to be a message after its placeholder.
        self._followup_id: int | None = None
        self._menu_needs_reset = (
            interaction.type is discord.InteractionType.component
            and dict(interaction.data or {}).get("component_type")
            != discord.ComponentType.button.value
        )
        # Between the timer and the answer, which could otherwise both be the first response.
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Acknowledge the interaction if what runs inside is slow to answer it."""
        bot = self._interaction.client
        bot.track_answer(asyncio.current_task())
        timer = asyncio.get_running_loop().call_later(
            SECONDS_BEFORE_DEFERRING,
            lambda: bot.track_answer(asyncio.create_task(self._defer_unanswered())),
        )
        try:
            yield
        finally:
            timer.cancel()

    async def send(self, message: Message, *, private: bool) -> int | None:
        """Answer with a new message, and give its id."""

        async def create(message: Message) -> int | None:
            is_edit = self._original is _placeholder(private=private)
            payload = await (payloads.edit if is_edit else payloads.new)(message, self._guild_id)
            return await self._create(payload, private=private)

        async with self._lock:
            await self._reset_menu()
            if message.ping or message.role_ping:
                message_id = await self._create(payloads.notification(message), private=private)
                await self._with_fallback(message, self._edit)
            else:
                if message.has_files:
                    message = await self._defer_and_paint(message, _placeholder(private=private))
                message_id = await self._with_fallback(message, create)
            self.has_answered = True
            return message_id

    async def update(self, message: Message) -> None:
        """Replace the message whose control was used, or else the interaction's own answer."""
        async with self._lock:
            if message.has_files:
                message = await self._defer_and_paint(message, _Original.TAPPED_MESSAGE)
            await self._with_fallback(message, self._edit)
            self.has_answered, self._menu_needs_reset = True, False

    async def open_dialog(self, dialog: Dialog) -> None:
        async with self._lock:
            if self._original is not _Original.NOTHING_YET:
                # Discord opens a dialog only as the first response.
                raise Refusal(DialogTooLate())
            await self._interaction.response.send_modal(payloads.modal(dialog))
            self._original, self.has_answered = _Original.TAPPED_MESSAGE, True
            await self._reset_menu()

    async def _defer_unanswered(self) -> None:
        """Acknowledge before the answer is known, in a way that shows nothing to the others."""
        is_tap = self._interaction.message is not None
        try:
            async with self._lock:
                await self._defer(
                    _Original.TAPPED_MESSAGE if is_tap else _Original.PRIVATE_PLACEHOLDER
                )
        except (discord.HTTPException, *_NETWORK_FAILURES):
            log.warning("An interaction could not be acknowledged", exc_info=True)

    async def _defer_and_paint(self, message: Message, original: _Original) -> Message:
        """Paint the message's pictures while the acknowledgement is on its way."""

        async def paint() -> Message:
            try:
                return await payloads.painted(message, self._guild_id)
            except PaintingFailed:
                return self._fallback.in_text(message)

        _, painted = await asyncio.gather(self._defer(original), paint())
        return painted

    async def _defer(self, original: _Original) -> None:
        """Acknowledge the interaction, unless it has had its first response."""
        if self._original is not _Original.NOTHING_YET:
            return
        try:
            await self._interaction.response.defer(
                ephemeral=original is _Original.PRIVATE_PLACEHOLDER,
                thinking=original is not _Original.TAPPED_MESSAGE,
            )
        except discord.HTTPException as error:
            # discord.py repeats a request whose reply was lost.
            if error.code != codes.ALREADY_ANSWERED:
                raise
        self._original = original

    async def _create(self, payload: Payload, *, private: bool) -> int | None:
        """Send a new message, by whichever route the responses so far have left open."""
        interaction = self._interaction
        if self._original is _Original.NOTHING_YET:
            try:
                sent = await interaction.response.send_message(ephemeral=private, **payload)
            except discord.HTTPException as error:
                if error.code != codes.ALREADY_ANSWERED:
                    raise
            else:
                self._original = _Original.OWN_ANSWER
                return sent.message_id
        if self._original is _placeholder(private=private):
            filled = await interaction.edit_original_response(**payload)
            self._original = _Original.OWN_ANSWER
            return filled.id
        if self._original is _placeholder(private=not private):
            # A followup would take the placeholder's place, and with it the wrong audience.
            await interaction.edit_original_response(content="…")
            self._original = _Original.OWN_ANSWER
            with suppress(discord.HTTPException):
                await interaction.delete_original_response()
        followup = await interaction.followup.send(ephemeral=private, wait=True, **payload)
        self._followup_id = followup.id
        return int(followup.id)

    async def _edit(self, message: Message) -> None:
        payload = await payloads.edit(message, self._guild_id)
        if self._followup_id is None:
            await self._edit_original(payload)
        else:
            await self._interaction.followup.edit_message(self._followup_id, **payload)

    async def _edit_original(self, payload: Payload) -> None:
        if self._original is _Original.NOTHING_YET:
            await self._interaction.response.edit_message(**payload)
            self._original = _Original.TAPPED_MESSAGE
        else:
            await self._interaction.edit_original_response(**payload)

    async def _reset_menu(self) -> None:
        """Clear a menu's choice. It stays until an edit, and cannot be chosen a second time."""
        if self._menu_needs_reset and (tapped := self._interaction.message):
            self._menu_needs_reset = False
            # A message that is too old to edit must not cost the answer.
            with suppress(discord.HTTPException):
                await self._edit_original(payloads.unchanged(tapped))

    async def _with_fallback(
        self, message: Message, send: Callable[[Message], Awaitable[ResultT]]
    ) -> ResultT:
        """Send in text if an upload breaks off, since nothing tries an answer again later."""
        try:
            return await self._fallback.send(message, send)
        except _NETWORK_FAILURES:
            if not message.has_files:
                raise
            log.warning("An upload failed, so the answer is in text", exc_info=True)
            return await send(self._fallback.in_text(message))


def suggest_in_time(interaction: Interaction) -> None:
    """Suggest nothing if this task's autocomplete fails or is slow. It cannot be deferred."""
    suggesting = asyncio.current_task()
    assert suggesting is not None

    async def watch() -> None:
        await asyncio.wait([suggesting], timeout=_SECONDS_FOR_SUGGESTIONS)
        if not interaction.response.is_done():
            suggesting.cancel()
            with suppress(discord.HTTPException, *_NETWORK_FAILURES):
                await interaction.response.autocomplete([])

    interaction.client.track_answer(asyncio.create_task(watch()))
