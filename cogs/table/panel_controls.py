"""Opening the private panel, and taps on it."""

from collections.abc import Awaitable
from dataclasses import astuple

from bot.services.moves import Ticket
from bot.services.table import Table
from cogs.ui.controls import Control
from cogs.ui.message import Dialog, row
from cogs.ui.panel import Panel
from cogs.ui.showing import Showing
from cogs.ui.table import look_menu
from cogs.ui.visit import Visit
from rules.core.forms import Form
from rules.core.prompts import Text
from rules.core.refusal import Refusal


async def show_panel(
    visit: Visit,
    table: Table,
    notice: str | None = None,
    page: tuple[str, int] = ("", 0),
    *,
    suggest: bool = False,
    seat: int | None = None,
) -> None:
    """The seat is always one of the caller's own, whatever a control claimed."""
    if seat is None or seat not in table.game.seats_of(visit.caller.user_id):
        seat = visit.caller.seat_in(table.game)
    table.require_begun()
    shown = Showing(table, visit.tr)
    panel = Panel(shown, seat, page)
    lessons = {} if table.game.status.has_ended else shown.presenter.lessons(panel.view)
    new = await visit.services.lessons.take_new(visit.caller, lessons)
    await visit.reply(panel.message(notice, [lessons[key] for key in new], suggest=suggest))


async def redraw_after(
    visit: Visit, game: int, change: Awaitable[Table], seat: int | None = None
) -> None:
    """A refused tap is no dead end: it brings the current panel, with the reason on it."""
    try:
        table = await change
    except Refusal as refusal:
        table = await visit.services.archive.table(visit.caller, game)
        await show_panel(visit, table, visit.notice_of(refusal), seat=seat)
    else:
        # Somebody who runs both sides moves on to the other once this one has nothing to do.
        busy = seat is not None and (seat in table.game.awaited or table.game.seats[seat].form)
        await show_panel(visit, table, seat=seat if busy else None)


@Control.MY_MOVE.handler
async def my_move(visit: Visit, game: int) -> None:
    await show_panel(visit, await visit.services.moves.open_panel(visit.caller, game))


@Control.ANSWER.handler
async def answer(
    visit: Visit, game: int, seat: int, prompt: int, verb: str, value: str = ""
) -> None:
    ticket = Ticket(game, seat, prompt)
    change = visit.services.moves.answer(visit.caller, ticket, verb, value or None)
    await redraw_after(visit, game, change, seat)


@Control.REPORT.handler
async def report(visit: Visit, game: int, seat: int, stamp: int, verb: str) -> None:
    change = visit.services.moves.report(visit.caller, Ticket(game, seat, stamp), verb)
    await redraw_after(visit, game, change, seat)


@Control.TICK.handler
async def tick(visit: Visit, game: int, seat: int, prompt: int, verb: str, *values: str) -> None:
    change = visit.services.moves.answer(visit.caller, Ticket(game, seat, prompt), verb, values)
    await redraw_after(visit, game, change, seat)


@Control.WRITE.handler
async def write(visit: Visit, game: int, seat: int, prompt: int, verb: str) -> None:
    table = await visit.services.archive.table(visit.caller, game)
    ticket = Ticket(game, seat, prompt)
    ticket.check_seat(visit.caller, table)
    view, presenter = table.view(seat), Showing(table, visit.tr).presenter
    form = table.game.seats[seat].form
    form = form if form and form.verb == verb else Form(verb)
    field = table.rules.next_field(view, verb, form.answers)
    if not isinstance(field, Text):
        await show_panel(visit, table, seat=seat)
        return
    # A fresh ticket, so that nothing typed is lost to a panel that was already out of date.
    control = Control.ANSWER.id(*astuple(Ticket.issued(table.game, seat)), verb)
    label = presenter.question(view, form, field).text
    await visit.ask_to_type(Dialog(presenter.verb(view, verb), label, control, field.longest))


@Control.SIDE.handler
async def change_side(visit: Visit, game: int, seat: int) -> None:
    await show_panel(visit, await visit.services.archive.table(visit.caller, game), seat=seat)


@Control.PAGE.handler
async def turn_page(visit: Visit, game: int, seat: int, prompt: int, verb: str, page: int) -> None:
    table = await visit.services.archive.table(visit.caller, game)
    await show_panel(visit, table, page=(verb, page), seat=seat)


@Control.BACK.handler
async def back(visit: Visit, game: int, seat: int, prompt: int) -> None:
    change = visit.services.moves.go_back(visit.caller, Ticket(game, seat, prompt))
    await redraw_after(visit, game, change, seat)


@Control.UNDO.handler
async def undo(visit: Visit, game: int, seat: int, prompt: int) -> None:
    change = visit.services.interruptions.undo(visit.caller, Ticket(game, seat, prompt), ask=False)
    await redraw_after(visit, game, change, seat)


@Control.SUGGEST.handler
async def suggest_move(visit: Visit, game: int) -> None:
    await show_panel(visit, await visit.services.archive.table(visit.caller, game), suggest=True)


@Control.ACCEPT.handler
async def accept(visit: Visit, game: int, seat: int, prompt: int) -> None:
    ticket = Ticket(game, seat, prompt)
    await redraw_after(visit, game, visit.services.moves.accept_suggestion(visit.caller, ticket))


@Control.LOOK.handler
async def look(visit: Visit, game: int, page: str) -> None:
    table = await visit.services.archive.table(visit.caller, game)
    table.require_begun()
    shown, seat = Showing(table, visit.tr), table.game.seat_of(visit.caller.user_id)
    view = table.view(seat)
    if page not in shown.presenter.pages(view, seat):
        raise (
            Refusal.because("game.not_seated", game=game)
            if seat is None
            else Refusal.because("look.gone")
        )
    text, picture = shown.presenter.page(view, page)
    back = row(None if seat is None else shown.next_step())
    await visit.reply(shown.message(shown.heading, picture, text, look_menu(shown, seat), back))
