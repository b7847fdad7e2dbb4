"""Posting a lobby's message in a channel, and keeping it up to date."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from discord import HTTPException

from bot.client import Tablewarden
from bot.games.loaded_game import LoadedGame
from bot.games.lobbies import free_seats
from cogs.ui.context import InteractionContext
from cogs.ui.display import GameDisplay
from cogs.ui.lobby import lobby_message
from cogs.ui.message import Message, mention
from cogs.ui.permissions import may_open_thread, require_posting_rights
from cogs.ui.posting import Poster
from rules.core.contract import Options
from rules.core.reasons import LobbyElsewhere
from rules.core.refusal import Channel, Refusal


async def public_lobby(bot: Tablewarden, loaded: LoadedGame) -> Message:
    """A lobby's message in the table's language."""
    settings = await bot.services.settings.of_server(loaded.game.guild_id)
    return lobby_message(GameDisplay(loaded), has_players_role=bool(settings.players_role_id))


async def open_lobby(
    ctx: InteractionContext, kind: str, chosen: Options, *, with_computers: bool = False
) -> LoadedGame:
    """Open a lobby and post it. One that is full from the start, with computers, begins."""
    await require_posting_rights(ctx)
    lobbies = ctx.services.lobbies
    loaded = await lobbies.open(ctx.caller, kind, chosen, with_computers=with_computers)
    message_id = await post_lobby(ctx, loaded)
    if not free_seats(loaded):
        anchor = message_id if may_open_thread(ctx) else None
        loaded = await lobbies.start(ctx.caller, loaded.game.id, anchor)
        await ctx.update(lobby_message(GameDisplay(loaded)))
    return loaded


async def post_lobby(
    ctx: InteractionContext, loaded: LoadedGame, invited: Sequence[int] = ()
) -> int | None:
    """Post a lobby, pinging any users invited to a rematch, and give the message's id."""
    display = GameDisplay(loaded)
    message = await public_lobby(ctx.interaction.client, loaded)
    if invited:
        call = display.tr("A rematch, {players}?", players=" ".join(map(mention, invited)))
        ping = display.ping_users(invited, display.tr("You are invited to a rematch."))
        message = replace(message, blocks=[call, *message.blocks], ping=ping)
    message_id = await ctx.announce(message)
    await ctx.services.lobbies.note_message(ctx.caller, loaded.game.id, message_id)
    return message_id


async def bring_lobby_back(ctx: InteractionContext, loaded: LoadedGame) -> None:
    """Post a lobby again for all to see, unless that would move it and the caller may not."""
    if not await ctx.services.game_reader.may_post_here(ctx.caller, loaded.game):
        raise Refusal(LobbyElsewhere(channel=Channel(loaded.game.channel_id)))
    await require_posting_rights(ctx)
    await post_lobby(ctx, loaded)


async def redraw_lobby(bot: Tablewarden, loaded: LoadedGame) -> None:
    """Bring a lobby's message up to date. If Discord refuses, its next tap does the same."""
    game = loaded.game
    if game.lobby_message_id is not None:
        display = GameDisplay(loaded)
        with suppress(HTTPException):
            poster = Poster(bot, game.guild_id, game.channel_id, display.tr)
            await poster.rewrite(game.lobby_message_id, await public_lobby(bot, loaded))
