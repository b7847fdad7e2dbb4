"""Opening the private panel, and taps on it."""

from collections.abc import Awaitable

from bot.services.moves import Ticket
from bot.services.table import Table
from cogs.ui.controls import Control
from cogs.ui.message import row
from cogs.ui.panel import Panel
from cogs.ui.showing import Showing
from cogs.ui.table import look_menu
from cogs.ui.visit import Visit
from render.text.refusals import refusal_text
from rules.core.refusal import Refusal


async def show_panel(
    visit: Visit,
    table: Table,
    notice: str | None = None,
    page: tuple[str, int] = ("", 0),
    *,
    suggest: bool = False,
) -> None:
    """The seat is always the caller's own, whatever a control claimed."""
    seat = visit.caller.seat_in(table.game)
    table.require_begun()
    shown = Showing(table, visit.tr)
    panel = Panel(shown, seat, page)
    lessons = {} if table.game.status.has_ended else shown.presenter.lessons(panel.view)
    new = await visit.services.lessons.take_new(visit.caller, lessons)
    await visit.reply(panel.message(notice, [lessons[key] for key in new], suggest=suggest))


async def redraw_after(visit: Visit, game: int, change: Awaitable[Table]) -> None:
    """A refused tap is no dead end: it brings the current panel, with the reason on it."""
    try:
        table = await change
    except Refusal as refusal:
        table = await visit.services.archive.table(visit.caller, game)
        await show_panel(visit, table, refusal_text(visit.tr, refusal.reasons))
    else:
        await show_panel(visit, table)


@Control.MY_MOVE.handler
async def my_move(visit: Visit, game: int) -> None:
    await show_panel(visit, await visit.services.moves.open_panel(visit.caller, game))


@Control.ANSWER.handler
async def answer(
    visit: Visit, game: int, seat: int, prompt: int, verb: str, value: str = ""
) -> None:
    ticket = Ticket(game, seat, prompt)
    await redraw_after(
        visit, game, visit.services.moves.answer(visit.caller, ticket, verb, value or None)
    )


@Control.PAGE.handler
async def turn_page(visit: Visit, game: int, seat: int, prompt: int, verb: str, page: int) -> None:
    await show_panel(
        visit, await visit.services.archive.table(visit.caller, game), page=(verb, page)
    )


@Control.BACK.handler
async def back(visit: Visit, game: int, seat: int, prompt: int) -> None:
    await redraw_after(
        visit, game, visit.services.moves.go_back(visit.caller, Ticket(game, seat, prompt))
    )


@Control.UNDO.handler
async def undo(visit: Visit, game: int, seat: int, prompt: int) -> None:
    ticket = Ticket(game, seat, prompt)
    await redraw_after(
        visit, game, visit.services.interruptions.undo(visit.caller, ticket, ask=False)
    )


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
    if page not in shown.presenter.pages(seat):
        raise Refusal.because("game.not_seated", game=game)
    text, picture = shown.presenter.page(table.view(seat), page)
    back = row(None if seat is None else shown.next_step())
    await visit.reply(shown.message(shown.heading, picture, text, look_menu(shown, seat), back))
