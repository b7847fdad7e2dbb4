"""Taps on a lobby's message."""

from collections.abc import Awaitable

import discord

from bot.services.table import Table
from cogs.ui.controls import Control
from cogs.ui.lobby import lobby_message
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit
from rules.core.refusal import Refusal


def _thread_anchor(visit: Visit) -> int | None:
    """The lobby's message, if the bot may open a thread on it and post there."""
    interaction, granted = visit.interaction, visit.interaction.app_permissions
    allowed = granted.create_public_threads and granted.send_messages_in_threads
    if interaction.message and isinstance(interaction.channel, discord.TextChannel):
        return interaction.message.id if allowed or granted.administrator else None
    return None


async def _redraw(visit: Visit, game: int, change: Awaitable[Table]) -> None:
    """Show the lobby as it is even after a refusal, since the tapped message may be out of date."""
    try:
        table = await change
    except Refusal:
        table = await visit.services.archive.table(visit.caller, game)
        await visit.update(lobby_message(Showing(table)))
        raise
    await visit.update(lobby_message(Showing(table)))


@Control.JOIN.handler
async def join(visit: Visit, game: int) -> None:
    await _redraw(
        visit, game, visit.services.lobbies.join(visit.caller, game, _thread_anchor(visit))
    )


@Control.CLAIM.handler
async def claim(visit: Visit, game: int) -> None:
    lobbies, anchor = visit.services.lobbies, _thread_anchor(visit)
    await _redraw(visit, game, lobbies.join(visit.caller, game, anchor, claims_first=True))


@Control.LEAVE.handler
async def leave(visit: Visit, game: int) -> None:
    await _redraw(visit, game, visit.services.lobbies.leave(visit.caller, game))


@Control.OPTION.handler
async def choose(visit: Visit, game: int, name: str, value: str) -> None:
    await _redraw(visit, game, visit.services.lobbies.choose(visit.caller, game, name, value))
