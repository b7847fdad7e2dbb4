"""Sending the outbox's posts about a game to Discord, working around what refuses them."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.client import Tablewarden
from bot.jobs.game_post_sender import Delivery, Undeliverable
from bot.store.game_record import DeliveryProblem, GameRecord, PostedMessage, ProblemCause, Status
from bot.store.posts import GamePost
from cogs.ui import codes, threads
from cogs.ui.display import GameDisplay
from cogs.ui.message import Message, mention, row
from cogs.ui.permissions import lacking
from cogs.ui.posting import Poster
from rules.core.draws import commitment

log = logging.getLogger(__name__)

# The layout of each kind of post; features add theirs. None means that it is no longer wanted.
LAYOUTS: dict[str, Callable[[Tablewarden, Delivery], Awaitable[Message | None]]] = {}


async def deliver(bot: Tablewarden, delivery: Delivery) -> None:
    """Lay out a post and send it, and note on the game's record one that may be edited later."""
    display, game = GameDisplay(delivery.loaded), delivery.loaded.game
    message = await LAYOUTS[delivery.post.kind](bot, delivery)
    if message is None:
        return
    # Discord drops a repeat with the same nonce, which covers a crash between sending and noting.
    nonce = f"{commitment(game.seed)[:8]}-{delivery.post.ids[0]}"
    about = {user: _since_last_look(game, user) for user in message.ping}
    if delivery.post.kind in (GamePost.TABLE, GamePost.REQUEST) and not game.status.has_ended:
        message = replace(message, ping=bot.recent_pings.allowed(message.ping, about))
    if delivery.post.kind == GamePost.TABLE:
        await _show_table(bot, display, message, nonce)
    else:
        posted = await _post_anew(bot, display, message, nonce)
        if delivery.post.kind == GamePost.REQUEST and game.request:
            game.request_post = replace(posted, asks=game.request.number)
    bot.recent_pings.note(message.ping, about)


def _since_last_look(game: GameRecord, user_id: int) -> tuple[int, ...]:
    """What a user's pings are counted by, so that the count starts afresh when they catch up."""
    return game.guild_id, game.id, *(game.seats[seat].seen for seat in game.seats_of(user_id))


def _stays_in_place(display: GameDisplay, last: PostedMessage) -> bool:
    """Whether a new post would only push the players' panels away, or repeat an ending."""
    loaded, game = display.loaded, display.game
    if last.channel_id != game.table_channel_id:
        return False
    if game.status is not Status.PLAYING:
        return last.asks is not None
    return game.lone_player is not None or (loaded.is_readable and loaded.shares_moves)


async def _show_table(bot: Tablewarden, display: GameDisplay, message: Message, nonce: str) -> None:
    """Edit the last table where that will do. An edit pings nobody, so a ping takes a new post."""
    game = display.game
    last, asks = game.table_post, game.claim.number if game.claim else None
    is_editable = last and not message.ping and _stays_in_place(display, last)
    if last and is_editable and await rewrite_post(bot, display, last, message):
        game.table_post = replace(last, asks=asks)
        return
    if last and last.asks is not None:
        told = display.tr("There is a newer post about this game's result.")
        await rewrite_post(bot, display, last, display.message(display.heading, told))
    game.table_post = replace(await _post_anew(bot, display, message, nonce), asks=asks)


async def rewrite_post(
    bot: Tablewarden, display: GameDisplay, posted: PostedMessage, message: Message
) -> bool:
    """Edit one of a game's posts. False if it is gone, or Discord refuses for good."""
    poster = Poster(bot, display.game.guild_id, posted.channel_id, display.tr)
    try:
        await poster.rewrite(posted.message_id, message)
    except discord.HTTPException as error:
        if not codes.is_final(error):
            raise
        return False
    return True


async def _post_anew(
    bot: Tablewarden, display: GameDisplay, message: Message, nonce: str
) -> PostedMessage:
    """Post in the game's thread, or else in its channel."""
    game = display.game
    if game.thread_anchor_id is not None:
        await bot.services.lobbies.note_thread(game, await threads.open_for(bot, display))
    posted = await _post(bot, display, game.table_channel_id, message, nonce)
    if not isinstance(posted, PostedMessage) and game.thread_id:
        told = display.tr("I can no longer post in this game's thread, so it goes on here.")
        moved = replace(message, blocks=[told, *message.blocks])
        posted = await _post(bot, display, game.channel_id, moved, nonce)
        if isinstance(posted, PostedMessage):
            await bot.services.lobbies.note_thread(game, None)
    if not isinstance(posted, PostedMessage):
        raise Undeliverable(_diagnose(bot, game, posted)) from posted
    return posted


def _without_user_text(display: GameDisplay, message: Message) -> Message:
    """A stand-in with no name, narration or picture, to which no filter could object."""
    told = display.tr(
        "Discord would not take this post; AutoMod may object to a name or to something typed. "
        "The game goes on, and `/game show` shows it."
    )
    pings = " ".join(map(mention, message.ping))
    return replace(message, blocks=[display.heading, told, pings, row(display.next_step())])


async def _post(
    bot: Tablewarden, display: GameDisplay, channel_id: int, message: Message, nonce: str
) -> PostedMessage | discord.HTTPException:
    """Post in one channel, or give Discord's refusal if it is final.

    A refusal that time will mend is raised, so that the outbox tries again.
    """
    poster = Poster(bot, display.game.guild_id, channel_id, display.tr)
    tried: set[int] = set()
    while True:
        try:
            return PostedMessage(channel_id, await poster.post(message, nonce))
        except discord.HTTPException as error:
            if not codes.is_final(error):
                raise
            if error.code in tried:
                return error
            tried.add(error.code)
            if error.code == codes.ARCHIVED:
                await threads.unarchive(bot, channel_id)
            elif error.code in (codes.MESSAGE_GONE, codes.OLD_MESSAGE_EDITS):
                # The nonce is that of a post which can no longer be finished.
                nonce += "+"
            elif error.code in (*codes.FILTERED, *codes.MALFORMED):
                level = logging.ERROR if error.code in codes.MALFORMED else logging.INFO
                log.log(level, "A post is refused", extra={"game": display.game.id}, exc_info=True)
                message = _without_user_text(display, message)
            else:
                return error


def _diagnose(bot: Tablewarden, game: GameRecord, error: discord.HTTPException) -> DeliveryProblem:
    """Work out why a post was refused, so that the players are given the right advice."""
    if error.code in codes.CHANNEL_GONE:
        return DeliveryProblem(ProblemCause.CHANNEL_GONE)
    guild = bot.get_guild(game.guild_id)
    if guild is None or guild.unavailable:
        return DeliveryProblem(
            ProblemCause.NOT_IN_SERVER if guild is None and bot.is_ready() else ProblemCause.REFUSED
        )
    if channel := guild.get_channel_or_thread(game.channel_id):
        in_thread = game.thread_id is not None or isinstance(channel, discord.Thread)
        if missing := lacking(channel.permissions_for(guild.me), in_thread=in_thread):
            return DeliveryProblem(ProblemCause.PERMISSIONS, missing)
    if error.code != codes.NO_ACCESS:
        return DeliveryProblem(ProblemCause.REFUSED)
    # Discord tells a bot of every channel, but of a private thread only while it is a member.
    if channel is None or channel.type is discord.ChannelType.private_thread:
        return DeliveryProblem(ProblemCause.NOT_IN_THREAD)
    return DeliveryProblem(ProblemCause.PERMISSIONS, ("view_channel",))
