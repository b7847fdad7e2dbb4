"""Opening a lobby in a channel, and taking it down."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from discord import HTTPException

from bot.client import Tablewarden
from bot.services.lobbies import free_seats
from bot.services.table import Table
from cogs.ui.lobby import lobby_message
from cogs.ui.message import mention
from cogs.ui.permissions import may_open_thread, require_posting_rights
from cogs.ui.posting import Poster
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit
from render.text.markup import Channel
from rules.core.contract import Options
from rules.core.refusal import Refusal


async def open_lobby(visit: Visit, kind: str, chosen: Options) -> None:
    """A table that the command itself fills, with computers, starts at once."""
    await require_posting_rights(visit)
    table = await visit.services.lobbies.open(visit.caller, kind, chosen)
    message_id = await post_lobby(visit, table)
    if not free_seats(table):
        anchor = message_id if may_open_thread(visit) else None
        table = await visit.services.lobbies.start(visit.caller, table.game.id, anchor)
        await visit.update(lobby_message(Showing(table)))


async def post_lobby(visit: Visit, table: Table, invited: Sequence[int] = ()) -> int | None:
    shown = Showing(table)
    message = lobby_message(shown)
    if invited:
        call = shown.tr("A rematch, {players}?", players=" ".join(map(mention, invited)))
        ping = shown.ping_users(invited, shown.tr("You are invited to a rematch."))
        message = replace(message, blocks=[call, *message.blocks], ping=ping)
    message_id = await visit.announce(message)
    await visit.services.lobbies.note_message(visit.caller, table.game.id, message_id)
    return message_id


async def bring_lobby_back(visit: Visit, table: Table) -> None:
    """Post a lobby again for all to see, unless that would move it and the caller may not."""
    if not await visit.services.archive.may_post_here(visit.caller, table.game):
        raise Refusal.because("lobby.elsewhere", channel=Channel(table.game.channel_id))
    await require_posting_rights(visit)
    await post_lobby(visit, table)


async def redraw_lobby(bot: Tablewarden, table: Table) -> None:
    """Bring a lobby's message up to date. If Discord refuses, its next tap does the same."""
    game = table.game
    if game.lobby_message_id is not None:
        shown = Showing(table)
        with suppress(HTTPException):
            poster = Poster(bot, game.guild_id, game.channel_id, shown.tr)
            await poster.rewrite(game.lobby_message_id, lobby_message(shown))
