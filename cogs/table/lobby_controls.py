"""Taps on a lobby's message."""

from collections.abc import Awaitable

from bot.games.loaded_game import LoadedGame
from cogs.game.pausing import reply_with_pace
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.lobby import lobby_message
from cogs.ui.permissions import may_open_thread
from rules.core.refusal import Refusal


def _thread_anchor(ctx: InteractionContext) -> int | None:
    """The lobby's message, if the bot may open a thread on it and post there."""
    message = ctx.interaction.message
    return message.id if message and may_open_thread(ctx) else None


async def _redraw(ctx: InteractionContext, game: int, change: Awaitable[LoadedGame]) -> None:
    """Make a change and redraw the lobby. A refusal redraws too, as the message may be old."""
    try:
        loaded = await change
    except Refusal:
        loaded = await ctx.services.game_reader.load(ctx.caller, game)
        await ctx.update(lobby_message(GameDisplay(loaded)))
        raise
    await ctx.update(lobby_message(GameDisplay(loaded)))


@Control.JOIN.handler
async def join(ctx: InteractionContext, game: int) -> None:
    await _redraw(ctx, game, ctx.services.lobbies.join(ctx.caller, game, _thread_anchor(ctx)))


@Control.DECLARE.handler
async def declare(ctx: InteractionContext, game: int) -> None:
    """Join with the game's declaration, which can decide who goes first."""
    lobbies, anchor = ctx.services.lobbies, _thread_anchor(ctx)
    await _redraw(ctx, game, lobbies.join(ctx.caller, game, anchor, has_declared=True))


@Control.LEAVE.handler
async def leave(ctx: InteractionContext, game: int) -> None:
    await _redraw(ctx, game, ctx.services.lobbies.leave(ctx.caller, game))


@Control.OPTION.handler
async def choose(ctx: InteractionContext, game: int, name: str, value: str) -> None:
    await _redraw(ctx, game, ctx.services.lobbies.choose(ctx.caller, game, name, value))


@Control.MINOR_OPTION.handler
async def choose_minor(ctx: InteractionContext, game: int, change: str) -> None:
    """Change a minor setting, given as `name=value`."""
    name, _, value = change.partition("=")
    await choose(ctx, game, name, value)


@Control.WISH.handler
async def wish(ctx: InteractionContext, game: int, wished: str) -> None:
    """Join with a wish, such as the side to play."""
    lobbies, anchor = ctx.services.lobbies, _thread_anchor(ctx)
    await _redraw(ctx, game, lobbies.join(ctx.caller, game, anchor, wish=wished))


@Control.START.handler
async def start(ctx: InteractionContext, game: int) -> None:
    await _redraw(ctx, game, ctx.services.lobbies.start(ctx.caller, game, _thread_anchor(ctx)))


@Control.PACE.handler
async def set_pace(ctx: InteractionContext, game: int, change: str) -> None:
    """Change the pace, given as `name=value`, from a lobby or from /game pace."""
    name, _, value = change.partition("=")
    setting = ctx.services.lobbies.set_pace(ctx.caller, game, name, value)
    if ctx.is_on_private_message:
        await reply_with_pace(ctx, await setting)
    else:
        await _redraw(ctx, game, setting)
