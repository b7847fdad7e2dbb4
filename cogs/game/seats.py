"""/game seat: passing a seat on, and taking one over."""

import re

import discord

from bot.games.lobbies import computer_can_play
from bot.games.seating import may_add_seat, may_take_back
from bot.store.game_record import GameRecord
from cogs.table.panel_controls import show_panel
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control, SeatChange, member_named
from cogs.ui.display import GameDisplay
from cogs.ui.message import Menu, row
from cogs.ui.visibility import cannot_view
from render.markup import dotted
from render.presenter import Choice
from rules.core.asking import require
from rules.core.reasons import ControlUnknown, SeatChannelNotVisible, SeatNotAllowed, SeatNotForBots
from rules.core.refusal import Refusal
from rules.tournament.reasons import TournamentSeatFixed


def _choices(
    display: GameDisplay, number: int, *, may_decide: bool, member_id: int | None
) -> list[Choice]:
    """What a member can do about one seat. Its holder and a referee `may_decide` its fate."""
    tr, game, seat = display.tr, display.game, display.game.seats[number]
    is_for_computer = computer_can_play(display.loaded) and game.people_besides(number)
    has_room = may_add_seat(game, number, member_id)
    is_on_offer = seat.offer is not None and seat.offer.to in (None, member_id)
    offered = {
        SeatChange.OFFER: (may_decide and not seat.offer, tr("Offer it to anybody")),
        SeatChange.WITHDRAW_OFFER: (
            may_decide and seat.offer and not (seat.is_overdue and seat.holder.id == member_id),
            tr("Withdraw the offer"),
        ),
        SeatChange.GIVE_TO_COMPUTER: (
            may_decide and is_for_computer and not seat.computer,
            tr("Give it to the computer"),
        ),
        SeatChange.TAKE: (
            has_room and (is_on_offer or may_take_back(game, number, member_id)),
            tr("Take it"),
        ),
    }
    return [
        Choice(f"{change}={number}", dotted(label, display.players.name(number)))
        for change, (is_open, label) in offered.items()
        if is_open and not seat.is_out
    ]


def _seats_to_pass(game: GameRecord, user_id: int) -> list[int]:
    """A user's seats that are still in, with one standing for any that pass on together."""
    own = [seat for seat in game.seats_of(user_id) if not game.seats[seat].is_out]
    return own[:1] if own and game.seats_passed_with(own[0])[1:] else own


async def show_seats(ctx: InteractionContext, game: int) -> None:
    """Offer the caller everything that they can do about the seats."""
    services, caller, tr = ctx.services, ctx.caller, ctx.tr
    loaded = await services.game_reader.load(caller, game)
    loaded.require_playing()
    require(loaded.game.tournament is None, TournamentSeatFixed())
    display, member_id = GameDisplay(loaded, tr), await services.seating.key_of(caller)
    refereed = await services.game_reader.seats_refereed(caller, loaded.game)
    own = _seats_to_pass(loaded.game, caller.user_id)
    choices = [
        choice
        for number in range(len(loaded.game.seats))
        for choice in _choices(
            display, number, may_decide=number in refereed + own, member_id=member_id
        )
    ]
    if not choices:
        raise Refusal(SeatNotAllowed())
    text = tr(
        "A seat passes with its hand and its orders, and the records count that as a loss for "
        "whoever leaves. Until somebody takes it, its holder can play on. To offer yours to one "
        "person, name them in `/game seat`."
    )
    menu = Menu(tr("What is to happen?"), Control.SEAT.id(game), choices)
    await ctx.reply(
        display.message(display.heading, text, menu, row(display.next_step() if own else None))
    )


async def offer_to(ctx: InteractionContext, successor: discord.Member, game: int) -> None:
    """Offer the caller's seat to one person."""
    if successor.bot:
        raise Refusal(SeatNotForBots())
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    record, seat = loaded.game, ctx.caller.seat_in(loaded.game)
    if cannot_view(ctx.interaction, successor, record.channel_id):
        raise Refusal(SeatChannelNotVisible(name=successor.display_name))
    if (own := _seats_to_pass(record, ctx.caller.user_id))[1:]:
        loaded.require_playing()
        await _ask_which_seat(ctx, GameDisplay(loaded, ctx.tr), own, successor)
        return
    loaded = await ctx.services.seating.offer(
        ctx.caller, game, seat, (successor.id, successor.display_name)
    )
    await _reply_done(ctx, GameDisplay(loaded, ctx.tr))


async def _ask_which_seat(
    ctx: InteractionContext, display: GameDisplay, own: list[int], successor: discord.Member
) -> None:
    key = await ctx.services.seating.key_for(ctx.caller, successor.id, successor.display_name)
    choices = [Choice(f"{SeatChange.OFFER}={n}>{key}", display.players.name(n)) for n in own]
    menu = Menu(ctx.tr("Which of your seats?"), Control.SEAT.id(display.game.id), choices)
    await ctx.reply(display.message(display.heading, menu, row(display.next_step())))


async def _reply_done(ctx: InteractionContext, display: GameDisplay) -> None:
    await ctx.reply(display.note(ctx.tr("Done. I have told the table.")))


@Control.SEAT.handler
async def change_seat(ctx: InteractionContext, game: int, change: str) -> None:
    """Make a change such as `take=1`: a `SeatChange`, and the number of the seat.

    An offer to one person adds their member key, as in `offer=1>7`.
    """
    name, _, target = change.partition("=")
    number, _, heir = target.partition(">")
    if not number.isdecimal() or not re.fullmatch("[0-9]{0,18}", heir):
        raise Refusal(ControlUnknown())
    seating, caller, seat = ctx.services.seating, ctx.caller, int(number)
    match member_named(SeatChange, name):
        case SeatChange.TAKE:
            await seating.take(caller, game, seat)
            await show_panel(ctx, await ctx.services.moves.open_panel(caller, game))
            return
        case SeatChange.OFFER:
            loaded = await seating.offer(caller, game, seat, int(heir) if heir else None)
        case SeatChange.WITHDRAW_OFFER:
            loaded = await seating.withdraw(caller, game, seat)
        case SeatChange.GIVE_TO_COMPUTER:
            loaded = await seating.give_to_computer(caller, game, seat)
    await _reply_done(ctx, GameDisplay(loaded, ctx.tr))
