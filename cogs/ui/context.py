"""One interaction: who is calling, how to answer them, and the one error handler."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import discord

from bot import registry
from bot.caller import Caller
from bot.plugin import GamePlugin
from bot.store.connections import DiskFailed
from cogs.ui import codes
from cogs.ui.message import Dialog, Message
from cogs.ui.posting import Poster
from cogs.ui.responding import Interaction, Responder
from cogs.ui.visibility import as_thread, can_see
from content.faults import Faulty
from content.languages import Language
from content.translations import Translator, translator
from render.markup import code_block, lines
from render.refusals import faults_text, refusal_text
from rules.core.contract import ContentT
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)

__all__ = ["Interaction", "InteractionContext", "answering"]

_CANNOT_EDIT = (codes.ALREADY_ANSWERED, codes.ARCHIVED, codes.MESSAGE_GONE, codes.OLD_MESSAGE_EDITS)


class InteractionContext:
    """What every handler is given: the caller, the services, and the ways to answer."""

    def __init__(self, interaction: Interaction) -> None:
        user, guild_locale = interaction.user, interaction.guild_locale
        assert isinstance(user, discord.Member), "commands are offered in servers only"
        assert interaction.guild_id is not None
        assert interaction.channel_id is not None
        self.interaction = interaction
        self.services = interaction.client.services
        self.responder = Responder(interaction)
        self.tr = self.responder.tr
        self.caller = Caller(
            guild_id=interaction.guild_id,
            channel_id=interaction.channel_id,
            user_id=user.id,
            name=user.display_name,
            server_language=Language.of_locale(guild_locale.value if guild_locale else None),
            manages_server=interaction.permissions.manage_guild
            or interaction.permissions.administrator,
            role_ids=frozenset(role.id for role in user.roles),
            can_see=partial(can_see, interaction, user),
            thread=as_thread(interaction.channel),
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
        """A refusal in words, with whatever was typed, so that it can be copied and mended."""
        return lines(refusal_text(self.tr, refusal.reasons), *map(code_block, self.typed))

    async def content(self, content_type: type[ContentT]) -> ContentT:
        """This server's cards for the game that reads this type of content."""
        return await self.services.packs.content(self.caller, content_type)

    async def shown_plugins(self) -> dict[str, GamePlugin[Any]]:
        """The plugins of the games that this server has not hidden, by the game's id."""
        settings = await self.services.settings.current(self.caller)
        return registry.shown_plugins(settings.hidden_games)

    async def public_tr(self) -> Translator:
        """The translator for what everybody reads, in the server's language."""
        settings = await self.services.settings.current(self.caller)
        return translator(self.caller.public_language(settings))

    async def reply(self, message: Message) -> None:
        """Answer privately: in place if the tap was on a private message."""
        if self.is_on_private_message and not self.responder.has_answered:
            await self.update(message)
        else:
            await self.whisper(message)

    async def whisper(self, message: Message) -> None:
        """Answer with a new private message."""
        await self.responder.send(message, private=True)

    async def announce(self, message: Message) -> int | None:
        """Answer for all to see, and return the new message's id."""
        try:
            return await self.responder.send(message, private=False)
        except discord.HTTPException as error:
            if error.code not in codes.TOO_LATE:
                raise
        # What it tells of has happened, and is no secret.
        self.responder.has_answered = True
        caller, tr = self.caller, await self.public_tr()
        poster = Poster(self.interaction.client, caller.guild_id, caller.channel_id, tr)
        return await poster.post(message, str(self.interaction.id))

    async def ask_to_type(self, dialog: Dialog) -> None:
        """Answer by opening a dialog."""
        await self.responder.open_dialog(dialog)

    async def update(self, message: Message) -> None:
        """Replace the message that was tapped, public or not."""
        try:
            await self.responder.update(message)
        except discord.HTTPException as error:
            if error.code not in _CANNOT_EDIT:
                raise
            await self.whisper(message)


def _apology(ctx: InteractionContext, error: Exception) -> str:
    """What to tell the caller of an error that is not their doing."""
    tr, reference = ctx.tr, ctx.interaction.id
    if isinstance(error, DiskFailed):
        return tr(
            "I could not save that, because my disk is full or failing. Nothing has changed, and "
            "the game is safe. Try again later, and tell the bot's host. Reference: {reference}",
            reference=reference,
        )
    if isinstance(error, discord.HTTPException) and error.code in codes.FILTERED:
        return tr(
            "This server's AutoMod blocked my answer, perhaps for a name or for something typed. "
            "Any move is saved. Ask a moderator to exempt me. Reference: {reference}",
            reference=reference,
        )
    return tr(
        "Something went wrong on my side. Every move already made is safe: `/game show` "
        "shows how the game stands. Reference for the bot's host: {reference}",
        reference=reference,
    )


@asynccontextmanager
async def _explaining_errors(ctx: InteractionContext) -> AsyncIterator[None]:
    """Turn a handler's refusal or failure into a private answer."""
    interaction = ctx.interaction
    about = {
        "reference": str(interaction.id),
        "server": interaction.guild_id,
        # A control's arguments can name a card in somebody's hand.
        "command": interaction.command.qualified_name
        if interaction.command
        else ":".join(str(dict(interaction.data or {}).get("custom_id")).split(":")[:3]),
    }
    try:
        try:
            yield
            assert ctx.responder.has_answered, "the handler gave no answer"
        except Refusal as refusal:
            await ctx.whisper(Message([refusal_text(ctx.tr, refusal.reasons)]))
        except Faulty as faulty:
            await ctx.whisper(Message([faults_text(ctx.tr, faulty.faults)]))
    except Exception as error:
        if isinstance(error, discord.HTTPException) and error.code in codes.TOO_LATE:
            log.warning("An interaction expired before it was answered", extra=about)
            return
        log.exception("An interaction failed", extra=about)
        try:
            await ctx.whisper(Message([_apology(ctx, error)]))
        except discord.HTTPException:
            log.warning("An interaction could not be answered", extra=about, exc_info=True)


@asynccontextmanager
async def answering(interaction: Interaction) -> AsyncIterator[InteractionContext]:
    """Run a command or a control so that, whatever happens, its caller gets an answer."""
    ctx = InteractionContext(interaction)
    async with ctx.responder.in_time(), _explaining_errors(ctx):
        await ctx.services.timekeeping.allow_for_gap_before_answering()
        yield ctx
