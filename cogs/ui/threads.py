"""Opening a game's thread, and unarchiving it."""

import logging
from typing import Final

import discord

from bot.client import Tablewarden
from bot.store.game_record import OWN_THREAD, GameRecord
from cogs.ui import codes, limits
from cogs.ui.display import GameDisplay, title
from render.markup import dotted

log = logging.getLogger(__name__)

_PUBLIC: Final = 11
_A_WEEK_IN_MINUTES: Final = 10080


async def _start(bot: Tablewarden, game: GameRecord, name: str) -> int:
    """Start the thread, on the lobby's message if the game had one, and give its id."""
    # Through the HTTP client, because the channel of an old game need not be in the cache.
    if game.thread_anchor_id in (OWN_THREAD, None):
        thread = await bot.http.start_thread_without_message(
            game.channel_id, name=name, auto_archive_duration=_A_WEEK_IN_MINUTES, type=_PUBLIC
        )
    else:
        thread = await bot.http.start_thread_with_message(
            game.channel_id,
            game.thread_anchor_id or 0,
            name=name,
            auto_archive_duration=_A_WEEK_IN_MINUTES,
        )
    return int(thread["id"])


async def open_for(bot: Tablewarden, display: GameDisplay) -> int | None:
    """Open a game's thread and give its id, or None if it must be played in the channel.

    A filter may refuse the players' names, so it is tried without them too.
    """
    game, bare = display.game, title(display.game, display.tr)
    names = ", ".join(map(display.players.name, range(len(game.seats))))
    for name in (limits.clip(dotted(bare, names), limits.LABEL), bare):
        try:
            return await _start(bot, game, name)
        except discord.HTTPException as error:
            if not codes.is_final(error):
                raise
            if error.code == codes.THREAD_EXISTS:
                # A thread has the id of the message that it was opened on.
                return game.thread_anchor_id
            log.info("No thread is opened", extra={"game": game.id}, exc_info=True)
            if error.code not in codes.FILTERED:
                break
    return None


async def unarchive(bot: Tablewarden, thread_id: int) -> None:
    """Unarchive a thread. A locked one stays shut, and the next post finds that out."""
    try:
        await bot.http.edit_channel(thread_id, archived=False)
    except discord.HTTPException as error:
        if not codes.is_final(error):
            raise
