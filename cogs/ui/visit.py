"""One interaction: who is calling, how to answer them, and the one error handler."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.client import Tablewarden
from bot.services.caller import Caller
from cogs.ui import sending
from cogs.ui.message import Dialog, Message
from content.faults import Faulty
from content.languages import Language
from content.schema.ad1666 import Ad1666Content
from content.translations import Translator, translator
from render.text.markup import code_block, lines
from render.text.refusals import faults_text, refusal_text
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)

Interaction = discord.Interaction[Tablewarden]

# Discord's error codes for an interaction or a token that has expired.
_TOO_LATE = (10015, 10062, 50027)


class Visit:
    def __init__(self, interaction: Interaction) -> None:
        user, guild_locale = interaction.user, interaction.guild_locale
        assert isinstance(user, discord.Member), "commands are offered in servers only"
        assert interaction.guild_id is not None
        assert interaction.channel_id is not None
        self.interaction = interaction
        self.services = interaction.client.services
        self.tr = translator(Language.of_locale(interaction.locale.value))
        self.caller = Caller(
            guild_id=interaction.guild_id,
            channel_id=interaction.channel_id,
            user_id=user.id,
            name=user.display_name,
            server_language=Language.of_locale(guild_locale.value if guild_locale else None),
            manages_server=interaction.permissions.manage_guild
            or interaction.permissions.administrator,
            role_ids=frozenset(role.id for role in user.roles),
        )

    @property
    def selection(self) -> list[str]:
        """What was chosen in the menu that was used."""
        data: dict[str, object] = dict(self.interaction.data or {})
        values = data.get("values")
        return [str(value) for value in values] if isinstance(values, list) else []

    @property
    def typed(self) -> list[str]:
        """What was typed into the dialog that was submitted."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        boxes = [label.get("component", {}) for label in data.get("components", ())]
        return [str(box["value"]) for box in boxes if "value" in box]

    @property
    def is_on_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    def notice_of(self, refusal: Refusal) -> str:
        """Why not, with whatever was typed, so that it can be copied and mended."""
        return lines(refusal_text(self.tr, refusal.reasons), *map(code_block, self.typed))

    async def ad1666(self) -> Ad1666Content:
        return await self.services.packs.ad1666(self.caller)

    async def public_tr(self) -> Translator:
        settings = await self.services.settings.current(self.caller)
        return translator(self.caller.public_language(settings))

    async def reply(self, message: Message) -> None:
        """Answer privately: in place if the tap was on a private message."""
        if self.is_on_private_message and not self.interaction.response.is_done():
            await sending.update(self.interaction, message)
        else:
            await self.whisper(message)

    async def whisper(self, message: Message) -> None:
        await sending.respond(self.interaction, message, private=True)

    async def announce(self, message: Message) -> int | None:
        """Answer for all to see, and return the new message's id."""
        return await sending.respond(self.interaction, message, private=False)

    async def ask_to_type(self, dialog: Dialog) -> None:
        await sending.open_dialog(self.interaction, dialog)

    async def update(self, message: Message) -> None:
        """Replace the message that was tapped, public or not."""
        await sending.update(self.interaction, message)


@asynccontextmanager
async def visiting(interaction: Interaction) -> AsyncIterator[Visit]:
    """Every command and control runs inside this, so that nobody is left without an answer."""
    visit = Visit(interaction)
    try:
        yield visit
    except Refusal as refusal:
        await visit.whisper(Message([refusal_text(visit.tr, refusal.reasons)]))
    except Faulty as faulty:
        await visit.whisper(Message([faults_text(visit.tr, faulty.faults)]))
    except Exception as error:
        if isinstance(error, discord.HTTPException) and error.code in _TOO_LATE:
            log.warning("Interaction %d expired before it was answered", interaction.id)
            return
        log.exception("Interaction %d failed", interaction.id)
        apology = visit.tr(
            "Something went wrong on my side. Every move already made is safe: `/game show` "
            "shows how the game stands. Reference for the bot's host: {reference}",
            reference=interaction.id,
        )
        try:
            await visit.whisper(Message([apology]))
        except discord.HTTPException as second:
            log.warning("Interaction %d could not be answered: %s", interaction.id, second)
