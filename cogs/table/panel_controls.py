"""Opening the private panel, and taps on it."""

from collections.abc import Awaitable
from dataclasses import astuple

from bot.games.loaded_game import LoadedGame
from bot.games.moves import Ticket
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.message import Dialog, row
from cogs.ui.panel import Panel
from cogs.ui.table import look_menu
from rules.core.forms import Form
from rules.core.prompts import Text
from rules.core.reasons import GameNotSeated, PageNoLongerExists
from rules.core.refusal import Refusal


async def show_panel(
    ctx: InteractionContext,
    loaded: LoadedGame,
    notice: str | None = None,
    page: tuple[str, int] = ("", 0),
    *,
    suggest: bool = False,
    seat: int | None = None,
) -> None:
    """The seat is always one of the caller's own, whatever a control claimed."""
    if seat is None or seat not in loaded.game.seats_of(ctx.caller.user_id):
        seat = ctx.caller.seat_in(loaded.game)
    loaded.require_begun()
    display = GameDisplay(loaded, ctx.tr)
    panel = Panel(display, seat, page)
    lessons = {} if loaded.game.status.has_ended else display.presenter.lessons(panel.view)
    new = await ctx.services.lessons.take_new(ctx.caller, lessons)
    await ctx.reply(panel.message(notice, [lessons[key] for key in new], suggest=suggest))


async def redraw_after(
    ctx: InteractionContext, game: int, change: Awaitable[LoadedGame], seat: int | None = None
) -> None:
    """A refused tap is no dead end: it brings the current panel, with the reason on it."""
    try:
        loaded = await change
    except Refusal as refusal:
        loaded = await ctx.services.game_reader.load(ctx.caller, game)
        await show_panel(ctx, loaded, ctx.notice_of(refusal), seat=seat)
    else:
        # Somebody who runs both sides moves on to the other once this one has nothing to do.
        busy = seat is not None and (seat in loaded.game.awaited or loaded.game.seats[seat].form)
        await show_panel(ctx, loaded, seat=seat if busy else None)


@Control.MY_MOVE.handler
async def my_move(ctx: InteractionContext, game: int) -> None:
    await show_panel(ctx, await ctx.services.moves.open_panel(ctx.caller, game))


@Control.ANSWER.handler
async def answer(
    ctx: InteractionContext, game: int, seat: int, prompt: int, verb: str, value: str = ""
) -> None:
    ticket = Ticket(game, seat, prompt)
    change = ctx.services.moves.answer(ctx.caller, ticket, verb, value or None)
    await redraw_after(ctx, game, change, seat)


@Control.REPORT.handler
async def report(ctx: InteractionContext, game: int, seat: int, stamp: int, verb: str) -> None:
    change = ctx.services.moves.report(ctx.caller, Ticket(game, seat, stamp), verb)
    await redraw_after(ctx, game, change, seat)


@Control.TICK.handler
async def tick(
    ctx: InteractionContext, game: int, seat: int, prompt: int, verb: str, *values: str
) -> None:
    change = ctx.services.moves.answer(ctx.caller, Ticket(game, seat, prompt), verb, values)
    await redraw_after(ctx, game, change, seat)


@Control.WRITE.handler
async def write(ctx: InteractionContext, game: int, seat: int, prompt: int, verb: str) -> None:
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    ticket = Ticket(game, seat, prompt)
    ticket.check_seat(ctx.caller, loaded)
    view, presenter = loaded.view(seat), GameDisplay(loaded, ctx.tr).presenter
    form = loaded.game.seats[seat].form
    form = form if form and form.verb == verb else Form(verb)
    field = loaded.rules.next_field(view, verb, form.answers)
    if not isinstance(field, Text):
        await show_panel(ctx, loaded, seat=seat)
        return
    # A fresh ticket, so that nothing typed is lost to a panel that was already out of date.
    control = Control.ANSWER.id(*astuple(Ticket.issued(loaded.game, seat)), verb)
    label = presenter.question(view, form, field).text
    await ctx.ask_to_type(Dialog(presenter.verb(view, verb), label, control, field.longest))


@Control.SIDE.handler
async def change_side(ctx: InteractionContext, game: int, seat: int) -> None:
    await show_panel(ctx, await ctx.services.game_reader.load(ctx.caller, game), seat=seat)


@Control.PAGE.handler
async def turn_page(
    ctx: InteractionContext, game: int, seat: int, prompt: int, verb: str, page: int
) -> None:
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    await show_panel(ctx, loaded, page=(verb, page), seat=seat)


@Control.BACK.handler
async def back(ctx: InteractionContext, game: int, seat: int, prompt: int) -> None:
    change = ctx.services.moves.go_back(ctx.caller, Ticket(game, seat, prompt))
    await redraw_after(ctx, game, change, seat)


@Control.UNDO.handler
async def undo(ctx: InteractionContext, game: int, seat: int, prompt: int) -> None:
    change = ctx.services.interruptions.undo(ctx.caller, Ticket(game, seat, prompt), ask=False)
    await redraw_after(ctx, game, change, seat)


@Control.SUGGEST.handler
async def suggest_move(ctx: InteractionContext, game: int) -> None:
    await show_panel(ctx, await ctx.services.game_reader.load(ctx.caller, game), suggest=True)


@Control.ACCEPT.handler
async def accept(ctx: InteractionContext, game: int, seat: int, prompt: int) -> None:
    ticket = Ticket(game, seat, prompt)
    await redraw_after(ctx, game, ctx.services.moves.accept_suggestion(ctx.caller, ticket))


@Control.LOOK.handler
async def look(ctx: InteractionContext, game: int, page: str) -> None:
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    loaded.require_begun()
    display, seat = GameDisplay(loaded, ctx.tr), loaded.game.seat_of(ctx.caller.user_id)
    view = loaded.view(seat)
    if page not in display.presenter.pages(view, seat):
        raise (Refusal(GameNotSeated(game=game)) if seat is None else Refusal(PageNoLongerExists()))
    text, picture = display.presenter.page(view, page)
    back = row(None if seat is None else display.next_step())
    await ctx.reply(display.message(display.heading, picture, text, look_menu(display, seat), back))
