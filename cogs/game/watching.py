"""/game watch: following a game as a spectator, and stopping."""

from contextlib import suppress

import discord

from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control, GameAction
from cogs.ui.display import GameDisplay
from cogs.ui.message import Button, row


async def watch(ctx: InteractionContext, game: int) -> None:
    loaded, tr = await ctx.services.watching.watch(ctx.caller, game, is_watching=True), ctx.tr
    display = GameDisplay(loaded, tr)
    text = tr(
        "You are watching, in {channel}. You see only what is public, and I ping you when it ends.",
        channel=f"<#{loaded.game.table_channel_id}>",
    )
    stop = Button(tr("Stop watching"), Control.GAME.id(GameAction.UNWATCH, game))
    show = Button(tr("Show the table"), Control.GAME.id(GameAction.SHOW, game))
    await ctx.reply(display.message(display.heading, text, row(show, stop)))
    if loaded.game.thread_id:
        # It only puts the thread in their sidebar.
        with suppress(discord.HTTPException):
            http = ctx.interaction.client.http
            await http.add_user_to_thread(loaded.game.thread_id, ctx.caller.user_id)


async def unwatch(ctx: InteractionContext, game: int) -> None:
    loaded = await ctx.services.watching.watch(ctx.caller, game, is_watching=False)
    display = GameDisplay(loaded, ctx.tr)
    await ctx.reply(display.message(display.heading, ctx.tr("You are no longer watching.")))
