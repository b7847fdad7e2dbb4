"""Carrying the outbox's posts into Discord."""

import logging
from collections.abc import Awaitable, Callable
from typing import Final

import discord

from bot.client import Tablewarden
from bot.outbox import Delivery, Undeliverable
from bot.store.records import OWN_THREAD
from cogs.ui import limits, sending
from cogs.ui.message import Message
from cogs.ui.showing import Showing, title
from render.text.markup import dotted
from rules.core.draws import commitment

log = logging.getLogger(__name__)

_THREAD_EXISTS = 160004
_PUBLIC: Final = 11
_A_WEEK_IN_MINUTES: Final = 10080
# Statuses after which the same request would only fail again.
_REFUSED = (400, 403, 404)

# The layout of each kind of post; features add theirs. None means that it is no longer wanted.
LAYOUTS: dict[str, Callable[[Tablewarden, Delivery], Awaitable[Message | None]]] = {}


async def deliver(bot: Tablewarden, delivery: Delivery) -> None:
    game = delivery.table.game
    message = await LAYOUTS[delivery.post.kind](bot, delivery)
    if message is None:
        return
    if game.thread_anchor_id is not None:
        await bot.services.outbox.set_thread(game, await _open_thread(bot, Showing(delivery.table)))
    # Discord drops a repeat with the same nonce, which covers a crash between sending and noting.
    nonce = f"{commitment(game.seed)[:8]}-{delivery.post.id}"
    while True:
        try:
            await sending.post(bot.get_partial_messageable(game.table_channel_id), message, nonce)
        except discord.HTTPException as error:
            if error.status not in _REFUSED:
                raise
            if game.thread_id is None or error.status == 400:
                raise Undeliverable(str(error)) from error
            # The thread is deleted or locked, so the game goes on in its channel.
            await bot.services.outbox.set_thread(game, None)
        else:
            return


async def _open_thread(bot: Tablewarden, shown: Showing) -> int | None:
    """Open the game's thread on its lobby message; None if it has to be played in the channel."""
    game = shown.game
    assert game.thread_anchor_id is not None
    names = ", ".join(map(shown.players.name, range(len(game.seats))))
    name = limits.clip(dotted(title(game, shown.tr), names), limits.LABEL)
    try:
        # Through the HTTP client, because the channel of an old game need not be in the cache.
        if game.thread_anchor_id == OWN_THREAD:
            thread = await bot.http.start_thread_without_message(
                game.channel_id, name=name, auto_archive_duration=_A_WEEK_IN_MINUTES, type=_PUBLIC
            )
            return int(thread["id"])
        await bot.http.start_thread_with_message(
            game.channel_id,
            game.thread_anchor_id,
            name=name,
            auto_archive_duration=_A_WEEK_IN_MINUTES,
        )
    except discord.HTTPException as error:
        if error.status not in _REFUSED:
            raise
        if error.code != _THREAD_EXISTS:
            log.info("Game %d gets no thread: %s", game.id, error)
            return None
    # A thread has the id of the message that it was opened on.
    return game.thread_anchor_id
