"""/game seat and watch"""

from contextlib import suppress

import discord

from bot.games.seating import may_take_back
from cogs.table.panel_controls import show_panel
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.message import Button, Menu, row
from cogs.ui.visibility import is_shut_out
from render.markup import dotted
from render.presenter import Choice
from rules.core.reasons import ControlUnknown, SeatChannelNotVisible, SeatNotAllowed, SeatNotForBots
from rules.core.refusal import Refusal


def _choices(display: GameDisplay, number: int, *, has_say: bool, key: int | None) -> list[Choice]:
    tr, game, seat = display.tr, display.game, display.game.seats[number]
    is_for_computer = display.loaded.rules.quick_level and game.people_besides(number)
    is_outsider = all(each.holder.id != key or key is None for each in game.seats)
    is_on_offer = seat.offer is not None and seat.offer.to in (None, key)
    offered = {
        "offer": (has_say and not seat.offer, tr("Offer it to anybody")),
        "keep": (
            has_say and seat.offer and not (seat.is_overdue and seat.holder.id == key),
            tr("Withdraw the offer"),
        ),
        "computer": (
            has_say and is_for_computer and not seat.computer,
            tr("Give it to the computer"),
        ),
        "take": (is_outsider and (is_on_offer or may_take_back(game, number, key)), tr("Take it")),
    }
    return [
        Choice(f"{verb}={number}", dotted(label, display.players.name(number)))
        for verb, (is_open, label) in offered.items()
        if is_open and not seat.is_out
    ]


async def show_seats(ctx: InteractionContext, game: int) -> None:
    services, caller, tr = ctx.services, ctx.caller, ctx.tr
    loaded = await services.game_reader.load(caller, game)
    loaded.require_playing()
    display, key = GameDisplay(loaded, tr), await services.seating.key_of(caller)
    organises = await services.game_reader.is_referee(caller, loaded.game)
    own = loaded.game.seats_of(caller.user_id)[:1]
    choices = [
        choice
        for number in range(len(loaded.game.seats))
        for choice in _choices(display, number, has_say=organises or number in own, key=key)
    ]
    if not choices:
        raise Refusal(SeatNotAllowed())
    told = tr(
        "A seat passes with its hand and its orders, and the records count that as a loss for "
        "whoever leaves. Until somebody takes it, its holder can play on. To offer yours to one "
        "person, name them in `/game seat`."
    )
    menu = Menu(tr("What is to happen?"), Control.SEAT.id(game), choices)
    await ctx.reply(display.message(display.heading, told, menu))


async def offer_to(ctx: InteractionContext, heir: discord.Member, game: int) -> None:
    if heir.bot:
        raise Refusal(SeatNotForBots())
    record = (await ctx.services.game_reader.load(ctx.caller, game)).game
    seat = ctx.caller.seat_in(record)
    if is_shut_out(heir, record.channel_id):
        raise Refusal(SeatChannelNotVisible(name=heir.display_name))
    loaded = await ctx.services.seating.offer(ctx.caller, game, seat, (heir.id, heir.display_name))
    await _tell_done(ctx, GameDisplay(loaded, ctx.tr))


async def _tell_done(ctx: InteractionContext, display: GameDisplay) -> None:
    await ctx.reply(display.message(display.heading, ctx.tr("Done. I have told the table.")))


@Control.SEAT.handler
async def change_seat(ctx: InteractionContext, game: int, change: str) -> None:
    seating, (verb, _, number) = ctx.services.seating, change.partition("=")
    verbs = {"keep": seating.withdraw, "computer": seating.give_to_computer}
    if not number.isdecimal() or verb not in (*verbs, "offer", "take"):
        raise Refusal(ControlUnknown())
    if verb == "take":
        await seating.take(ctx.caller, game, int(number))
        await show_panel(ctx, await ctx.services.moves.open_panel(ctx.caller, game))
    else:
        loaded = await verbs.get(verb, seating.offer)(ctx.caller, game, int(number))
        await _tell_done(ctx, GameDisplay(loaded, ctx.tr))


async def watch(ctx: InteractionContext, game: int) -> None:
    loaded, tr = await ctx.services.watching.watch(ctx.caller, game, is_watching=True), ctx.tr
    display = GameDisplay(loaded, tr)
    told = tr(
        "You are watching, in {channel}. You see only what is public, and I ping you when it ends.",
        channel=f"<#{loaded.game.table_channel_id}>",
    )
    stop = Button(tr("Stop watching"), Control.GAME.id("unwatch", game))
    show = Button(tr("Show the table"), Control.GAME.id("show", game))
    await ctx.reply(display.message(display.heading, told, row(show, stop)))
    if loaded.game.thread_id:
        # It only puts the thread in their sidebar.
        with suppress(discord.HTTPException):
            http = ctx.interaction.client.http
            await http.add_user_to_thread(loaded.game.thread_id, ctx.caller.user_id)


async def unwatch(ctx: InteractionContext, game: int) -> None:
    loaded = await ctx.services.watching.watch(ctx.caller, game, is_watching=False)
    display = GameDisplay(loaded, ctx.tr)
    await ctx.reply(display.message(display.heading, ctx.tr("You are no longer watching.")))
