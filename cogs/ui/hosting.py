"""Opening a lobby in a channel, and taking it down."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from discord import HTTPException, TextChannel, Thread

from bot.client import Tablewarden
from bot.services.lobbies import free_seats
from bot.services.table import Table
from cogs.ui import sending
from cogs.ui.lobby import lobby_message
from cogs.ui.message import mention
from cogs.ui.pacing import PERMISSION_NAMES, lacking
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit
from rules.core.contract import Options
from rules.core.refusal import Refusal


def require_posting_rights(visit: Visit) -> None:
    """Replies to commands need no permission but table posts do, so say so before a game starts."""
    in_thread = isinstance(visit.interaction.channel, Thread)
    if missing := lacking(visit.interaction.app_permissions, in_thread=in_thread):
        names = [visit.tr(PERMISSION_NAMES[name]) for name in missing]
        raise Refusal.because("channel.permissions", names=names)


def may_open_thread(visit: Visit) -> bool:
    granted = visit.interaction.app_permissions
    allowed = granted.create_public_threads and granted.send_messages_in_threads
    return isinstance(visit.interaction.channel, TextChannel) and (allowed or granted.administrator)


async def open_lobby(visit: Visit, kind: str, chosen: Options) -> None:
    """A table that the command itself fills, with computers, starts at once."""
    require_posting_rights(visit)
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
        message = replace(message, blocks=[call, *message.blocks], ping=invited)
    message_id = await visit.announce(message)
    await visit.services.lobbies.note_message(visit.caller, table.game.id, message_id)
    return message_id


async def close_lobby(bot: Tablewarden, table: Table) -> None:
    """Show a lobby as cancelled or expired. If Discord refuses, its next tap does the same."""
    game = table.game
    if game.lobby_message_id is not None:
        channel = bot.get_partial_messageable(game.channel_id)
        with suppress(HTTPException):
            posted = channel.get_partial_message(game.lobby_message_id)
            await sending.rewrite(posted, lobby_message(Showing(table)))
