"""Opening a lobby in a channel, and taking it down."""

from contextlib import suppress

from discord import HTTPException, TextChannel, Thread

from bot.services.lobbies import free_seats
from bot.services.table import Table
from cogs.ui import sending
from cogs.ui.lobby import lobby_message
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit
from content.translations import N_
from rules.core.contract import Options
from rules.core.refusal import Refusal

_PERMISSION_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "attach_files": N_("Attach Files"),
}


def require_posting_rights(visit: Visit) -> None:
    """Replies to commands need no permission but table posts do, so say so before a game starts."""
    granted = visit.interaction.app_permissions
    in_thread = isinstance(visit.interaction.channel, Thread)
    needed = ("view_channel", "send_messages" + "_in_threads" * in_thread, "attach_files")
    missing = [visit.tr(_PERMISSION_NAMES[name]) for name in needed if not getattr(granted, name)]
    if missing and not granted.administrator:
        raise Refusal.because("channel.permissions", names=missing)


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


async def post_lobby(visit: Visit, table: Table) -> int | None:
    message_id = await visit.announce(lobby_message(Showing(table)))
    await visit.services.lobbies.note_message(visit.caller, table.game.id, message_id)
    return message_id


async def close_lobby(visit: Visit, table: Table) -> None:
    """Show a lobby as cancelled. If Discord refuses, the next tap on it does the same."""
    game = table.game
    if game.lobby_message_id is not None:
        channel = visit.interaction.client.get_partial_messageable(game.channel_id)
        with suppress(HTTPException):
            posted = channel.get_partial_message(game.lobby_message_id)
            await sending.rewrite(posted, lobby_message(Showing(table)))
