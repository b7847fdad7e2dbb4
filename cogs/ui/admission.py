"""Answering the interactions that never reach a handler."""

import logging

import discord
from discord import app_commands

from bot import registry
from bot.settings import require_shown
from cogs.ui.context import answering
from cogs.ui.message import Message
from cogs.ui.responding import Interaction, Responder, suggest_in_time
from render.refusals import refusal_text
from rules.core.asking import require
from rules.core.reasons import (
    BotStopping,
    ChannelNotInServer,
    CommandOutdated,
    OptionNotMember,
    OptionUnreadable,
)
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)


async def _require_command_shown(interaction: Interaction) -> None:
    """Refuse a hidden game's command, unless a game that has begun could need it."""
    command = interaction.command
    game = command and registry.game_of_module(command.module or "")
    if not command or not game or not interaction.guild_id:
        return
    if command.qualified_name in registry.plugins()[game].commands_for_finishing:
        return
    try:
        settings = await interaction.client.services.settings.of_server(interaction.guild_id)
    except Exception:
        # Nothing here would answer. The command's own handler meets the fault, and apologises.
        log.warning("A server's settings could not be read", exc_info=True)
    else:
        require_shown(settings, game)


async def admit(interaction: Interaction) -> bool:
    """Decide whether to act on an interaction. One that is turned away is told why."""
    bot, kinds = interaction.client, discord.InteractionType
    if interaction.type is kinds.autocomplete:
        suggest_in_time(interaction)
        return True
    try:
        require(not bot.is_stopping, BotStopping())
        require(interaction.guild_id and interaction.channel_id, ChannelNotInServer())
        if interaction.type is kinds.application_command:
            bot.services.throttle.count_command(interaction.user.id)
            await _require_command_shown(interaction)
    except Refusal as refusal:
        await _turn_away(Responder(interaction), refusal)
        return False
    return True


async def _turn_away(responder: Responder, refusal: Refusal) -> None:
    try:
        async with responder.in_time():
            text = refusal_text(responder.tr, refusal.reasons)
            await responder.send(Message([text]), private=True)
    except discord.HTTPException:
        log.warning("An interaction could not be answered", exc_info=True)


async def explain_failed_command(
    interaction: Interaction, error: app_commands.AppCommandError
) -> None:
    """Answer a command that discord.py could not find, or whose option it could not convert."""
    if interaction.type is discord.InteractionType.autocomplete or interaction.response.is_done():
        log.warning("A command failed outside its handler", exc_info=error)
        return
    async with answering(interaction):
        match error:
            case app_commands.TransformerError(type=discord.AppCommandOptionType.user):
                name = getattr(error.value, "display_name", error.value)
                raise Refusal(OptionNotMember(name=name))
            case app_commands.TransformerError():
                raise Refusal(OptionUnreadable(typed=str(error.value)))
            case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
                raise Refusal(CommandOutdated())
        raise error
