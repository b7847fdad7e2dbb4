"""/game seat and watch"""

from contextlib import suppress

import discord

from bot.services.seating import may_take_back
from cogs.table.panel_controls import show_panel
from cogs.ui.controls import Control
from cogs.ui.message import Button, Menu, row
from cogs.ui.showing import Showing
from cogs.ui.visibility import is_shut_out
from cogs.ui.visit import Visit
from render.presenters.base import Choice
from render.text.markup import dotted
from rules.core.refusal import Refusal


def _choices(shown: Showing, number: int, *, has_say: bool, key: int | None) -> list[Choice]:
    tr, game, seat = shown.tr, shown.game, shown.game.seats[number]
    is_for_computer = shown.table.rules.quick_level and game.people_besides(number)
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
        Choice(f"{verb}={number}", dotted(label, shown.players.name(number)))
        for verb, (is_open, label) in offered.items()
        if is_open and not seat.is_out
    ]


async def show_seats(visit: Visit, game: int) -> None:
    services, caller, tr = visit.services, visit.caller, visit.tr
    table = await services.archive.table(caller, game)
    table.require_playing()
    shown, key = Showing(table, tr), await services.seating.key_of(caller)
    organises = await services.archive.is_referee(caller, table.game)
    own = table.game.seats_of(caller.user_id)[:1]
    choices = [
        choice
        for number in range(len(table.game.seats))
        for choice in _choices(shown, number, has_say=organises or number in own, key=key)
    ]
    if not choices:
        raise Refusal.because("seat.not_allowed")
    told = tr(
        "A seat passes with its hand and its orders, and the records count that as a loss for "
        "whoever leaves. Until somebody takes it, its holder can play on. To offer yours to one "
        "person, name them in `/game seat`."
    )
    menu = Menu(tr("What is to happen?"), Control.SEAT.id(game), choices)
    await visit.reply(shown.message(shown.heading, told, menu))


async def offer_to(visit: Visit, heir: discord.Member, game: int) -> None:
    if heir.bot:
        raise Refusal.because("seat.bot")
    record = (await visit.services.archive.table(visit.caller, game)).game
    seat = visit.caller.seat_in(record)
    if is_shut_out(heir, record.channel_id):
        raise Refusal.because("seat.shut_out", name=heir.display_name)
    table = await visit.services.seating.offer(
        visit.caller, game, seat, (heir.id, heir.display_name)
    )
    await _tell_done(visit, Showing(table, visit.tr))


async def _tell_done(visit: Visit, shown: Showing) -> None:
    await visit.reply(shown.message(shown.heading, visit.tr("Done. I have told the table.")))


@Control.SEAT.handler
async def change_seat(visit: Visit, game: int, change: str) -> None:
    seating, (verb, _, number) = visit.services.seating, change.partition("=")
    verbs = {"keep": seating.withdraw, "computer": seating.give_to_computer}
    if not number.isdecimal() or verb not in (*verbs, "offer", "take"):
        raise Refusal.because("control.unknown")
    if verb == "take":
        await seating.take(visit.caller, game, int(number))
        await show_panel(visit, await visit.services.moves.open_panel(visit.caller, game))
    else:
        table = await verbs.get(verb, seating.offer)(visit.caller, game, int(number))
        await _tell_done(visit, Showing(table, visit.tr))


async def watch(visit: Visit, game: int) -> None:
    table, tr = await visit.services.seating.watch(visit.caller, game, is_watching=True), visit.tr
    shown = Showing(table, tr)
    told = tr(
        "You are watching, in {channel}. You see only what is public, and I ping you when it ends.",
        channel=f"<#{table.game.table_channel_id}>",
    )
    stop = Button(tr("Stop watching"), Control.GAME.id("unwatch", game))
    show = Button(tr("Show the table"), Control.GAME.id("show", game))
    await visit.reply(shown.message(shown.heading, told, row(show, stop)))
    if table.game.thread_id:
        # It only puts the thread in their sidebar.
        with suppress(discord.HTTPException):
            http = visit.interaction.client.http
            await http.add_user_to_thread(table.game.thread_id, visit.caller.user_id)


async def unwatch(visit: Visit, game: int) -> None:
    table = await visit.services.seating.watch(visit.caller, game, is_watching=False)
    shown = Showing(table, visit.tr)
    await visit.reply(shown.message(shown.heading, visit.tr("You are no longer watching.")))
