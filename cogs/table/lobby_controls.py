"""Taps on a lobby's message, and on its private settings."""

from collections.abc import Awaitable
from dataclasses import replace

from discord import ButtonStyle

from bot.games.loaded_game import LoadedGame
from bot.store.game_record import Status
from cogs.game.pausing import reply_with_pace
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay, title
from cogs.ui.lobby import join_button, lobby_message, settings_summary
from cogs.ui.lobby_posts import open_lobby, public_lobby, redraw_lobby
from cogs.ui.lobby_settings import details_message, settings_message
from cogs.ui.message import Button, Message, role_mention, row
from cogs.ui.permissions import may_open_thread, may_ping
from render.markup import dotted, lines, plain
from rules.core.asking import require
from rules.core.reasons import LobbyNoRoleToPing, LobbyNotSeated
from rules.core.refusal import Refusal


async def _thread_anchor(ctx: InteractionContext, game: int) -> int | None:
    """The lobby's public message, if the bot may open a thread on it and post there."""
    if not may_open_thread(ctx):
        return None
    if ctx.is_on_private_message:
        return (await ctx.services.game_reader.load(ctx.caller, game)).game.lobby_message_id
    return ctx.interaction.message.id if ctx.interaction.message else None


def private_lobby(ctx: InteractionContext, loaded: LoadedGame) -> Message:
    """The caller's settings of an open lobby, or else what became of it."""
    display, game = GameDisplay(loaded, ctx.tr), loaded.game
    is_open = game.status is Status.LOBBY
    message = settings_message(display, ctx.caller.user_id) if is_open else lobby_message(display)
    if ctx.caller.channel_id == game.channel_id:
        return message
    where = ctx.tr("This table is in {channel}.", channel=f"<#{game.channel_id}>")
    return replace(message, blocks=[*message.blocks, where])


async def _update_tapped(ctx: InteractionContext, loaded: LoadedGame) -> None:
    if ctx.is_on_private_message:
        await ctx.update(private_lobby(ctx, loaded))
    else:
        await ctx.update(await public_lobby(ctx.interaction.client, loaded))


async def _show_change(ctx: InteractionContext, loaded: LoadedGame) -> None:
    """Redraw the message that was tapped, and the lobby's own if that is another."""
    await _update_tapped(ctx, loaded)
    tapped = ctx.interaction.message
    if tapped is None or tapped.id != loaded.game.lobby_message_id:
        await redraw_lobby(ctx.interaction.client, loaded)


async def _redraw(ctx: InteractionContext, game: int, change: Awaitable[LoadedGame]) -> None:
    """Make a change and redraw the lobby. A refusal redraws too, as the message may be old."""
    try:
        loaded = await change
    except Refusal:
        await _update_tapped(ctx, await ctx.services.game_reader.load(ctx.caller, game))
        raise
    await _show_change(ctx, loaded)


@Control.LOBBY_SETTINGS.handler
async def show_settings(ctx: InteractionContext, game: int) -> None:
    await ctx.reply(private_lobby(ctx, await ctx.services.game_reader.load(ctx.caller, game)))


@Control.LOBBY_DETAILS.handler
async def show_details(ctx: InteractionContext, game: int) -> None:
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    display, is_open = GameDisplay(loaded, ctx.tr), loaded.game.status is Status.LOBBY
    await ctx.reply(details_message(display) if is_open else lobby_message(display))


@Control.JOIN.handler
async def join(ctx: InteractionContext, game: int) -> None:
    anchor = await _thread_anchor(ctx, game)
    await _redraw(ctx, game, ctx.services.lobbies.join(ctx.caller, game, anchor))


@Control.DECLARE.handler
async def declare(ctx: InteractionContext, game: int) -> None:
    """Join with the game's declaration, which can decide who goes first."""
    lobbies, anchor = ctx.services.lobbies, await _thread_anchor(ctx, game)
    await _redraw(ctx, game, lobbies.join(ctx.caller, game, anchor, has_declared=True))


@Control.LEAVE.handler
async def leave(ctx: InteractionContext, game: int) -> None:
    await _redraw(ctx, game, ctx.services.lobbies.leave(ctx.caller, game))


@Control.REMOVE.handler
async def remove(ctx: InteractionContext, game: int, member: int, is_sure: int = 0) -> None:
    """Take somebody out of the lobby, as its host, after asking."""
    if is_sure:
        await _redraw(ctx, game, ctx.services.lobbies.remove(ctx.caller, game, member))
        return
    tr, loaded = ctx.tr, await ctx.services.game_reader.load(ctx.caller, game)
    display, holders = GameDisplay(loaded, tr), [seat.holder.id for seat in loaded.game.seats]
    require(member in holders[1:], LobbyNotSeated())
    question = tr(
        "{player} will leave this lobby, and cannot join it again. Go on?",
        player=display.players.bold(holders.index(member)),
    )
    yes = Button(tr("Yes, remove"), Control.REMOVE.id(game, member, 1), ButtonStyle.danger)
    no = Button(tr("Back"), Control.LOBBY_SETTINGS.id(game))
    await ctx.reply(display.message(lines(display.heading, question), row(yes, no)))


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
    lobbies, anchor = ctx.services.lobbies, await _thread_anchor(ctx, game)
    await _redraw(ctx, game, lobbies.join(ctx.caller, game, anchor, wish=wished))


@Control.START.handler
async def start(ctx: InteractionContext, game: int) -> None:
    anchor = await _thread_anchor(ctx, game)
    await _redraw(ctx, game, ctx.services.lobbies.start(ctx.caller, game, anchor))


@Control.FILL.handler
async def play_the_computer(ctx: InteractionContext, game: int) -> None:
    """Start with computers in the free seats. A passer-by gets a game of their own instead."""
    record = (await ctx.services.game_reader.load(ctx.caller, game)).game
    if len(record.seats) == 1 and record.seat_of(ctx.caller.user_id) is None:
        await open_lobby(ctx, record.kind, {}, with_computers=True)
        return
    lobbies, anchor = ctx.services.lobbies, await _thread_anchor(ctx, game)
    await _redraw(ctx, game, lobbies.start(ctx.caller, game, anchor, with_computers=True))


@Control.INVITE.handler
async def call_for_players(ctx: InteractionContext, game: int) -> None:
    """Ping the server's role for players, with a button to join."""
    await ctx.services.game_reader.load(ctx.caller, game)
    role = (await ctx.services.settings.current(ctx.caller)).players_role_id
    if role is None or not may_ping(ctx, role):
        raise Refusal(LobbyNoRoleToPing())
    display = GameDisplay(await ctx.services.lobbies.note_invitation(ctx.caller, game))
    tr = display.tr
    call = tr("{player} is looking for players.", player=display.players.bold(0))
    text = lines(display.heading, f"{role_mention(role)} {call}", plain(settings_summary(display)))
    ping = {role: dotted(title(display.game, tr), tr("A table is looking for players."))}
    await ctx.announce(replace(display.message(text, row(join_button(display))), role_ping=ping))
    await redraw_lobby(ctx.interaction.client, display.loaded)


@Control.RENEW.handler
async def keep_open(ctx: InteractionContext, game: int) -> None:
    await _redraw(ctx, game, ctx.services.lobbies.renew(ctx.caller, game))


@Control.PACE.handler
async def set_pace(ctx: InteractionContext, game: int, change: str) -> None:
    """Change the pace, given as `name=value`, from a lobby or from /game pace."""
    name, _, value = change.partition("=")
    has_begun = (await ctx.services.game_reader.load(ctx.caller, game)).has_begun
    setting = ctx.services.lobbies.set_pace(ctx.caller, game, name, value)
    if has_begun and ctx.is_on_private_message:
        await reply_with_pace(ctx, await setting)
    else:
        await _redraw(ctx, game, setting)
