"""Taps on a lobby's message."""

from collections.abc import Awaitable

from bot.services.table import Table
from cogs.game.pausing import tell_pace
from cogs.ui.controls import Control
from cogs.ui.lobby import lobby_message
from cogs.ui.permissions import may_open_thread
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit
from rules.core.refusal import Refusal


def _thread_anchor(visit: Visit) -> int | None:
    """The lobby's message, if the bot may open a thread on it and post there."""
    message = visit.interaction.message
    return message.id if message and may_open_thread(visit) else None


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


@Control.MINOR_OPTION.handler
async def choose_minor(visit: Visit, game: int, change: str) -> None:
    name, _, value = change.partition("=")
    await choose(visit, game, name, value)


@Control.WISH.handler
async def wish(visit: Visit, game: int, wished: str) -> None:
    lobbies, anchor = visit.services.lobbies, _thread_anchor(visit)
    await _redraw(visit, game, lobbies.join(visit.caller, game, anchor, wish=wished))


@Control.START.handler
async def start(visit: Visit, game: int) -> None:
    await _redraw(
        visit, game, visit.services.lobbies.start(visit.caller, game, _thread_anchor(visit))
    )


@Control.PACE.handler
async def set_pace(visit: Visit, game: int, change: str) -> None:
    name, _, value = change.partition("=")
    setting = visit.services.lobbies.set_pace(visit.caller, game, name, value)
    if visit.is_on_private_message:
        await tell_pace(visit, await setting)
    else:
        await _redraw(visit, game, setting)
